"""What an import left out, as one line for each cause."""

from collections import Counter
from collections.abc import Iterable

from pathloom.translation import comma_list
from pathloom.translation import gettext as _

ROWS_NAMED = 5


class Omissions:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first_rows: dict[str, list[int]] = {}

    def add(self, cause: str, row: int) -> None:
        self._counts[cause] += 1
        rows = self._first_rows.setdefault(cause, [])
        if len(rows) < ROWS_NAMED and row not in rows:
            rows.append(row)

    def add_rows(self, cause: str, rows: Iterable[int]) -> None:
        for row in rows:
            self.add(cause, int(row))

    def lines(self) -> list[str]:
        lines = []
        for cause, rows in self._first_rows.items():
            count = self._counts[cause]
            listed = comma_list(map(str, rows)) + (", …" if count > len(rows) == ROWS_NAMED else "")
            template = _("%(cause)s: %(count)s (row %(rows)s).")
            if len(rows) > 1:
                template = _("%(cause)s: %(count)s (rows %(rows)s).")
            lines.append(template % {"cause": cause, "count": f"{count:,}", "rows": listed})
        return lines
