"""How each queue stands, for those who watch the site."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import Count, Min
from django_tasks_db.models import DBTaskResult

from pathloom.web.jobs.models import SILENCE, Heartbeat


@dataclass(frozen=True)
class Queue:
    name: str
    workers: int
    waiting: int
    running: int
    failed: int  # of those that are still remembered
    longest_wait: timedelta


def queues(now: datetime) -> list[Queue]:
    workers = Counter(Heartbeat.objects.filter(seen__gte=now - SILENCE).values_list("queue", flat=True))
    jobs = DBTaskResult.objects
    waiting, running, failed = (
        {row["queue_name"]: row for row in some.order_by().values("queue_name").annotate(n=Count("pk"), since=Min(at))}
        for some, at in ((jobs.ready(), "enqueued_at"), (jobs.running(), "started_at"), (jobs.failed(), "finished_at"))
    )
    none: dict[str, Any] = {"n": 0, "since": now}
    return [
        Queue(
            name,
            workers[name],
            waiting.get(name, none)["n"],
            running.get(name, none)["n"],
            failed.get(name, none)["n"],
            max(now - waiting.get(name, none)["since"], timedelta()),
        )
        for name in settings.TASKS["default"]["QUEUES"]
    ]
