"""Kills a site's servers, workers and database while students answer and jobs run, then checks that nothing was lost.

    python -m benchmarks.kills [--postgres] [--kills 50] [--full-disks 0]

It makes its own site and PostgreSQL cluster, and exits with 1 if it finds a fault. --full-disks puts both on a tmpfs,
which takes root to mount.
"""

import argparse
import csv
import signal
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import ExitStack, suppress
from datetime import timedelta
from itertools import count
from pathlib import Path
from random import Random

from django.db import Error, connection
from django.urls import reverse
from django.utils import timezone

from benchmarks.pupils import Pupil, Room
from benchmarks.rig import filled, forget_real_site, free_port, own_postgres, pathloom, small_disk, wait_for
from pathloom.web.site import migrate, open_site

HISTORY = 20  # answers that each student has given already: with 25 students, enough for a contest
IMPORT_ROWS = 4_500  # three transactions
BETWEEN = 15  # answers acknowledged between two blows, at least
DISK_MEGABYTES = 400
PATIENCE = 3600  # seconds: the last contest may pause after its failures, and is on all that was imported


class Teacher(threading.Thread):
    """Imports one log after another into a class whose students are answering."""

    def __init__(self, klass, user, students, folder, over):
        super().__init__(daemon=True)
        self.klass, self.user, self.path, self.over = klass, user, folder / "log.csv", over
        self.learners, self.uploads = [student.user.username for student in students], []

    def run(self):
        from pathloom.web.imports.api import Upload, import_log
        from pathloom.web.imports.models import OVER

        for number in count():
            with suppress(Error, OSError):  # she sees an error page, and tries again
                if not Upload.objects.exclude(status__in=OVER).exists():
                    self.write_log(number)
                    self.uploads.append(import_log(self.klass, self.user, self.path, now=timezone.now()).pk)
            connection.close()
            if self.over.wait(4):
                return

    def write_log(self, number):
        rng, concepts = Random(number), list(self.klass.content.index)
        with self.path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["learner", "concept", "correct", "time"])
            for moment in range(number * IMPORT_ROWS, (number + 1) * IMPORT_ROWS):
                writer.writerow(
                    [rng.choice(self.learners), rng.choice(concepts), rng.randrange(2), 1_700_000_000 + moment]
                )


class Run:
    def __init__(self, options, disk, logs, database):
        site, ports = ("--data", disk / "site"), [free_port() for _ in range(options.servers)]
        self.servers = [
            pathloom(f"server-{n}", logs, "serve", "--no-jobs", "--processes", 1, "--port", port, *site)
            for n, port in enumerate(ports)
        ]
        self.workers = [pathloom(f"worker-{n}", logs, "worker", *site) for n in range(options.workers)]
        self.database, self.disk, self.rng = database, disk, Random(options.seed)
        self.services = [*filter(None, [database]), *self.servers, *self.workers]
        self.room, self.blows = Room(ports, options.pause), Counter()

    def tend(self):
        for service in self.services:
            service.tend()

    def require(self, condition, what):
        if not wait_for(lambda: self.room.surprises or condition(), PATIENCE, self.tend) or self.room.surprises:
            sys.exit(f"While waiting for {what}: {self.room.surprises or 'it never came'}")

    def await_answers(self):
        enough = len(self.room.acknowledged) + BETWEEN
        self.require(lambda: len(self.room.acknowledged) >= enough, "answers")

    def victims(self):
        """Each in turn, in a new order every time. SQLite has no process, so its turn kills all that have it open."""
        turns = [("server", [each]) for each in self.servers] + [("worker", [each]) for each in self.workers]
        turns.append(("database", [self.database]) if self.database else ("everything", self.services))
        while True:
            yield from self.rng.sample(turns, len(turns))

    def strike(self, kind, services):
        self.require(lambda: all(each.is_ready() for each in services), f"the {kind} to start")
        self.await_answers()
        if kind != "server" and self.workers:
            wait_for(a_job_runs, 5, self.tend)
        time.sleep(self.rng.random() / 2)
        for service in services:
            service.kill()
        self.blows[kind] += 1

    def fill_disk(self, victims):
        """Until answers are refused and for a while after, with one kill meanwhile."""

        def refusals():
            return sum(each.startswith("status") for each in self.room.resent)

        self.require(lambda: all(each.is_ready() for each in self.services), "the site to start")
        self.await_answers()
        wait_for(a_job_runs, 45, self.tend)
        with filled(self.disk, self.rng.choice([0, 20_000, 200_000])):
            enough = refusals() + BETWEEN
            self.require(lambda: refusals() >= enough, "the full disk to refuse answers")
            wait_for(lambda: False, 6, self.tend)
            for service in next(victims)[1]:
                service.kill()
            wait_for(lambda: False, 6, self.tend)
        self.blows["full disk"] += 1


def asking(question):
    """The connection is not kept: it would spare SQLite its recovery when all the site's processes die."""

    def ask():
        try:
            return question()
        except Error:
            return False
        finally:
            connection.close()

    return ask


