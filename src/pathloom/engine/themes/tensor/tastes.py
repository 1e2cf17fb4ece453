"""A class's fitted tensor as the site keeps it, and how well anything fits anyone, seen or not. NumPy alone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from functools import cached_property
from typing import Any

import numpy as np

from pathloom.engine.themes.tensor.penalty import NOTCHES, subdued
from pathloom.engine.themes.tensor.records import LEARNER, RESOURCE, TAG

MODEL_SHARE = 0.7  # of a fit; the rest is the match of tags, so that what a student says today counts at once
FLOOR = 0.05  # added to a fit, so that the penalty also orders what fits nobody
_STATED = 0.5  # the weight of a known learner's tags, beside her records
_FAINT = 0.2  # a best score below this is not scaled up to a full fit


@dataclass(frozen=True)
class Learner:
    id: str
    tags: tuple[str, ...] = ()  # her concepts, stage and ways of working


@dataclass(frozen=True)
class Candidate:
    """A theme or a resource."""

    id: str
    tags: tuple[str, ...] = ()
    subjects: tuple[str, ...] = ()  # one for each of its concepts, so that repeats give the shares
    uses: int = 0  # how many of the class have had it; the model's own count stands if that is larger


@dataclass(frozen=True)
class Notch:
    breadth: float
    accuracy: float  # the share of a student's held-out resources that her list finds, on average
    low: float  # its 95% interval
    high: float
    coverage: float  # the share of the resources that are on somebody's list
    dominance: float | None  # the share of a list that its largest subject takes; None without subjects
    applied: float  # the breadth of the penalty at this notch: less, where more would narrow the lists
    damped: bool = False  # by `Tastes.damping` too


@dataclass(frozen=True)
class Dial:
    """What the penalty costs and gains on the class's own held-out records."""

    notches: tuple[Notch, ...]  # one for each of NOTCHES
    popular: Notch  # the most used resources, to compare with
    length: int  # of the lists
    learners: int  # who had something held out
    held_out: int  # pairs of learner and resource

    @property
    def gains(self) -> bool:
        return self.notches[-1].coverage > self.notches[0].coverage

    @property
    def stalls(self) -> bool:
        return len({notch.coverage for notch in self.notches}) < len(self.notches)

    def nearest(self, breadth: float) -> Notch:
        return min(self.notches, key=lambda notch: abs(notch.breadth - breadth))


