"""Who is struggling, and who is absent. Nobody is both: the two call for different words."""

from collections.abc import Collection, Mapping, Sequence
from statistics import median_high

import numpy as np

from pathloom.engine.diagnosis.filter import SECONDS_A_DAY
from pathloom.engine.insights.grid import Grid
from pathloom.engine.tutoring.completion import Progress

SILENT_DAYS = 7
WEAK_SHARE = 0.25  # of the concepts on which she has enough answers
WEAK_CONCEPTS = 2
STUCK_ANSWERS = 8  # this many on a single weak concept will do, since she may never get past it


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


def find_struggling(grid: Grid, absent: Collection[int]) -> list[int]:
    """Those with the most weak concepts first."""
    weak, judged = grid.weak.sum(axis=0), grid.judged.sum(axis=0)
    stuck = (grid.weak & (grid.diagnosis.answers >= STUCK_ANSWERS)).any(axis=0)
    struggling = ((weak >= WEAK_CONCEPTS) | stuck) & (weak >= WEAK_SHARE * judged)
    struggling[list(absent)] = False
    return [learner for learner in np.lexsort((judged, -weak)).tolist() if struggling[learner]]


def _longest_gone(learners: list[int], last_answer: Sequence[float | None]) -> list[int]:
    return sorted(learners, key=lambda learner: (last_answer[learner] is not None, last_answer[learner]))
