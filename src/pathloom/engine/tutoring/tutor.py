"""Chooses the next practice task, and says why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile
from random import Random

from pathloom.engine.answers import Reason
from pathloom.engine.course import LEVELS, Task
from pathloom.engine.diagnosis.filter import current
from pathloom.engine.diagnosis.mastery import Diagnosis, Model
from pathloom.engine.graph.structure import ancestors, teaching_order
from pathloom.engine.tutoring.learner import Learner
from pathloom.engine.tutoring.picking import is_fresh, pick_task

PRESUMED = 0.85  # the unheld posterior from which a concept is presumed known
DETOUR = 3  # tasks at most on a prerequisite, and at least on the concept itself before the next detour
REVIEW_GAP = 4  # tasks of new work between two on fading concepts
FADE = 0.1  # the loss of belief that counts as fading


@dataclass(frozen=True)
class Scope:
    open_concepts: frozenset[str] | None = None  # None: all are open
    focus: tuple[str, ...] = ()
    focus_reason: Reason = Reason.CHOSEN
    goal: str = ""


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
    model: Model, learner: Learner, diagnosis: Diagnosis, *, now: float, rng: Random, scope: Scope = WHOLE_COURSE
) -> Choice | None:
    """None when all that is open is complete and nothing fades."""
    turn = _Turn(model, learner, diagnosis, now, rng, scope)
    if focus := [key for key in scope.focus if model.course.practice_tasks.get(key)]:
        return turn.within_focus(focus)
    if not model.settings.adaptive:
        concept = turn.next_concept(turn.unfinished(model.course.concept_by_key))
        return turn.serve(concept, Reason.FIXED_ORDER) if concept else None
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
    return own <= model.settings.high and (own <= belief.q - FADE or learner.record(concept).owed > 0)


@dataclass(frozen=True)
class _Turn:
    """One choice in the making."""

    model: Model
    learner: Learner
    diagnosis: Diagnosis
    now: float
    rng: Random
    scope: Scope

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
        """Takes the concepts in turn. Review that a teacher set is never left, but a concept of her own choice may be."""
        may_leave = self.model.settings.adaptive and self.scope.focus_reason is Reason.CHOSEN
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
        left = set(unfinished)
        awake = [key for key in unfinished if not self.is_resting(key)]
        if not awake:
            return min(unfinished, key=lambda key: self.learner.record(key).rests_until, default=None)
        blocking = set(awake)

        def ready(keys: Iterable[str], before: set[str]) -> Iterator[str]:
            return (key for key in keys if key in blocking and before.isdisjoint(self.prerequisites(key)))

        in_hand = self.in_hand() if self.model.settings.adaptive else ()
        first = next(ready(in_hand, blocking), None)
        if not first and self.model.settings.adaptive:
            first = next(ready(awake, left), None)
        return first or next(ready(awake, blocking), awake[0])

    def in_hand(self) -> tuple[str, ...]:
        asides = (Reason.PREREQUISITE, Reason.FADING, Reason.ASSIGNED)
        return next((step.concepts for step in reversed(self.learner.recent) if step.reason not in asides), ())

    def most_faded(self) -> str | None:
        fading = [
            key
            for key in self.learner.progress
            if is_fading(self.model, self.learner, key, self.now) and self.is_servable(key)
        ]
        return min(fading, key=lambda key: (self.is_resting(key), self.mastery(key), key), default=None)

    def detour(self) -> Choice | None:
        """A few tasks on the weak prerequisite behind her latest failure."""
        steps = self.learner.recent[::-1]
        away = len(list(takewhile(lambda step: step.reason is Reason.PREREQUISITE, steps)))
        if away >= min(DETOUR, len(steps)) or not steps[away].missed:
            return None
        if any(step.reason is Reason.PREREQUISITE for step in steps[away : away + DETOUR]):
            return None
        for failed in steps[away].concepts:
            if failed in self.model.course.index and self.has_evidence(failed):
                cause = self.weak_prerequisite(failed)
                if cause:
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
        posterior = self.diagnosis.posterior[self.model.course.index[concept]]
        return not self.learner.record(concept).tasks and bool(posterior >= PRESUMED)

    def confirm(self, concept: str) -> Choice | None:
        """One hard task in place of practice. Passing completes all of its concepts, so all must be presumed known."""
        if not self.is_presumed(concept):
            return None
        tasks = [
            task
            for task in self.model.course.practice_tasks[concept]
            if is_fresh(task, self.learner)
            and all(self.learner.has_completed(key) or self.is_presumed(key) for key in task.concepts)
        ]
        if not tasks:
            return None
        task = pick_task(tasks, self.learner, LEVELS[-1], self.rng, self.scope.open_concepts)
        return Choice(task, concept, Reason.CONFIRM, task.level)

    def serve(self, concept: str, reason: Reason | None = None, because: str = "") -> Choice:
        level, step = self.level(concept)
        tasks = self.model.course.practice_tasks[concept]
        task = pick_task(tasks, self.learner, level, self.rng, self.scope.open_concepts)
        return Choice(task, concept, reason or step, task.level, because, offer_review=step is Reason.EASIER)

    def level(self, concept: str) -> tuple[int, Reason]:
        settings, last = self.model.settings, self.learner.record(concept).level or LEVELS[0]
        if not self.has_evidence(concept):
            return LEVELS[0], Reason.START
        if self.mastery(concept) < settings.low:
            return max(last - 1, LEVELS[0]), Reason.EASIER
        if self.mastery(concept) > settings.high:
            return min(last + 1, LEVELS[-1]), Reason.HARDER
        return last, Reason.CONTINUE
