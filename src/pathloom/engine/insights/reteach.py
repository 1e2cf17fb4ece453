"""What to reteach, and what lies behind it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.diagnosis.filter import SECONDS_A_DAY, Beliefs
from pathloom.engine.graph.structure import ancestors
from pathloom.engine.insights.grid import Column, Grid, Mask

CHOSEN = 3
FEWEST = 2  # one weak student calls for a word with her, not for a lesson
RECENT_DAYS = 14
STALE_WEIGHT = 0.5  # of a weak student who has not answered on the concept lately
SHARED = 0.5  # of the weak students, who must be weak on a prerequisite for it to be their root cause


@dataclass(frozen=True, eq=False)
class Weakness:
    concept: Column
    recent: int  # weak learners who have answered on it lately
    cause: Column | None
    sharing: Mask  # weak on the concept and on its cause
    has_prerequisites: bool
    prerequisites_judged: bool  # without this, "no cause" only means that nobody can tell

    @property
    def shared(self) -> int:
        return int(self.sharing.sum())

    @property
    def answers(self) -> int:
        """Those of the weak learners."""
        return int(self.concept.answers[self.concept.weak].sum())


def choose_reteach(grid: Grid, beliefs: Sequence[Beliefs], now: float, *, running: bool = True) -> list[Weakness]:
    """The concepts with the most weak learners, then the most important. A running class leans to present work."""
    scores = {}
    for concept, weak in zip(grid.course.concepts, grid.weak, strict=True):
        if (total := int(weak.sum())) >= _fewest(grid):
            recent = _recent(concept.key, weak, beliefs, now) if running else total
            scores[concept.key] = recent + STALE_WEIGHT * (total - recent), concept.importance
    chosen = sorted(scores, key=scores.__getitem__, reverse=True)[:CHOSEN]
    return [examine(grid, key, beliefs, now) for key in chosen]


def examine(grid: Grid, key: str, beliefs: Sequence[Beliefs], now: float) -> Weakness:
    """The root cause is the earliest thing that it builds on where most of these same learners are weak too."""
    course, concept = grid.course, grid.concept(key)
    needed = max(SHARED * concept.weak.sum(), _fewest(grid))
    shared = {
        earlier: count
        for earlier in sorted(ancestors(course, key), key=course.index.__getitem__)
        if (count := (grid.weak[course.index[earlier]] & concept.weak).sum()) >= needed
    }
    roots = (
        each for each in sorted(shared, key=lambda each: -shared[each]) if not ancestors(course, each) & shared.keys()
    )
    cause = next(map(grid.concept, roots), None)
    direct = [course.index[each] for each in course.concept_by_key[key].prerequisites]
    return Weakness(
        concept,
        recent=_recent(key, concept.weak, beliefs, now),
        cause=cause,
        sharing=concept.weak & (cause.weak if cause else False),
        has_prerequisites=bool(direct),
        prerequisites_judged=bool(((grid.judged[direct] & concept.weak).sum(axis=1) >= needed).all()),
    )


def _fewest(grid: Grid) -> int:
    return max(min(FEWEST, grid.learners), 1)


def _recent(key: str, weak: Mask, beliefs: Sequence[Beliefs], now: float) -> int:
    since = now - RECENT_DAYS * SECONDS_A_DAY
    return sum(beliefs[learner][key].time >= since for learner in np.flatnonzero(weak).tolist())
