"""The best unseen items for each learner."""

import numpy as np

from pathloom.engine.recommend.data import Histories
from pathloom.engine.recommend.ranks import unseen_scores
from pathloom.engine.recommend.recommender import Scorer

NO_ITEM = -1  # fills a list for which too few unseen items are left


def most_used_first(counts: np.ndarray) -> np.ndarray:
    """The order that breaks ties. Among items that are used alike, the catalogue's holds."""
    return np.argsort(-counts, kind="stable")


def best_items(scores: np.ndarray, length: int, preferred: np.ndarray) -> np.ndarray:
    """(learners, at most `length`), best first. Only the items in `preferred` compete, and its order breaks ties."""
    scores, length = scores.take(preferred, axis=1), min(length, len(preferred))
    least = np.partition(scores, -length, axis=1)[:, -length, None]
    chosen = scores >= least
    if len(crowded := np.flatnonzero(chosen.sum(axis=1) > length)):
        tied = scores[crowded] == least[crowded]
        room = length - (chosen[crowded] & ~tied).sum(axis=1, keepdims=True)
        chosen[crowded] &= ~tied | (tied.cumsum(axis=1, dtype=np.int32) <= room)
    columns = np.flatnonzero(chosen).reshape(len(scores), length) % len(preferred)
    values = np.take_along_axis(scores, columns, axis=1)
    order = np.argsort(-values, axis=1, kind="stable")
    return np.take_along_axis(np.where(values > -np.inf, preferred[columns], NO_ITEM), order, axis=1)


def lists_for(scorer: Scorer, histories: Histories, items: int, length: int) -> np.ndarray:
    preferred = most_used_first(np.bincount(histories.item, minlength=items))
    queries = [histories.query(learner) for learner in range(len(histories.learners))]
    return np.concatenate(
        [best_items(scores, length, preferred) for _, scores in unseen_scores(scorer, queries, items)]
    )
