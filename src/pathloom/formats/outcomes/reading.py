"""A table of cases as typed columns. No row moves, and only blank rows and rows of units or totals are not cases."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np

from pathloom.engine.surveys.dataset import Dataset, Measure, Variable
from pathloom.errors import InputError
from pathloom.formats.outcomes import values
from pathloom.formats.surveys.columns import listed, number_text
from pathloom.formats.tables.cells import column_key, is_summary
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _

MAX_ROWS, MAX_COLUMNS, MAX_CELLS = 500_000, 1_000, 10_000_000
MOSTLY = 0.9  # a column with this share of numbers is one of numbers, with some slips


@dataclass
class Cells:
    """A file's columns while they are still text."""

    file: str
    columns: dict[str, list[str]]
    rows: list[int]  # as the user sees them
    notes: list[str] = field(default_factory=list)
    before: "Cells | None" = None  # the file whose way of writing holds where this one shows none

    @cached_property
    def mark(self) -> str:
        return values.decimal_mark(self._texts()) or (self.before.mark if self.before else "")

    @cached_property
    def day_first(self) -> bool | None:
        own = values.is_day_first(self._texts())
        return self.before.day_first if own is None and self.before else own

    def _texts(self) -> Iterator[str]:
        return (text for cells in self.columns.values() for text in set(cells))

    def pop(self, place: int) -> int:
        """Takes a row away, and gives its number."""
        for column in self.columns.values():
            del column[place]
        return self.rows.pop(place)

    def find(self, name: str) -> str | None:
        """The column's own spelling of a name."""
        if name in self.columns:
            return name
        alike = [each for each in self.columns if column_key(each) == column_key(name)]
        return alike[0] if len(alike) == 1 else None

    def require(self, name: str) -> str:
        if (found := self.find(name)) is None:
            message = _("%(file)s has no column named “%(name)s”. Its columns are: %(columns)s.")
            raise InputError(message % {"file": self.file, "name": name, "columns": listed(self.columns, 40)})
        return found

    def numbers(self, name: str) -> tuple[np.ndarray, list[int]]:
        """NaN where there is none, and the places of the cells that hold something else."""
        cells = self.columns[name]
        read = {text: values.number_of(text, self.mark, self.day_first) for text in set(cells)}
        strays = {text for text, number in read.items() if math.isnan(number) and not values.is_blank(text)}
        places = [at for at, text in enumerate(cells) if text in strays] if strays else []
        return np.array([read[text] for text in cells], float), places

    def dates(self, name: str) -> dict[float, str]:
        return values.date_labels(set(self.columns[name]), self.day_first)

    def levels(self, name: str, known: Collection[str] = ()) -> np.ndarray:
        spelt = values.spellings(Counter(self.columns[name]), known)
        return np.array([spelt[text] for text in self.columns[name]], object)


def read_cells(path: str | Path, known: Collection[str] = ()) -> Cells:
    """`known` are names of columns, which find a header below a title."""
    keys = set(map(column_key, known)) - {""}
    with open_table(path, known=lambda cell: column_key(cell) in keys) as table:
        columns: list[list[str]] = [[] for _name in table.header]
        rows, shared = [], {"": ""}  # most cells repeat a few texts
        for number, cells in table.rows():
            if cells[0] == "```":  # pasted from a chat or a wiki
                continue
            rows.append(number)
            if len(rows) > MAX_ROWS or len(columns) > MAX_COLUMNS or len(rows) * len(columns) > MAX_CELLS:
                message = _("%(file)s is over the limit of %(rows)s rows, %(columns)s columns or %(cells)s cells.")
                limits = {"rows": f"{MAX_ROWS:,}", "columns": f"{MAX_COLUMNS:,}", "cells": f"{MAX_CELLS:,}"}
                raise InputError(message % {"file": table.name, **limits})
            for column, cell in zip(columns, cells, strict=True):
                column.append(shared.setdefault(cell, cell))
    if not rows:
        raise InputError(_("%(file)s has no rows below its header.") % {"file": table.name})
    named = [
        (name or f"Unnamed: {at}", columns[at]) for at, name in enumerate(table.header) if name or any(columns[at])
    ]
    if twice := [name for name, count in Counter(name for name, _cells in named).items() if count > 1]:
        message = _("%(file)s has two columns named “%(column)s”. Rename or remove one.")
        raise InputError(message % {"file": table.name, "column": twice[0]})
    return _without_totals(_without_units(Cells(table.name, dict(named), rows, list(table.left_out))))


