"""Each student's chance of a right first try on a unit's tasks, and the answers that weighed most in it."""

import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

import numpy as np
from django.db.models import Count
from django.utils import timezone
from django_tasks import task

from pathloom.engine.answers import Answer
from pathloom.engine.course import Unit
from pathloom.engine.diagnosis.mastery import Diagnosis, chance_right, diagnose
from pathloom.engine.graph.structure import ancestors
from pathloom.engine.tracing.tracer import Memory
from pathloom.engine.tracing.trails import FULL_MARKS, Item, event_of
from pathloom.engine.tracing.traits import observe_told, tell
from pathloom.engine.tracing.weighing import weigh, worth_weighing
from pathloom.engine.tutoring.learner import Learner, observe
from pathloom.web.classes.api import Class, Enrolment, students_of
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.learning.api import LogRow, as_answer, cohort_of, model_of, reading_time
from pathloom.web.training.models import Edition, Forecast
from pathloom.web.training.store import Loaded, serving_model
from pathloom.web.training.tracing.events import JOB, TRACED, item_for, traced
from pathloom.web.training.tracing.serving import chances_of, memory_of
from pathloom.web.training.tracing.sharing import traits_of

LEAST_ANSWERS = 10
MOST_TASKS = 40  # spread evenly over a larger unit
PAGE_SECONDS = 1.5  # after this a job works out the rest
SLICE_SECONDS = 5  # of one job, so that a refit waits no longer
LEAST_WEIGHT = 0.0005


@dataclass(frozen=True)
class Outlook:
    student: Enrolment
    answers: int  # first tries in the whole course
    on_unit: int
    chance: float | None  # None: not enough evidence, pending or failed
    pending: bool = False
    failed: bool = False  # the model could not predict for her


@dataclass(frozen=True)
class Weight:
    row: Any  # a LogRow with its present score
    change: float  # in the forecast, against this answer having gone the other way


def coming_unit(klass: Class, now: datetime) -> Unit:
    """The next to open or, with no such date, the first that most active students have not begun, or else the last."""
    units = [unit for unit in klass.content.units if klass.content.concepts_by_unit[unit.key]]
    if closed := [unit for unit in units if not klass.dates(unit.key).is_open(now)]:
        return min(closed, key=lambda unit: klass.dates(unit.key).opens or now)
    begun = [set(beliefs) for beliefs in klass.states.filter(answers__gt=0).values_list("beliefs", flat=True)[:100]]
    for unit in units:
        keys = {concept.key for concept in klass.content.concepts_by_unit[unit.key]}
        if 2 * sum(2 * len(keys & hers) >= len(keys) for hers in begun) <= len(begun):
            return unit
    return units[-1]


