"""The recommenders' side of the contest: which resource does a student open next?"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any
from uuid import UUID

import numpy as np
from django.db.models import Count
from django.utils.translation import gettext as _

from pathloom.engine.recommend import models
from pathloom.engine.recommend.advice.interests import entities_of
from pathloom.engine.recommend.content import BY_GRAPH
from pathloom.engine.recommend.data import Histories, Query
from pathloom.engine.recommend.ranks import Cases, ndcg, ranks_of
from pathloom.engine.recommend.recommender import Recommender
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Course, latest_version
from pathloom.web.learning.api import Kind
from pathloom.web.reading.api import open_resources, resource_key, resource_log
from pathloom.web.suggestions.lists import JOB
from pathloom.web.suggestions.models import Interests
from pathloom.web.suggestions.shelves import match_interest, shelf_of
from pathloom.web.suggestions.wording import MODELS
from pathloom.web.training.api import Job, Score, sides_of

LEAST_STUDENTS, LEAST_OPENED, LEAST_EACH = 20, 150, 3
LEAST_ON_A_SIDE = 5
# With the number of openings to learn from at which each enters.
ENTRANTS = {"popular": 0, "item-knn": 0, "ease-markov": 0, "auto": 2_000, "kg-ncf": 10_000}
JUDGED = 10  # of each held-out student's latest openings
LENGTH = 10


class SuggestionTrial:
    imports: Sequence[int] = ()

    def __init__(self, course_id: int, now: datetime) -> None:
        self._version = _version_of(course_id)
        self._shelf, sides, opened = shelf_of(self._version), sides_of(course_id), _opened(course_id)
        named = Interests.objects.filter(enrolment__klass__course=course_id).values_list("pk", "typed")
        interests = {pk: entities_of([match_interest(self._version, each) for each in typed]) for pk, typed in named}
        fitting = [pk for pk in opened if pk in sides.fitting]
        self._training = replace(
            Histories.of_lists((str(pk), opened[pk]) for pk in fitting),
            interests=tuple(interests.get(pk, ()) for pk in fitting),
        )
        held = {pk: rows for pk, rows in opened.items() if pk in sides.held and len(rows) >= LEAST_EACH}
        turns = [(pk, at) for pk, rows in held.items() for at in range(max(1, len(rows) - JUDGED), len(rows))]
        people, person = np.unique([sides.held[pk] for pk, _at in turns], return_inverse=True)
        queries = [Query(np.array(held[pk][:at]), interests.get(pk, ())) for pk, at in turns]
        self._cases = Cases(person, queries, np.array([held[pk][at] for pk, at in turns], dtype=np.intp))
        # Closed units do not compete: a list leaves them out anyway, so learning that is worth nothing.
        classes = list(Class.objects.filter(course=course_id))
        self._among = self._shelf.mask(each.key for klass in classes for each in open_resources(klass, now))
        self._among[self._cases.target] = True
        self.entrants: Sequence[str] = [name for name, least in ENTRANTS.items() if len(self._training) >= least]
        self.facts: dict[str, Any] = {
            "fitted_students": len({sides.fitting[pk] for pk in fitting}),
            "fitted_openings": len(self._training),
            "held_students": len(people),
            "held_openings": len(turns),
            "simulated": any(klass.simulated for klass in classes),
        }

    def fit(self, name: str) -> dict[str, Any]:
        return models.to_parts(models.fit(name, self._shelf.catalogue, self._training))

    def score(self, model: Recommender | None) -> Score:
        """Each opening is predicted from that student's earlier ones. A person's loss is 1 less her mean NDCG."""
        ranks = ranks_of((model or BY_GRAPH).scorer(self._shelf.catalogue), self._cases, len(self._shelf), self._among)
        person = self._cases.learner
        gains, hits = (np.bincount(person, each) / np.bincount(person) for each in (ndcg(ranks), ranks <= LENGTH))
        return Score(1 - gains, {"ndcg": float(gains.mean()), "recall": float(hits.mean())})


def shortage(course_id: int) -> str:
    sides = sides_of(course_id)
    counts = {pk: len(rows) for pk, rows in _opened(course_id).items() if len(rows) >= LEAST_EACH}
    fitting, held = (len({side[pk] for pk in counts if pk in side}) for side in (sides.fitting, sides.held))
    if fitting + held < LEAST_STUDENTS or sum(counts.values()) < LEAST_OPENED:
        text = _(
            "The library has been used too little to compare models. It takes %(need)d students who have opened at "
            "least %(each)d resources, and %(openings)d openings among them. So far: %(students)d and %(opened)d."
        )
        needed = {"need": LEAST_STUDENTS, "each": LEAST_EACH, "openings": LEAST_OPENED}
        return text % (needed | {"students": fitting + held, "opened": sum(counts.values())})
    if min(held, fitting) < LEAST_ON_A_SIDE:
        return _("Too few students can be set aside to check the models on. A few more must use the library.")
    return ""


def sizes() -> dict[int, int]:
    """Views, of which a student has one a day for a resource. The range of `task` lets an index find them."""
    running = Class.objects.filter(archived=False).values("course")
    classes = Class.objects.filter(course__in=running).values("pk")
    rows = resource_log(klass__in=classes, kind=Kind.VIEW, task__gt="resource:", task__lt="resourcf")
    totals = rows.values("klass__course").annotate(students=Count("enrolment", distinct=True), views=Count("pk"))
    ready = totals.filter(students__gte=LEAST_STUDENTS, views__gte=LEAST_OPENED)
    return dict(ready.values_list("klass__course", "views"))


def _version_of(course_id: int) -> UUID:
    version = latest_version(Course(pk=course_id))
    assert version
    return version.pk


def _opened(course_id: int) -> dict[int, list[int]]:
    """Each enrolment's resources, as rows of the latest version's shelf, by when she first opened them."""
    shelf = shelf_of(_version_of(course_id))
    rows = resource_log(klass__course=course_id).order_by("enrolment", "occurred", "sequence")
    found: Iterable[tuple[int, str]] = rows.values_list("enrolment", "task").iterator()
    keys = defaultdict(list)
    for pk, task in found:
        keys[pk].append(resource_key(task))
    return {pk: own for pk, hers in keys.items() if (own := shelf.rows(hers).tolist())}


SUGGESTIONS = Job(JOB, "graph", models.from_parts, sizes, shortage, SuggestionTrial, MODELS)
