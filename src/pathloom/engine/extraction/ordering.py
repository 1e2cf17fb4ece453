"""The order in which proposed concepts are worth a teacher's time, learning from what she has decided.

A concept's chance of being accepted is the extractor's score, corrected by a ridge logistic regression on her
decisions. It is fitted afresh each time, so an undone decision leaves no trace.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from pathloom.engine.extraction.findings import Found
from pathloom.engine.extraction.language import content_stems

_ROUNDS = 40
_CONNECTED, _COVERING, _NEEDED = 0.15, 0.15, 0.15  # the most that each adds to a concept's value, as a share


@dataclass(frozen=True)
class Scales:
    """How far each family of features may move the log-odds: the spread of its weights' prior."""

    bias: float = 1.0
    score: float = 0.3
    cue: float = 0.5
    word: float = 0.7
    place: float = 0.3
    link: float = 0.5


@dataclass(frozen=True)
class Candidate:
    found: Found
    neighbours: Mapping[str, float] = field(default_factory=dict)  # the confidence of each proposed link, by key
    standards: Collection[str] = ()  # that it may be aligned to


def chances_of(
    candidates: Sequence[Candidate], accepted: Mapping[str, bool], scales: Scales | None = None
) -> dict[str, float]:
    """For each candidate that `accepted` has no verdict on, the chance that she accepts it."""
    scales = scales or Scales()
    keys = [each.found.concept.key for each in candidates]
    scores = np.clip([each.found.score for each in candidates], 0.01, 0.99)
    odds = np.log(scores / (1 - scores))
    decided = np.array([key in accepted for key in keys], dtype=bool)
    if decided.any():
        names: dict[str, int] = defaultdict(lambda: len(names))
        entries: list[float] = []  # flat, since tens of thousands of tuples would keep the garbage collector busy
        for row, (each, own) in enumerate(zip(candidates, odds.tolist(), strict=True)):
            for name, value in _features(each, own, accepted, scales):
                entries += row, names[name], value
        table = np.reshape(entries, (-1, 3))
        rows, columns, values = table[:, 0].astype(int), table[:, 1].astype(int), table[:, 2]
        labels = np.array([accepted.get(key, False) for key in keys], dtype=float)
        seen = decided[rows]
        weights = _fit(rows[seen], columns[seen], values[seen], odds, labels, len(names))
        odds = odds + np.bincount(rows, values * weights[columns], len(keys))
    return {key: chance for key, chance in zip(keys, _sigmoid(odds).tolist(), strict=True) if key not in accepted}


def values_of(
    candidates: Sequence[Candidate],
    accepted: Mapping[str, bool],
    covered: Collection[str] = (),
    scales: Scales | None = None,
) -> dict[str, float]:
    """The chance of each undecided concept, raised by its links, the standards it would cover and its unit's need.

    `covered` are the standards that the course has a concept for.
    """
    chances = chances_of(candidates, accepted, scales)
    filled = Counter(each.found.concept.unit for each in candidates if accepted.get(each.found.concept.key))
    values = {}
    for each in candidates:
        concept = each.found.concept
        if concept.key in chances:
            links = sum(weight for key, weight in each.neighbours.items() if accepted.get(key, True))
            missing = sum(standard not in covered for standard in each.standards)
            bonus = _CONNECTED * links / (links + 2) + _COVERING * missing / (missing + 1)
            values[concept.key] = chances[concept.key] * (1 + bonus + _NEEDED * 3 / (3 + filled[concept.unit]))
    return values


def _features(
    candidate: Candidate, odds: float, accepted: Mapping[str, bool], scales: Scales
) -> Iterator[tuple[str, float]]:
    concept = candidate.found.concept
    words = content_stems(concept.title.main)
    yield "bias", scales.bias
    yield "score", scales.score * odds
    for cue, strength in candidate.found.cues.items():
        yield f"cue {cue}", scales.cue * strength
    yield "has definition", scales.cue * bool(concept.definition)
    yield f"length {min(len(words), 3)}", scales.cue
    for word in dict.fromkeys(words):
        yield f"word {word}", scales.word / math.sqrt(len(words))
    if words:
        yield f"last {words[-1]}", scales.word
    for passage in concept.passages[:1]:
        yield f"file {passage.source}", scales.place
        yield f"section {passage.source} {passage.heading}", scales.word
    for verdict in (True, False):
        links = sum(weight for key, weight in candidate.neighbours.items() if accepted.get(key) is verdict)
        yield f"linked {verdict}", scales.link * math.log1p(links)


def _fit(
    rows: np.ndarray, columns: np.ndarray, values: np.ndarray, odds: np.ndarray, labels: np.ndarray, width: int
) -> np.ndarray:
    """Nesterov's method under a unit normal prior. Each weight's step comes from a bound on its curvature."""
    sizes = np.bincount(rows, np.abs(values), len(odds))
    curvature = 1 + np.bincount(columns, np.abs(values) * sizes[rows], width) / 4
    weights = ahead = np.zeros(width)
    for turn in range(_ROUNDS):
        errors = _sigmoid(odds + np.bincount(rows, values * ahead[columns], len(odds))) - labels
        moved = ahead - (ahead + np.bincount(columns, values * errors[rows], width)) / curvature
        weights, ahead = moved, moved + turn / (turn + 3) * (moved - weights)
    return weights


def _sigmoid(odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(odds / 2)) / 2
