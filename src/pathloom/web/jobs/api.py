"""Jobs are django-tasks functions. A killed worker's job runs again, so every job must be safe to repeat.

A queue may have many workers, but never runs two of an app's jobs with the same first argument at once.
"""

import logging
import threading
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django.db import close_old_connections
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.web.jobs.models import SILENCE, Heartbeat
from pathloom.web.jobs.queues import Queue as Queue
from pathloom.web.jobs.queues import queues as queues

BEAT_SECONDS = 5
KEEP_FINISHED = timedelta(days=1)
OUTAGES = [
    "django.db.utils.OperationalError",
    "django.db.utils.InterfaceError",
    "builtins.OSError",
    "pathloom.web.outages.StorageOutage",
]
DEADLY = "pathloom.web.outages.DeadlyJob"
MOST_TRIES = 20

logger = logging.getLogger(__name__)

Sweep = Callable[[datetime], None]
sweeps: list[Sweep] = []
errands: list[Sweep] = []


def register_sweep(sweep: Sweep) -> Sweep:
    """Have a quick function called every few seconds, to find work and enqueue it."""
    sweeps.append(sweep)
    return sweep


def register_errand(errand: Sweep) -> Sweep:
    """As a sweep, but on a thread of its own: it may wait for another machine, and must hold up no sweep or job."""
    errands.append(errand)
    return errand


def attempt(step: Sweep, now: datetime) -> None:
    try:
        close_old_connections()
        step(now)
    except Exception:
        logger.exception("%s failed, and will be tried again", step.__name__)


def repeat(step: Sweep) -> threading.Event:
    """Call a function every few seconds in this process, whatever it raises, until the returned event is set."""
    stop = threading.Event()

    def keep_calling() -> None:
        while not stop.is_set():
            attempt(step, timezone.now())
            stop.wait(BEAT_SECONDS)

    threading.Thread(target=keep_calling, daemon=True).start()
    return stop


def enqueue_once(job: Any, *args: Any) -> None:
    """Enqueue a job, unless the same one is waiting already."""
    waiting = DBTaskResult.objects.ready().filter(task_path=job.module_path).values_list("args_kwargs", flat=True)
    if not any(call["args"] == list(args) for call in waiting):
        job.enqueue(*args)


def is_pending(job: Any, *args: Any) -> bool:
    """Whether this job is waiting or running."""
    jobs = DBTaskResult.objects.filter(task_path=job.module_path, status__in=["READY", "RUNNING"])
    return any(call["args"] == list(args) for call in jobs.values_list("args_kwargs", flat=True))


@register_sweep
def recover_jobs(now: datetime) -> None:
    """Queue again the jobs of dead workers and those that the database or the disk failed, and forget old results."""
    alive = set(Heartbeat.objects.filter(seen__gte=now - SILENCE).values_list("worker", flat=True))
    for job in DBTaskResult.objects.running().filter(started_at__lt=now - SILENCE):
        if job.worker_ids[-1] in alive:
            continue
        orphan = DBTaskResult.objects.running().filter(pk=job.pk, started_at=job.started_at)
        if len(job.worker_ids) <= MOST_TRIES:  # one more run, in which it can tell its page
            orphan.update(status="READY")
        elif orphan.update(status="FAILED", finished_at=now, exception_class_path=DEADLY):
            logger.error("The job %s ends its worker, and is given up", job.pk, extra={"facts": {"job": job.task_path}})
    for job in DBTaskResult.objects.failed().filter(exception_class_path__in=OUTAGES, finished_at__lt=now - SILENCE):
        if len(job.worker_ids) < MOST_TRIES:
            DBTaskResult.objects.failed().filter(pk=job.pk).update(status="READY", finished_at=None)
    for old in (
        DBTaskResult.objects.finished().filter(finished_at__lt=now - KEEP_FINISHED),
        Heartbeat.objects.filter(seen__lt=now - KEEP_FINISHED),
    ):
        if old.exists():  # a delete takes the write lock even when it finds nothing
            old.delete()