@dataclass(frozen=True)
class Forecaster:
    klass: Class
    unit: str
    now: datetime

    @cached_property
    def as_of(self) -> datetime:
        return reading_time(self.klass, self.now)

    @cached_property
    def loaded(self) -> Loaded | None:
        return serving_model(self.klass, JOB, self.now)

    @cached_property
    def edition(self) -> Edition | None:
        return Edition.objects.filter(pk=self.loaded.edition).first() if self.loaded else None

    @cached_property
    def concepts(self) -> list[str]:
        return [concept.key for concept in self.klass.content.concepts_by_unit[self.unit]]

    @cached_property
    def related(self) -> frozenset[str]:
        """The unit's concepts, and all that they build on."""
        return frozenset(self.concepts).union(*(ancestors(self.klass.content, key) for key in self.concepts))

    @cached_property
    def items(self) -> list[Item]:
        """Its practice tasks. A concept with none stands for itself."""
        tasks = self.klass.content.practice_tasks
        found = (item for key in self.concepts for item in [*map(item_for, tasks[key])] or [Item("", (key,))])
        items = sorted(dict.fromkeys(found), key=lambda item: item.level)
        count = min(len(items), MOST_TASKS)
        return [items[(2 * place + 1) * len(items) // (2 * count)] for place in range(count)]

    def outlooks(self, students: Sequence[Enrolment], seconds: float = PAGE_SECONDS) -> list[Outlook]:
        hers = {"enrolment": students[0].pk} if len(students) == 1 else {"klass": self.klass}
        rows, ids = traced(**hers).order_by(), [student.pk for student in students]
        counts, least = dict(rows.values_list("enrolment").annotate(Count("pk"))), self.klass.settings.min_answers
        wanted = [pk for pk in ids if counts.get(pk, 0) >= LEAST_ANSWERS]
        if self.loaded:
            on_unit: Counter[int] = Counter()  # of the rows that it reads, which are fewer than the network's
            keys = set(self.concepts)
            for pk, concepts, count in rows.values_list("enrolment", "concepts").annotate(Count("pk")):
                if not keys.isdisjoint(concepts):
                    on_unit[pk] += count
            if self.edition and self.edition.name == "bkt":  # it learns nothing about a unit from answers elsewhere
                wanted = [pk for pk in wanted if on_unit[pk] >= least]
            chances = self._by_model(self.loaded, wanted, seconds)
        else:
            diagnosis, index = cohort_of(self.klass, students, self.as_of).diagnosis, self.klass.content.index
            on_unit, related = (
                Counter(dict(zip(ids, diagnosis.answers[[index[key] for key in each]].sum(axis=0), strict=True)))
                for each in (self.concepts, self.related)
            )
            wanted = [pk for pk in wanted if related[pk] >= least]
            everyones = dict(zip(ids, self._by_network(diagnosis).tolist(), strict=True))
            chances = {pk: everyones[pk] for pk in wanted}
        pending = set(wanted) - set(chances)
        return [
            Outlook(
                each,
                counts.get(each.pk, 0),
                int(on_unit[each.pk]),
                chances.get(each.pk),
                pending=each.pk in pending,
                failed=each.pk in chances and chances[each.pk] is None,
            )
            for each in students
        ]

    def weights(self, student: Enrolment) -> list[Weight]:
        """The heaviest first."""
        everything = LogRow.objects.filter(enrolment=student).answers().order_by("occurred", "sequence")
        rows = list(everything.filter(TRACED) if self.loaded else everything)
        places = worth_weighing([row.concepts for row in rows], self.related)
        answers = [replace(as_answer(row), score=row.score) for row in rows]
        otherwise = {place: replace(answers[place], score=float(rows[place].score < FULL_MARKS)) for place in places}
        moment, model = self.as_of.timestamp(), model_of(self.klass)
        if self.loaded:
            tracer, measured = self.loaded.model, traits_of([student.pk]).get(student.pk, [])

            def remember(memory: Memory, answer: Answer) -> Memory:
                observe_told(tracer, memory, measured, event_of(answer))
                tell(tracer, memory, measured, moment)
                return memory

            changes = weigh(
                tracer.start(),
                answers,
                otherwise,
                remember,
                lambda each: tracer.chances(each, self.items, moment).mean(),
            )
        else:
            changes = weigh(
                Learner(),
                answers,
                otherwise,
                lambda learner, answer: observe(learner, answer, model.settings),
                lambda learner: self._by_network(diagnose(model, learner.beliefs, moment)),
            )
        found = [Weight(rows[place], float(change)) for place, change in changes.items() if abs(change) >= LEAST_WEIGHT]
        return sorted(found, key=lambda each: -abs(each.change))

    def is_untried(self) -> bool:
        """Whether the fitted model was made before anybody had answered most of the unit's tasks."""
        tasks = [item.task for item in self.items if item.task]
        if self.edition is None or not tasks:
            return False
        rows = LogRow.objects.filter(
            TRACED, klass__course=self.klass.course_id, task__in=tasks, arrived__lte=self.edition.fitted
        )
        return 2 * rows.values("task").distinct().count() < len(tasks)

    def _by_network(self, diagnosis: Diagnosis) -> Any:
        index = self.klass.content.index
        weakest = [diagnosis.mastery[[index[key] for key in item.concepts]].min(axis=0) for item in self.items]
        return chance_right(np.mean(weakest, axis=0), self.klass.settings)

    def _by_model(self, loaded: Loaded, students: list[int], seconds: float) -> dict[int, float | None]:
        """Those who cannot be worked out in time are left to a job, and keep this model's last forecast meanwhile."""
        stem = f"{loaded.edition.hex} {self.klass.version_id.hex}"
        states = self.klass.states.values_list("pk", "rewrites", "sequence")
        bases = {pk: f"{stem} {self.as_of.date()} {rewrites} {sequence}" for pk, rewrites, sequence in states}
        kept = Forecast.objects.filter(enrolment__klass=self.klass, unit=self.unit, basis__startswith=stem)
        known = {each.enrolment_id: each for each in kept}
        stale = [pk for pk in students if pk not in known or known[pk].basis != bases[pk]]
        stale.sort(key=known.__contains__)  # or a busy class would keep those who have none waiting
        deadline, fresh = time.monotonic() + seconds, []
        for pk in stale:
            if time.monotonic() > deadline:
                enqueue_once(forecast_unit, self.klass.pk, self.unit)
                break
            memory = memory_of(pk, loaded)
            chances = None if memory is None else chances_of(loaded, memory, self.items, self.as_of.timestamp())
            chance = float(np.mean(chances)) if chances else None
            known[pk] = Forecast(enrolment_id=pk, unit=self.unit, basis=bases[pk], chance=chance)
            fresh.append(known[pk])
        Forecast.objects.bulk_create(
            fresh, update_conflicts=True, unique_fields=["enrolment", "unit"], update_fields=["basis", "chance"]
        )
        return {pk: known[pk].chance for pk in students if pk in known}


@task(queue_name="training")
def forecast_unit(class_id: int, unit: str) -> None:
    for klass in Class.objects.filter(pk=class_id):
        if klass.content.concepts_by_unit.get(unit):
            Forecaster(klass, unit, timezone.now()).outlooks(list(students_of(klass)), SLICE_SECONDS)
