"""Recall, precision, NDCG and coverage, with 95% intervals whose units are learners."""

import math

import numpy as np

from pathloom.engine.recommend.lists import NO_ITEM
from pathloom.engine.recommend.ranks import ndcg
from pathloom.engine.tracing.intervals import Estimate


def by_learner(learner: np.ndarray, ranks: np.ndarray, length: int) -> dict[str, np.ndarray]:
    """From each case's learner and rank. NDCG's ideal list begins with all of her targets that fit."""
    _learners, place, targets = np.unique(learner, return_inverse=True, return_counts=True)
    hits, room = np.bincount(place, ranks <= length), np.minimum(targets, length)
    ideal = np.cumsum(1 / np.log2(np.arange(room.max()) + 2))[room - 1]
    return {
        "recall": hits / targets,
        "precision": hits / length,
        "ndcg": np.bincount(place, ndcg(ranks, length)) / ideal,
    }


def bounded_mean(values: np.ndarray, ceiling: float = 1) -> Estimate:
    """Wilson's interval, at the sample size for which a proportion would vary as these values do.

    Unlike a t interval or a bootstrap it stays between 0 and the ceiling, and keeps a width when nobody has a hit.
    """
    count, shares = len(values), values / ceiling
    if count < 2:
        return Estimate(float(values.mean()))
    mean, variance = float(shares.mean()), float(shares.var())
    size = count * mean * (1 - mean) / variance if variance > 1e-12 else count
    pull = _quantile(count) ** 2 / size
    half = math.sqrt(pull * max(mean * (1 - mean), 0) + pull**2 / 4)
    low, high = ((mean + pull / 2 + side * half) / (1 + pull) for side in (-1, 1))
    return Estimate(mean * ceiling, min(max(low, 0), mean) * ceiling, max(min(high, 1), mean) * ceiling)


def coverage(lists: np.ndarray, items: np.ndarray) -> Estimate:
    """The share of the items under this mask that are on somebody's list.

    A bootstrap sample lacks a third of the learners, so it always covers less. The jackknife's variance is used
    instead, about the share itself: leaving a learner out loses the items that she alone is offered.
    """
    counted = (lists != NO_ITEM) & items[lists]
    offers = np.bincount(lists[counted], minlength=len(items))
    share = float(np.count_nonzero(offers) / items.sum())
    if len(lists) < 2:
        return Estimate(share)
    lost = (counted & (offers[lists] == 1)).sum(axis=1)
    half = _quantile(len(lists)) * math.sqrt((len(lists) - 1) * lost.var()) / int(items.sum())
    return Estimate(share, max(share - half, 0), min(share + half, 1))


def recall_by_size(learner: np.ndarray, ranks: np.ndarray, items: int, length: int, size: int) -> float:
    """The expected recall in a catalogue of the target and `size` - 1 other items, drawn at random.

    The target is a hit if fewer than `length` of the items ahead of it are drawn, which is hypergeometric.
    """
    log_factorials = np.concatenate([[0], np.cumsum(np.log(np.arange(1, items + 1)))])

    def log_ways(among: np.ndarray | int, drawn: int) -> np.ndarray:
        ways = log_factorials[among] - log_factorials[drawn] - log_factorials[np.maximum(among - drawn, 0)]
        return np.where(drawn <= among, ways, -np.inf)

    ahead, case = np.unique(ranks - 1, return_inverse=True)
    chances = np.zeros(len(ahead))
    for drawn in range(min(length, size)):
        ways = log_ways(ahead, drawn) + log_ways(items - 1 - ahead, size - 1 - drawn)
        chances += np.exp(ways - log_ways(items - 1, size - 1))
    _learners, place, targets = np.unique(learner, return_inverse=True, return_counts=True)
    return min(float(np.mean(np.bincount(place, chances[case]) / targets)), 1)


def _quantile(learners: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(learners - 1, 0.975))
