"""Assigning review, and noting where each student stood at the time."""

import uuid
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.engine.diagnosis.mastery import Diagnosis, State, state_of
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Enrolment, Role, require_running
from pathloom.web.courses.api import Version
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.api import LogRow, cohort_of, fold_log
from pathloom.web.reviews.models import Assignment, Review

MAX_CONCEPTS = 10


def can_review(klass: Class) -> bool:
    return not klass.archived and any(klass.content.practice_tasks.values())


def assign_review(
    klass: Class,
    concepts: Sequence[str],
    students: Iterable[Enrolment],
    *,
    by: User,
    now: datetime,
    note: str = "",
    due_day: date | None = None,
    only_weak: bool = False,
    key: uuid.UUID | None = None,
) -> Review:
    """`now` may be in the past. With `only_weak`, a student who is weak on some of the concepts gets just those."""
    require_running(klass)
    concepts, listed = list(dict.fromkeys(concepts)), list({student.pk: student for student in students}.values())
    if not 1 <= len(concepts) <= MAX_CONCEPTS:
        raise InputError(_("Choose from 1 to %(most)d concepts.") % {"most": MAX_CONCEPTS})
    if not all(map(klass.content.practice_tasks.get, concepts)):
        raise InputError(_("Only a concept with practice tasks can be reviewed."))
    if not listed or any(each.klass_id != klass.pk or each.role != Role.STUDENT or each.dropped for each in listed):
        raise InputError(_("Choose at least one student, and only students of this class."))
    diagnosis, befores = _diagnosis_then(klass, listed, now), []
    for place in range(len(listed)):
        before = _before(klass, diagnosis, place, concepts)
        weak = {each: pair for each, pair in before.items() if state_of(*pair, klass.settings) is State.WEAK}
        befores.append(weak if only_weak and weak else before)
    fields = {"concepts": concepts, "note": note, "author": by, "assigned": now, "due_day": due_day}
    with transaction.atomic():
        review, is_new = klass.reviews.get_or_create(key=key or uuid.uuid4(), defaults=fields)
        if is_new:
            Assignment.objects.bulk_create(
                Assignment(review=review, enrolment=student, before=before)
                for student, before in zip(listed, befores, strict=True)
            )
    return review


def follow_regrade(klass: Class, old_version: uuid.UUID, **_signal: Any) -> None:
    """A regrade changes where students stood, and must not pass for the review's doing."""
    since = Version.objects.filter(pk=old_version).values("number")
    later = Version.objects.filter(course=klass.course_id, number__gt=since).values_list("regraded", flat=True)
    if any(later) and klass.reviews.exists():
        enqueue_once(retake_befores, klass.pk)


@task
def retake_befores(class_id: int) -> None:
    for review in Review.objects.filter(klass=class_id).select_related("klass"):
        assignments = list(review.assignments.select_related("enrolment"))
        diagnosis = _diagnosis_then(review.klass, [each.enrolment for each in assignments], review.assigned)
        for place, each in enumerate(assignments):
            each.before |= _before(review.klass, diagnosis, place, each.before)
        Assignment.objects.bulk_update(assignments, ["before"], batch_size=200)


def _diagnosis_then(klass: Class, students: Sequence[Enrolment], moment: datetime) -> Diagnosis:
    """Leaves out whatever they have answered since."""
    cohort = cohort_of(klass, students, moment)
    since = {each.pk for each, last in zip(students, cohort.last_answer, strict=True) if last and last > moment}
    rows = LogRow.objects.filter(enrolment__in=since, occurred__lte=moment)
    then = {pk: folded.learner.beliefs for pk, folded in fold_log(rows, klass.settings)}
    pairs = zip(students, cohort.beliefs, strict=True)
    beliefs = [then.get(student.pk, {}) if student.pk in since else present for student, present in pairs]
    return replace(cohort, beliefs=beliefs).diagnosis


def _before(klass: Class, diagnosis: Diagnosis, place: int, concepts: Collection[str]) -> dict[str, tuple[float, int]]:
    rows = {key: klass.content.index[key] for key in concepts if key in klass.content.index}
    return {
        key: (float(diagnosis.mastery[row, place]), int(diagnosis.answers[row, place])) for key, row in rows.items()
    }
