"""The one table reader: CSV, TSV and XLSX, gzipped or not, told apart by their content. Cells stay text."""

import gzip
import zlib
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import IO, cast

from pathloom.errors import InputError
from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import clean_text, column_key, shorten
from pathloom.formats.tables.delimited import delimited_rows
from pathloom.formats.tables.workbook import SIGNATURES, workbook_rows
from pathloom.translation import comma_list
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Table:
    """An open table, whose rows can be read once."""

    name: str
    header: list[str]
    left_out: list[str]  # other sheets
    _body: Iterator[tuple[int, list[str]]]

    def find(self, *names: str) -> int | None:
        """The position of the first of these columns that exists, whatever its letter case and punctuation."""
        keys = [column_key(column) for column in self.header]
        for name in names:
            key = column_key(name)
            if self.header.count(name) == 1:
                return self.header.index(name)
            if key and keys.count(key) > 1:
                raise InputError(
                    _("%(file)s has two columns named “%(column)s”. Rename or remove one.")
                    % {"file": self.name, "column": self.header[keys.index(key)]}
                )
            if key and key in keys:
                return keys.index(key)
        return None

    def rows(self, positions: Sequence[int | None] | None = None) -> Iterator[tuple[int, list[str]]]:
        """Each row that is not blank: its number as the user sees it, and its cells at `positions` (None gives "")."""
        width = len(self.header)
        wanted = range(width) if positions is None else [width if at is None else at for at in positions]
        first = self.header[0]
        for number, cells in self._body:
            if len(cells) != width:
                if any(cell.strip() for cell in cells[width:]):
                    raise InputError(
                        _(
                            "%(file)s, row %(row)d has %(cells)d cells, but the header has %(columns)d. "
                            "A value that holds the separator, such as a decimal comma, needs quotation marks."
                        )
                        % {"file": self.name, "row": number, "cells": len(cells), "columns": width}
                    )
                cells = (cells + [""] * width)[:width]
            if cells[0] == first and [clean_text(cell) for cell in cells] == self.header:
                continue  # files that were joined repeat their header
            cells.append("")
            picked = [cells[at].strip() for at in wanted]
            if any(picked) or "".join(cells).strip():
                yield number, picked

    def cell_error(self, row: int, position: int, text: str, cause: object) -> InputError:
        return InputError(
            _("%(file)s, row %(row)d, column “%(column)s”: cannot read “%(text)s”: %(cause)s.")
            % {"file": self.name, "row": row, "column": self.header[position], "text": shorten(text), "cause": cause}
        )

    def list_columns(self) -> str:
        names = [shorten(column, 40) for column in self.header if column]
        return comma_list(names[:40]) + (", …" if len(names) > 40 else "")


@contextmanager
def open_table(path: str | Path, *, name: str = "", known: Callable[[str], bool] | None = None) -> Iterator[Table]:
    """`name` stands for the file in messages. `known` recognises column names, which finds a header below a title."""
    name = name or Path(path).name

    def count_known(row: list[str]) -> int:
        return len({cell for cell in row if known(cell)}) if known else 0

    left_out: list[str] = []
    with closing(_file_rows(Path(path), name, count_known, left_out)) as rows:
        numbered = enumerate(rows, start=1)
        head = list(islice(((number, row) for number, row in numbered if "".join(row).strip()), limits.HEAD_ROWS))
        if not head:
            raise InputError(_("%(file)s is empty.") % {"file": name})
        at = _header_place([row for _number, row in head], count_known)
        yield Table(name, [clean_text(cell) for cell in head[at][1]], left_out, chain(head[at + 1 :], numbered))


def _header_place(rows: list[list[str]], count_known: Callable[[list[str]], int]) -> int:
    """The row with the most known names, or else the first that is as full as any."""
    # A header may leave its first cell empty, above row numbers.
    filled = [1 + sum(bool(cell.strip()) for cell in row[1:]) for row in rows]
    return max(range(len(rows)), key=lambda at: (count_known(rows[at]), filled[at]))


def _file_rows(
    path: Path, name: str, count_known: Callable[[list[str]], int], left_out: list[str]
) -> Generator[list[str]]:
    try:
        limits.check_file_size(path.stat().st_size, name)
        with path.open("rb") as file:
            stream = cast(IO[bytes], gzip.GzipFile(fileobj=file)) if file.peek(2).startswith(b"\x1f\x8b") else file
            is_workbook = stream.read(4) in SIGNATURES
            stream.seek(0)
            if is_workbook:
                yield from workbook_rows(stream, name, count_known, left_out)
            else:
                yield from delimited_rows(stream, name, count_known)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(_("%(file)s is a damaged or incomplete gzip file.") % {"file": name}) from None
    except OSError as error:
        raise InputError(
            _("%(file)s cannot be read: %(cause)s.") % {"file": name, "cause": error.strerror or error}
        ) from None
