"""The chance that one concept is a prerequisite of another: P(the two are linked) × P(it comes first, if they are).

Both are logistic. The first reads features that are the same both ways round, the second features that change sign,
so a pair and its reverse never add up to more than 1. "Reference" is the reference distance of Liang et al. (2015).
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.extraction.language import content_stems
from pathloom.engine.extraction.relations.usage import Usage

Pair = tuple[str, str]  # the prerequisite first

LINK_FEATURES = ("bias", "defines", "names", "introduces", "sentences", "sections", "wording", "common")
DIRECTION_FEATURES = ("order", "first use", "spread", "reference", "defines", "names", "introduces", "length")
MIN_EXAMPLES = 10  # of a teacher's own links, before they move the weights
_NEIGHBOURS = 12  # candidates that a concept takes from the section that introduces it, and again from its sentences


@dataclass(frozen=True)
class Weights:
    link: tuple[float, ...]
    direction: tuple[float, ...]


# Printed by `benchmarks/prerequisites.py --fit`, from model-labelled pairs in four CC BY books.
SHIPPED = Weights(link=(-2, 2, 2, 1, 1, 1, 1, 0), direction=(1, 0.5, 0.5, 1, 1, 1, 0.5, 0.3))


class Scorer:
    def __init__(self, usage: Usage, weights: Weights = SHIPPED) -> None:
        self.usage, self.weights = usage, weights
        self._defined_by = {key: {span.key for span in each.spans} for key, each in usage.definitions.items()}
        self._named_by = {key: {span.key for span in each.spans} for key, each in usage.titles.items()}
        self._name = {key: set(content_stems(each.text)) for key, each in usage.titles.items()}
        self._wording = {key: {*content_stems(each.text), *self._name[key]} for key, each in usage.definitions.items()}
        self._first = {key: min(own, default=math.inf) for key, own in usage.sections.items()}

    def candidates(self) -> list[Pair]:
        """The pairs worth scoring, each in teaching order: a bounded number for each concept."""
        usage, pairs = self.usage, set()
        for key in usage.concepts:
            beside = Counter(span.key for at in sorted(usage.sentences[key]) for span in usage.spans[at])
            near = [*beside.most_common(_NEIGHBOURS), *self._introduction(key).most_common(_NEIGHBOURS)]
            for other in {*self._defined_by[key], *self._named_by[key], *dict(near)} - {key}:
                pairs.add((other, key) if usage.place[other] < usage.place[key] else (key, other))
        return sorted(pairs, key=lambda pair: (usage.place[pair[1]], usage.place[pair[0]]))

    def chances(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """For each pair, and for its reverse."""
        link, direction = self.features(pairs)
        linked, forward = _logistic(link @ self.weights.link), _logistic(direction @ self.weights.direction)
        return linked * forward, linked * (1 - forward)

    def learn_from(self, links: Iterable[Pair]) -> None:
        """Moves the weights of direction toward a teacher's own links. Those say nothing of which pairs are unlinked."""
        pairs = [pair for pair in links if pair[0] in self.usage.concepts and pair[1] in self.usage.concepts]
        if len(pairs) >= MIN_EXAMPLES:
            fitted = fit_logistic(self.features(pairs)[1], np.ones(len(pairs)), self.weights.direction, stiffness=5)
            self.weights = replace(self.weights, direction=fitted)

    def features(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """(pairs, link features) and (pairs, direction features)."""
        rows = [self._features(*pair) for pair in pairs]
        link = np.array([row[0] for row in rows], dtype=float).reshape(-1, len(LINK_FEATURES))
        return link, np.array([row[1] for row in rows], dtype=float).reshape(-1, len(DIRECTION_FEATURES))

    def _features(self, a: str, b: str) -> tuple[list[float], list[float]]:
        usage = self.usage
        defines = a in self._defined_by[b], b in self._defined_by[a]
        names = self._in_name(a, b), self._in_name(b, a)
        introduces = a in self._introduction(b), b in self._introduction(a)
        spread = len(usage.sections[a]) + 1, len(usage.sections[b]) + 1
        shared = len(usage.sections[a] & usage.sections[b])
        link = [
            1,
            any(defines),
            any(names),
            sum(introduces) / 2,
            math.sqrt(_overlap(usage.sentences[a], usage.sentences[b])),
            shared / min(spread),
            _overlap(self._wording[a], self._wording[b]),
            math.log(max(spread)) / math.log(len(usage.members) + 2),
        ]
        direction = [
            _sign(usage.place[a], usage.place[b]),
            _sign(self._first[a], self._first[b]),
            math.log(spread[0] / spread[1]),
            shared / spread[1] - shared / spread[0],
            defines[0] - defines[1],
            names[0] - names[1],
            introduces[0] - introduces[1],
            _sign(len(usage.titles[a].words), len(usage.titles[b].words)),
        ]
        return link, direction

    def _in_name(self, a: str, b: str) -> bool:
        return a in self._named_by[b] or (bool(self._name[a]) and self._name[a] < self._name[b])

    def _introduction(self, key: str) -> Counter[str]:
        home = self.usage.home.get(key)
        return _NOBODY if home is None else self.usage.members.get(self.usage.section_of[home], _NOBODY)


_NOBODY: Counter[str] = Counter()


def fit_logistic(
    features: np.ndarray, labels: np.ndarray, prior: Sequence[float], stiffness: float
) -> tuple[float, ...]:
    """With a Gaussian prior. Each step uses Böhning's bound on the curvature, so unlike Newton's it cannot diverge."""
    weights = np.array(prior, dtype=float)
    step = np.linalg.inv(features.T @ features / 4 + stiffness * np.eye(len(prior)))
    for _round in range(200):
        weights += step @ (features.T @ (labels - _logistic(features @ weights)) - stiffness * (weights - prior))
    return tuple(weights.tolist())


def _logistic(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def _overlap(first: set, second: set) -> float:
    return len(first & second) / math.sqrt((len(first) + 1) * (len(second) + 1))


def _sign(first: float, second: float) -> int:
    return (first < second) - (first > second)
