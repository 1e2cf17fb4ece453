"""From a table's columns to a model's inputs. Everything here is fitted on the training rows alone."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from pathloom.engine.outcomes.cases import OUTLYING, Cases
from pathloom.engine.outcomes.columns import keys_of, numbers_of, short_text
from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

FEWEST_OF_A_LEVEL, MOST_LEVELS = 5, 60  # rarer categories have no input of their own
MOST_DERIVED = 12  # shares, and as many trends
MOST_INPUTS, MOST_CELLS = 2_000, 100_000_000  # cells are rows times inputs, with ten for each class
SKEWED = 2.0
Cells = Mapping[str, np.ndarray]  # numbers, or a category's places among its `known` values
UNKNOWN = -1


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    typical: float  # the median, or the commonest value (for words, its place among `known`)
    shown: str  # the typical value, as the table has it
    known: tuple[str, ...] = ()  # a category's keys; none for numbers
    codes: tuple[float, ...] = ()  # all the values of numbers that stand for categories
    bounds: tuple[float, float] = (0.0, 0.0)  # of the numbers seen
    has_gaps: bool = False


@dataclass(frozen=True)
class Amount:
    """One input from a column, a share of two or a change between two: filled, pulled in, and scaled."""

    operation: str
    columns: tuple[str, ...]
    fill: float
    low: float
    high: float
    knee: float  # beyond this distance from `fill` a long tail is shortened to its logarithm; 0 for none
    centre: float = 0.0
    spread: float = 1.0

    def encode(self, cells: Cells) -> np.ndarray:
        values = _derive(self.operation, self.columns, cells)
        values = np.clip(np.where(np.isnan(values), self.fill, values), self.low, self.high) - self.fill
        return ((np.arcsinh(values / self.knee) if self.knee else values) - self.centre)[:, None] / self.spread


@dataclass(frozen=True)
class Levels:
    """An input for each common value of a column. An unknown category counts as the mix of them all."""

    columns: tuple[str, ...]
    values: tuple[float, ...]
    shares: tuple[float, ...]
    worded: bool

    def encode(self, cells: Cells) -> np.ndarray:
        values = cells[self.columns[0]][:, None]
        inputs = (values == np.array(self.values)) - np.array(self.shares, np.float32)
        return inputs * (values != UNKNOWN) if self.worded else inputs


@dataclass(frozen=True, eq=False)
class Preparation:
    columns: tuple[Column, ...]
    amounts: tuple[Amount, ...]
    levels: tuple[Levels, ...]

    @cached_property
    def blocks(self) -> list[tuple[Amount | Levels, slice]]:
        """Each with its place among the inputs."""
        ends = np.cumsum([0, *[1] * len(self.amounts), *(len(each.values) for each in self.levels)]).tolist()
        blocks: list[Amount | Levels] = [*self.amounts, *self.levels]
        return [(block, slice(*span)) for block, span in zip(blocks, pairwise(ends), strict=True)]

    @property
    def width(self) -> int:
        return self.blocks[-1][1].stop if self.blocks else 0

    def read(self, table: Dataset) -> dict[str, np.ndarray]:
        if lacking := [f"“{column.name}”" for column in self.columns if column.name not in table.by_name]:
            raise InputError(
                _("The model needs columns that the table lacks: %(names)s.") % {"names": comma_list(lacking)}
            )
        return {column.name: _read(column, table.by_name[column.name]) for column in self.columns}

    def encode(self, cells: Cells, rows: int) -> np.ndarray:
        """(rows, width), float32."""
        inputs = np.empty((rows, self.width), np.float32)
        for block, place in self.blocks:
            inputs[:, place] = block.encode(cells)
        return inputs

    def to_parts(self) -> dict[str, Any]:
        return {name: [dict(vars(each)) for each in getattr(self, name)] for name in ("columns", "amounts", "levels")}

    @classmethod
    def from_parts(cls, parts: Mapping[str, Any]) -> "Preparation":
        def revive(kind: Any, name: str) -> tuple[Any, ...]:
            return tuple(
                kind(**{key: tuple(value) if isinstance(value, list) else value for key, value in each.items()})
                for each in parts[name]
            )

        return cls(revive(Column, "columns"), revive(Amount, "amounts"), revive(Levels, "levels"))


def prepare(cases: Cases) -> tuple[Preparation, list[str]]:
    """With a note on each column that was left out."""
    columns, amounts, levels, notes, numbers = [], [], [], [], {}
    for variable in cases.table.variables:
        name = variable.name
        values = numbers_of(variable) if variable.is_numeric else keys_of(variable)[1].astype(float)
        seen, counts = np.unique(values[~np.isnan(values)], return_counts=True)
        gaps = int(len(values) - counts.sum())
        if len(seen) + bool(gaps) < 2:
            notes.append(_("“%(column)s” was left out: it is the same in every row.") % {"column": name})
        elif _identifies(variable, seen, counts):
            notes.append(_("“%(column)s” was left out: it names rows rather than describes them.") % {"column": name})
        elif not variable.is_numeric:
            known, commonest = keys_of(variable)[0], seen[counts.argmax()]
            shown = str(variable.values[np.argmax(values == commonest)]).strip()
            columns.append(Column(name, variable.label, float(commonest), shown, tuple(known), has_gaps="" in known))
            levels.append(_levels(name, seen, counts, len(values), worded=True))
        else:
            few = 3 <= len(seen) <= min(MOST_LEVELS, counts.sum() / 10) and not (seen % 1).any()
            ragged = few and variable.measure == Measure.NUMBER and _are_ragged(seen, counts)
            coded = ragged and _are_sparse(seen)
            typical = float(seen[counts.argmax() if coded else np.searchsorted(counts.cumsum(), counts.sum() / 2)])
            shown = variable.value_labels.get(typical, short_text(typical))
            codes, bounds = tuple(seen.tolist()) if coded else (), (float(seen[0]), float(seen[-1]))
            columns.append(Column(name, variable.label, typical, shown, (), codes, bounds, bool(gaps)))
            if ragged or (few and _bends(values, cases)):
                levels.append(_levels(name, seen, counts, len(values), worded=False))
            if len(seen) > 2 and not coded:
                numbers[name] = values
            amounts += [_amount(operation, (name,), {name: values}) for operation in ["value", "gap"][: 1 + bool(gaps)]]
    amounts += [_amount("share", pair, numbers) for pair in _parts_and_wholes(numbers)]
    amounts += [_amount("change", pair, numbers) for pair in list(_sequels(numbers))[:MOST_DERIVED]]
    preparation = Preparation(tuple(columns), tuple(amounts), tuple(levels))
    if preparation.width > MOST_INPUTS or len(cases) * (preparation.width + 10 * len(cases.classes)) > MOST_CELLS:
        raise InputError(_("The table is too large for a model. Leave out some rows, or columns of many categories."))
    return preparation, notes


def _read(column: Column, variable: Variable) -> np.ndarray:
    if not column.known:
        return numbers_of(variable)
    keys, place = keys_of(variable)
    places = {key: place for place, key in enumerate(column.known)}
    return np.array([places.get(key, UNKNOWN) for key in keys], float)[place]


def _derive(operation: str, columns: tuple[str, ...], cells: Cells) -> np.ndarray:
    first, last = cells[columns[0]], cells[columns[-1]]
    match operation:
        case "gap":
            return np.isnan(first).astype(float)
        case "share":
            return first / np.where(last == 0, 1, last)
        case "change":
            return last - first
    return first


def _amount(operation: str, columns: tuple[str, ...], cells: Cells) -> Amount:
    values = _derive(operation, columns, cells)
    ordered = np.sort(values[~np.isnan(values)]) if not np.isnan(values).all() else np.zeros(1)
    outlying = min(1 + len(ordered) // OUTLYING, (len(ordered) - 1) // 2)
    fill, low, high = (float(ordered[place]) for place in (len(ordered) // 2, outlying, -1 - outlying))
    if low == high:
        low, high = float(ordered[0]), float(ordered[-1])
    inside = np.clip(ordered, low, high)
    if ((inside == low) | (inside == high)).all():  # on the scale of a category, so that a rare flag is not blown up
        return Amount(
            operation, columns, fill, low, high, 0.0, float(inside.mean() - fill), (high - low) / 2**0.5 or 1.0
        )
    deviations = (inside - inside.mean()) / inside.std()
    knee = float(np.abs(inside - fill).mean()) if abs(np.mean(deviations**2 * deviations)) > SKEWED else 0.0
    plain = Amount(operation, columns, fill, low, high, knee).encode(cells)
    return Amount(operation, columns, fill, low, high, knee, float(plain.mean()), float(plain.std()))


def _levels(name: str, seen: np.ndarray, counts: np.ndarray, rows: int, *, worded: bool) -> Levels:
    common = np.sort(np.argsort(-counts, kind="stable")[:MOST_LEVELS])
    common = common[counts[common] >= FEWEST_OF_A_LEVEL]
    return Levels((name,), tuple(seen[common].tolist()), tuple((counts[common] / rows).tolist()), worded)


def _identifies(variable: Variable, seen: np.ndarray, counts: np.ndarray) -> bool:
    """Words that hardly repeat, or serial numbers."""
    if not variable.is_numeric:
        return bool(counts.max() < FEWEST_OF_A_LEVEL)
    rows = len(variable.values)
    return bool(len(seen) == rows and not (seen % 1).any() and seen[-1] - seen[0] < 2 * rows)


def _are_sparse(seen: np.ndarray) -> bool:
    """Whole numbers that skip most of the steps between them, so that a new one lies on no scale."""
    return bool(seen[-1] - seen[0] > 3 * len(seen) * math.gcd(*map(int, np.diff(seen))))


def _bends(values: np.ndarray, cases: Cases) -> bool:
    """Whether the outcome at each value is far from any straight line: a lack-of-fit test at about p = 0.001."""
    known = ~np.isnan(values)
    _seen, place, counts = np.unique(values[known], return_inverse=True, return_counts=True)
    truth, centred, freedom = cases.truth[known], values[known] - values[known].mean(), len(counts) - 2
    for outcome in [truth == each for each in range(len(cases.classes))] or [truth]:
        errors = outcome - outcome.mean() - centred * (centred @ outcome) / (centred @ centred)
        explained = np.bincount(place, errors) ** 2 @ (1 / counts)
        if explained > (freedom + 4 * (2 * freedom) ** 0.5 + 4) * errors.var() + 1e-9 * outcome.var():
            return True
    return False


def _are_ragged(seen: np.ndarray, counts: np.ndarray) -> bool:
    """Counts and marks grow commoner towards a peak and rarer after it. Codes are common and rare in no order."""
    steps = np.diff(seen)
    skips = np.flatnonzero(steps > math.gcd(*map(int, steps))) + 1
    heights = np.sqrt(np.concatenate([[0], np.insert(counts, skips, 0), [0]]))  # chance moves a root by about 0.5
    climbs = np.diff(heights)
    return bool(climbs[climbs > 2].sum() > 2.5 * heights.max())


def _parts_and_wholes(numbers: Cells) -> list[tuple[str, str]]:
    """Counts of which one never passes the other and often equals it, such as units passed and units taken."""
    counts = {name: values for name, values in numbers.items() if not (values < 0).any() and not (values % 1 > 0).any()}
    names, found = list(counts), []
    first = np.array([values[:: 1 + len(values) // 200] for values in counts.values()])  # rules most pairs out cheaply
    for place, part in enumerate(names):
        for whole in (names[each] for each in np.flatnonzero(~(first[place] > first).any(axis=1))):
            full = np.mean((counts[part] == counts[whole]) & (counts[part] > 0))
            if full > 0.1 and (counts[part] < counts[whole]).any() and not (counts[part] > counts[whole]).any():
                found.append((-full, part, whole))
    return [(part, whole) for _full, part, whole in sorted(found)[:MOST_DERIVED]]


_TURN = re.compile(r"(\d+)(?:st|nd|rd|th)?|(?<=第)([一二三四五六七八九])")


def _sequels(numbers: Cells) -> Iterator[tuple[str, str]]:
    """The last two of columns whose names differ only in a number, such as "G1" and "G2", or 第一学期 and 第二学期."""
    series = defaultdict(list)
    for name in numbers:
        if turns := [int(digits or "一二三四五六七八九".index(sign) + 1) for digits, sign in _TURN.findall(name)]:
            series[_TURN.sub("#", name)].append((turns, name))
    for members in series.values():
        if len(members) > 1:
            (_turn, before), (_next, after) = sorted(members)[-2:]
            yield before, after
