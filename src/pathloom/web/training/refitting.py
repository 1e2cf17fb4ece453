"""Re-estimates each class's tables after every 20 new answers, with a rest between fits that grows with the class."""

import uuid
from datetime import datetime, timedelta

from django.db.models import Count, Sum
from django.utils import timezone
from django_tasks import task

from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.tables import tables_to_json
from pathloom.web.classes.api import Class, students_of
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.api import Fit, State, basis_of, cohort_of

NEW_ANSWERS = 20
STUDENTS_A_SECOND = 5  # of rest; with none, ten busy classes of 300 take a third of a core


def refit(klass: Class, now: datetime) -> None:
    answers = klass.states.aggregate(total=Sum("answers", default=0))["total"]
    cohort = cohort_of(klass, students_of(klass), now)
    tables = tables_to_json(estimate_tables(cohort.model, cohort.beliefs, cohort.now))
    fields = {"edition": uuid.uuid4(), "basis": basis_of(klass), "answers": answers, "fitted": now, "tables": tables}
    Fit.objects.update_or_create(klass=klass, defaults=fields)


@task(queue_name="training")
def refit_class(class_id: int) -> None:
    for klass in _classes_due(timezone.now()):  # a job that ran meanwhile may have done the work
        if klass.pk == class_id:
            refit(klass, timezone.now())


def sweep_classes(now: datetime) -> None:
    """Counting here, and not on each answer, coalesces a lecture hall's answers into one job."""
    for klass in _classes_due(now):
        enqueue_once(refit_class, klass.pk)


def _classes_due(now: datetime) -> list[Class]:
    states = State.objects.filter(klass__archived=False).values_list("klass")
    totals = {pk: (answers, students) for pk, answers, students in states.annotate(Sum("answers"), Count("pk"))}
    fits = {fit.pk: fit for fit in Fit.objects.defer("tables")}

    def is_due(klass: Class) -> bool:
        fit, (answers, students) = fits.get(klass.pk), totals.get(klass.pk, (0, 0))
        if not fit or fit.basis != basis_of(klass):
            return answers >= NEW_ANSWERS
        rested = abs(now - fit.fitted) >= timedelta(seconds=students // STUDENTS_A_SECOND)
        return rested and abs(answers - fit.answers) >= NEW_ANSWERS

    return list(filter(is_due, Class.objects.filter(archived=False)))
