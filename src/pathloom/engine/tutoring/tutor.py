"""Chooses the next practice task, and says why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, takewhile
from random import Random

import numpy as np

from pathloom.engine.answers import Reason
from pathloom.engine.course import LEVELS, Task
from pathloom.engine.diagnosis.filter import SECONDS_A_DAY, current
from pathloom.engine.diagnosis.mastery import Diagnosis, Model
from pathloom.engine.graph.structure import ancestors, teaching_order
from pathloom.engine.tutoring.learner import Learner
from pathloom.engine.tutoring.picking import (
    LUCKY,
    Predict,
    blind_chance,
    is_fresh,
    is_just_seen,
    pick_aimed,
    pick_practice,
    pick_probe,
    stand_ins,
)

PRESUMED = 0.7  # the unheld posterior from which a concept is presumed known
DETOUR = 3  # tasks at most on a prerequisite, and at least on the concept itself before the next detour
REVIEW_GAP = 4  # tasks of new work between two on fading concepts
FADE = 0.1  # the loss of belief that counts as fading


@dataclass(frozen=True)
class Scope:
    open_concepts: frozenset[str] | None = None  # None: all are open
    focus: tuple[str, ...] = ()
    focus_reason: Reason = Reason.CHOSEN
    goal: str = ""
    adaptive: bool | None = None  # None: as the settings have it
    checks: bool = False  # one-task checks in fixed order too


@dataclass(frozen=True)
class Choice:
    task: Task
    concept: str
    reason: Reason
    level: int
    because: str = ""  # the failed concept behind a PREREQUISITE choice
    offer_review: bool = False


WHOLE_COURSE = Scope()


def choose_task(
    model: Model,
    learner: Learner,
    diagnosis: Diagnosis,
    *,
    now: float,
    rng: Random,
    scope: Scope = WHOLE_COURSE,
    predict: Predict | None = None,
) -> Choice | None:
    """None when all that is open is complete and nothing fades.

    `predict` has a say in the task alone: never in the concept, the reason or a one-task check.
    """
    turn = _Turn(model, learner, diagnosis, now, rng, scope, predict)
    if focus := [key for key in scope.focus if model.course.practice_tasks.get(key)]:
        return turn.within_focus(focus)
    if not turn.adaptive:
        concept = turn.next_concept(turn.unfinished(model.course.concept_by_key))
        check = turn.confirm(concept) if concept and scope.checks else None
        return check or (turn.serve(concept, Reason.FIXED_ORDER) if concept else None)
    return turn.adapt()


def path_to(model: Model, learner: Learner, diagnosis: Diagnosis, goal: str) -> list[str]:
    """What stands between her and the goal, in teaching order: concepts not complete, or shown to be weak since."""
    course, settings = model.course, model.settings
    if goal not in course.index:
        return []
    needed = ancestors(course, goal) | {goal}

    def is_left(key: str) -> bool:
        row = course.index[key]
        weak = diagnosis.answers[row] >= settings.min_answers and diagnosis.mastery[row] < settings.weak
        return bool(weak) or not learner.has_completed(key)

    return [key for key in teaching_order(course) if key in needed and is_left(key)]


def is_fading(model: Model, learner: Learner, concept: str, now: float) -> bool:
    """Complete, but no longer strong by her own answers, because time has passed or she has missed it since."""
    if not learner.has_completed(concept):
        return False
    belief = learner.beliefs[concept]
    own = current(belief, model.settings, now)
    faded = own <= belief.q - FADE and now - belief.time >= SECONDS_A_DAY
    return own <= model.settings.high and (faded or learner.record(concept).owed > 0)


@dataclass(frozen=True)
class _Turn:
    """One choice in the making."""

    model: Model
    learner: Learner
    diagnosis: Diagnosis
    now: float
    rng: Random
    scope: Scope
    predict: Predict | None

    @property
    def adaptive(self) -> bool:
        return self.model.settings.adaptive if self.scope.adaptive is None else self.scope.adaptive

    def adapt(self) -> Choice | None:
        if detour := self.detour():
            return detour
        course, goal = self.model.course, self.scope.goal
        unfinished = self.unfinished(course.concept_by_key)
        if goal in course.index:
            needed = ancestors(course, goal) | {goal}
            unfinished = [key for key in unfinished if key in needed] or unfinished
        review_is_due = all(step.reason is not Reason.FADING for step in self.learner.recent[-REVIEW_GAP:])
        if (review_is_due or not unfinished) and (fading := self.most_faded()):
            return self.serve(fading, Reason.FADING)
        concept = self.next_concept(unfinished)
        return (self.confirm(concept) or self.serve(concept)) if concept else None

    def within_focus(self, focus: list[str]) -> Choice:
        """Takes the concepts in turn. A detour may leave what she picked, but never what a teacher set."""
        may_leave = self.adaptive and self.scope.focus_reason is Reason.CHOSEN
        if may_leave and (detour := self.detour()) and detour.because in focus:
            return detour
        concept = min(focus, key=lambda key: (self.learner.record(key).turn, self.mastery(key)))
        return self.serve(concept, self.scope.focus_reason)

    def mastery(self, concept: str) -> float:
        return float(self.diagnosis.mastery[self.model.course.index[concept]])

    def has_evidence(self, concept: str) -> bool:
        return bool(self.diagnosis.answers[self.model.course.index[concept]] >= self.model.settings.min_answers)

    def is_servable(self, concept: str) -> bool:
        is_open = self.scope.open_concepts is None or concept in self.scope.open_concepts
        return is_open and concept in self.model.course.index and bool(self.model.course.practice_tasks[concept])

    def is_resting(self, concept: str) -> bool:
        return self.learner.record(concept).rests_until > self.learner.turn

    def unfinished(self, concepts: Iterable[str]) -> list[str]:
        return [key for key in concepts if not self.learner.has_completed(key) and self.is_servable(key)]

    def prerequisites(self, concept: str) -> tuple[str, ...]:
        return self.model.course.concept_by_key[concept].prerequisites

    def next_concept(self, unfinished: list[str]) -> str | None:
        """The one in hand, or else the first in the course that is ready. One that she is stuck on rests a while."""
        awake = [key for key in unfinished if not self.is_resting(key)]
        if not awake:
            return min(unfinished, key=lambda key: self.learner.record(key).rests_until, default=None)
        if not self.adaptive:
            return next(self.ready(awake, awake))
        # What builds on a resting concept comes last, but it does come.
        in_hand = [key for key in self.in_hand() if key in awake]
        ordered = chain(in_hand, self.ready(awake, unfinished), self.ready(awake, awake))
        return next(filter(self.has_another_task, ordered), None) or next(self.ready(awake, awake))

    def ready(self, concepts: list[str], blocking: list[str]) -> Iterator[str]:
        blocked_by = set(blocking)
        yield from (key for key in concepts if blocked_by.isdisjoint(self.prerequisites(key)))

    def in_hand(self) -> tuple[str, ...]:
        """What she was working on before any detour or review. A task on several concepts does not say which."""
        asides = (Reason.PREREQUISITE, Reason.FADING)
        steps = (step for step in reversed(self.learner.recent) if step.reason not in asides)
        return next((step.concepts for step in steps if len(step.concepts) == 1), ())

    def has_another_task(self, concept: str) -> bool:
        return not all(is_just_seen(task, self.learner) for task in self.model.course.practice_tasks[concept])

    def most_faded(self) -> str | None:
        diagnosis, concepts = self.diagnosis, self.model.course.concepts
        rows = np.flatnonzero((diagnosis.answers > 0) & (diagnosis.own <= self.model.settings.high))
        keys = (concepts[row].key for row in rows.tolist())
        fading = [key for key in keys if is_fading(self.model, self.learner, key, self.now) and self.is_servable(key)]
        return min(fading, key=lambda key: (self.is_resting(key), self.mastery(key)), default=None)

    def detour(self) -> Choice | None:
        """A few tasks on the weak prerequisite behind her latest failure."""
        steps = self.learner.recent[::-1]
        away = len(list(takewhile(lambda step: step.reason is Reason.PREREQUISITE, steps)))
        if away >= min(DETOUR, len(steps)) or not steps[away].missed:
            return None
        if any(step.reason is Reason.PREREQUISITE for step in steps[away : away + DETOUR]):
            return None
        for failed in steps[away].concepts:
            if self.is_servable(failed) and self.has_evidence(failed) and (cause := self.weak_prerequisite(failed)):
                return self.serve(cause, Reason.PREREQUISITE, because=failed)
        return None

    def weak_prerequisite(self, concept: str) -> str | None:
        """The weakest one, or what lies behind that in turn, as far as her own answers show it."""

        def weak(key: str) -> list[str]:
            limit = self.model.settings.weak
            return [each for each in self.prerequisites(key) if self.is_servable(each) and self.mastery(each) < limit]

        cause = min(weak(concept), key=self.mastery, default=None)
        while cause and (deeper := [key for key in weak(cause) if self.has_evidence(key)]):
            cause = min(deeper, key=self.mastery)
        return cause

    def is_presumed(self, concept: str) -> bool:
        """Likely known before any practice. That she had to learn a prerequisite here is a sign that it is not."""
        row = self.model.course.index[concept]
        if self.learner.record(concept).tasks or self.diagnosis.posterior[row] < PRESUMED:
            return False
        shown = self.diagnosis.own > self.model.settings.prior  # only her own successes lift a filter above the prior
        had_to_learn = any(self.learner.record(key).misses for key in self.prerequisites(concept))
        return bool(shown[row] or (shown.any() and not had_to_learn))

    def confirm(self, concept: str) -> Choice | None:
        """One hard task in place of practice. Passing completes all of its concepts, so all must be presumed known."""
        if not self.is_presumed(concept):
            return None
        tasks = [
            task
            for task in self.model.course.practice_tasks[concept]
            if is_fresh(task, self.learner)
            and blind_chance(task) <= LUCKY
            and all(self.learner.has_completed(key) or self.is_presumed(key) for key in task.concepts)
        ]
        if not tasks:
            return None
        task = pick_probe(tasks, self.rng, self.scope.open_concepts, level=LEVELS[-1])
        return Choice(task, concept, Reason.CONFIRM, task.level)

    def serve(self, concept: str, reason: Reason | None = None, because: str = "") -> Choice:
        """A task at the level that the thresholds ask for. They are the reason too, unless another is given."""
        tasks, step = self.model.course.practice_tasks[concept], self.step(concept)
        levels = sorted({task.level for task in tasks})
        last = self.learner.record(concept).level or levels[0]
        level = {
            Reason.START: levels[0],
            Reason.EASIER: max((each for each in levels if each < last), default=levels[0]),
            Reason.HARDER: min((each for each in levels if each > last), default=levels[-1]),
        }.get(step, last)
        struggling = step is Reason.EASIER
        staying = step is Reason.CONTINUE
        ceiling = level if struggling else LEVELS[-1]
        task = pick_practice(tasks, self.learner, self.rng, self.scope.open_concepts, level=level, ceiling=ceiling)
        if (struggling and task.level > last) or (step is Reason.HARDER and task.level < last):
            step = Reason.CONTINUE  # the level has run out of tasks, and the reason must not say the opposite
        if self.predict:
            further = {Reason.EASIER: LEVELS[: task.level], Reason.HARDER: LEVELS[task.level - 1 :]}
            allowed = stand_ins(task, tasks, self.learner, self.scope.open_concepts, further.get(step, [task.level]))
            below = [each for each in levels if each < task.level][-1:] if staying else []
            easier = stand_ins(task, tasks, self.learner, self.scope.open_concepts, below)[1:]
            task = pick_aimed(allowed, self.predict, easier)
        return Choice(task, concept, reason or step, task.level, because, offer_review=struggling)

    def step(self, concept: str) -> Reason:
        if not self.has_evidence(concept):
            return Reason.START
        if self.mastery(concept) < self.model.settings.low:
            return Reason.EASIER
        return Reason.HARDER if self.mastery(concept) > self.model.settings.high else Reason.CONTINUE
