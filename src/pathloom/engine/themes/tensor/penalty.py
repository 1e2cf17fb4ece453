"""The penalty that keeps a class out of a cocoon: on what is used often, and on one subject filling a list."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pathloom.engine.recommend.lists import NO_ITEM, best_items

NOTCHES = (0.0, 0.25, 0.5, 0.75, 1.0)
DEFAULT_BREADTH = 0.5
NO_RESOURCE = NO_ITEM  # fills a list for which too few are left
# The exponents at full breadth. Larger ones reverse the order of popularity, which narrows the lists again.
USE, PROMINENCE, DOMINANCE = 0.24, 0.74, 0.5
_ROUNDS, _STEP = 16, 0.15  # of damping, at full breadth
_OBSCURE = 0.25  # of the mean prominence; anything fainter gains no more


@dataclass(frozen=True, eq=False)
class Subjects:
    """How each resource divides among subjects. Those that name none share one nameless subject."""

    codes: np.ndarray  # (resources, the most subjects that one has)
    shares: np.ndarray  # the same shape; a row sums to 1

    @classmethod
    def of(cls, subjects: Sequence[Sequence[str]]) -> "Subjects":
        """A subject that is named twice for a resource has twice the share."""
        counted = [Counter(own or [""]) for own in subjects]
        shape, places = (len(counted), max(map(len, counted), default=1)), dict[str, int]()
        codes, shares = np.zeros(shape, np.intp), np.zeros(shape)
        for row, own in enumerate(counted):
            codes[row, : len(own)] = [places.setdefault(name, len(places)) for name in own]
            shares[row, : len(own)] = [count / own.total() for count in own.values()]
        return cls(codes, shares)

    @property
    def count(self) -> int:
        return int(self.codes.max(initial=0)) + 1

    @cached_property
    def mixes(self) -> tuple["Subjects", np.ndarray]:
        """The distinct rows, which are few, and each resource's place among them."""
        rows = np.hstack([self.codes, self.shares])
        _rows, first, mix = np.unique(rows, axis=0, return_index=True, return_inverse=True)
        return Subjects(self.codes[first], self.shares[first]), mix.ravel()

    def dominance(self, lists: np.ndarray) -> float | None:
        """The mean share of a list that its largest subject takes. None where there is but one subject."""
        row, place = np.nonzero(lists != NO_RESOURCE)
        if self.count < 2 or not len(row):
            return None
        cells, cell = np.unique(row[:, None] * self.count + self.codes[lists[row, place]], return_inverse=True)
        largest, sizes = np.zeros(len(lists)), np.bincount(row, minlength=len(lists))
        np.maximum.at(largest, cells // self.count, np.bincount(cell.ravel(), self.shares[lists[row, place]].ravel()))
        return float(np.mean(largest[sizes > 0] / sizes[sizes > 0]))


def strength(breadth: float) -> float:
    """The share of each exponent that applies. The first turn of the dial costs least, so it goes furthest."""
    return breadth ** (2 / 3)


def subdued(rows: np.ndarray, breadth: float, among: np.ndarray) -> np.ndarray:
    """Resources' rows in a model, shortened by their prominence: their length beside that of the mean row `among`.

    A long row is offered to everyone. Penalising use alone would send everyone to the same few rare resources instead.
    """
    usual = np.linalg.norm(among, axis=1).mean() if among.any() else 1
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True) / usual, _OBSCURE) ** (
        PROMINENCE * strength(breadth)
    )


def broad_lists(scores: np.ndarray, uses: np.ndarray, subjects: Subjects, breadth: float, length: int) -> np.ndarray:
    """(rows of `scores`, at most `length`), best first. A score of -inf is never listed, and ties go to the earlier.

    At full strength a score is divided by (1 + uses / their mean) ** USE and by crowding ** DOMINANCE. Crowding is how
    many resources of its own subjects the list would hold with it, so a list is filled one place at a time.
    """
    rows, length = np.arange(len(scores)), min(length, scores.shape[1])
    scores = _lowered(scores, (1 + uses / max(uses.mean(), 1)) ** (USE * strength(breadth)))
    if not breadth or subjects.count < 2:
        return best_items(scores, length, np.arange(scores.shape[1]))
    lists, listed = np.zeros((len(scores), length), np.intp), np.zeros((len(scores), subjects.count))
    mixes, mix = subjects.mixes
    for place in range(length):
        crowding = ((listed[:, mixes.codes] + mixes.shares) * mixes.shares).sum(axis=2)
        best = _lowered(scores, (crowding ** (DOMINANCE * strength(breadth)))[:, mix]).argmax(axis=1)
        lists[:, place] = np.where(scores[rows, best] > -np.inf, best, NO_RESOURCE)
        scores[rows, best] = -np.inf
        np.add.at(listed, (rows[:, None], subjects.codes[best]), subjects.shares[best])
    return lists


def _lowered(scores: np.ndarray, divisor: np.ndarray) -> np.ndarray:
    """Dividing would raise a score that is below zero."""
    return np.where(scores > 0, scores / divisor, scores * divisor)


def damping(scores: np.ndarray, uses: np.ndarray, subjects: Subjects, breadth: float, length: int) -> np.ndarray:
    """A divisor for each resource, raised round by round while it is on more than its share of the lists.

    The fixed exponents may overshoot. This answers to the lists themselves, so it corrects them either way.
    """
    divisors = np.ones(scores.shape[1])
    for _round in range(round(_ROUNDS * breadth)):
        lists = broad_lists(scores / divisors, uses, subjects, breadth, length)
        offers = np.bincount(lists[lists != NO_RESOURCE], minlength=len(divisors))
        divisors *= ((1 + offers) / (1 + offers.mean())) ** _STEP
    return divisors
