"""A class's mastery, read one concept or one unit at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pathloom.engine.course import Course, Text
from pathloom.engine.diagnosis.arrays import Array, Indices
from pathloom.engine.diagnosis.mastery import Diagnosis, State, roll_up, state_of
from pathloom.engine.settings import Settings

Mask = NDArray[np.bool_]

CLASS_EVIDENCE = 3  # students with enough answers before the class as a whole is judged
CLASS_SHARE = 0.5  # of the class, under which their average is shown but not judged
COMPLETE = "complete"  # a mark beside the states: completed in too few answers to be judged


@dataclass(frozen=True, eq=False)
class Column:
    """Every learner's mastery of one concept or unit. Arrays are (learners,)."""

    key: str
    title: Text
    settings: Settings
    mastery: Array
    answers: Indices
    judged: Mask  # there is enough evidence for thresholds to apply
    complete: Mask

    @cached_property
    def weak(self) -> Mask:
        return self.judged & (self.mastery < self.settings.weak)

    @cached_property
    def strong(self) -> Mask:
        return self.judged & (self.mastery > self.settings.high)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Learners with each mark, and under "judged" those with enough evidence."""
        judged, weak, strong = int(self.judged.sum()), int(self.weak.sum()), int(self.strong.sum())
        seen, complete = int(np.count_nonzero(self.answers)), int((self.complete & ~self.judged).sum())
        return {
            "judged": judged,
            State.WEAK: weak,
            State.DEVELOPING: judged - weak - strong,
            State.STRONG: strong,
            COMPLETE: complete,
            State.STARTING: seen - judged - complete,
            State.UNSEEN: len(self.answers) - seen,
        }

    @cached_property
    def mean(self) -> float | None:
        """Over those with enough evidence, if they can stand for the class."""
        enough = self.counts["judged"] >= max(min(CLASS_EVIDENCE, len(self.answers)), 1)
        return float(self.mastery[self.judged].mean()) if enough else None

    @property
    def rests_on_few(self) -> bool:
        return self.mean is not None and self.counts["judged"] < CLASS_SHARE * len(self.answers)

    @property
    def state(self) -> State:
        if self.mean is None or self.rests_on_few:
            return State.STARTING if self.answers.any() else State.UNSEEN
        return state_of(self.mean, self.settings.min_answers, self.settings)

    def state_at(self, learner: int) -> State:
        if not self.judged[learner]:
            return State.STARTING if self.answers[learner] else State.UNSEEN
        return state_of(float(self.mastery[learner]), self.settings.min_answers, self.settings)

    def mark_at(self, learner: int) -> str:
        return COMPLETE if self.complete[learner] and not self.judged[learner] else self.state_at(learner)

    def ranking(self, *, weakest_first: bool = True) -> list[int]:
        """The learners by mastery. Those without enough evidence come last either way."""
        mastery = self.mastery if weakest_first else -self.mastery
        return np.argsort(np.where(self.judged, mastery, np.inf), kind="stable").tolist()


@dataclass(frozen=True, eq=False)
class Grid:
    """Arrays are (concepts, learners)."""

    course: Course
    settings: Settings
    diagnosis: Diagnosis
    complete: Mask
    placement: Indices  # how many of the answers were given in the placement check

    @property
    def learners(self) -> int:
        return self.diagnosis.mastery.shape[1]

    @cached_property
    def evidence(self) -> Indices:
        """The answers that she may be judged on. The placement check asks what she has not been taught."""
        return self.diagnosis.answers - self.placement

    @cached_property
    def judged(self) -> Mask:
        return self.evidence >= self.settings.min_answers

    @cached_property
    def weak(self) -> Mask:
        return self.judged & (self.diagnosis.mastery < self.settings.weak)

    def concept(self, key: str) -> Column:
        row, title = self.course.index[key], self.course.concept_by_key[key].title
        mastery, answers = self.diagnosis.mastery[row], self.diagnosis.answers[row]
        return Column(key, title, self.settings, mastery, answers, self.judged[row], self.complete[row])

    def unit(self, key: str) -> Column:
        """Judged once half of its concepts have answers, and one of them is judged or complete."""
        keys = [concept.key for concept in self.course.concepts_by_unit[key]]
        rows = [self.course.index[key] for key in keys]
        each, complete = self.diagnosis.answers[rows], self.complete[rows]
        judged = (self.judged[rows] | complete).any(axis=0) & (2 * np.count_nonzero(each, axis=0) >= len(keys))
        mastery = roll_up(self.course, self.diagnosis, keys)
        title = self.course.unit_by_key[key].title
        return Column(key, title, self.settings, mastery, each.sum(axis=0), judged, np.zeros_like(judged))

    def weak_concepts(self, learners: Sequence[int]) -> list[str]:
        """What these learners are weak on: the most widely shared first, then the weakest."""
        weak = self.weak[:, list(learners)]
        counts, total = weak.sum(axis=1), (self.diagnosis.mastery[:, list(learners)] * weak).sum(axis=1)
        return [self.course.concepts[row].key for row in np.lexsort((total, -counts)) if counts[row]]
