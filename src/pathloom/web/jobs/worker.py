"""One process that runs the jobs of one queue."""

import logging
import os
import threading
import time
import uuid
from datetime import datetime

from django.core.management import call_command
from django.db import close_old_connections
from django.utils import timezone

from pathloom.web.jobs.api import Sweep, errands, sweeps
from pathloom.web.jobs.models import Heartbeat

SWEEP_SECONDS = 5

logger = logging.getLogger(__name__)


def run_worker(queue: str) -> None:
    worker = uuid.uuid4().hex

    def beat(now: datetime) -> None:
        Heartbeat.objects.update_or_create(worker=worker, defaults={"seen": now})

    if queue == "training" and hasattr(os, "nice"):
        os.nice(10)  # students' answers come first
    threading.Thread(target=_repeat, args=([beat],), daemon=True).start()
    if queue == "default":
        for steps in (sweeps, *([errand] for errand in errands)):
            threading.Thread(target=_repeat, args=(steps,), daemon=True).start()
    call_command("db_worker", queue_name=queue, worker_id=worker, reload=False, verbosity=0)


def _repeat(steps: list[Sweep]) -> None:
    while True:
        for step in steps:
            try:
                close_old_connections()
                step(timezone.now())
            except Exception:
                logger.exception("%s failed, and will be tried again", step.__name__)
        time.sleep(SWEEP_SECONDS)
