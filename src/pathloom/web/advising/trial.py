"""The recommenders' side of the contest: which courses does a student take in her next term?"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

import numpy as np
from django.db.models import Count
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.advising.advice import Student
from pathloom.engine.advising.replay import histories_of, replay_of
from pathloom.engine.recommend import models
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.recommender import Recommender
from pathloom.web.advising.sources import FEEDBACK, JOB, prospectus_of
from pathloom.web.advising.success import RECOUNT_SECONDS, count_results, is_simulated
from pathloom.web.advising.wording import MODELS
from pathloom.web.careers.api import count_feedback, feedback_rows
from pathloom.web.registry import api as registry
from pathloom.web.training.api import HELD_OUT, Job, Score

LEAST_STUDENTS, LEAST_ON_A_SIDE, MOST_JUDGED = 30, 5, 2_000
# With the number of choices to learn from at which each enters.
ENTRANTS = {"popular": 0, "item-knn": 0, "ease-markov": 0, "bpnn": 500, "auto": 5_000, "kg-ncf": 10_000}


class CourseTrial:
    imports: Sequence[int] = ()

    def __init__(self, _site: None, now: datetime) -> None:
        self._prospectus = prospectus_of(registry.read_calendar())
        students = _students()
        fitting = [each for pk, each in students.items() if pk % HELD_OUT]
        held = [each for pk, each in students.items() if not pk % HELD_OUT and _has_choices(each)]
        self._training = histories_of(self._prospectus, fitting)
        self._replay = replay_of(self._prospectus, held[-MOST_JUDGED:])
        enough = self._replay.students > 0
        self.entrants: Sequence[str] = [n for n, least in ENTRANTS.items() if enough and len(self._training) >= least]
        self.facts: dict[str, Any] = {
            "fitted_students": len(fitting),
            "fitted_choices": len(self._training),
            "simulated": is_simulated(),
            "held_students": self._replay.students,
            "feedback": sum(len(each.useful) + len(each.dismissed) for each in students.values()),
        }

    def fit(self, name: str) -> dict[str, Any]:
        return models.to_parts(models.fit(name, self._prospectus.graph, self._training))

    def score(self, model: Recommender | None) -> Score:
        if not self._replay.students:  # all that they took later was a retake
            return Score(np.zeros(2), {})
        gains, hits = self._replay.score((model or BY_GRAPH).scorer(self._prospectus.graph))
        return Score(1 - gains, {"ndcg": float(gains.mean()), "recall": float(hits.mean())})


def shortage(_site: None) -> str:
    held, fitting = _sides(registry.read_calendar().token, int(timezone.now().timestamp() // RECOUNT_SECONDS))
    if held + fitting < LEAST_STUDENTS:
        text = _(
            "There are too few records to compare models. It takes %(need)d students with courses of the catalogue in "
            "two terms or more. So far: %(students)d."
        )
        return text % {"need": LEAST_STUDENTS, "students": held + fitting}
    if min(held, fitting) < LEAST_ON_A_SIDE:
        return _("Too few students can be set aside to check the models on. A few more records are needed.")
    return ""


def sizes() -> dict[None, int]:
    results = count_results()
    return {None: results + count_feedback(FEEDBACK)} if results >= LEAST_STUDENTS else {}


@lru_cache(maxsize=1)
def _sides(token: UUID | None, period: int) -> tuple[int, int]:
    """How many of the students with two terms are held out, and how many are not."""
    rows = registry.Record.objects.current().filter(kind=registry.Kind.COURSE, code__in=list(registry.catalogue()))
    able = rows.values("student").annotate(terms=Count("term", distinct=True)).filter(terms__gte=2)
    fitting = [bool(pk % HELD_OUT) for pk in able.values_list("student", flat=True)]
    return fitting.count(False), fitting.count(True)


def _has_choices(student: Student) -> bool:
    return bool(student.useful) or len({each.term for each in student.taken}) > 1


def _students() -> dict[int, Student]:
    """By the registry's id, in its order."""
    registered = dict(registry.Student.objects.exclude(user=None).values_list("user", "pk"))
    said: dict[tuple[int, bool], list[str]] = defaultdict(list)
    for row in feedback_rows(FEEDBACK):
        if row.user_id in registered:
            said[registered[row.user_id], row.useful].append(row.key)
    taken = registry.histories()
    return {
        pk: Student(taken.get(pk, ()), useful=said[pk, True], dismissed=said[pk, False])
        for pk in sorted({*taken, *(pk for pk, _useful in said)})
    }


COURSE_ADVICE = Job(JOB, "graph", models.from_parts, sizes, shortage, CourseTrial, MODELS)
