"""Tracing's side of the contest: who is held out, who enters, and how they are scored."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict
from datetime import datetime
from itertools import accumulate, compress, groupby
from operator import itemgetter
from typing import Any

import numpy as np
from django.db.models import BooleanField, Count, ExpressionWrapper, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.diagnosis.estimation import estimate_tables
from pathloom.engine.diagnosis.mastery import build_model
from pathloom.engine.tracing import models
from pathloom.engine.tracing.metrics import log_losses, measure
from pathloom.engine.tracing.tracer import Fitted, Options, Tracer
from pathloom.engine.tracing.trails import Event, Trails, gather
from pathloom.engine.tracing.traits import sharers_of, with_traits
from pathloom.web.classes.api import Class, Enrolment, Role
from pathloom.web.learning.api import LogRow, Source, State, cohort_of, reading_time
from pathloom.web.training.jobs import Job, Score
from pathloom.web.training.tracing.events import FIELDS, JOB, TRACED, events_of, traced
from pathloom.web.training.tracing.sharing import traits_of
from pathloom.web.training.tracing.sides import HELD_OUT, sides_of
from pathloom.web.training.tracing.wording import MODELS

LEAST_STUDENTS, LEAST_ANSWERS, LEAST_EACH = 20, 500, 5
LEAST_ON_A_SIDE = 5
MOST_ANSWERS = 300_000  # of the latest students, which bounds a contest's time and memory
# With the number of answers to fit on from which each enters.
ENTRANTS = {"task-mean": 0, "bkt": 0, "logistic": 0, "boosted": 1_000, "dkt-fa": 3_000, "auto": 3_000}
AT_ONCE = 200  # students in one query


class TracingTrial:
    def __init__(self, course_id: int, now: datetime) -> None:
        counts = _counts(course_id)
        totals = accumulate((count for *_ids, count in counts), initial=0)
        latest = [
            each
            for place, (each, total) in enumerate(zip(counts, totals, strict=False))
            if total < MOST_ANSWERS or place < 5 * LEAST_STUDENTS
        ]
        self._now, self._classes = now, list(Class.objects.filter(pk__in={each[1] for each in latest}))
        sides = sides_of(course_id)
        self._fitting = {pk for pk, *_rest in latest if pk in sides.fitting}
        held = {pk: klass for pk, klass, _count in latest if pk in sides.held}
        # Listed before and after, in case an import is shown or undone while the answers are read.
        imports = self._imports()
        logs = _logs(self._fitting, traced_only=True)
        self._training = _told(gather((str(pk), events_of(rows)) for pk, rows in logs))
        self._held = [_Held(klass, [pk for pk in held if held[pk] == klass.pk]) for klass in self._classes]
        self._held = [each for each in self._held if len(each.trails)]
        people = [sides.held[int(pk)] for each in self._held for pk in each.trails.learners]
        self._person = np.unique(people, return_inverse=True)[1]  # of each held-out enrolment
        self.imports: Sequence[int] = sorted(imports | self._imports())
        self.entrants: Sequence[str] = [name for name, least in ENTRANTS.items() if len(self._training) >= least]
        self._done: dict[str, Fitted] = {}
        self.facts: dict[str, Any] = {
            "fitted_students": len({sides.fitting[int(pk)] for pk in self._training.learners}),
            "fitted_answers": len(self._training),
            "held_students": len(set(people)),
            "held_answers": sum(len(each.trails) for each in self._held),
            "sharers": sorted(map(int, sharers_of(self._training))),  # for withdrawal, and never for a page
            "classes": len(self._classes),
            "simulated": any(klass.simulated for klass in self._classes),
        }

    def fit(self, name: str) -> dict[str, Any]:
        return models.to_parts(models.fit(name, self._training, Options(), self._done).tracer)

    def score(self, model: Tracer | None) -> Score:
        """Each held-out answer is predicted from that student's earlier ones. A person has one loss in all."""
        chances = [model.predict(each.trails) if model else self._by_network(each) for each in self._held]
        if not all(np.isfinite(each).all() for each in chances):
            raise ArithmeticError("The model's predictions are not finite.")
        right, chance = np.concatenate([each.trails.right for each in self._held]), np.concatenate(chances)
        person = np.repeat(self._person, np.concatenate([np.diff(each.trails.starts) for each in self._held]))
        losses = np.bincount(person, log_losses(right, chance)) / np.bincount(person)
        return Score(losses, asdict(measure(right, chance)))

    def _by_network(self, held: "_Held") -> Any:
        """The class's live tables have seen everybody, so they are fitted again without the held-out students."""
        klass = held.klass
        students = [each for each in Enrolment.objects.filter(klass=klass) if each.pk in self._fitting]
        cohort = cohort_of(klass, students, reading_time(klass, self._now))
        tables = estimate_tables(cohort.model, cohort.beliefs, cohort.now)
        options = Options(network=build_model(klass.content, klass.settings, tables, cohort.model.network))
        return models.fit("network", held.whole, options).tracer.predict(held.whole)[held.is_traced]

    def _imports(self) -> set[int]:
        rows = LogRow.objects.filter(klass__in=self._classes, source=Source.IMPORT, batch__visible=True)
        return set(rows.values_list("batch", flat=True).distinct())


