"""Complete rows in an order of their own, so that the order of a file changes no result."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

MOST_GROUPS = 50
ROUNDING = 1e-11  # a relative spread below this is floating-point noise: means of the same answers can differ by it
LARGEST = 1e60  # fourth powers stay finite


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: np.ndarray  # numbers, or a category's positions in `levels`
    levels: tuple[str, ...] | None = None


def numbers(values: np.ndarray, name: str) -> Column:
    try:
        floats = np.asarray(values, dtype=float)
    except ValueError:
        raise NotEstimable(_("“%(name)s” holds words where numbers are needed.") % {"name": name}) from None
    if (np.abs(floats) > LARGEST).any():
        raise NotEstimable(_("“%(name)s” holds a number too large to analyse.") % {"name": name})
    return Column(name, floats)


def category(values: np.ndarray, name: str, levels: Sequence[str] = ()) -> Column:
    """With `levels`, those groups in that order, and any other counts as missing. Otherwise all, in natural order."""
    cells = np.asarray(values).tolist()
    labels = {cell: _label(cell) for cell in set(cells) if cell == cell}
    order = tuple(dict.fromkeys(levels)) or tuple(sorted(set(labels.values()) - {""}, key=_natural))
    positions = {level: position for position, level in enumerate(order)}
    return Column(name, np.array([positions.get(labels.get(cell, ""), np.nan) for cell in cells], dtype=float), order)


def either(values: np.ndarray, name: str, levels: Sequence[str] = ()) -> Column:
    """A category if it holds text or has `levels`, and numbers otherwise."""
    if levels or np.asarray(values).dtype.kind in "OUT":
        return category(values, name, levels)
    return numbers(values, name)


def _label(cell: object) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return "" if cell is None else str(cell)


def _natural(label: str) -> tuple[float, list[str], str]:
    """Numbers by size, then words, with "Year 2" before "Year 10"."""
    size = float(label) if re.fullmatch(r"-?\d+(\.\d+)?", label) else np.inf
    return size, [part.zfill(20) if part.isdecimal() else part.casefold() for part in re.split(r"(\d+)", label)], label


def complete(*columns: Column) -> list[Column]:
    """The rows that lack nothing, sorted. Groups left with no row are dropped."""
    table = np.array([column.values for column in columns])
    table = table[:, ~np.isnan(table).any(axis=0)]
    # Rounded keys come first: a score summed in another order differs in its last bit, and must not change places.
    scale = np.abs(table).max(axis=1, keepdims=True, initial=0)
    rounded = np.round(table / np.where(scale > 0, scale, 1) * np.pi, 9)
    table = table[:, np.lexsort(np.vstack([rounded, table])[::-1])]
    kept = []
    for column, values in zip(columns, table, strict=True):
        if column.levels is None:
            kept.append(Column(column.name, values))
        else:
            present, codes = np.unique(values.astype(int), return_inverse=True)
            kept.append(Column(column.name, codes, tuple(column.levels[position] for position in present)))
    return kept


def split(outcome: Column, group: Column) -> dict[str, np.ndarray]:
    return {level: outcome.values[group.values == code] for code, level in enumerate(group.levels or ())}


def is_constant(values: np.ndarray, scale: float = 0.0) -> bool:
    """`scale` is the size of the numbers that `values` were worked out from, where that is larger."""
    return bool(np.ptp(values) <= max(ROUNDING * max(scale, np.abs(values).max()), 1 / LARGEST))


def require_rows(column: Column, needed: int) -> None:
    if len(column.values) < needed:
        raise NotEstimable(
            _("Too few complete responses for “%(name)s”: %(n)d, where at least %(needed)d are needed.")
            % {"name": column.name, "n": len(column.values), "needed": needed}
        )


def require_variation(column: Column) -> None:
    if column.levels is None:
        if is_constant(column.values):
            raise NotEstimable(_("“%(name)s” does not vary: everyone has the same value.") % {"name": column.name})
    elif len(column.levels) == 1:
        raise NotEstimable(
            _("“%(name)s” has only one group with complete responses, “%(group)s”, so there is nothing to compare.")
            % {"name": column.name, "group": column.levels[0]}
        )
    else:
        require_few_groups(column)


def require_few_groups(column: Column) -> None:
    if len(column.levels or ()) > MOST_GROUPS:
        raise NotEstimable(
            _("“%(name)s” has %(count)d groups, and at most %(most)d can be compared. Is it an id or a measurement?")
            % {"name": column.name, "count": len(column.levels or ()), "most": MOST_GROUPS}
        )


def require_variation_within(samples: dict[str, np.ndarray], name: str) -> None:
    if all(is_constant(sample) for sample in samples.values()):
        raise NotEstimable(
            _("“%(name)s” does not vary within any group, so a difference cannot be tested.") % {"name": name}
        )


def lone_groups(samples: dict[str, np.ndarray], name: str) -> list[str]:
    """A sentence for each group of one."""
    return [
        _("Group “%(group)s” has only one response for “%(name)s”, so its spread is unknown.")
        % {"group": level, "name": name}
        for level, sample in samples.items()
        if len(sample) == 1
    ]
