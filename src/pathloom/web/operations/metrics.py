"""Figures for Prometheus. Imported only on a site that has a metrics token.

A server's web workers keep their counts in files of one folder, so that any of them can report for all.
"""

import os
import shutil
from collections.abc import Iterator
from datetime import datetime
from importlib.metadata import version

from django.conf import settings
from django.db import Error
from django.utils import timezone
from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from pathloom.web.jobs.api import queues
from pathloom.web.notices.api import unsent_mail
from pathloom.web.operations.members import running

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60)

_own = CollectorRegistry()
_requests = Counter("pathloom_requests", "Requests answered by this server.", ["route", "status"], registry=_own)
_seconds = Histogram(
    "pathloom_request_seconds", "From a request's arrival to its response.", ["app"], buckets=BUCKETS, registry=_own
)


def count_request(route: str, status: int, seconds: float) -> None:
    _requests.labels(route, status).inc()
    _seconds.labels(route.partition(":")[0]).observe(seconds)


def exposition() -> bytes:
    registry = CollectorRegistry()
    registry.register(MultiProcessCollector(None) if "PROMETHEUS_MULTIPROC_DIR" in os.environ else _own)
    registry.register(_Site())
    return generate_latest(registry)


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        yield _gauge("version_info", "The version that this server runs.", "version", {version("pathloom"): 1})
        free = shutil.disk_usage(settings.DATA_FOLDER).free
        yield GaugeMetricFamily("pathloom_disk_free_bytes", "Free space in this server's data folder.", free)
        try:
            stored = list(_stored(timezone.now()))
        except Error:
            stored = []
        yield GaugeMetricFamily("pathloom_database_up", "Whether this server reaches the database.", bool(stored))
        yield from stored


def _stored(now: datetime) -> Iterator[Metric]:
    found, commands = queues(now), [process.command for process in running(now)]
    for name, meaning, values in (
        ("job_workers", "Living job workers.", {queue.name: queue.workers for queue in found}),
        ("jobs_waiting", "Jobs that wait for a worker.", {queue.name: queue.waiting for queue in found}),
        ("jobs_running", "Jobs under way.", {queue.name: queue.running for queue in found}),
        ("jobs_failed", "Jobs that failed in the last day.", {queue.name: queue.failed for queue in found}),
        ("job_wait_seconds", "The oldest waiting job's age.", {q.name: q.longest_wait.total_seconds() for q in found}),
    ):
        yield _gauge(name, meaning, "queue", dict(values))
    yield GaugeMetricFamily("pathloom_servers", "Living servers.", commands.count("serve"))
    yield GaugeMetricFamily("pathloom_mail_waiting", "Mail that is not yet sent.", unsent_mail().count())


def _gauge(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"pathloom_{name}", meaning, labels=[label])
    for key, value in values.items():
        gauge.add_metric([key], value)
    return gauge
