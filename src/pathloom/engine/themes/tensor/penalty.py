"""The penalty that keeps a class out of a cocoon: on what is used often, and on one subject filling a list."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

NOTCHES = (0.0, 0.25, 0.5, 0.75, 1.0)
DEFAULT_BREADTH = 0.5
NO_RESOURCE = -1  # fills a list for which too few are left
# The exponents at full breadth.
FREQUENCY, DOMINANCE = 0.8, 0.5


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

    def tally(self, lists: np.ndarray) -> np.ndarray:
        """(lists, subjects): how many of each list's resources are of each subject."""
        tally = np.zeros((len(lists), self.count))
        row, place = np.nonzero(lists != NO_RESOURCE)
        np.add.at(tally, (row[:, None], self.codes[lists[row, place]]), self.shares[lists[row, place]])
        return tally


def broad_lists(scores: np.ndarray, uses: np.ndarray, subjects: Subjects, breadth: float, length: int) -> np.ndarray:
    """(rows of `scores`, at most `length`), best first. A score of -inf is never listed, and ties go to the earlier.

    A score is divided by (1 + uses) ** (FREQUENCY * breadth) and by crowding ** (DOMINANCE * breadth). Crowding is how
    many resources of its own subjects the list would hold with it, so a list is filled one place at a time.
    """
    rows, length = np.arange(len(scores)), min(length, scores.shape[1])
    scores = _lowered(scores, (1.0 + uses) ** (FREQUENCY * breadth))
    lists, listed = np.zeros((len(scores), length), np.intp), np.zeros((len(scores), subjects.count))
    alone = (subjects.shares**2).sum(axis=1)
    for place in range(length):
        left = scores
        if breadth and subjects.count > 1:
            crowding = alone + (listed[:, subjects.codes] * subjects.shares).sum(axis=2)
            left = _lowered(scores, crowding ** (DOMINANCE * breadth))
        best = left.argmax(axis=1)
        lists[:, place] = np.where(scores[rows, best] > -np.inf, best, NO_RESOURCE)
        scores[rows, best] = -np.inf
        np.add.at(listed, (rows[:, None], subjects.codes[best]), subjects.shares[best])
    return lists


def _lowered(scores: np.ndarray, divisor: np.ndarray) -> np.ndarray:
    """Dividing would raise a score that is below zero."""
    return np.where(scores > 0, scores / divisor, scores * divisor)
