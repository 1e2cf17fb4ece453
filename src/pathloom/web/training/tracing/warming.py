"""Replaying histories after a change of model, a regrade or an import, so that nobody has to wait for it."""

import time
from datetime import datetime
from uuid import UUID

from django.db.models import F, QuerySet
from django.utils import timezone
from django_tasks import task

from pathloom.web.classes.api import Class, Role
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.api import State
from pathloom.web.training.models import Trace
from pathloom.web.training.store import serving_edition, serving_model
from pathloom.web.training.tracing.events import JOB
from pathloom.web.training.tracing.forecasts import SLICE_SECONDS, coming_unit, forecast_unit
from pathloom.web.training.tracing.serving import memory_of


@task(queue_name="training")
def warm_traces(class_id: int) -> None:
    """Rebuilds stale memories, and then the forecast that a teacher will open first."""
    deadline = time.monotonic() + SLICE_SECONDS
    for klass in Class.objects.filter(pk=class_id):
        if loaded := serving_model(klass, JOB, timezone.now()):
            for student_id in list(_cold(klass, loaded.edition).values_list("pk", flat=True)):
                if time.monotonic() > deadline:
                    enqueue_once(warm_traces, class_id)
                    return
                if memory_of(student_id, loaded) is None:  # an unreadable trace, so that no sweep asks again
                    fields = {"edition": loaded.edition, "sequence": 0, "memory": b""}
                    rewrites = State.objects.get(pk=student_id).rewrites
                    Trace.objects.update_or_create(pk=student_id, defaults=fields | {"rewrites": rewrites})
            if klass.content.concepts:
                enqueue_once(forecast_unit, class_id, coming_unit(klass, timezone.now()).key)


def sweep_traces(now: datetime) -> None:
    for klass in Class.objects.filter(archived=False, course__seats__job=JOB):
        if (edition := serving_edition(klass, JOB)) and _cold(klass, edition).exists():
            loaded = serving_model(klass, JOB, now)  # another may be standing in
            if loaded and _cold(klass, loaded.edition).exists():
                enqueue_once(warm_traces, klass.pk)


def _cold(klass: Class, edition: UUID) -> QuerySet[State]:
    warm = klass.states.filter(enrolment__trace__edition=edition, enrolment__trace__rewrites=F("rewrites"))
    students = klass.states.filter(answers__gt=0, enrolment__role=Role.STUDENT, enrolment__dropped=None)
    return students.exclude(pk__in=warm.values("pk"))