@asking
def a_job_runs():
    from django_tasks_db.models import DBTaskResult

    return DBTaskResult.objects.running().filter(started_at__gt=timezone.now() - timedelta(seconds=3)).exists()


@asking
def is_quiet():
    from django_tasks_db.models import DBTaskResult

    from pathloom.web.imports.models import OVER, Upload
    from pathloom.web.jobs.api import MOST_TRIES, OUTAGES
    from pathloom.web.training.models import Seat, Status

    time.sleep(1)
    jobs = DBTaskResult.objects
    retried = jobs.failed().filter(exception_class_path__in=OUTAGES).values_list("worker_ids", flat=True)
    busy = jobs.filter(status__in=["READY", "RUNNING"]).exists() or any(len(each) < MOST_TRIES for each in retried)
    for seat in Seat.objects.all():
        if last := seat.contests.first():
            busy |= last.status != Status.DONE
    return not busy and not Upload.objects.exclude(status__in=OVER).exists()


def shake(run, options, logs):
    """Returns the uploads that the site took."""
    from benchmarks import classroom
    from pathloom.web.classes.api import students_of

    # An import has its class's states rebuilt from the log, which would hide a wrong one. So most are in another.
    classes = [classroom.make_class(size, HISTORY) for size in (options.students, options.students // 3)]
    pupils = [
        Pupil(run.room, student.pk, classroom.cookie_of(student), reverse("learning:start", args=[klass.pk]))
        for klass in classes
        for student in students_of(klass)
    ]
    teacher = Teacher(classes[1], classroom.teacher(), students_of(classes[1]), logs, run.room.over)
    connection.close()
    people = [*pupils, teacher] if run.workers else pupils
    for person in people:
        person.start()
    victims = run.victims()
    for blow in run.rng.sample(
        ["kill", "fill"], options.kills + options.full_disks, counts=[options.kills, options.full_disks]
    ):
        if blow == "kill":
            run.strike(*next(victims))
        else:
            run.fill_disk(victims)
        print(f"{run.blows.total()} blows, {len(run.room.acknowledged)} answers", file=sys.stderr)
    run.await_answers()
    run.room.over.set()
    run.require(lambda: not any(person.is_alive() for person in people), "the last answers")
    if run.workers:
        wait_for(lambda: all(is_quiet() for _ in range(8)), PATIENCE, run.tend)  # for longer than between two sweeps
    return teacher.uploads


def report(run, uploads):
    """Whether all is well."""
    from django_tasks_db.models import DBTaskResult

    from benchmarks import ledger
    from pathloom.web.imports.api import Upload
    from pathloom.web.training.models import Contest, Seat, Status

    told = run.room.acknowledged, uploads, IMPORT_ROWS
    tries = [len(each) for each in DBTaskResult.objects.values_list("worker_ids", flat=True)]
    faults, (planted, missed) = ledger.faults(*told), ledger.missed_plants(*told)
    latest = [seat.contests.first() for seat in Seat.objects.all()]
    if unfinished := sum(contest.status != Status.DONE for contest in latest if contest):
        faults["unfinished contests"] = unfinished
    print(f"{connection.vendor}: {dict(run.blows)}")
    print(f"answers   {len(run.room.acknowledged)} acknowledged; sent again after {run.room.troubles()}")
    print(f"jobs      {len(tries)}, of which {sum(each > 1 for each in tries)} were interrupted and ran again")
    print(f"imports   {dict(Counter(Upload.objects.values_list('status', flat=True)))}")
    print(f"contests  {dict(Counter(Contest.objects.values_list('status', flat=True)))}")
    print(f"planted   {planted} faults, of which the checks missed {missed or 'none'}")
    print(f"faults    {faults or 'none'}")
    for job in DBTaskResult.objects.failed():
        print(job.task_path, job.traceback, file=sys.stderr)
    for error in Upload.objects.exclude(error="").values_list("error", flat=True):
        print(f"An import failed: {error}", file=sys.stderr)
    return not faults and not missed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    for name, default in {"kills": 50, "full-disks": 0, "servers": 2, "workers": 2, "students": 27, "seed": 0}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument("--pause", type=float, default=2, help="a student's mean seconds before each answer")
    parser.add_argument("--logs", type=Path, help="a folder in which to keep each process's log")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what it started is stopped
    forget_real_site()
    with ExitStack() as stack:
        disk, logs = (Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(2))
        (logs := options.logs or logs).mkdir(parents=True, exist_ok=True)
        if options.full_disks:
            stack.enter_context(small_disk(disk, DISK_MEGABYTES))
        # Small segments, so that a full disk meets the write-ahead log as well as the tables.
        database = stack.enter_context(own_postgres(disk, logs, "--wal-segsize=1")) if options.postgres else None
        open_site(disk / "site")
        migrate()
        run = Run(options, disk, logs, database)
        for service in (*run.servers, *run.workers):
            stack.callback(service.kill)
        run.tend()
        uploads = shake(run, options, logs)
        sys.exit(not report(run, uploads))


if __name__ == "__main__":
    main()
