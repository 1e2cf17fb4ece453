"""What an import left out, as one line for each cause."""

from collections import Counter

from pathloom.translation import gettext as _

ROWS_NAMED = 5


class Omissions:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._first_rows: dict[str, list[int]] = {}

    def add(self, cause: str, row: int, count: int = 1) -> None:
        self._counts[cause] += count
        rows = self._first_rows.setdefault(cause, [])
        if len(rows) < ROWS_NAMED and row not in rows:
            rows.append(row)

    def lines(self) -> list[str]:
        lines = []
        for cause, rows in self._first_rows.items():
            count = self._counts[cause]
            listed = ", ".join(map(str, rows)) + (", …" if count > len(rows) == ROWS_NAMED else "")
            template = _("%(cause)s: %(count)s (row %(rows)s).")
            if len(rows) > 1:
                template = _("%(cause)s: %(count)s (rows %(rows)s).")
            lines.append(template % {"cause": cause, "count": f"{count:,}", "rows": listed})
        return lines
