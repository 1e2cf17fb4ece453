"""When a contest is held, and the process that it runs in.

The job on the training queue only starts that process and returns, so refits do not wait behind it, and the memory
that fitting takes goes back when it ends.
"""

import subprocess
import sys
import threading
import time
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import takewhile

from django.db import Error, IntegrityError, close_old_connections, connection, transaction
from django.utils import timezone
from django_tasks import task

from pathloom.errors import InputError
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.locks import in_turn
from pathloom.web.training.jobs import JOBS
from pathloom.web.training.judging import fail_contest, hold_contest
from pathloom.web.training.models import LOSSES, UNDER_WAY, Contest, Seat, Status
from pathloom.web.training.store import seat_of

GROWTH = 1.5  # few contests give noise few chances, and cost little
FIRST_PAUSE, LONGEST_PAUSE = timedelta(minutes=1), timedelta(days=1)  # it doubles with each failure in a row
BEAT_SECONDS = 10
SILENCE = timedelta(seconds=90)
LONGEST_SECONDS = 3 * 3600
COMMAND = [sys.executable, "-m", "pathloom.web.training.contest_process"]


def request_contest(course_id: int | None, job: str, *, now: datetime) -> Contest | None:
    """None if one is under way already. Too little data raises InputError."""
    if shortage := JOBS[job].shortage(course_id):
        raise InputError(shortage)
    seat, size = seat_of(course_id, job), JOBS[job].sizes().get(course_id, 0)
    try:
        with transaction.atomic():
            return seat.contests.create(size=size, seen=now)
    except IntegrityError:
        return None


def is_settled(seat: Seat) -> bool:
    """Whether another contest would only repeat the last: no new answers, and no model failed or lost."""
    last = seat.contests.defer("result").first()
    if last is None or last.status != Status.DONE or last.size != JOBS[seat.job].sizes().get(seat.course_id, 0):
        return False
    return not _lost_since(seat, last) and not last.editions.exclude(retired="").exists()


def sweep_contests(now: datetime) -> None:
    running = Contest.objects.filter(status=Status.RUNNING)
    for silent in running.filter(seen__lt=now - SILENCE):
        fail_contest(silent.pk, now)
    for job in JOBS.values():
        seats = {seat.course_id: seat for seat in Seat.objects.filter(job=job.key)}
        for course_id, size in job.sizes().items():
            if course_id not in seats or _is_due(seats[course_id], size, now):
                with suppress(InputError):
                    request_contest(course_id, job.key, now=now)
    if Contest.objects.filter(status=Status.WAITING).exists() and not running.exists():
        enqueue_once(start_contest)


def hold_contest_now(course_id: int | None, job: str, *, now: datetime) -> None:
    """In this process, for a job that has just made the data. It does nothing if another has taken the contest up."""
    request_contest(course_id, job, now=now)
    waiting = seat_of(course_id, job).contests.filter(status=Status.WAITING)
    if (contest := waiting.first()) and waiting.update(status=Status.RUNNING, seen=timezone.now()):
        try:
            hold_contest(contest, lambda: now)
        finally:
            fail_contest(contest.pk, now)


def claim_contest(now: datetime) -> Contest | None:
    """The one that has waited longest. A site holds one at a time."""
    with in_turn("contest"):
        if Contest.objects.filter(status=Status.RUNNING).exists():
            return None
        waiting = Contest.objects.filter(status=Status.WAITING)
        first = waiting.last()
        return first if first and waiting.filter(pk=first.pk).update(status=Status.RUNNING, seen=now) else None


@task(queue_name="training")
def start_contest() -> None:
    if contest := claim_contest(timezone.now()):
        threading.Thread(target=supervise, args=(contest.pk,), daemon=True).start()


def supervise(contest_id: int) -> None:
    """The process ends when its input closes, so it cannot outlive this one."""
    deadline = time.monotonic() + LONGEST_SECONDS
    try:
        with subprocess.Popen([*COMMAND, str(contest_id)], stdin=subprocess.PIPE) as process:
            while process.poll() is None and time.monotonic() < deadline:
                with suppress(Error):
                    close_old_connections()  # or one restart of the database would silence it for good
                    Contest.objects.filter(pk=contest_id, status=Status.RUNNING).update(seen=timezone.now())
                with suppress(subprocess.TimeoutExpired):
                    process.wait(BEAT_SECONDS)
            process.kill()
    finally:
        fail_contest(contest_id, timezone.now())
        connection.close()


def _is_due(seat: Seat, size: int, now: datetime) -> bool:
    last = seat.contests.defer("result").first()
    if last is None:
        return True
    if last.status in UNDER_WAY:
        return False
    if last.status == Status.FAILED:
        return now - last.seen >= _pause(seat)
    return not last.size / GROWTH < size < last.size * GROWTH or _lost_since(seat, last)


def _pause(seat: Seat) -> timedelta:
    """A restart costs a minute, and a contest that can never end comes to cost one try a day."""
    before = seat.contests.values_list("status", flat=True)[1:12]
    return min(FIRST_PAUSE * 2 ** len(list(takewhile(lambda each: each == Status.FAILED, before))), LONGEST_PAUSE)


def _lost_since(seat: Seat, last: Contest) -> bool:
    return seat.changes.filter(klass=None, cause__in=LOSSES, made__gt=last.seen).exists()
