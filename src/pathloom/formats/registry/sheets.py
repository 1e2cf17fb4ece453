"""A table with named columns, read whole."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pathloom.errors import InputError
from pathloom.formats.tables.cells import clean_text, column_key, is_missing
from pathloom.formats.tables.reading import open_table
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Column:
    key: str  # also its name in the sample file
    names: tuple[str, ...] = ()  # others that it goes by; an earlier one wins
    required: bool = False
    about: Any = ""  # a lazy translation
    longest: int = 200  # characters
    first: tuple[str, ...] = ()  # names that win over the key, where a column of that name may hold something else


@dataclass(frozen=True)
class Row:
    number: int
    cells: Mapping[str, str]  # of the columns that the file has

    def __getitem__(self, key: str) -> str:
        """Empty where the cell or its column is missing."""
        return self.cells.get(key, "")


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]
    columns: frozenset[str]  # the keys of those that the file has
    left_out: list[str]
    unused: Sequence[str] = ()  # the headings of its other columns


def read_sheet(path: str | Path, columns: Sequence[Column], *, most_rows: int, name: str = "") -> Sheet:
    known = {column_key(each) for column in columns for each in (*column.first, column.key, *column.names)}
    with open_table(path, name=name, known=lambda heading: column_key(heading) in known) as table:
        found = [(column, table.find(*column.first, column.key, *column.names)) for column in columns]
        for column, place in found:
            if column.required and place is None:
                raise InputError(
                    _("%(file)s needs a column named “%(name)s”. Its columns are: %(columns)s.")
                    % {"file": table.name, "name": column.key, "columns": table.list_columns()}
                )
        used = {column: place for column, place in found if place is not None}
        unused = [heading[:60] for place, heading in enumerate(table.header) if heading and place not in used.values()]
        left_out, rows = [*table.left_out], []
        for count, (number, cells) in enumerate(table.rows(list(used.values())), start=1):
            if count > most_rows:
                raise InputError(
                    _("%(file)s has more than the limit of %(limit)s rows. Split it, and import each part.")
                    % {"file": table.name, "limit": f"{most_rows:,}"}
                )
            texts = {column.key: clean_text(cell) for column, cell in zip(used, cells, strict=True)}
            if long := next((column for column in used if len(texts[column.key]) > column.longest), None):
                left_out.append(
                    _("Row %(row)d: its “%(name)s” is longer than %(limit)d characters.")
                    % {"row": number, "name": long.key, "limit": long.longest}
                )
            else:
                rows.append(Row(number, {key: "" if is_missing(text) else text for key, text in texts.items()}))
    return Sheet(table.name, rows, frozenset(column.key for column in used), left_out, unused)
