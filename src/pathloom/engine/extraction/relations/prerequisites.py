"""The chance that one concept is a prerequisite of another: P(the two are linked) times P(it comes first, if they are).

Both are logistic. The first reads features that are the same both ways round, the second features that change sign,
so a pair and its reverse never add up to more than 1. "Reference" is the reference distance of Liang et al. (2015).
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.extraction.language import content_stems
from pathloom.engine.extraction.relations.contexts import context_vectors
from pathloom.engine.extraction.relations.habits import Habits, Pair
from pathloom.engine.extraction.relations.regression import logistic
from pathloom.engine.extraction.relations.usage import Usage

LINK_FEATURES = ("bias", "defines", "names", "introduces", "sentences", "sections", "wording", "common", "context")
DIRECTION_FEATURES = ("order", "first use", "spread", "reference", "defines", "names", "introduces", "length")
MIN_EXAMPLES = 10  # of a teacher's own links, before they move the weights
_NOBODY: Counter[str] = Counter()
_WINDOW, _ALIKE = (
    200,
    5,
)  # of so many concepts before one, those whose contexts are most like its own are candidates too
_NEIGHBOURS = 12  # candidates that a concept takes from the section that introduces it, and again from its sentences


@dataclass(frozen=True)
class Weights:
    link: tuple[float, ...]
    direction: tuple[float, ...]


# Printed by `benchmarks/prerequisites.py --fit`, from model-labelled pairs in four CC BY books.
DEFINED = Weights(
    link=(-2.91, 2.34, 2.16, 0.65, 0.22, 1.69, 2.27, 0.71, -0.49),
    direction=(1.1, 0.36, 0.83, 0.23, 1.38, 0.33, 0.37, 0.4),
)
UNDEFINED = Weights(
    link=(-2.56, 1.0, 1.27, 0.01, -0.28, 1.58, 1.99, 1.64, 0.92),
    direction=(1.09, 0.34, 1.09, 0.3, 0.77, 0.34, 0.39, 0.35),
)


class Scorer:
    def __init__(self, usage: Usage) -> None:
        self.usage = usage
        self._habits: Habits | None = None
        self._contexts = context_vectors(usage)
        self._defined_by = {key: {span.key for span in usage.explanation(key)} for key in usage.concepts}
        self._named_by = {key: {span.key for span in each.spans} for key, each in usage.titles.items()}
        self._name = {key: set(content_stems(each.text)) for key, each in usage.titles.items()}
        self._wording = {key: {*content_stems(each.text), *self._name[key]} for key, each in usage.definitions.items()}
        self._first = {key: min(own, default=math.inf) for key, own in usage.sections.items()}

    def candidates(self) -> list[Pair]:
        """The pairs worth scoring, each in teaching order: a bounded number for each concept."""
        usage, pairs, keys = self.usage, set(), list(self.usage.concepts)
        for row, key in enumerate(keys):
            start = max(0, row - _WINDOW)
            cosines = self._contexts[start:row] @ self._contexts[row]
            pairs |= {(keys[start + at], key) for at in np.argsort(cosines, kind="stable")[-_ALIKE:] if cosines[at] > 0}
            beside = Counter(span.key for at in sorted(usage.sentences[key]) for span in usage.spans[at])
            near = [*beside.most_common(_NEIGHBOURS), *self._introduction(key).most_common(_NEIGHBOURS)]
            for other in {*self._defined_by[key], *self._named_by[key], *dict(near)} - {key}:
                pairs.add((other, key) if usage.place[other] < usage.place[key] else (key, other))
        return sorted(pairs, key=lambda pair: (usage.place[pair[1]], usage.place[pair[0]]))

    def chances(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """For each pair, and for its reverse."""
        link, direction = self._odds(pairs)
        if self._habits:
            link, direction = self._habits.adjust(pairs, link, direction)
        return logistic(link) * logistic(direction), logistic(link) * logistic(-direction)

    def learn_from(self, links: Iterable[Pair]) -> None:
        """From a teacher's own links, once there are enough of them."""
        place = self.usage.place
        pairs = sorted({(head, tail) for head, tail in links if head in place and tail in place and head != tail})
        if len(pairs) >= MIN_EXAMPLES:
            self._habits = Habits(pairs, list(place), self._odds)

    def _odds(self, pairs: Sequence[Pair]) -> tuple[np.ndarray, np.ndarray]:
        """As logarithms. Concepts without definitions, as on most slides, have weights of their own."""
        link, direction = self.features(pairs)
        defined = np.array([sum(bool(self.usage.concepts[key].definition) for key in pair) / 2 for pair in pairs])
        return (
            defined * (link @ DEFINED.link) + (1 - defined) * (link @ UNDEFINED.link),
            defined * (direction @ DEFINED.direction) + (1 - defined) * (direction @ UNDEFINED.direction),
        )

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
            max(0, float(self._contexts[usage.place[a]] @ self._contexts[usage.place[b]])),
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


def _overlap(first: set, second: set) -> float:
    return len(first & second) / math.sqrt((len(first) + 1) * (len(second) + 1))


def _sign(first: float, second: float) -> int:
    return (first < second) - (first > second)
