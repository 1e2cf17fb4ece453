"""A pandas DataFrame as a table, so that it is read by the same rules as a file. pandas itself is never imported."""

import unicodedata
from collections.abc import Iterator
from typing import Any

from pathloom.formats.tables import limits
from pathloom.formats.tables.cells import clean_text
from pathloom.formats.tables.reading import Table

_AT_ONCE = 10_000  # rows


def frame_table(frame: Any, name: str) -> Table:
    """Rows are numbered from 0, whatever the index. No row is skipped, since a last, unnamed cell is never blank."""
    limits.check_row_count(len(frame), name)

    def body() -> Iterator[tuple[int, list[str]]]:
        for start in range(0, len(frame), _AT_ONCE):
            part = frame.iloc[start : start + _AT_ONCE]
            rows = zip(part.itertuples(index=False, name=None), part.isna().to_numpy().tolist(), strict=False)
            for number, (cells, missing) in enumerate(rows, start):
                yield number, [*map(_text, cells, missing), "-"]

    return Table(name, [*(clean_text(_text(column, False)) for column in frame.columns), ""], [], body())


def _text(cell: object, missing: bool) -> str:
    if missing:
        return ""
    if isinstance(cell, list | tuple):  # of concepts
        return "~~".join(_text(each, False) for each in cell)
    if isinstance(cell, float) and cell.is_integer():  # one gap turns a column of whole numbers into floats
        return str(int(cell))
    return unicodedata.normalize("NFC", str(cell))