@dataclass(frozen=True, eq=False)
class Tastes:
    names: tuple[tuple[str, ...], ...]  # of the learners, the resources and the tags
    learners: np.ndarray  # (learners, rank) times a resource's row, this is her score for it
    resources: np.ndarray  # (resources, rank)
    tags: np.ndarray  # (tags, rank) the mean resource of each tag's records
    rarity: np.ndarray  # (tags,) how much a tag tells
    uses: np.ndarray  # (resources,) by how many learners
    dial: Dial | None = None  # None: not enough evidence
    damping: np.ndarray | None = None  # (NOTCHES, resources) divisors, large for what is on many students' lists

    @classmethod
    def empty(cls) -> "Tastes":
        rows = np.zeros((0, 1))
        return cls(((), (), ()), rows, rows, rows, np.zeros(0), np.zeros(0))

    def to_parts(self) -> dict[str, Any]:
        parts = {field.name: value for field in fields(self) if (value := getattr(self, field.name)) is not None}
        return parts | {"dial": self.dial and asdict(self.dial)}

    @classmethod
    def from_parts(cls, parts: dict[str, Any]) -> "Tastes":
        if dial := parts["dial"]:
            notches = tuple(Notch(**each) for each in dial["notches"])
            dial = Dial(**dial | {"notches": notches, "popular": Notch(**dial["popular"])})
        arrays = {name: value for name, value in parts.items() if name not in ("names", "dial")}
        return cls(tuple(map(tuple, parts["names"])), **arrays, dial=dial)

    def uses_of(self, candidates: Sequence[Candidate]) -> np.ndarray:
        places = self._places[RESOURCE]
        return np.array([max(each.uses, self.uses[places[each.id]] if each.id in places else 0) for each in candidates])

    def damping_of(self, candidates: Sequence[Candidate], notch: Notch) -> np.ndarray:
        if self.damping is None or not notch.damped:
            return np.ones(len(candidates))
        places, row = self._places[RESOURCE], self.damping[NOTCHES.index(notch.applied)]
        return np.array([row[places[each.id]] if each.id in places else 1 for each in candidates])

    def scores(self, learners: Sequence[Learner], candidates: Sequence[Candidate], breadth: float = 0) -> np.ndarray:
        """(learners, candidates), where 1 is her best among the fitted resources.

        What the model has not seen is folded in: it stands at the mean of the resources that have its tags.
        """
        leanings = _unit(np.array([self._through(each.tags) for each in learners]))
        for row, learner in enumerate(learners):
            if (at := self._places[LEARNER].get(learner.id)) is not None:
                leanings[row] = _unit(self.learners[at]) + _STATED * leanings[row]
        fitted, asked = (subdued(rows, breadth, self.resources) for rows in (self.resources, self._rows(candidates)))
        return leanings @ asked.T / (leanings @ fitted.T).max(axis=1, keepdims=True, initial=_FAINT)

    @cached_property
    def _places(self) -> list[dict[str, int]]:
        return [{name: at for at, name in enumerate(own)} for own in self.names]

    def _rows(self, candidates: Sequence[Candidate]) -> np.ndarray:
        known = self._places[RESOURCE]
        return np.array(
            [self.resources[known[it.id]] if it.id in known else self._through(it.tags) for it in candidates]
        )

    def _through(self, tags: Sequence[str]) -> np.ndarray:
        places = self._places[TAG]
        known = {places[tag]: weight for tag, weight in _weights(tags).items() if tag in places}
        if not known:
            return np.zeros(self.tags.shape[1])
        return np.average(self.tags[list(known)], axis=0, weights=self.rarity[list(known)] * list(known.values()))


def fits(
    learners: Sequence[Learner], candidates: Sequence[Candidate], tastes: Tastes, breadth: float = 0
) -> tuple[np.ndarray, np.ndarray]:
    """The parts of each fit (learners, candidates) that come from matching tags and from the model.

    Each learner's scores are scaled to her best, so that in a group the busiest member has no more say than the rest.
    """
    matched = _scaled(_matches(learners, candidates))
    modelled = _scaled(tastes.scores(learners, candidates, breadth))
    share = MODEL_SHARE * modelled.max(axis=1, keepdims=True)
    return (1 - share) * matched, MODEL_SHARE * modelled


def _unit(rows: np.ndarray) -> np.ndarray:
    """A row that the factors all but miss stays small."""
    return rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 0.01)


def _scaled(scores: np.ndarray) -> np.ndarray:
    scores = np.where(scores > 1e-6, scores, 0)  # below this lies rounding
    return scores / scores.max(axis=1, keepdims=True, initial=_FAINT)


def _matches(learners: Sequence[Learner], candidates: Sequence[Candidate]) -> np.ndarray:
    """Each kind of tag (the part before the colon) counts alike, so that many concepts never drown one preference."""
    holders: dict[str, list[tuple[int, float]]] = {}
    for at, candidate in enumerate(candidates):
        for tag, weight in _weights(candidate.tags).items():
            holders.setdefault(tag, []).append((at, weight))
    columns = {tag: tuple(map(np.array, zip(*own, strict=True))) for tag, own in holders.items()}
    matches = np.zeros((len(learners), len(candidates)))
    for row, learner in zip(matches, learners, strict=True):
        for tag, weight in _weights(learner.tags).items():
            if tag in columns:
                row[columns[tag][0]] += weight * columns[tag][1]
    return matches


def _weights(tags: Sequence[str]) -> dict[str, float]:
    kinds = {tag: tag[: tag.find(":") + 1] for tag in tags}
    counts = Counter(kinds.values())
    return {tag: counts[kind] ** -0.5 for tag, kind in kinds.items()}
