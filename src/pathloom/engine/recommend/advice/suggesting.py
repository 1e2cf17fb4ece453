"""A varied list of suggestions. Nothing is drawn at random, so the same student gets the same list again."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.course import Resource
from pathloom.engine.recommend.advice.fuzzy import NEUTRAL, Factor, Level, Weights, level_of, memberships, worths
from pathloom.engine.recommend.advice.knowledge import Knowledge
from pathloom.engine.recommend.advice.reasons import Reason, reason_for
from pathloom.engine.recommend.advice.shelf import Shelf
from pathloom.engine.recommend.advice.taste import Taste

# What a resource loses in the order, though not in its level.
SAME_CONCEPT, SAME_KIND, OPENED = 0.15, 0.02, 0.15
ASIDE = 0.1  # what she needs or has named is not its first concept
CONTENDERS = 10  # for each place, those among which that is looked for
NEW_EVERY = 3  # one place in so many is kept for new resources


@dataclass(frozen=True)
class Suggestion:
    resource: Resource
    score: float
    level: Level
    grades: tuple[int | None, ...]  # for each factor, the one that it belongs to most, from 0; None: no evidence
    factor: Factor | None  # the one that raised it most
    reason: Reason
    new: bool


def factors_of(knowledge: Knowledge, taste: Taste) -> np.ndarray:
    """(factors, resources)"""
    return np.array([taste.interest, knowledge.need, knowledge.readiness, knowledge.fit])


def suggest(knowledge: Knowledge, taste: Taste, weights: Weights, count: int, new: np.ndarray) -> list[Suggestion]:
    """`new` masks the recently added. With a focus, only what explains it or its prerequisites is listed."""
    shelf, values, shares = knowledge.shelf, factors_of(knowledge, taste), weights.shares
    worth = worths(values)
    scores = shares @ worth
    listed = taste.offered & (knowledge.need > NEUTRAL) if knowledge.focus else taste.offered
    merit = np.where(listed, scores.round(6) - 1e-8 * shelf.level, -np.inf)  # of equals, the gentler and earlier
    merit[taste.history] -= OPENED
    for row in np.argsort(-merit, kind="stable")[: CONTENDERS * count].tolist():
        merit[row] -= ASIDE * _is_aside(row, knowledge, taste)
    unopened = new & listed
    unopened[taste.history] = False
    suggestions = []
    for row in _varied(shelf, merit, min(count, int(listed.sum())), unopened):
        raised, known = shares * (worth[:, row] - NEUTRAL), ~np.isnan(values[:, row])
        factor = Factor(int(raised.argmax())) if raised.max() > 0 else None
        if knowledge.focus:  # whatever ordered the list, this put it there
            factor = Factor.NEED
        grades = memberships(values[:, row]).argmax(axis=1).tolist()
        hers = known.copy()
        hers[Factor.READINESS] &= any(shelf.prerequisites[concept] for concept in shelf.concepts_of[row])
        suggestions.append(
            Suggestion(
                shelf.resources[row],
                float(scores[row]),
                level_of(scores[row], shares @ hers),
                tuple(grade if has else None for grade, has in zip(grades, known, strict=True)),
                factor,
                reason_for(row, factor, knowledge, taste, new=bool(unopened[row])),
                bool(unopened[row]),
            )
        )
    return suggestions


def _is_aside(row: int, knowledge: Knowledge, taste: Taste) -> bool:
    own = knowledge.shelf.concepts_of[row]
    if len(own) < 2:
        return False
    wanted = {concept for each in taste.interests for concept in each.concepts if concept in own}
    if knowledge.need[row] > NEUTRAL:
        wanted.add(knowledge.path_of_need(row)[-1])
    return bool(wanted) and own[0] not in wanted


def _varied(shelf: Shelf, merit: np.ndarray, count: int, new: np.ndarray) -> list[int]:
    """Each pick lowers those like it. The last places go to new resources, unless enough are in by merit."""
    merit, owed = merit.copy(), min(count // NEW_EVERY, int(new.sum()))
    picked: list[int] = []
    for left in range(count, 0, -1):
        row = int((np.where(new, merit, -np.inf) if owed >= left else merit).argmax())
        picked.append(row)
        owed -= int(new[row])
        merit[row] = -np.inf
        merit -= SAME_KIND * (shelf.kind == shelf.kind[row])
        if own := shelf.concepts_of[row]:
            merit[np.concatenate([shelf.explaining[concept] for concept in own])] -= SAME_CONCEPT
    return picked
