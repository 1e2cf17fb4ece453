"""The teacher's pages for a small and a large class: queries, and CPU time in one process on SQLite.

    python -m benchmarks.dashboard [--students 30 3000] [--answers 334]

Each student works through the built-in course in ten weeks, with random answers. One task in ten is seldom solved.
"""

import argparse
import os
import tempfile
import time
from datetime import timedelta
from random import Random
from typing import Any

TERM = timedelta(weeks=10)
VARIANTS = 20
PAGES = [
    "overview/",
    "heat-map/",
    "heat-map/export/",
    "heat-map/concepts/runway/",
    "tasks/",
    "tasks/runway-1/",
    "review/finding/?who=struggling",
]


def make_class(teacher: Any, students: int, answers: int) -> Any:
    from django.utils import timezone

    from pathloom.engine.answers import Reason
    from pathloom.engine.course import TaskKind
    from pathloom.engine.tasks.marking import right_response
    from pathloom.web.accounts.api import User
    from pathloom.web.classes.api import Enrolment, create_class
    from pathloom.web.courses.api import Question, Reader, adopt_built_in_course
    from pathloom.web.learning.api import LogRow, State, answer_row, warm_states

    now, rng = timezone.now(), Random(0)
    klass = create_class(teacher, adopt_built_in_course(teacher, now=now), name="Benchmark", now=now - TERM)
    users = User.objects.bulk_create(User(username=f"{klass.pk}-{n}", name=f"Student {n}") for n in range(students))
    enrolments = Enrolment.objects.bulk_create(Enrolment(klass=klass, user=user, joined=now) for user in users)
    tasks = [task for its in klass.content.practice_tasks.values() for task in its]
    variants = [[Question(task, seed, Reader(klass.course_id)) for seed in range(VARIANTS)] for task in tasks]
    chances = [rng.choice([0.1, 0.4, *[0.7] * 8]) for _ in tasks]
    for turn in range(answers):
        moment, rows = now - TERM * (1 - turn / answers), []
        for enrolment in enrolments:
            place = min(max(turn * len(tasks) // answers + rng.randint(-8, 8), 0), len(tasks) - 1)
            question, right = rng.choice(variants[place]), rng.random() < chances[place]
            wrong = [option.key for option in question.task.options if not option.correct] or [str(rng.randrange(99))]
            response = rng.choice(wrong) if question.task.kind in (TaskKind.SINGLE, TaskKind.NUMERIC) else None
            if right:
                response = right_response(question.task, question.values)
            fields = {"enrolment": enrolment, "klass": klass, "sequence": turn + 1, "key": str(turn)}
            fields |= {"occurred": moment, "arrived": moment, "reason": Reason.CONTINUE, "marked": float(right)}
            rows.append(answer_row(question, response, version_id=klass.version_id, **fields))
        LogRow.objects.bulk_create(rows)
    State.objects.bulk_create(State(pk=each.pk, klass=klass, sequence=answers) for each in enrolments)
    warm_states(klass)
    return klass


def measure(sizes: list[int], answers: int) -> None:
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    import pathloom.web.wsgi  # noqa: F401  (sets the process up as a web worker)
    from pathloom.web.accounts.api import User

    call_command("migrate", verbosity=0)
    teacher, client = User.objects.create(username="teacher", is_teacher=True), Client(HTTP_HOST="localhost")
    client.force_login(teacher, backend="pathloom.web.accounts.sessions.Backend")
    for size in sizes:
        klass = make_class(teacher, size, answers)
        print(f"{size} students, {size * answers} answers")
        for page in PAGES:
            seconds = []
            for _ in range(3):
                start = time.process_time()
                with CaptureQueriesContext(connection) as queries:
                    assert client.get(f"/classes/{klass.pk}/{page}").status_code == 200
                seconds.append(time.process_time() - start)
            print(f"  {page:34}{len(queries):3} queries{min(seconds):7.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, nargs="+", default=[30, 3000])
    parser.add_argument("--answers", type=int, default=334, help="of each student")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.pop("DATABASE_URL", None)
        os.environ.update(
            PATHLOOM_DATA=folder, DJANGO_SETTINGS_MODULE="pathloom.web.settings", OPENBLAS_NUM_THREADS="1"
        )
        from django.conf import settings

        settings.SECRET_KEY = "for this benchmark only"
        measure(options.students, options.answers)


if __name__ == "__main__":
    main()
