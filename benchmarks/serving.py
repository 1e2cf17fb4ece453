"""What serving `auto` costs: late in a learner's history, in the site's throughput, and in memory.

    python -m benchmarks.serving [--students 300] [--rounds 5]

Two like classes of one course answer in turn on the real server: `auto` serves one, and the network is pinned in the
other. The load comes from this process, on the same cores. Memory is read from /proc, so this needs Linux.
"""

import argparse
import statistics
import time
from collections import defaultdict
from dataclasses import replace
from datetime import timedelta
from random import Random

from benchmarks.answers import BURST, HISTORY, Load, peak_megabytes, running_server, throwaway_site
from pathloom.engine.tracing import models
from pathloom.engine.tracing.tracer import Options
from pathloom.engine.tracing.trails import Event, gather
from pathloom.engine.tutoring.simulated import GradualLearner
from pathloom.web.server import run_site
from pathloom.web.site import open_site

HISTORIES = (200, 2_000, 5_000)  # by the second she has met nearly every task, so her memory has stopped growing
TIMED = 150
CANDIDATES = 3
EPOCHS = 2  # the cost of serving depends on a network's size, and not on how well it is trained


def serve(address, folder, ready):
    open_site(folder)
    run_site(address, on_ready=ready.set)


def fit_auto(course, learners):
    """With every member, even one that the stack would drop."""
    from pathloom.web.training.tracing.events import item_for

    tasks, logs, done = [task for task in course.tasks if not task.held_out], [], {}
    for seed in range(learners):
        mind, chosen = (
            GradualLearner(course, known=0.1 * (seed % 6), seed=seed),
            Random(seed).sample(range(len(tasks)), HISTORY),
        )
        logs.append(
            (str(seed), [Event(item_for(tasks[place]), mind.attempt(tasks[place])) for place in sorted(chosen)])
        )
    stack = models.fit("auto", gather(logs), Options(epochs=EPOCHS), done).tracer
    members = {name: done[name].tracer for name in models.STACKED}
    return replace(stack, members=members, weights=dict.fromkeys(members, 1 / len(members)))


def install(tracer, served, plain):
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.training import store
    from pathloom.web.training.tracing.trial import TRACING

    seat, now = store.seat_of(served.course_id, TRACING.key), timezone.now()
    contest = seat.contests.create(status="running", size=0, seen=now + timedelta(days=1))  # so that no other starts
    edition = contest.editions.create(seat=seat, name="auto", number=1, fitted=now)
    store.write_model(edition, models.to_parts(tracer))
    store.crown(seat, edition, now)
    store.pin(plain, seat, None, by=classroom.teacher(), now=now)


def early_and_late(klass):
    """The learners answer in turn. Each answer is followed by a prediction, which has to take it in."""
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.classes.api import students_of
    from pathloom.web.learning.api import LogRow, append
    from pathloom.web.training.tracing.serving import predictor_of

    tasks, rng = [task for task in klass.content.tasks if not task.held_out], classroom.rng

    def answer(student, count):
        now = timezone.now()
        rows = [
            LogRow(
                key=str(rng.random()),
                task=task.key,
                concepts=list(task.concepts),
                level=task.level,
                marked=rng.random() < 0.7,
                occurred=now,
            )
            for task in rng.choices(tasks, k=count)
        ]
        append(student, rows, now=now)

    def predict(student):
        began = time.perf_counter()
        assert predictor_of(student, (), time.time())(rng.sample(tasks, CANDIDATES))
        return 1000 * (time.perf_counter() - began)

    learners, times = dict(zip(HISTORIES, students_of(klass), strict=True)), defaultdict(list)
    for count, student in learners.items():
        answer(student, count - TIMED // 2)
        print(f"rebuilding a memory of {count - TIMED // 2} answers: {predict(student):.0f} ms")
    for _ in range(TIMED):
        for count, student in learners.items():
            answer(student, 1)
            times[count].append(predict(student))
    for count in learners:
        mean, first = statistics.mean(times[count]), statistics.mean(times[HISTORIES[0]])
        print(f"a prediction around answer {count}: {mean:.2f} ms; ratio {mean / first:.2f}")


def forecast_page(klass):
    from django.urls import reverse

    from benchmarks import classroom

    client = classroom.session_of(classroom.teacher())
    for visit in ("first", "second", "third"):
        began = time.perf_counter()
        page = client.get(reverse("training:forecast", args=[klass.pk]))
        unfinished = ", with some left to a job" if "being worked out" in page.text else ""
        print(f"the forecast page, {visit} visit: {time.perf_counter() - began:.2f} s{unfinished}")


def workload(students, count, *, choosing):
    """Each answer may be followed by the start of a new round, where the tutor chooses a task, and by its page."""
    from django.db import transaction
    from django.urls import reverse
    from django.utils import timezone

    from benchmarks import classroom

    work = []
    with transaction.atomic():
        for cookie, student in students:
            requests = []
            for request in classroom.prepare_answers(student, count):
                requests.append(request)
                if choosing:
                    round_ = student.rounds.create(started=timezone.now())
                    requests.append((reverse("learning:round", args=[student.klass_id, round_.pk]), ""))
            work.append((cookie, requests))
    return work


def throughput(folder, address, classes, rounds):
    from benchmarks import classroom
    from pathloom.web.classes.api import students_of

    students = {name: [(classroom.cookie_of(s), s) for s in students_of(klass)] for name, klass in classes.items()}
    with running_server(address, folder) as server:
        for name in classes:
            Load(address.port).run(workload(students[name], 2, choosing=True))
            print(f"peak MB of each worker, once {name} has served: {peak_megabytes(server.pid)}")
        # In this order, so that no memory has a run of unread answers to catch up on.
        for label, choosing in (("answer and next task", True), ("answer alone", False)):
            loads, rates = {name: Load(address.port) for name in classes}, defaultdict(list)
            for _ in range(rounds):
                for name, load in loads.items():
                    rates[name].append(load.run(workload(students[name], BURST, choosing=choosing)) / (1 + choosing))
            ratios = sorted(ours / plain for ours, plain in zip(rates["auto"], rates["network"], strict=True))
            print(f"{label}: ratio {statistics.median(ratios):.2f} (from {ratios[0]:.2f} to {ratios[-1]:.2f})")
            for name, load in loads.items():
                print(f"  {name:8} {statistics.median(rates[name]):4.0f} a second; {load}")
        print(f"peak MB of each worker: {peak_megabytes(server.pid)}")


def measure(folder, address, size, rounds):
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.classes.api import students_of
    from pathloom.web.training.tracing.serving import predictor_of

    classes = {name: classroom.make_class(size, HISTORY) for name in ("network", "auto")}
    install(fit_auto(classes["auto"].content, size), classes["auto"], classes["network"])
    for student in students_of(classes["auto"]):  # as a job does after a contest
        assert predictor_of(student, (), timezone.now().timestamp())
    early_and_late(classroom.make_class(len(HISTORIES), 0))
    forecast_page(classes["auto"])
    throughput(folder, address, classes, rounds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        measure(folder, address, options.students, options.rounds)


if __name__ == "__main__":
    main()
