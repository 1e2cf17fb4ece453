"""A list of suggestions against an ordinary answer, on the real server, over loopback.

    python -m benchmarks.suggestions [--model ease-markov] [--resources 4000]

The built-in course gets made-up resources, and the model is fitted on made-up readers. Requests go one at a time, a
list and an answer in turn. Nothing about a student's list is cached, so each is worked out in full.
"""

import argparse
import statistics
from dataclasses import replace
from random import Random

from benchmarks.answers import Load, running_server, throwaway_site
from pathloom.engine.course import Resource, Text
from pathloom.engine.recommend import models
from pathloom.engine.recommend.data import Histories
from pathloom.engine.recommend.recommender import Options

STUDENTS, ANSWERED, OPENED = 12, 120, 30  # too few students for a contest to start meanwhile
READERS = 1_000
ROUNDS = 25
rng = Random(0)


def made_up(content, count):
    """In the order of their concepts."""
    keys = list(content.index)
    return tuple(
        Resource(
            f"made-up-{n}",
            Text(f"Reading {n}"),
            tuple(dict.fromkeys([keys[n * len(keys) // count], *rng.sample(keys, rng.randint(0, 1))])),
            body=Text("Text"),
            level=rng.randint(1, 3),
            keywords=(f"word{rng.randrange(500)}", f"word{rng.randrange(500)}"),
        )
        for n in range(count)
    )


def trail(count):
    """Mostly onward, with jumps."""
    rows = [rng.randrange(count)]
    while len(rows) < OPENED:
        rows.append((rows[-1] + rng.choice([1, 1, 2, 3, rng.randrange(count)])) % count)
    return rows


def prepare(name, count):
    from django.db import transaction
    from django.utils import timezone

    from benchmarks import classroom
    from pathloom.web.classes.api import students_of
    from pathloom.web.courses.api import change_draft, publish
    from pathloom.web.reading.api import record_finish, record_view
    from pathloom.web.suggestions.api import JOB, set_interests
    from pathloom.web.suggestions.shelves import shelf_of
    from pathloom.web.training import store

    klass, now = classroom.make_class(STUDENTS, ANSWERED), timezone.now()
    change_draft(klass.course, lambda draft: replace(draft, resources=made_up(draft, count)), now=now)
    publish(klass.course, by=classroom.teacher(), now=now)
    klass.refresh_from_db()
    histories = Histories.of_lists((str(reader), trail(count)) for reader in range(READERS))
    model = models.fit(name, shelf_of(klass.version_id).catalogue, histories, Options(epochs=1))
    seat = store.seat_of(klass.course_id, JOB)
    contest = seat.contests.create(status="done", size=0, seen=now)
    edition = contest.editions.create(seat=seat, name=name, number=1, fitted=now)
    store.write_model(edition, models.to_parts(model))
    store.crown(seat, edition, now)
    assert store.serving_model(klass, JOB, now)
    with transaction.atomic():
        for student in students_of(klass):
            set_interests(student, "pricing, market size, word7")
            for row in trail(count):
                rng.choice([record_view, record_finish])(student, f"made-up-{row}", now=timezone.now())
    return klass, list(students_of(klass))


def measure(folder, address, name, count):
    from django.urls import reverse

    from benchmarks import classroom

    klass, students = prepare(name, count)
    path = f"{reverse('suggestions:list', args=[klass.pk])}?place=today"
    work = [(classroom.cookie_of(each), classroom.prepare_answers(each, ROUNDS + 3)) for each in students]
    with running_server(address, folder):
        warm, lists, answers = (Load(address.port) for _each in range(3))
        for turn in range(ROUNDS + 3):
            for cookie, prepared in work:
                (warm if turn < 3 else lists).run([(cookie, [(path, "")])])
                (warm if turn < 3 else answers).run([(cookie, [prepared[turn]])])
    for label, load in (("answer", answers), ("list", lists)):
        print(f"{label:7} median {1000 * statistics.median(load.seconds):.1f} ms, {load.errors} errors")
    ratio = statistics.median(lists.seconds) / statistics.median(answers.seconds)
    print(f"ratio   {ratio:.2f}, with {name} on {count} resources (target: at most 3)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", choices=models.NAMES, default="ease-markov")
    parser.add_argument("--resources", type=int, default=4_000)
    options = parser.parse_args()
    with throwaway_site() as (folder, address):
        measure(folder, address, options.model, options.resources)


if __name__ == "__main__":
    main()
