"""What a teacher's own prerequisites teach the scorer: which concepts are basic, and how far to trust the text."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from pathloom.engine.extraction.relations.regression import fit_logistic

Pair = tuple[str, str]  # the prerequisite first
Odds = tuple[np.ndarray, np.ndarray]  # logarithms: that a pair is linked, and that its first concept comes first

_STIFFNESS = 5


class Habits:
    def __init__(self, links: Sequence[Pair], keys: Sequence[str], odds: Callable[[Sequence[Pair]], Odds]) -> None:
        """`odds` are the scorer's before it learns."""
        self._before: dict[str, set[str]] = defaultdict(set)
        self._after: dict[str, set[str]] = defaultdict(set)
        for head, tail in links:
            self._after[head].add(tail)
            self._before[tail].add(head)
        drawn = np.random.default_rng(0).integers(len(keys), size=(2 * len(links), 2))
        unlinked = [(keys[a], keys[b]) for a, b in drawn if a != b and keys[b] not in self._beside(keys[a])]
        pairs = [*links, *unlinked]
        link, direction = self._features(pairs, *odds(pairs))
        labels = np.arange(len(pairs)) < len(links)
        self._direction = fit_logistic(direction[labels], labels[labels], [1, 0], stiffness=_STIFFNESS)
        # The share of links in this sample is arbitrary, so the bias that is fitted to it is not kept.
        link = np.column_stack([link, np.ones(len(pairs))])
        self._link = fit_logistic(link, labels, [1, 0, 0, 0], stiffness=_STIFFNESS)[:-1]
        self._usual = link[:, :-1].mean(axis=0) * [0, 1, 1]

    def adjust(self, pairs: Sequence[Pair], link: np.ndarray, direction: np.ndarray) -> Odds:
        link_features, direction_features = self._features(pairs, link, direction)
        return (link_features - self._usual) @ self._link, direction_features @ self._direction

    def _features(self, pairs: Sequence[Pair], link: np.ndarray, direction: np.ndarray) -> Odds:
        """A pair's own link is never counted, or the fit would learn only to recognise it."""
        busy, shared, basic = [], [], []
        for a, b in pairs:
            first, second = self._beside(a) - {b}, self._beside(b) - {a}
            busy.append(math.log1p(max(len(first), len(second))))
            shared.append(math.log1p(len(first & second)))
            basic.append(self._standing(a, b) - self._standing(b, a))
        return np.column_stack([link, busy, shared]), np.column_stack([direction, basic])

    def _beside(self, key: str) -> set[str]:
        return self._before[key] | self._after[key]

    def _standing(self, key: str, other: str) -> float:
        after, before = (len(side[key]) - (other in side[key]) for side in (self._after, self._before))
        return math.log((1 + after) / (1 + before))
