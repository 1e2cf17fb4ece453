"""Columns that give the outcome away, as against those that merely predict it well.

Each test asks whether one column alone is right on nearly every row. Errors are counted against the smaller side, so
that a rare outcome does not make every column look perfect.
"""

import math
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pathloom.engine.outcomes.columns import texts_of
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.translation import gettext as _

SLIPS = 0.07  # errors for each row of the smaller side; the grade of the term before makes over 0.2
IMPURITY = 0.02  # other outcomes among the filled (or empty) rows, as a share of what chance would put there
FILLED_COVER, EMPTY_COVER = 0.2, 0.5  # of the outcome's rows; a missing mark is often an honest warning
CORRELATION = 0.99  # the grade of the term before reaches 0.96
LEAST_SIDE = 8  # rows; fewer can be split by luck
LEAST_SHARE = 0.02  # of the rows, for one outcome among several
MOST_LEVELS = 60
MOST_CODES = 10  # a number with no more values may stand for categories
LUCK = 1e-6


class Tell(StrEnum):
    EMPTY = "empty"
    VALUES = "values"


@dataclass(frozen=True)
class Leak:
    column: str
    tell: Tell
    outcome: str = ""  # the category that it gives away

    @property
    def reason(self) -> str:
        if self.tell is Tell.EMPTY and self.outcome:
            return _("whether it is empty gives away the outcome “%(outcome)s”") % {"outcome": self.outcome}
        if self.tell is Tell.EMPTY:
            return _("whether it is empty gives the outcome away")
        if self.outcome:
            return _("its values give away the outcome “%(outcome)s”") % {"outcome": self.outcome}
        return _("it is a copy or a recoding of the outcome")


def is_empty(variable: Variable) -> np.ndarray:
    return np.isnan(variable.values) if variable.is_numeric else variable.values == ""


def find_leaks(table: Dataset, target: Variable, groups: np.ndarray | None = None) -> list[Leak]:
    """Of each group one row counts, or whatever is constant within a student would seem to tell her outcome."""
    rows = np.random.default_rng(0).permutation(np.flatnonzero(~is_empty(target)))  # a sorted file would order ties
    if groups is not None:
        rows = rows[np.sort(np.unique(groups[rows], return_index=True)[1])]
    if len(rows) < 2 * LEAST_SIDE:
        return []
    outcomes = target.values[rows]
    texts, places = texts_of(Variable(target.name, target.measure, outcomes))
    sides = _sides(texts, places) if not target.is_numeric or len(texts) <= MOST_CODES else {}
    leaks = []
    for variable in table.variables:
        column = Variable(variable.name, variable.measure, variable.values[rows])
        if leak := _of_category(column, sides) or (_of_number(column, outcomes) if target.is_numeric else None):
            leaks.append(leak)
    return leaks


def _sides(levels: list[str], places: np.ndarray) -> dict[str, np.ndarray]:
    """The rows of each outcome that is common enough to judge by."""
    least, counts = max(LEAST_SIDE, LEAST_SHARE * len(places) * (len(levels) > 2)), np.bincount(places)
    return {level: places == at for at, level in enumerate(levels) if least <= counts[at] <= len(places) - least}


def _codes(column: Variable) -> np.ndarray:
    """An empty cell is a level like any other."""
    return np.unique(column.values, return_inverse=True)[1]


def _has_few_levels(codes: np.ndarray) -> bool:
    return bool(codes.max() < min(MOST_LEVELS, len(codes) / 4))


def _of_category(column: Variable, sides: dict[str, np.ndarray]) -> Leak | None:
    empty, codes = is_empty(column), _codes(column)
    for level, side in sides.items():
        if _only_with(~empty, side, FILLED_COVER):
            return Leak(column.name, Tell.EMPTY, level)
    for level, side in sides.items():
        if _only_with(empty, side, EMPTY_COVER) or _is_near(_errors(empty, side), side):
            return Leak(column.name, Tell.EMPTY, level)
    usual = codes == np.bincount(codes).argmax()  # such as the 0 that stands for no salary
    for level, side in sides.items():
        errors = [_errors(usual, side)]
        if _has_few_levels(codes):
            errors.append(_lookup_errors(codes, side))
        if column.is_numeric:
            errors.append(_threshold_errors(codes[~empty], side[~empty]) + _errors(empty[empty], side[empty]))
        if _is_near(min(errors), side):
            return Leak(column.name, Tell.VALUES, level)
    return None


def _is_near(errors: int, side: np.ndarray) -> bool:
    return bool(errors <= SLIPS * min(side.sum(), (~side).sum()))


def _errors(marked: np.ndarray, side: np.ndarray) -> int:
    """Of taking the marked rows for the side, or for the rest."""
    return int(min((marked != side).sum(), (marked == side).sum()))


def _only_with(marked: np.ndarray, side: np.ndarray, cover: float) -> bool:
    """Whether a good part of the side is marked, and next to nothing else."""
    inside, outside, share = (marked & side).sum(), (marked & ~side).sum(), side.mean()
    pure = outside <= IMPURITY * (1 - share) * (inside + outside)
    return bool(pure and inside >= cover * side.sum() and inside * math.log(share) < math.log(LUCK))


def _lookup_errors(codes: np.ndarray, side: np.ndarray) -> int:
    """Of giving each level its commoner side. A level's only row proves nothing, so it gets the commoner of all."""
    sizes, inside = np.bincount(codes), np.bincount(codes, side)
    alone = inside if side.mean() < 0.5 else sizes - inside
    return int(np.where(sizes > 1, np.minimum(inside, sizes - inside), alone).sum())


def _threshold_errors(codes: np.ndarray, side: np.ndarray) -> int:
    """Of the best cut between two values."""
    inside, outside = np.bincount(codes, side, 1).cumsum(), np.bincount(codes, ~side, 1).cumsum()
    errors = inside + outside[-1] - outside
    return int(min(errors.min(), len(side) - errors.max()))


def _of_number(column: Variable, outcomes: np.ndarray) -> Leak | None:
    empty, codes, order = is_empty(column), _codes(column), np.argsort(outcomes, kind="stable")
    if _is_banding(empty[order].astype(int)):
        return Leak(column.name, Tell.EMPTY)
    if _has_few_levels(codes) and _is_banding(codes[order]):
        return Leak(column.name, Tell.VALUES)
    if column.is_numeric and (~empty).sum() >= max(2 * LEAST_SIDE, FILLED_COVER * len(empty)):
        pair = column.values[~empty], outcomes[~empty]
        if all(map(np.ptp, pair)) and abs(np.corrcoef(_ranks(pair[0]), _ranks(pair[1]))[0, 1]) >= CORRELATION:
            return Leak(column.name, Tell.VALUES)
    return None


def _is_banding(codes: np.ndarray) -> bool:
    """Whether, in the outcome's order, each level is one run of rows, as letter grades are of marks."""
    sizes = np.bincount(codes)
    rest = len(codes) - sizes.max()
    breaks = np.count_nonzero(np.diff(codes)) - (np.count_nonzero(sizes) - 1)
    return bool(rest >= LEAST_SIDE and breaks <= SLIPS * rest)


def _ranks(values: np.ndarray) -> np.ndarray:
    _levels, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (counts.cumsum() - counts / 2)[codes]
