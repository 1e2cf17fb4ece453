"""The family of careers for an O*NET-SOC code, under the built-in occupations' names where one fits."""

from pathloom.translation import gettext_noop

_PREFIXES = {
    gettext_noop("Management and operations"): ("11", "13-1"),
    gettext_noop("Marketing and sales"): ("11-2", "13-116", "27-303", "41"),
    gettext_noop("Finance and accounting"): ("11-303", "13-2", "43-3"),
    gettext_noop("Software and data"): ("11-302", "15"),
    gettext_noop("Engineering"): ("11-904", "17"),
    gettext_noop("Science and environment"): ("11-912", "19", "45"),
    gettext_noop("Education and care"): ("11-903", "11-911", "21", "25", "29", "31"),
    gettext_noop("Public service and law"): ("23", "33", "55"),
    gettext_noop("Design and media"): ("27",),
    gettext_noop("Services and office work"): ("27-202", "35", "37", "39", "43"),
    gettext_noop("Trades and transport"): ("47", "49", "51", "53"),
}
_DIRECTIONS = {prefix: direction for direction, prefixes in _PREFIXES.items() for prefix in prefixes}


def direction_of(code: str) -> str:
    """By the longest prefix that is listed; empty for none."""
    return next((_DIRECTIONS[code[:length]] for length in range(6, 1, -1) if code[:length] in _DIRECTIONS), "")