def _without_units(cells: Cells) -> Cells:
    firsts = [column[0] for column in cells.columns.values() if not values.is_blank(column[0])]
    if len(cells.rows) > 1 and firsts and all(map(values.is_unit, firsts)):
        cells.notes.append(_("Row %(row)d holds units, so it is not a case.") % {"row": cells.pop(0)})
    return cells


def _without_totals(cells: Cells) -> Cells:
    """A grade of “Average” is no label: a row of averages leaves the other columns of words empty."""
    filled = [column for column in cells.columns.values() if column[-1]]
    if len(cells.rows) < 2 or not is_summary(label := filled[0][-1]) or label in filled[0][:-1]:
        return cells
    has_gaps = len(filled) < len(cells.columns) or not math.isnan(values.number_of(filled[0][0]))
    if (has_gaps or column_key(label) != "average") and not any(
        math.isnan(values.number_of(column[-1])) for column in filled[1:]
    ):
        cells.notes.append(_("Row %(row)d holds totals, so it is not a case.") % {"row": cells.pop(-1)})
    return cells


def typed(cells: Cells, categories: Collection[str] = ()) -> Dataset:
    """`categories` names columns whose numbers are codes."""
    variables = tuple(_variable(cells, name, name in categories) for name in cells.columns)
    return Dataset(variables, tuple(cells.notes))


def read_table(path: str | Path, known: Sequence[str] = ()) -> Dataset:
    return typed(read_cells(path, known))


def _variable(cells: Cells, name: str, coded: bool) -> Variable:
    numbers, strays = cells.numbers(name)
    count = int((~np.isnan(numbers)).sum())
    # A word or two, such as “absent”, may stand in for many of a column's numbers.
    stand_ins = len({cells.columns[name][at] for at in strays}) <= 3 and len(np.unique(numbers)) > 12
    if not coded and (stand_ins or count >= MOSTLY * (count + len(strays))) and not values.holds_codes(name, numbers):
        _note_readings(cells, name, strays)
        return Variable(name, Measure.NUMBER, numbers, value_labels=cells.dates(name))
    levels = cells.levels(name)
    if strays and not coded and cells.day_first is None and values.is_year_last(text := cells.columns[name][strays[0]]):
        message = _("In “%(name)s”, %(text)s could be two dates, so the column is not used. Write them as 2026-01-31.")
        cells.notes.append(message % {"name": name, "text": text})
        return Variable(name, Measure.TEXT, levels)
    distinct = len(set(levels) - {""})
    is_text = not coded and distinct > 20 and 2 * distinct > (levels != "").sum()
    return Variable(name, Measure.TEXT if is_text else Measure.CATEGORY, levels)


def _note_readings(cells: Cells, name: str, strays: list[int]) -> None:
    column = cells.columns[name]
    if strays:
        message = _(
            "“%(name)s” holds numbers, so %(texts)s counts as missing (cells: %(count)d, first in row %(row)d)."
        )
        texts = listed(dict.fromkeys(column[at] for at in strays), 3)
        cells.notes.append(message % {"name": name, "texts": texts, "count": len(strays), "row": cells.rows[strays[0]]})
    if not cells.mark and (text := next(filter(values.is_ambiguous, column), None)):
        message = _("In “%(name)s”, the comma of %(text)s was read as marking thousands.")
        cells.notes.append(message % {"name": name, "text": text})


def typed_like(cells: Cells, features: Dataset) -> Dataset:
    """New cases, with the columns, types and spellings of the past ones. Their other columns are not read."""
    found = {each.name: cells.find(each.name) for each in features.variables}
    if absent := [name for name, own in found.items() if own is None]:
        message = _("%(file)s lacks columns that the model learns from: %(names)s. Add them, or drop them.")
        raise InputError(message % {"file": cells.file, "names": listed(absent)})
    variables = []
    for each in features.variables:
        own = cells.require(each.name)
        if each.is_numeric:
            variables.append(_new_numbers(cells, own, each.name))
        else:
            variables.append(Variable(each.name, each.measure, cells.levels(own, sorted(set(each.values)))))
    return Dataset(tuple(variables), tuple(cells.notes))


def _new_numbers(cells: Cells, own: str, name: str) -> Variable:
    """A cell that is no number stays as it was typed, so that the model can doubt its row."""
    numbers, strays = cells.numbers(own)
    _note_readings(cells, own, [])
    if not strays:
        return Variable(name, Measure.NUMBER, numbers, value_labels=cells.dates(own))
    texts = np.array(["" if math.isnan(each) else number_text(each) for each in numbers.tolist()], object)
    texts[strays] = [cells.columns[own][at] for at in strays]
    return Variable(name, Measure.CATEGORY, texts, value_labels=cells.dates(own))
