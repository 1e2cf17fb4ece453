"""Jobs are django-tasks functions. A killed worker's job runs again, so every job must be safe to repeat."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

from django_tasks_db.models import DBTaskResult

from pathloom.web.jobs.models import Heartbeat

SILENCE = timedelta(seconds=30)  # after this a worker counts as dead
KEEP_FINISHED = timedelta(days=1)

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
    """Put the jobs of dead workers back in their queues, and forget old results."""
    alive = set(Heartbeat.objects.filter(seen__gte=now - SILENCE).values_list("worker", flat=True))
    for job in DBTaskResult.objects.running().filter(started_at__lt=now - SILENCE):
        if job.worker_ids[-1] not in alive:
            DBTaskResult.objects.running().filter(pk=job.pk, started_at=job.started_at).update(status="READY")
    for old in (
        DBTaskResult.objects.finished().filter(finished_at__lt=now - KEEP_FINISHED),
        Heartbeat.objects.filter(seen__lt=now - KEEP_FINISHED),
    ):
        if old.exists():  # a delete takes the write lock even when it finds nothing
            old.delete()
