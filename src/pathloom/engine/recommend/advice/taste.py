"""Predicted interest: the serving recommender's scores, and what she has named herself."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pathloom.engine.recommend.advice.interests import Interest, entities_of
from pathloom.engine.recommend.data import Query
from pathloom.engine.recommend.recommender import Scorer

NAMED, MENTIONED = 0.8, 0.5  # the interest that one match gives by itself
PREDICTED = 0.75  # and that of the model's favourite: a guess counts for less than her own word


@dataclass(frozen=True, eq=False)
class Taste:
    scorer: Scorer
    offered: np.ndarray  # (resources,) a mask of those that may be suggested
    history: np.ndarray  # what she opened and did not dislike, oldest first
    interests: tuple[Interest, ...] = ()
    learnt: bool = False  # the scorer was fitted on what students opened

    @cached_property
    def predicted(self) -> np.ndarray:
        """From 0 at the median of what she has not opened to the best of it, since models' scales differ."""
        query, predicted = Query(self.history, entities_of(self.interests)), np.zeros(len(self.offered))
        unseen = self.offered.copy()
        unseen[self.history] = False
        if unseen.any() and (len(query.history) or query.interests):
            scores = np.asarray(self.scorer([query])[0], dtype=float)[unseen]
            if not np.isfinite(scores).all():
                raise ArithmeticError("The model's scores are not finite.")
            ranked = np.sort(scores)
            best, middle = ranked[-1], ranked[(len(ranked) - 1) // 2]
            floor = middle if middle < best else ranked[0]
            if floor < best:
                predicted[unseen] = PREDICTED * np.maximum(scores - floor, 0) / (best - floor)
        return predicted

    @cached_property
    def raised_by_history(self) -> np.ndarray:
        """A mask of those that the model ranks higher than it would if she had opened nothing."""
        unseen, raised = self.offered.copy(), np.zeros(len(self.offered), dtype=bool)
        unseen[self.history] = False
        queries = [Query(each, entities_of(self.interests)) for each in (self.history, self.history[:0])]
        scores = (np.asarray(self.scorer([query])[0])[unseen] for query in queries)
        hers, anyones = (np.searchsorted(np.sort(each), each) for each in scores)
        raised[unseen] = hers > anyones
        return raised

    @cached_property
    def matches(self) -> np.ndarray:
        """(interests, resources)"""
        matches = np.zeros((len(self.interests), len(self.offered)))
        for own, interest in zip(matches, self.interests, strict=True):
            own[interest.mentioned] = MENTIONED
            own[interest.named] = own[interest.tagged] = NAMED
        return matches

    @cached_property
    def interest(self) -> np.ndarray:
        """Each ground closes a share of the gap to 1. NaN while nothing tells one resource from another."""
        interest = 1 - (1 - self.predicted) * np.prod(1 - self.matches, axis=0)
        return interest if interest[self.offered].any() else np.full(len(interest), np.nan)
