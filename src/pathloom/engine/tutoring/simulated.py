"""Simulated learners, for the tutor's benchmark and the demo class.

Their rules differ from the learner model's on purpose: pace varies by learner and concept, the weakest prerequisite
slows learning, guessing depends on the kind of task, difficulty on its level, and a seen solution can be parroted.
They do not forget.
"""

import math
from abc import ABC, abstractmethod
from functools import lru_cache
from random import Random

from pathloom.engine.course import Course, Task, TaskKind

BLIND_GUESS = 0.05  # where there is no short list to pick from
PARROT = 0.6  # chance of recalling the answer to an unvaried task seen before
REPEAT_WORTH = 0.5  # what such a task teaches, against a fresh one
UNREADY_WORTH = 0.3  # what a task teaches when a prerequisite is wholly missing
STRAY = 0.1  # share of prior knowledge picked up regardless of prerequisites
PACE_SPREAD = 0.35  # standard deviation of log pace among learners
EASE_SPREAD = 0.3  # the same among concepts


class SimulatedLearner(ABC):
    """Starts by knowing the share `known` of the concepts. The same seed and tasks give the same answers."""

    def __init__(self, course: Course, *, known: float, seed: int) -> None:
        self.course = course
        self.rng = Random(seed)
        self.pace = self.rng.lognormvariate(0, PACE_SPREAD)
        self.seen: set[str] = set()
        self._start(_draw_prior_knowledge(course, known, self.rng))

    @abstractmethod
    def knowledge(self, concept: str) -> float:
        """Her true knowledge, from 0 to 1, which no tutor sees."""

    def mean_knowledge(self) -> float:
        return sum(self.knowledge(concept.key) for concept in self.course.concepts) / len(self.course.concepts)

    def attempt(self, task: Task) -> bool:
        """Answer the task, then learn from its solution. True if the answer was right."""
        repeat = task.key in self.seen and not task.parameters
        fallback = 1 - (1 - _guess(task)) * (1 - PARROT * repeat)
        solves = math.prod(self._solves(concept, task) for concept in task.concepts)
        right = self.rng.random() < solves + (1 - solves) * fallback
        for concept in task.concepts:
            worth = self.pace * math.exp(EASE_SPREAD * _quirk(concept)) * self._readiness(concept)
            self._learn(concept, task, worth * (REPEAT_WORTH if repeat else 1) / len(task.concepts))
        self.seen.add(task.key)
        return right

    def _readiness(self, concept: str) -> float:
        weakest = min(map(self.knowledge, self.course.concept_by_key[concept].prerequisites), default=1)
        return UNREADY_WORTH + (1 - UNREADY_WORTH) * weakest

    @abstractmethod
    def _start(self, known: set[str]) -> None: ...

    @abstractmethod
    def _solves(self, concept: str, task: Task) -> float:
        """The chance of working the task out, without luck or recall."""

    @abstractmethod
    def _learn(self, concept: str, task: Task, worth: float) -> None: ...


class GradualLearner(SimulatedLearner):
    """Skill is a logit that every task raises a little, most when the task is neither easy nor out of reach.

    Knowledge is her chance of working out a typical task of level 2, lapses aside.
    """

    NOVICE, ADEPT, SPREAD = -1.5, 3.0, 0.5  # logits
    GAIN = 0.7  # logits from a task of just the right difficulty
    LAPSE = 0.05

    def knowledge(self, concept: str) -> float:
        return _logistic(self.skill[concept])

    def _start(self, known: set[str]) -> None:
        self.skill = {
            concept.key: self.rng.gauss(self.ADEPT if concept.key in known else self.NOVICE, self.SPREAD)
            for concept in self.course.concepts
        }

    def _reach(self, concept: str, task: Task) -> float:
        difficulty = task.level - 2 + 0.4 * _quirk(task.key)
        return _logistic(self.skill[concept] - difficulty)

    def _solves(self, concept: str, task: Task) -> float:
        return (1 - self.LAPSE) * self._reach(concept, task)

    def _learn(self, concept: str, task: Task, worth: float) -> None:
        reach = self._reach(concept, task)
        self.skill[concept] += self.GAIN * worth * (0.5 + 2 * reach * (1 - reach))


class AllOrNoneLearner(SimulatedLearner):
    """A concept is known or not, and any task may bring the insight. Harder tasks bring more slips."""

    INSIGHT = 0.2  # chance that a task teaches the concept
    SOLVES_KNOWN = {1: 0.95, 2: 0.88, 3: 0.78}  # by level
    SOLVES_UNKNOWN = {1: 0.2, 2: 0.05, 3: 0.0}  # common sense cracks some easy tasks

    def knowledge(self, concept: str) -> float:
        return float(concept in self.known)

    def _start(self, known: set[str]) -> None:
        self.known = known

    def _solves(self, concept: str, task: Task) -> float:
        return (self.SOLVES_KNOWN if concept in self.known else self.SOLVES_UNKNOWN)[task.level]

    def _learn(self, concept: str, task: Task, worth: float) -> None:
        if self.rng.random() < self.INSIGHT * worth:
            self.known.add(concept)


def _draw_prior_knowledge(course: Course, share: float, rng: Random) -> set[str]:
    """Mostly concepts whose prerequisites are known too, with a few strays."""
    known: set[str] = set()
    for _ in range(round(share * len(course.concepts))):
        unknown = [concept for concept in course.concepts if concept.key not in known]
        ready = [concept for concept in unknown if known.issuperset(concept.prerequisites)]
        known.add(rng.choice(unknown if rng.random() < STRAY else ready).key)
    return known


def _guess(task: Task) -> float:
    return 1 / len(task.options) if task.kind is TaskKind.SINGLE and task.options else BLIND_GUESS


@lru_cache(maxsize=4096)
def _quirk(key: str) -> float:
    """A standard normal number fixed by a key, so that a whole class finds the same things hard."""
    return Random(key).gauss(0, 1)


def _logistic(logit: float) -> float:
    return 1 / (1 + math.exp(-logit))
