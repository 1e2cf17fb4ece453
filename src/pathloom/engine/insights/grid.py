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


@dataclass(frozen=True, eq=False)
class Column:
    """Every learner's mastery of one concept or unit. Arrays are (learners,)."""

    key: str
    title: Text
    settings: Settings
    mastery: Array
    answers: Indices
    judged: Mask  # there is enough evidence for thresholds to apply

    @cached_property
    def weak(self) -> Mask:
        return self.judged & (self.mastery < self.settings.weak)

    @cached_property
    def strong(self) -> Mask:
        return self.judged & (self.mastery > self.settings.high)

    @cached_property
    def counts(self) -> dict[str, int]:
        """Learners in each state, and under "judged" those with enough evidence."""
        judged, weak, strong = int(self.judged.sum()), int(self.weak.sum()), int(self.strong.sum())
        seen = int(np.count_nonzero(self.answers))
        return {
            "judged": judged,
            State.WEAK: weak,
            State.DEVELOPING: judged - weak - strong,
            State.STRONG: strong,
            State.STARTING: seen - judged,
            State.UNSEEN: len(self.answers) - seen,
        }

    @cached_property
    def mean(self) -> float | None:
        """Over those with enough evidence, if they can stand for the class."""
        enough = self.counts["judged"] >= max(min(CLASS_EVIDENCE, len(self.answers)), 1)
        return float(self.mastery[self.judged].mean()) if enough else None

    @property
    def state(self) -> State:
        if self.mean is None:
            return State.STARTING if self.answers.any() else State.UNSEEN
        return state_of(self.mean, self.settings.min_answers, self.settings)

    def state_at(self, learner: int) -> State:
        if self.answers[learner] and not self.judged[learner]:
            return State.STARTING
        return state_of(float(self.mastery[learner]), int(self.answers[learner]), self.settings)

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

    @property
    def learners(self) -> int:
        return self.diagnosis.mastery.shape[1]

    @cached_property
    def judged(self) -> Mask:
        return self.diagnosis.answers >= self.settings.min_answers

    @cached_property
    def weak(self) -> Mask:
        return self.judged & (self.diagnosis.mastery < self.settings.weak)

    def concept(self, key: str) -> Column:
        row, title = self.course.index[key], self.course.concept_by_key[key].title
        mastery, answers = self.diagnosis.mastery[row], self.diagnosis.answers[row]
        return Column(key, title, self.settings, mastery, answers, self.judged[row])

    def unit(self, key: str) -> Column:
        """Judged once half of its concepts have answers, as on the student's own pages."""
        keys = [concept.key for concept in self.course.concepts_by_unit[key]]
        each = self.diagnosis.answers[[self.course.index[key] for key in keys]]
        answers = each.sum(axis=0)
        judged = (answers >= self.settings.min_answers) & (2 * np.count_nonzero(each, axis=0) >= len(keys))
        mastery = roll_up(self.course, self.diagnosis, keys)
        return Column(key, self.course.unit_by_key[key].title, self.settings, mastery, answers, judged)

    def weak_concepts(self, learners: Sequence[int]) -> list[str]:
        """What these learners are weak on: the most widely shared first, then the weakest."""
        weak = self.weak[:, list(learners)]
        counts, total = weak.sum(axis=1), (self.diagnosis.mastery[:, list(learners)] * weak).sum(axis=1)
        return [self.course.concepts[row].key for row in np.lexsort((total, -counts)) if counts[row]]
