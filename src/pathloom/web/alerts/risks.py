"""A class's risks. Signs are read afresh by each page; the model's chances are worked out in a job."""

from dataclasses import asdict, replace
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django_tasks import task

from pathloom.web.alerts.chances import with_chances
from pathloom.web.alerts.cohorts import KEY, WEEKS
from pathloom.web.alerts.features import features_of
from pathloom.web.alerts.models import Outlook
from pathloom.web.alerts.pieces import Piece, pieces_in
from pathloom.web.alerts.rules import find_signs, marks_signs, start_of
from pathloom.web.alerts.signs import Risk, Sign
from pathloom.web.classes.api import Class, Enrolment, Role, students_of
from pathloom.web.insights.api import Snapshot
from pathloom.web.jobs.api import is_pending
from pathloom.web.outcomes.api import serving_predictor
from pathloom.web.registry.api import Student

REFRESH = timedelta(hours=1)
STALE = timedelta(hours=3)  # after this a chance is not shown
SETTLING = timedelta(minutes=5)  # so that a lecture hall's joining makes one job
SERVED = (timedelta(weeks=WEEKS[0]), timedelta(weeks=WEEKS[-1] + 2))  # of a term
LONG_LIST = 500  # students; beyond this a list takes the signs in their marks from the job, as grading all is slow


def risks_in(snapshot: Snapshot) -> list[Risk]:
    """By place."""
    stored = Outlook.objects.filter(enrolment__klass=snapshot.klass, updated__gt=snapshot.now - STALE)
    if len(snapshot.place_of) == 1:
        stored = stored.filter(pk__in=list(snapshot.place_of))
    known = {} if snapshot.klass.archived else dict(stored.values_list("pk", "risk"))
    before = [Risk.from_json(known[pk]) if pk in known else Risk() for pk in snapshot.place_of]
    if len(before) > LONG_LIST and 2 * len(known) >= len(before):
        in_marks = [[sign for sign in risk.signs if sign.is_in_marks] for risk in before]
    else:
        in_marks = marks_signs(pieces_in(snapshot))
    return [replace(risk, signs=signs) for risk, signs in zip(before, find_signs(snapshot, in_marks), strict=True)]


def risk_of(klass: Class, student: Enrolment, now: datetime) -> Risk:
    if student.dropped:
        return Risk()
    # Absence in a log is measured against the rest of the class.
    whole = klass.content.log_only or not student.user.is_active
    snapshot = Snapshot(klass, students_of(klass) if whole else students_of(klass).filter(pk=student.pk), now)
    return risks_in(snapshot)[snapshot.place_of[student.pk]]


def refresh_outlooks(klass: Class, now: datetime) -> None:
    snapshot = Snapshot(klass, students_of(klass), now)
    pieces = pieces_in(snapshot)
    risks = _with_chances(snapshot, pieces, find_signs(snapshot, marks_signs(pieces)))
    rows = [
        Outlook(enrolment=student, risk=asdict(risk), updated=now)
        for student, risk in zip(snapshot.cohort.students, risks, strict=True)
    ]
    Outlook.objects.bulk_create(rows, update_conflicts=True, unique_fields=["pk"], update_fields=["risk", "updated"])


@task(queue_name="training")
def refresh_class(class_id: int) -> None:
    if klass := Class.objects.filter(pk=class_id, archived=False).first():
        refresh_outlooks(klass, timezone.now())


def follow_records(student: Student | None, **_signal: Any) -> None:
    """Her chance may rest on the records that have gone. The sweep works it out again."""
    if student and student.user_id:
        Outlook.objects.filter(enrolment__user=student.user_id).delete()


def running_enrolments() -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(role=Role.STUDENT, dropped=None, klass__archived=False)


def sweep_outlooks(now: datetime) -> None:
    due = running_enrolments().filter(joined__lte=now - SETTLING).exclude(outlook__updated__gt=now - REFRESH)
    classes = due.values("klass").annotate(students=Count("pk", distinct=True), advised=Count("user__advised"))
    if serving_predictor(KEY, now) is None:
        classes = classes.filter(Q(advised__gt=0) | Q(students__gt=LONG_LIST))
    for class_id in [each["klass"] for each in classes]:
        if not is_pending(refresh_class, class_id):
            refresh_class.enqueue(class_id)


def _with_chances(snapshot: Snapshot, pieces: list[list[Piece]], signs: list[tuple[Sign, ...]]) -> list[Risk]:
    """The rules stand outside the weeks that the model has learnt."""
    predictor, age = serving_predictor(KEY, snapshot.now), snapshot.now - start_of(snapshot.klass)
    if not (predictor and signs and SERVED[0] <= age <= SERVED[1]) or snapshot.is_log or snapshot.is_past:
        return [Risk(hers) for hers in signs]
    return with_chances(predictor, features_of(snapshot, pieces, signs), [Risk(hers) for hers in signs])
