"""A file of past cases, ready to learn from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pathloom.engine.outcomes import FEWEST_ROWS
from pathloom.engine.outcomes.columns import numbers_of
from pathloom.engine.outcomes.leaks import is_empty
from pathloom.engine.outcomes.screening import Screened, screen
from pathloom.engine.surveys.dataset import Dataset, Variable
from pathloom.errors import InputError
from pathloom.formats.outcomes.reading import Cells, read_cells, typed, typed_like
from pathloom.formats.outcomes.values import level_key
from pathloom.translation import gettext as _

TELLING_ROWS = 5  # so many new rows, all odd in one way, are no accident


@dataclass(frozen=True)
class Choices:
    """What the user says of the columns."""

    target: str
    positive: str | None = None
    drop: Sequence[str] = ()
    keep: Sequence[str] = ()  # though they look like leaks or identifiers
    protect: Sequence[str] = ()
    categories: Sequence[str] = ()  # though they hold numbers
    group: str = ""


@dataclass(frozen=True, eq=False)
class Past:
    cells: Cells
    target: Variable
    positive: str | None  # as the file spells it
    screened: Screened
    dropped: tuple[str, ...]
    notes: tuple[str, ...]

    @property
    def file(self) -> str:
        return self.cells.file


def read_past(path: Path, choices: Choices) -> Past:
    named = [choices.target, *choices.drop, *choices.keep, *choices.protect, *choices.categories, choices.group]
    cells = read_cells(path, named)
    name = cells.require(choices.target)
    drop, keep, protect, categories = (
        [cells.require(each) for each in names]
        for names in (choices.drop, choices.keep, choices.protect, choices.categories)
    )
    if name in drop:
        raise InputError(_("“%(name)s” is the target, so it cannot be dropped.") % {"name": name})
    table = typed(cells, categories)
    group = table.by_name[cells.require(choices.group)] if choices.group else None
    target = table.by_name[name]
    screened = screen(table, target, protect=protect, keep=keep, drop=drop, group=group)
    _check_features(cells, screened, keep)
    positive = choices.positive
    if positive is not None and not target.is_numeric:
        positive = {level_key(level): level for level in set(target.values)}.get(level_key(positive), positive)
    return Past(cells, target, positive, screened, tuple(drop), table.notes)


def _check_features(cells: Cells, screened: Screened, keep: Sequence[str]) -> None:
    if kept := [name for name in keep if name in screened.protected.by_name]:
        message = _("“%(name)s” cannot be kept: gender, age and origin are never features.")
        raise InputError(message % {"name": kept[0]})
    if not screened.features.variables and len(cells.rows) >= FEWEST_ROWS:
        reasons = "".join(f" “{each.column}”: {each.reason}." for each in screened.left_out[:12])
        raise InputError(_("%(file)s has no column left to learn from.") % {"file": cells.file} + reasons)


def read_new(path: Path, past: Past) -> Dataset:
    """The cases to predict."""
    cells = read_cells(path, past.cells.columns)
    cells.before = past.cells
    if cells.rows[-1] - cells.rows[0] >= len(cells.rows):
        cells.notes.append(_("%(file)s has blank rows, which are not counted.") % {"file": cells.file})
    new = typed_like(cells, past.screened.features)
    notes = []
    for before, now in zip(past.screened.features.variables, new.variables, strict=True):
        about = {"file": cells.file, "past": past.file, "name": now.name}
        _check_filled(before, now, about)
        _check_scale(before, now, about)
        if not is_empty(before).any() and (gaps := int(is_empty(now).sum())):
            message = _("“%(name)s” is never empty in %(past)s, so a typical value stands in (cells: %(count)d).")
            notes.append(message % (about | {"count": gaps}))
    return replace(new, notes=(*new.notes, *notes))


def _check_filled(before: Variable, now: Variable, about: dict[str, str]) -> None:
    """A column that is not known yet would make everybody look typical in it."""
    if len(now.values) >= TELLING_ROWS and is_empty(now).all() and is_empty(before).mean() < 0.1:
        message = _("“%(name)s” is empty in every row of %(file)s. Fill it in, or drop it if it is not known yet.")
        raise InputError(message % about)


def _check_scale(before: Variable, now: Variable, about: dict[str, str]) -> None:
    """Shares where there were percentages would pass for very low marks. The reverse is far enough to be doubted."""
    if not before.is_numeric:
        return
    numbers = numbers_of(now)
    are_shares = ((numbers > 0) & (numbers < 1)).sum() >= TELLING_ROWS and not (numbers > 1).any()
    if are_shares and (usual := float(np.nanmedian(before.values))) > 10:
        message = _("“%(name)s” is at most 1 in %(file)s, but about %(usual).0f in %(past)s. Use one scale in both.")
        raise InputError(message % (about | {"usual": usual}))
