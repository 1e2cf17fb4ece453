"""Marking work on its rubric, and returning it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.assessments.models import Criterion, Mark, Submission, Work
from pathloom.web.assessments.terms import lock
from pathloom.web.classes.api import Enrolment, require_running
from pathloom.web.learning.api import AlreadyLogged, LogRow, Source, append, hold_batches, new_batch


def mark_work(
    work: Work,
    student: Enrolment,
    points: Mapping[int, float],
    *,
    comment: str = "",
    give_back: bool = True,
    seen: int | None = None,
    by: User,
    now: datetime,
) -> Submission:
    """`points` are by criterion id. `seen` is the revision that the marker read. `give_back` returns it at once."""
    require_running(work.klass)
    criteria = list(work.criteria.all())
    _check(criteria, points)
    submission, _new = work.submissions.get_or_create(enrolment=student, defaults={"batch": new_batch})  # type: ignore[misc]
    same_points = marks_of(submission) == dict(points)
    if not (same_points and submission.comment == comment):
        if seen not in (None, submission.revision):
            raise InputError(_changed_meanwhile())

        def store() -> None:
            lock(work)
            if _scales(list(work.criteria.all())) != _scales(criteria):
                raise InputError(_("The rubric has just changed. Check the marks against it."))
            _update(submission, comment=comment, marked=now, marker=by)
            submission.marks.all().delete()
            Mark.objects.bulk_create(Mark(submission=submission, criterion=c, points=points[c.pk]) for c in criteria)

        try:
            if same_points:
                with transaction.atomic():
                    store()
            else:
                rows = [_row(submission, each, points[each.pk], now) for each in criteria if each.concepts]
                append(student, rows, now=now, replacing=_logged(submission), along=store)
        except AlreadyLogged:
            raise InputError(_changed_meanwhile()) from None
    if give_back:
        return_work(work, Enrolment.objects.filter(pk=student.pk), now=now)
    submission.refresh_from_db()
    return submission


def unmark_work(submission: Submission, *, now: datetime) -> None:
    """Take the marks back, out of the log too, so that she can hand it in again. The comment waits for the marker."""
    require_running(submission.work.klass)

    def clear() -> None:
        hers = Submission.objects.filter(pk=submission.pk)
        hold_batches(submission.work.klass, [submission.enrolment_id], hers.values("batch"), held=True)
        _update(submission, marked=None, marker=None, returned=None)
        submission.marks.all().delete()

    append(submission.enrolment, [], now=now, replacing=_logged(submission), along=clear)


@transaction.atomic
def return_work(work: Work, students: QuerySet[Enrolment], *, now: datetime) -> int:
    """Show these students their marks, and let those count toward mastery. Returns how many were waiting."""
    waiting = work.submissions.filter(returned=None).exclude(marked=None)
    whose = list(waiting.filter(enrolment__in=students).values_list("enrolment", flat=True))
    theirs = waiting.filter(enrolment__in=whose)  # less any whose marks are taken back before their states are locked
    hold_batches(work.klass, whose, theirs.values("batch"), held=False)
    return theirs.update(returned=now)


def marks_of(submission: Submission) -> dict[int, float]:
    return dict(submission.marks.values_list("criterion", "points"))


def _check(criteria: Sequence[Criterion], points: Mapping[int, float]) -> None:
    if not criteria or set(points) != {criterion.pk for criterion in criteria}:
        raise InputError(_("Give a mark for each criterion of the rubric."))
    for criterion in criteria:
        if not 0 <= points[criterion.pk] <= criterion.points:
            text = _("“%(title)s” takes from 0 to %(points)g points.")
            raise InputError(text % {"title": criterion.title, "points": criterion.points})


def _row(submission: Submission, criterion: Criterion, points: float, now: datetime) -> LogRow:
    """Dated when she handed it in, since it shows what she knew then."""
    context = submission.work.context
    return LogRow(
        key=f"{context}:{submission.revision}:{criterion.pk}",
        source=Source.WORK,
        context=context,
        batch_id=submission.batch_id,
        task=f"{context}:{criterion.pk}",
        concepts=criterion.concepts,
        marked=points / criterion.points,
        occurred=submission.submitted or now,
    )


def _logged(submission: Submission) -> list[int]:
    rows = LogRow.objects.filter(enrolment=submission.enrolment_id, context=submission.work.context)
    return list(rows.answers(with_held=True).values_list("pk", flat=True))


def _update(submission: Submission, **fields: Any) -> None:
    unchanged = Submission.objects.filter(pk=submission.pk, revision=submission.revision)
    if not unchanged.update(revision=submission.revision + 1, **fields):
        raise InputError(_changed_meanwhile())


def _scales(criteria: Sequence[Criterion]) -> object:
    return [(criterion.pk, criterion.points, criterion.concepts) for criterion in criteria]


def _changed_meanwhile() -> str:
    return _("The work was handed in again, or marked by somebody else, since you opened it. Look again, then save.")
