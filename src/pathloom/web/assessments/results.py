"""Where each student stands on each test and piece of work."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.db.models import Q, Sum, TextChoices
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.web.assessments.models import Assessment, Extension, Sitting, Submission, Takes, TimedTest, Work
from pathloom.web.assessments.release import is_released, last_closes
from pathloom.web.assessments.terms import is_set_for, may_resume
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.api import LogRow

LISTED = 500  # more ids than this are not worth putting into a query


class Status(TextChoices):
    UPCOMING = "upcoming", _("Not open yet")
    OPEN = "open", _("To do")
    SITTING = "sitting", _("In progress")
    REOPENED = "reopened", _("Reopened")
    HANDED_IN = "handed_in", _("Handed in")
    AWAITED = "awaited", _("Not marked yet")  # work that is not handed in here
    MARKED = "marked", _("Marked, not returned")
    DONE = "done", _("Marked")
    MISSING = "missing", pgettext_lazy("not handed in", "Missing")
    EXCUSED = "excused", _("Excused")


NOT_BEGUN = frozenset({Status.OPEN, Status.AWAITED, Status.MISSING})
TONES = {Status.OPEN: "info", Status.SITTING: "warning", Status.REOPENED: "warning", Status.DONE: "good"}


@dataclass(frozen=True, slots=True)
class Result:
    assessment: Any  # a TimedTest or a Work
    student: Enrolment
    status: Status
    extension: Extension | None
    share: float | None = None  # of full marks
    withheld: bool = False  # a test whose results are not out
    handed_in: datetime | None = None

    @property
    def due(self) -> datetime:
        return self.assessment.due_with(self.extension)

    @property
    def late(self) -> bool:
        return not self.assessment.is_test and self.handed_in is not None and self.handed_in > self.due

    @property
    def tone(self) -> str:
        return "bad" if self.status is Status.MISSING else TONES.get(self.status, "plain")

    @property
    def final_share(self) -> float | None:
        """What she may see, and what her grade counts."""
        if self.status is Status.MISSING:
            return None if self.withheld else 0
        return self.share if self.status is Status.DONE else None

    def as_she_sees_it(self) -> "Result":
        unreturned = Status.HANDED_IN if self.handed_in else Status.AWAITED
        status = unreturned if self.status is Status.MARKED else self.status
        return replace(self, status=status, share=self.share if status is Status.DONE else None)


Excuses = Callable[[int], Collection[tuple[int, int]]]
_excuses: list[Excuses] = []


def register_excuses(finder: Excuses) -> None:
    """Given a class's id, `finder` gives what need not be done, as pairs of an assessment's id and an enrolment's."""
    _excuses.append(finder)


def assessments_of(klass: Class) -> list[Any]:
    """Its tests and work, by due date. Work has `points`, its rubric's total, which is None without a rubric."""
    tests = TimedTest.objects.filter(klass=klass).prefetch_related("sections")
    works = Work.objects.filter(klass=klass).annotate(points=Sum("criteria__points")).prefetch_related("sections")
    both: list[Assessment] = [*tests, *works]
    return sorted(both, key=lambda each: (each.due, each.pk))


def results_of(assessments: Sequence[Any], students: Iterable[Enrolment], now: datetime) -> list[Result]:
    """For those of `assessments_of` that are set for each student, in the same few queries for any number of both."""
    listed = list(students)
    whose = Q(enrolment__in=[student.pk for student in listed]) if len(listed) <= LISTED else Q()
    found = Extension.objects.filter(whose, assessment__in=[each.pk for each in assessments])
    extensions = {(each.assessment_id, each.enrolment_id): each for each in found}
    tests = [each for each in assessments if each.is_test]
    works = [each for each in assessments if not each.is_test and each.points]
    results = [
        *_test_results(tests, listed, whose, extensions, now),
        *_work_results(works, listed, whose, extensions, now),
    ]
    excused = {pair for finder in _excuses for pair in finder(listed[0].klass_id)} if results else set()
    for place, each in enumerate(results):
        if each.status in NOT_BEGUN and (each.assessment.pk, each.student.pk) in excused:
            results[place] = replace(each, status=Status.EXCUSED)
    return sorted(results, key=lambda result: (result.assessment.due, result.assessment.pk))


Extensions = dict[tuple[int, int], Extension]


def _test_results(
    tests: list[TimedTest], students: list[Enrolment], whose: Q, extensions: Extensions, now: datetime
) -> Iterator[Result]:
    if not tests:
        return
    sittings = {(each.test_id, each.enrolment_id): each for each in Sitting.objects.filter(whose, test__in=tests)}
    closes, scores = last_closes(tests), _scores(tests, whose)
    for test in tests:
        withheld, tasks = not is_released(test, closes[test.pk], now), len(test.scored_tasks)
        for student in students:
            sitting, extension = sittings.get((test.pk, student.pk)), extensions.get((test.pk, student.pk))
            if sitting and sitting.handed_in:
                over = Status.HANDED_IN if withheld else Status.DONE
                status = Status.REOPENED if may_resume(test, sitting, extension, now) else over
                share = scores.get((test.context, student.pk), 0) / tasks
                yield Result(test, student, status, extension, share, withheld, sitting.handed_in)
            elif sitting or is_set_for(test, student, extension):
                status = Status.SITTING if sitting else _not_begun(test, extension, now)
                yield Result(test, student, status, extension, withheld=withheld)


def _scores(tests: list[TimedTest], whose: Q) -> dict[tuple[str, int], float]:
    """Read from the log, so that a fixed key regrades them."""
    tasks = {key for test in tests for key in test.tasks}
    contexts = [test.context for test in tests]
    rows = LogRow.objects.filter(whose, klass=tests[0].klass_id, task__in=tasks, context__in=contexts)
    for test in tests:
        if test.left_out:
            rows = rows.exclude(context=test.context, task__in=test.left_out)
    sums = rows.answers(with_held=True).values("context", "enrolment").annotate(total=Sum("score"))
    return {(each["context"], each["enrolment"]): each["total"] for each in sums}


def _work_results(
    works: list[Any], students: list[Enrolment], whose: Q, extensions: Extensions, now: datetime
) -> Iterator[Result]:
    rows = Submission.objects.filter(whose, work__in=works).values("work", "enrolment", "submitted", "returned")
    submissions = {(row["work"], row["enrolment"]): row for row in rows.annotate(points=Sum("marks__points"))}
    for work in works:
        for student in students:
            row, extension = submissions.get((work.pk, student.pk)), extensions.get((work.pk, student.pk))
            if row and row["points"] is not None:
                status = Status.DONE if row["returned"] else Status.MARKED
                yield Result(work, student, status, extension, row["points"] / work.points, handed_in=row["submitted"])
            elif row and row["submitted"]:
                yield Result(work, student, Status.HANDED_IN, extension, handed_in=row["submitted"])
            elif is_set_for(work, student, extension):
                status = _not_begun(work, extension, now)
                elsewhere = status is Status.MISSING and work.takes == Takes.NOTHING
                yield Result(work, student, Status.AWAITED if elsewhere else status, extension)


def _not_begun(assessment: Assessment, extension: Extension | None, now: datetime) -> Status:
    if now < assessment.opens:
        return Status.UPCOMING
    return Status.OPEN if now < assessment.due_with(extension) else Status.MISSING
