"""A column of ids, of which each is cleaned and stored once however often it stands."""

from pathloom.formats.tables.cells import is_missing, read_id
from pathloom.formats.tables.reading import Table

MISSING = -1


class Ids:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._by_text: dict[str, int] = {}
        self._by_id: dict[str, int] = {}

    @property
    def names(self) -> list[str]:
        """By code."""
        return list(self._by_id)

    def code(self, text: str, row: int, position: int) -> int:
        code = self._by_text.get(text)
        if code is None:
            try:
                name = read_id(text)
            except ValueError as cause:
                raise self._table.cell_error(row, position, text, cause) from None
            code = MISSING if is_missing(name) else self._by_id.setdefault(name, len(self._by_id))
            self._by_text[text] = code
        return code
