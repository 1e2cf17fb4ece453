"""3,000 students who each answer every 20 s, with 2 million answers stored and a model training.

    python -m benchmarks.university [--postgres] [--folder DIR]

Each keeps a connection and sends by the clock, whatever the server does, and waits are counted from that moment.
After each minute of answers the same requests go to a bare Django view for 40 s, whose first half is not counted.
The load comes from this process, on the same cores. A folder is seeded once, and can be used again.
It exits with 1 if an aim is missed.
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import resource
import signal
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random

from django.db import connection
from django.utils import timezone

from benchmarks.answers import Load, running_server
from benchmarks.rig import children, forget_real_site, free_port, own_postgres, pathloom, wait_for
from pathloom.web.server import claim_address
from pathloom.web.site import migrate, open_site

# Without the settling, answers that are still queued would slow the bare view, and an overload would flatter the ratio.
WARM_UP, ROUND = ["warm-up"] * 2, ["answers"] * 3 + ["settling", "bare"]
TO_BARE = ("settling", "bare")
MOST_RATIO = 5
MOST_GROWTH = 1.1  # of a web or job worker's memory, from the warm-up's end


class Crowd:
    def __init__(self, port, every, turns):
        self.load, self.every, self.turns = Load(port), every, turns
        self.waits, self.errors, self.lateness = defaultdict(list), Counter(), []

    async def student(self, number, cookie, answers):
        due, answers, line = self.began + self.every * Random(number).random(), iter(answers), None
        for turn, name in enumerate(self.turns):
            path, body = (f"/bare/{number}/", "answer=x") if name in TO_BARE else next(answers)
            if due > time.perf_counter():
                await asyncio.sleep(due - time.perf_counter())
                self.lateness.append(time.perf_counter() - due)
            try:
                async with asyncio.timeout(20):  # as the page does
                    line = line or await asyncio.open_connection("127.0.0.1", self.load.port)
                    reply = await self.load.send(*line, cookie, path, body)
                if not reply.startswith(b"HTTP/1.1 200"):
                    self.errors[name, reply.split()[1].decode()] += 1
            except (OSError, EOFError) as error:
                self.errors[name, type(error).__name__] += 1
                line = line and line[1].close()
            self.waits[turn].append(time.perf_counter() - due)
            due += self.every
        await asyncio.sleep(self.began + self.every * len(self.turns) - time.perf_counter())
        if line:
            line[1].close()

    def run(self, work, after_turn):
        async def watch():
            for turn in range(len(self.turns) + 1):
                await asyncio.sleep(self.began + self.every * turn - time.perf_counter())
                after_turn()

        async def everybody():
            self.began = time.perf_counter() + 1
            await asyncio.gather(watch(), *(self.student(*each) for each in work))

        gc.disable()  # a pause here would count against the server
        asyncio.run(everybody())

    def waits_of(self, name, turns=None):
        return [wait for turn in turns or self.waits if self.turns[turn] == name for wait in self.waits[turn]]


class Meter:
    """The processor time and resident memory of each part of the site, between turns."""

    def __init__(self, parts):
        self.parts, self.spent, self.seconds, self.megabytes = parts, defaultdict(dict), [], []

    def read(self):
        megabytes = defaultdict(list)
        for part, processes in self.parts.items():
            for pid in processes():
                with suppress(OSError):
                    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
                    self.spent[part][pid] = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
                    megabytes[part].append(int(fields[21]) * resource.getpagesize() / 1e6)
        self.seconds.append({part: sum(self.spent[part].values()) for part in self.parts})
        self.megabytes.append(megabytes)

    def cores(self, part, turns, every):
        return statistics.mean(self.seconds[turn + 1][part] - self.seconds[turn][part] for turn in turns) / every


def keep_training(stop):
    """Asks for a contest whenever none is under way, as the button on the teacher's page does."""
    from pathloom.web.classes.api import Class
    from pathloom.web.training.contests import request_contest
    from pathloom.web.training.models import UNDER_WAY, Contest

    while not stop.wait(2):
        if not Contest.objects.filter(status__in=UNDER_WAY).exists():
            request_contest(Class.objects.first().course_id, "tracing", now=timezone.now())
    connection.close()


def p99(waits):
    return statistics.quantiles(waits, n=100)[98]


def report(crowd, meter):
    """Returns the aims that were missed."""
    turns = {name: [turn for turn, each in enumerate(crowd.turns) if each == name] for name in ("answers", "bare")}
    for name, its in turns.items():
        waits = crowd.waits_of(name)
        figures = f"median {1000 * statistics.median(waits):.1f} ms, p99 {1000 * p99(waits):.1f} ms"
        print(f"{name:8} {len(waits)} requests, {figures}, longest {1000 * max(waits):.0f} ms")
        print("  cores  " + ", ".join(f"{part} {meter.cores(part, its, crowd.every):.2f}" for part in meter.parts))
    rounds = [range(start, start + len(ROUND)) for start in range(len(WARM_UP), len(crowd.turns), len(ROUND))]
    ratios = [p99(crowd.waits_of("answers", each)) / p99(crowd.waits_of("bare", each)) for each in [None, *rounds]]
    print(f"p99 ratio {ratios[0]:.2f}; by round {', '.join(f'{each:.1f}' for each in ratios[1:])}")
    print(f"errors   {dict(crowd.errors) or 'none'}; the load's own lateness, p99: {1000 * p99(crowd.lateness):.1f} ms")
    print("MB of the largest process, after the warm-up and after each round")
    met = {"no errors": not crowd.errors, "the ratio": ratios[0] <= MOST_RATIO}
    for part in ("web", "jobs", "contest"):
        sizes = [max(each[part], default=0) for each in meter.megabytes[len(WARM_UP) :: len(ROUND)]]
        print(f"  {part:8}" + "".join(f"{size:6.0f}" for size in sizes))
        met[f"flat memory of {part}"] = part == "contest" or max(sizes) <= MOST_GROWTH * sizes[0]
    return [aim for aim, is_met in met.items() if not is_met]


