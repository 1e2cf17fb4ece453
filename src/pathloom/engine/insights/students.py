"""Who is struggling, and who is absent. Nobody is both: the two call for different words."""

from collections.abc import Collection, Mapping, Sequence
from statistics import median_high
from typing import NamedTuple

import numpy as np

from pathloom.engine.diagnosis.filter import SECONDS_A_DAY
from pathloom.engine.insights.grid import Grid
from pathloom.engine.tutoring.completion import Progress

SILENT_DAYS = 7
MANY_CONCEPTS = 5
STUCK_ANSWERS = 8  # this many on a single weak concept will do, since she may never get past it
FAILING_TASKS = 12
FAILING_SCORE = 0.4


class Recent(NamedTuple):
    """Her first tries of late."""

    tasks: int
    score: float

    @property
    def is_failing(self) -> bool:
        return self.tasks >= FAILING_TASKS and self.score < FAILING_SCORE


def find_absent(
    last_answer: Sequence[float | None],
    progress: Sequence[Mapping[str, Progress]],
    *,
    now: float,
    open_now: Collection[str],
    open_all_week: Collection[str],
) -> list[int]:
    """Those who never started, then the longest silent. Having nothing left to do is no absence."""

    def is_absent(learner: int) -> bool:
        last = last_answer[learner]
        if last is None:
            return bool(open_now)
        silent = now - last > SILENT_DAYS * SECONDS_A_DAY
        return silent and any(progress[learner].get(key, Progress()).completed_at is None for key in open_all_week)

    return _longest_gone(list(filter(is_absent, range(len(last_answer)))), last_answer)


def find_absent_in_log(last_answer: Sequence[float | None]) -> list[int]:
    """A log does not say what was open, so silence counts only while most of the class went on answering."""
    times = [last for last in last_answer if last is not None]
    if not times:
        return []
    since = median_high(times) - SILENT_DAYS * SECONDS_A_DAY
    return _longest_gone([place for place, last in enumerate(last_answer) if last is None or last < since], last_answer)


def find_struggling(grid: Grid, recent: Mapping[int, Recent], absent: Collection[int]) -> list[int]:
    """Those with the most weak concepts first, then those with the lowest recent scores.

    The tutor keeps a student on a concept until it is strong, so a slow one may show in her scores alone.
    """
    weak, judged = grid.weak.sum(axis=0), grid.judged.sum(axis=0)
    stuck = (grid.weak & (grid.evidence >= STUCK_ANSWERS)).any(axis=0)
    on_half = (2 * weak >= judged) & ((weak >= 2) | stuck)
    on_many = (weak >= MANY_CONCEPTS) & (4 * weak >= judged)
    failing = {learner for learner, hers in recent.items() if hers.is_failing}
    found = {*np.flatnonzero(on_half | on_many).tolist(), *failing}.difference(absent)
    return sorted(found, key=lambda each: (-weak[each], recent[each].score if each in recent else 1, each))


def _longest_gone(learners: list[int], last_answer: Sequence[float | None]) -> list[int]:
    return sorted(learners, key=lambda learner: (last_answer[learner] is not None, last_answer[learner]))
