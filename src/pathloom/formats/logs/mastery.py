"""Each learner's mastery of each concept at the end of a log."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from pathloom.engine.course import Course
from pathloom.engine.diagnosis.filter import replay_beliefs
from pathloom.engine.diagnosis.mastery import State, build_model, diagnose_many, state_of
from pathloom.engine.settings import Settings
from pathloom.errors import InputError
from pathloom.formats.logs.course import course_from_log
from pathloom.formats.logs.log import Log
from pathloom.translation import gettext as _

COLUMNS = ("learner", "concept", "mastery", "answers", "state")
MAX_PAIRS = 20_000_000  # learners times concepts
_BATCH = 500  # learners whose beliefs are in memory at once


@dataclass(frozen=True)
class ConceptSummary:
    title: str
    answered: int  # learners with any answer
    judged: int  # learners with enough answers for thresholds to apply
    weak: int
    mean: float  # mastery of those who answered


@dataclass(frozen=True, eq=False)
class LogMastery:
    log: Log
    settings: Settings
    concepts: list[str]  # the course's keys, or without a course the log's names
    titles: list[str]
    mastery: np.ndarray  # (concepts, learners)
    answers: np.ndarray

    def of_learner(self, place: int) -> Iterator[tuple[float, int, State]]:
        for mastery, answers in zip(self.mastery[:, place].tolist(), self.answers[:, place].tolist(), strict=True):
            yield mastery, answers, state_of(mastery, answers, self.settings)

    def rows(self) -> Iterator[tuple[str, str, float, int, str]]:
        """Values of COLUMNS for every learner and concept."""
        for place, learner in enumerate(self.log.learners):
            for concept, (mastery, answers, state) in zip(self.concepts, self.of_learner(place), strict=True):
                yield learner, concept, round(mastery, 4), answers, state.value

    @cached_property
    def weakest(self) -> list[ConceptSummary]:
        """Concepts that someone answered: those with the most weak learners first, then by mean mastery."""
        summaries = []
        for title, mastery, answers in zip(self.titles, self.mastery, self.answers, strict=True):
            answered, judged = answers > 0, answers >= self.settings.min_answers
            if answered.any():
                weak = judged & (mastery < self.settings.weak)
                counts = int(answered.sum()), int(judged.sum()), int(weak.sum())
                summaries.append(ConceptSummary(title, *counts, float(mastery[answered].mean())))
        return sorted(summaries, key=lambda summary: (-summary.weak, summary.mean))


def diagnose_log(log: Log, course: Course | None = None, settings: Settings | None = None) -> LogMastery:
    """`course` is the one that the log was read with. Without one, concepts have no prerequisites."""
    settings = settings or Settings()
    if course is None:
        course = course_from_log(log, "")
        named = (replace(concept, key=concept.title.main) for concept in course.concepts)
        course = replace(course, concepts=tuple(named))
    shape = len(course.concepts), len(log.learners)
    if shape[0] * shape[1] > MAX_PAIRS:
        raise InputError(
            _("%(learners)d learners on %(concepts)d concepts give more than the limit of %(limit)s results.")
            % {"learners": shape[1], "concepts": shape[0], "limit": f"{MAX_PAIRS:,}"}
        )
    model = build_model(course, settings)
    mastery, counts = np.empty(shape), np.empty(shape, np.int32)
    beliefs = (replay_beliefs(answers, settings) for _learner, answers in log.answers())
    for start in range(0, shape[1], _BATCH):
        diagnosis = diagnose_many(model, list(islice(beliefs, _BATCH)), log.end)
        mastery[:, start : start + _BATCH], counts[:, start : start + _BATCH] = diagnosis.mastery, diagnosis.answers
    keys = [concept.key for concept in course.concepts]
    return LogMastery(log, settings, keys, [concept.title.main for concept in course.concepts], mastery, counts)