def measure(options, folder, address, database):
    from benchmarks import classroom
    from pathloom.web.classes.api import Class, students_of
    from pathloom.web.learning.api import LogRow, Serving
    from pathloom.web.training.models import Contest, Edition, Status

    Serving.objects.filter(attempts=0).delete()  # of a run that was stopped, as is a contest
    Contest.objects.filter(status=Status.RUNNING).delete()
    crowd = Crowd(address.port, options.every, WARM_UP + ROUND * options.rounds)
    asked, work = sum(name not in TO_BARE for name in crowd.turns), []
    for klass in Class.objects.all():
        for student in students_of(klass):
            student.klass = klass
            work.append((student.pk, classroom.cookie_of(student), classroom.prepare_answers(student, asked)))
    stored, began, stop = LogRow.objects.count(), timezone.now(), threading.Event()
    last = LogRow.objects.latest("pk").pk
    print(f"{connection.vendor}: {len(work)} students, each every {options.every:g} s; {stored} answers stored")
    worker = pathloom("worker", folder, "worker", "--data", folder / "site")
    with running_server(address, folder / "site", jobs=False) as server, ExitStack() as stack:
        stack.callback(worker.kill)
        stack.callback(stop.set)
        worker.start()
        threading.Thread(target=keep_training, args=(stop,)).start()
        fitting = Edition.objects.filter(fitted__gte=began)
        if not wait_for(lambda: time.sleep(1) or fitting.exists(), 600):
            sys.exit(f"No model began to train: see {worker.log}")
        meter = Meter(
            {
                "web": lambda: children(server.pid),
                "jobs": lambda: children(worker.process.pid),
                "contest": lambda: [pid for each in children(worker.process.pid) for pid in children(each)],
                **({"database": lambda: children(database.process.pid)} if database else {}),
                "load": lambda: [os.getpid()],
            }
        )
        crowd.run(work, meter.read)
        missed = report(crowd, meter)
    training = sum(bool(each["contest"]) for each in meter.megabytes)
    models = ", ".join(fitting.order_by("fitted").values_list("name", flat=True))
    print(f"training at {training} of {len(meter.megabytes)} readings; models begun: {models}")
    logged = Counter(LogRow.objects.filter(pk__gt=last).values_list("enrolment", flat=True))
    wrong = sum(logged[number] != asked for number, _cookie, _answers in work)
    print(f"{logged.total()} answers logged; {wrong} students have more or fewer than the {asked} that each sent")
    missed += ["training throughout"] * (training < len(meter.megabytes)) + ["each answer logged"] * bool(wrong)
    print(f"missed   {', '.join(missed) or 'nothing'}")
    sys.exit(bool(missed))


def seed(folder, students, answers):
    """In a process of its own, which takes its memory with it."""
    open_site(folder / "site")
    from benchmarks import campus

    began = time.perf_counter()
    campus.seed(students, answers)
    (folder / "seeded").touch()
    print(f"seeded in {time.perf_counter() - began:.0f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="on a cluster of its own, in the folder")
    parser.add_argument("--folder", type=Path, help="a new one, or one that this has seeded")
    parser.add_argument("--students", type=int, default=3_000, help="to seed")
    parser.add_argument("--answers", type=int, default=2_000_000, help="to seed")
    parser.add_argument("--every", type=float, default=20, help="seconds")
    parser.add_argument("--rounds", type=int, default=3, help="0 only seeds")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that what it started is stopped
    resource.setrlimit(resource.RLIMIT_NOFILE, resource.getrlimit(resource.RLIMIT_NOFILE)[1:] * 2)
    forget_real_site()
    with ExitStack() as stack:
        folder = (options.folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        if not (seeded := (folder / "seeded").exists()) and any(folder.iterdir()):
            sys.exit(f"{folder} is neither empty nor seeded.")
        if seeded and options.postgres != (folder / "postgres").exists():
            sys.exit(f"{folder} was seeded for the other database.")
        database = stack.enter_context(own_postgres(folder, folder)) if options.postgres else None
        address = claim_address("127.0.0.1", free_port())
        open_site(folder / "site")
        migrate()
        if not seeded:
            seeding = multiprocessing.get_context("spawn").Process(
                target=seed, args=(folder, options.students, options.answers), daemon=True
            )
            seeding.start()
            seeding.join()
            if seeding.exitcode:
                sys.exit(1)
        if options.rounds:
            measure(options, folder, address, database)


if __name__ == "__main__":
    main()
