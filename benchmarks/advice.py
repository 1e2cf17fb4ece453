"""What a page of advice costs, in ordinary answers, on the real server over loopback.

    python -m benchmarks.advice DATA/careers/onet/text

The class has half a term of answers, the demo's catalogue, records and models, O*NET, and a goal for each student.
A cost is the CPU time of the web workers, read from /proc, so this needs Linux.
An answer's wait for the disk is left out.
"""

import argparse
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random

from benchmarks.answers import HISTORY, Load, peak_megabytes, running_server, throwaway_site

STUDENTS = 30
VISITS = 2  # by each student in a round
TARGET = 5


def import_onet(folder, now):
    from django.core.files import File

    from pathloom.web.careers.api import confirm_import, start_import
    from pathloom.web.careers.releases import read_release

    paths = sorted(folder.iterdir()) if folder.is_dir() else [folder]
    with ExitStack() as stack:
        release = start_import([File(stack.enter_context(path.open("rb")), path.name) for path in paths], now=now)
    read_release.call(str(release.pk), [path.name for path in paths])
    release.refresh_from_db()
    assert confirm_import(release.pk), release.error


def make_students(onet):
    """Half aim for a built-in occupation, and half for one of O*NET's."""
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.careers.api import occupations, set_goal
    from pathloom.web.classes.api import students_of
    from pathloom.web.demo.careers import run_careers
    from pathloom.web.profiles.api import set_interests

    now, rng = timezone.now(), Random(0)
    klass = classroom.make_class(STUDENTS, HISTORY)
    run_careers.call(klass.pk, now.isoformat())
    import_onet(onet, now)
    students = list(students_of(klass))
    for place, student in enumerate(students):
        set_interests(student.user, [rng.random() for _kind in range(6)])
        set_goal(student.user, ("founder", "11-2021.00")[place % 2], now=now)
    print(f"{len(students)} students, {len(occupations())} occupations")
    return students


def pages():
    from django.urls import reverse

    return {
        "careers": reverse("careers:explore"),
        "occupation": reverse("careers:occupation", args=["15-1252.00"]),
        "gaps": reverse("careers:goal"),
        "plan": reverse("careers:plan"),
        "courses": reverse("advising:courses"),
    }


def serving_seconds(server, port):
    """Of the children that listen on the port. Their threads last, so each one's nanoseconds can be added up."""
    lines = (line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:])
    sockets = {f"socket:[{line[9]}]" for line in lines if line[1].endswith(f":{port:04X}") and line[3] == "0A"}
    tasks = Path(f"/proc/{server.pid}/task").glob("*/children")
    children = [Path("/proc", pid) for each in tasks for pid in each.read_text().split()]
    workers = [each for each in children if any(str(file.resolve().name) in sockets for file in each.glob("fd/*"))]
    return sum(int(file.read_text().split()[0]) for each in workers for file in each.glob("task/*/schedstat")) / 1e9


def wait_for_jobs():
    """So that the models which the records call for are fitted, and serve."""
    from django_tasks_db.models import DBTaskResult

    from pathloom.web.training.models import UNDER_WAY, Contest, Seat

    quiet = 0
    while quiet < 7:  # a sweep comes every five seconds
        time.sleep(1)
        busy = DBTaskResult.objects.filter(status__in=["READY", "RUNNING"]).exists()
        quiet = 0 if busy or Contest.objects.filter(status__in=UNDER_WAY).exists() else quiet + 1
    serving = Seat.objects.exclude(champion=None).values_list("job", "champion__name")
    print("models serving:", ", ".join(f"{job} {name}" for job, name in serving) or "none")


def measure(folder, address, onet, rounds):
    from benchmarks import classroom

    students = [(classroom.cookie_of(student), student) for student in make_students(onet)]
    load, ratios, answers = Load(address.port), defaultdict(list), []
    with running_server(address, folder) as server:

        def cost(path, answering):
            """Of one visit, one answer, or one of each."""
            work = []
            for cookie, student in students:
                given = classroom.prepare_answers(student, VISITS) if answering else [None] * VISITS
                work.append((cookie, [each for answer in given for each in (answer, path and (path, "")) if each]))
            before = serving_seconds(server, address.port)
            load.run(work)
            return (serving_seconds(server, address.port) - before) / (VISITS * len(students))

        wait_for_jobs()
        for path in pages().values():
            cost(path, answering=True)
        for _ in range(rounds):
            for name, path in pages().items():
                answers.append(answer := cost(None, answering=True))
                ratios[name, False].append(cost(path, answering=False) / answer)
                ratios[name, True].append(cost(path, answering=True) / answer - 1)
        print(f"an answer takes {1000 * statistics.median(answers):.1f} ms; {load}")
        print(f"peak MB of each worker: {peak_megabytes(server.pid)}")
    print("page        in answers, median (range)   just after she has answered")
    for name in pages():
        cells = (ratios[name, fresh] for fresh in (False, True))
        print(f"{name:11}", *(f"{statistics.median(c):.1f} ({min(c):.1f} to {max(c):.1f})".ljust(28) for c in cells))
    return not load.errors and max(map(statistics.median, ratios.values())) <= TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("onet", type=Path, help="a folder of O*NET's files, or its zip")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        met = measure(folder, address, options.onet, options.rounds)
    raise SystemExit(0 if met else f"A request failed, or a page costs more than {TARGET} answers.")


if __name__ == "__main__":
    main()
