"""One process that runs the jobs of one queue. A site may have any number of them, on any machines."""

import logging
import os
import signal
import threading
import time
import uuid
from datetime import datetime, timedelta

from django.db import Error, close_old_connections, connection
from django.utils import timezone
from django_tasks_db.management.commands.db_worker import Worker
from django_tasks_db.models import DBTaskResult

from pathloom.web.jobs.api import BEAT_SECONDS, MOST_TRIES, Sweep, attempt, errands, repeat, sweeps
from pathloom.web.jobs.claiming import claim_job, was_taken_from
from pathloom.web.jobs.models import SILENCE, Heartbeat
from pathloom.web.locks import alone
from pathloom.web.outages import is_deadly, will_retry

IDLE_SECONDS = 1
CUT_OFF = SILENCE - timedelta(seconds=10)  # the rest allows for clocks that differ

logger = logging.getLogger(__name__)


class QueueWorker(Worker):
    def __init__(self, queue: str) -> None:
        super().__init__(
            queue_names=[queue],
            excluded_queue_names=[],
            interval=IDLE_SECONDS,
            batch=False,
            backend_name="default",
            startup_delay=False,
            max_tasks=None,
            worker_id=uuid.uuid4().hex,
        )
        self.queue = queue
        self.job: DBTaskResult | None = None
        self.seen = timezone.now()  # of the last beat that reached the database

    def beat(self, now: datetime) -> None:
        Heartbeat.objects.update_or_create(worker=self.worker_id, defaults={"seen": now, "queue": self.queue})
        self.seen = now
        if (job := self.job) and was_taken_from(job, self.worker_id) and job is self.job:
            logger.error("The job %s was given to another worker, so this one starts afresh", job.pk)
            os._exit(1)

    def is_cut_off(self, now: datetime) -> bool:
        """Whether its job is about to be given to another worker, which it would have no way to learn."""
        job = self.job
        return job is not None and now - max(self.seen, job.started_at) > CUT_OFF

    def end_when_cut_off(self) -> None:
        """It looks twice, since a long call into a library holds up the beats as well."""
        looks = 0
        while looks < 2:
            time.sleep(IDLE_SECONDS)
            looks = looks + 1 if self.is_cut_off(timezone.now()) else 0
        logger.error("The database is out of reach, so this worker leaves its job to another and starts afresh")
        os._exit(1)

    def run(self) -> None:
        while True:
            try:
                close_old_connections()
                job = claim_job(self.queue, self.worker_id)
            except Error:
                logger.exception("The queue %s cannot be read, and will be tried again", self.queue)
                time.sleep(BEAT_SECONDS)
                continue
            if job:
                self._run_job(job)
            else:
                time.sleep(IDLE_SECONDS)

    def _run_job(self, job: DBTaskResult) -> None:
        """If its end cannot be recorded, the process ends, and its silence brings the job back."""
        self.job, started = job, time.monotonic()
        retrying = will_retry.set(len(job.worker_ids) < MOST_TRIES)
        deadly = is_deadly.set(len(job.worker_ids) > MOST_TRIES)
        self.run_task(job)
        is_deadly.reset(deadly)
        will_retry.reset(retrying)
        self.job = None
        facts = {"job": job.task_path, "queue": self.queue, "ms": round(1000 * (time.monotonic() - started))}
        level = logging.ERROR if job.status == "FAILED" else logging.INFO
        logger.log(level, "The job %s ended", job.pk, extra={"facts": facts | {"status": job.status.lower()}})


def run_worker(queue: str) -> None:
    """A signal ends it at once, as a power cut would. Raised inside a job, it would count as that job's failure."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    worker = QueueWorker(queue)
    if queue == "training" and hasattr(os, "nice"):
        os.nice(10)  # students' answers come first
    repeat(worker.beat)
    if connection.vendor == "postgresql":  # what keeps a beat from SQLite keeps the other workers from it too
        threading.Thread(target=worker.end_when_cut_off, daemon=True).start()
    if queue == "default":
        _sweep_when_leading()
    try:
        worker.run()
    except Exception:
        logger.exception("The worker of the queue %s starts afresh", queue)


def _sweep_when_leading() -> None:
    """One worker of the site runs the sweeps and the errands. The others wait for its lock."""
    leading = threading.Event()

    def lead(now: datetime) -> None:
        with alone("sweeps") as confirm:
            leading.set()
            try:
                while True:
                    confirm()
                    time.sleep(IDLE_SECONDS)
            finally:
                leading.clear()

    def keep_taking(steps: list[Sweep]) -> None:
        while True:
            for step in steps:
                leading.wait()
                attempt(step, timezone.now())
            time.sleep(BEAT_SECONDS)

    repeat(lead)
    for steps in (sweeps, *([errand] for errand in errands)):
        threading.Thread(target=keep_taking, args=(steps,), daemon=True).start()