class _Held:
    """One class's held-out students. The network reads all their answers, as it does live, and is scored on the same
    ones as the others."""

    def __init__(self, klass: Class, students: Collection[int]) -> None:
        logs: list[tuple[str, list[Event], list[bool]]] = [
            (str(pk), list(events_of(rows)), [bool(row[-2]) for row in rows])
            for pk, rows in _logs(students, traced_only=False)
            if any(row[-2] for row in rows)
        ]
        self.klass = klass
        self.whole: Trails = gather((name, events) for name, events, _kept in logs)
        self.is_traced = np.array([each for _name, _events, kept in logs for each in kept], dtype=bool)
        self.trails: Trails = _told(gather((name, compress(events, kept)) for name, events, kept in logs))


def shortage(course_id: int) -> str:
    counts, sides = _counts(course_id), sides_of(course_id)
    answers = sum(each[-1] for each in counts)
    fitting, held = (len({side[pk] for pk, *_rest in counts if pk in side}) for side in (sides.fitting, sides.held))
    if fitting + held < LEAST_STUDENTS or answers < LEAST_ANSWERS:
        needed = _(
            "There are too few answers to compare models. It takes %(need)d students with at least %(each)d answers "
            "each, and %(answers)d answers among them."
        ) % {"need": LEAST_STUDENTS, "each": LEAST_EACH, "answers": LEAST_ANSWERS}
        so_far = ngettext(
            "So far there is %(students)d such student, with %(answers)d answers.",
            "So far there are %(students)d such students, with %(answers)d answers among them.",
            fitting + held,
        ) % {"students": fitting + held, "answers": answers}
        return " ".join([needed, so_far if counts else _("No student has that many yet.")])
    if (lacking := LEAST_ON_A_SIDE - min(held, fitting)) > 0:
        text = _("Too few students can be set aside to check the models on. About %(count)d more must answer.")
        return text % {"count": lacking * HELD_OUT}
    return ""


def sizes() -> dict[int, int]:
    """From the cached states, whose counts include second tries and games."""
    running = Class.objects.filter(archived=False).values("course")
    states = State.objects.filter(klass__course__in=running, answers__gte=LEAST_EACH).values("klass__course")
    totals = states.annotate(students=Count("pk"), total=Sum("answers"))
    return dict(
        totals.filter(students__gte=LEAST_STUDENTS, total__gte=LEAST_ANSWERS).values_list("klass__course", "total")
    )


def _told(trails: Trails) -> Trails:
    found = traits_of([int(name) for name in trails.learners])
    return with_traits(trails, {str(pk): measured for pk, measured in found.items()})


def _counts(course_id: int) -> list[tuple[int, int, int]]:
    """Enrolment, class and answers of each student who has enough, the latest to enrol first."""
    rows = traced(klass__course=course_id, enrolment__role=Role.STUDENT).order_by("-enrolment")
    counted = rows.values_list("enrolment", "klass").annotate(count=Count("pk"))
    return list(counted.filter(count__gte=LEAST_EACH))


def _logs(students: Collection[int], *, traced_only: bool) -> Iterator[tuple[int, list[tuple[Any, ...]]]]:
    """Each row has FIELDS, whether it is traced, and its enrolment."""
    listed = sorted(students)
    for start in range(0, len(listed), AT_ONCE):
        rows = LogRow.objects.filter(TRACED if traced_only else Q(), enrolment__in=listed[start : start + AT_ONCE])
        marked = rows.answers().annotate(is_traced=ExpressionWrapper(TRACED, BooleanField()))
        ordered = marked.order_by("enrolment", "occurred", "sequence").values_list(*FIELDS, "is_traced", "enrolment")
        for pk, hers in groupby(ordered, key=itemgetter(-1)):
            yield pk, list(hers)


TRACING = Job(JOB, "network", models.from_parts, sizes, shortage, TracingTrial, MODELS)
