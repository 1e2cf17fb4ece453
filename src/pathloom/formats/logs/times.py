"""A log's time column, which may hold dates, seconds from an unknown start, or mere order."""

import re
import unicodedata
from array import array
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time, tzinfo
from enum import Enum, auto
from functools import lru_cache
from math import isnan, nan

import numpy as np

from pathloom.errors import InputError
from pathloom.formats.tables.cells import is_missing, read_number
from pathloom.formats.tables.reading import Table
from pathloom.translation import gettext as _

DAY = 86_400
_EARLIEST, _LATEST = 5e8, 4.1e9  # seconds since 1970: from 1985 to 2099
_FIRST_SERIAL, _LAST_SERIAL = 36_526, 55_153  # a spreadsheet's day numbers: from 2000 to 2050
_SERIAL_OF_1970 = 25_569
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {name[:length]: at for at, name in enumerate(_MONTHS.split(), 1) for length in (3, 4, None)}
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(星期|周).|\bat\b")
_CLOCK = re.compile(
    r"(?:(?<=\d)t)?(上午|下午)? ?(?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d{1,9}))?)?"
    r" ?(am|pm)? ?(z|utc|gmt)?([+-]\d\d?(?::?\d\d)?)?$"
)
_PARTS = re.compile(r"(\d+)(?:st|nd|rd|th)?|([a-z]+)")
_COMPACT = re.compile(r"20\d{6}(\d{6})?")


class Numbers(Enum):
    """What plain numbers mean when they are not dates."""

    UNKNOWN = auto()
    ORDER = auto()
    ELAPSED = auto()


class AmbiguousDatesError(InputError):
    """Every date reads both day first and month first."""


@dataclass(frozen=True)
class Times:
    moments: np.ndarray  # for each row, what orders it; NaN where the cell is empty
    exact: np.ndarray  # for each row, whether the moment is too fine to hold two like answers; a bare date is not
    timed: bool = False  # the moments are seconds since 1970
    spaced: bool = False  # their differences are seconds
    note: str = ""
    constant: float = 0  # the one number in a column that never changes, which still places it against another log

    @classmethod
    def file_order(cls, count: int, cause: str) -> "Times":
        return cls(
            np.zeros(count),
            np.zeros(count, bool),
            note=cause + " " + _("File order counts, with no time between answers."),
        )


class TimeColumn:
    """Collects the cells, since only the whole column can tell day from month, or dates from order."""

    def __init__(self, table: Table, position: int, numbers: Numbers, zone: tzinfo, day_first: bool | None) -> None:
        self._table, self._position, self._numbers = table, position, numbers
        self._zone, self._day_first = zone, day_first
        self._values = array("d")  # read day first, where that matters
        self._month_first = array("d")
        self._first: dict[str, tuple[int, str]] = {}  # the first row and text of each kind of cell
        self._last_text, self._last_values = "", (nan, nan)

    def add(self, row: int, text: str) -> None:
        if text != self._last_text:
            try:
                kind, self._last_values = self._read(text)
            except ValueError as cause:
                raise self._table.cell_error(row, self._position, text, cause) from None
            self._last_text = text
            if kind not in self._first:
                self._first[kind] = (row, text)
        self._values.append(self._last_values[0])
        self._month_first.append(self._last_values[1])

    def _read(self, text: str) -> tuple[str, tuple[float, float]]:
        if is_missing(text):
            return "missing", (nan, nan)
        if ":" not in text:
            with suppress(ValueError):
                number = float(text) if text.isdecimal() and len(text) < 20 else read_number(text)
                seconds = None if self._numbers is Numbers.ORDER else _epoch_seconds(number)
                if self._numbers is Numbers.UNKNOWN and (compact := _compact_date(text, self._zone)):
                    seconds = compact
                return ("number", (number, number)) if seconds is None else ("date", (seconds, seconds))
        day_first, month_first = read_date(text, self._zone)
        if self._day_first is not None:
            day_first = month_first = day_first if self._day_first else month_first
        if isnan(day_first) and isnan(month_first):
            raise ValueError(_("it is not a date such as 2026-03-31 14:05"))
        if isnan(day_first) or isnan(month_first):
            return "day first" if isnan(month_first) else "month first", (day_first, month_first)
        return "date" if day_first == month_first else "ambiguous", (day_first, month_first)

    def finish(self) -> Times:
        kinds = self._first
        values = np.frombuffer(self._month_first if "month first" in kinds else self._values)
        dates = [kinds[kind] for kind in kinds if kind not in ("number", "missing")]
        if dates and "number" in kinds:
            raise self._clash(kinds["number"], min(dates))
        if "day first" in kinds and "month first" in kinds:
            raise self._clash(kinds["day first"], kinds["month first"])
        if "ambiguous" in kinds and not kinds.keys() & {"day first", "month first"}:
            row, text = kinds["ambiguous"]
            cause = _("nothing in the file tells whether the day or the month comes first")
            raise AmbiguousDatesError(*self._table.cell_error(row, self._position, text, cause).args)
        return self._dates(values) if dates else self._plain_numbers(values)

    def _dates(self, seconds: np.ndarray, note: str = "") -> Times:
        quarters = np.unique(seconds[seconds % 900 == 0]).tolist()  # every zone's midnight is on a quarter hour
        midnights = [each for each in quarters if datetime.fromtimestamp(each, self._zone).time() == time.min]
        return Times(seconds, ~np.isin(seconds, midnights), timed=True, spaced=True, note=note)

    def _plain_numbers(self, values: np.ndarray) -> Times:
        column = {"column": self._table.header[self._position]}
        low, high = (np.nanmin(values), np.nanmax(values)) if "number" in self._first else (0, 0)
        if self._numbers is Numbers.UNKNOWN and low >= _FIRST_SERIAL and high <= _LAST_SERIAL:
            clock = np.round((values - _SERIAL_OF_1970) * DAY)
            seconds = [
                each if isnan(each) else datetime.fromtimestamp(each, UTC).replace(tzinfo=self._zone).timestamp()
                for each in clock.tolist()
            ]
            return self._dates(np.array(seconds), _("“%(column)s” is read as spreadsheet dates.") % column)
        if low == high and (self._numbers is not Numbers.ORDER or not high):
            return replace(Times.file_order(len(values), _("“%(column)s” never changes.") % column), constant=high)
        exact = np.ones(len(values), bool)
        if self._numbers is Numbers.ELAPSED:
            return Times(
                values, exact, spaced=True, note=_("“%(column)s” is read as seconds from an unknown start.") % column
            )
        return Times(
            values,
            exact,
            note=_("“%(column)s” gives the order of answers but no dates, so no time passes between them.") % column,
        )

    def _clash(self, one: tuple[int, str], other: tuple[int, str]) -> InputError:
        earlier, later = sorted((one, other))
        cause = _("row %(row)d has “%(text)s”, which is written another way") % {"row": earlier[0], "text": earlier[1]}
        return self._table.cell_error(later[0], self._position, later[1], cause)


def _epoch_seconds(number: float) -> float | None:
    """Seconds, milliseconds, microseconds and nanoseconds since 1970 do not overlap in the years that we accept."""
    if number >= _EARLIEST:
        for per_second in (1, 1e3, 1e6, 1e9):
            if _EARLIEST <= number / per_second <= _LATEST:
                return number / per_second
    return None


def _compact_date(text: str, zone: tzinfo) -> float | None:
    if _COMPACT.fullmatch(text):
        with suppress(ValueError):
            return datetime.fromisoformat(f"{text[:8]}T{text[8:] or '00'}").replace(tzinfo=zone).timestamp()
    return None


def read_date(text: str, zone: tzinfo) -> tuple[float, float]:
    """Seconds since 1970 when read day first and when read month first; NaN for a reading that is impossible."""
    if text[4:5] == "-" and not isnan(seconds := _seconds(text, zone)):
        return seconds, seconds
    if len(text) > 80:
        return nan, nan
    text, clock = unicodedata.normalize("NFKC", text).lower(), "00:00"
    if match := _CLOCK.search(text, max(0, text.find(":") - 5)):
        text, clock = text[: match.start()], _iso_clock(*match.groups(""))
    readings = [_seconds(f"{date}T{clock}", zone) for date in _iso_dates(text)] or [nan]
    return readings[0], readings[-1]


@lru_cache(4096)
def _iso_dates(text: str) -> list[str]:
    """The ways to read a date without its clock, day first before month first."""
    parts = [number or word for number, word in _PARTS.findall(_WEEKDAY.sub(" ", text))]
    if len(parts) != 3 or ":" in text:
        return []
    if len(parts[0]) == 4 and parts[0].isdecimal():
        year, readings = parts[0], [(parts[1], parts[2])]
    else:
        year, readings = parts[2], [(parts[1], parts[0]), (parts[0], parts[1])]
        if parts[0].isalpha():
            del readings[0]
        elif parts[1].isalpha() or "." in text:  # dates with dots put the day first
            del readings[1]
    year = "20" + year if len(year) == 2 else year
    return [f"{year}-{_MONTH_NUMBERS.get(month, month):0>2}-{day:0>2}" for month, day in readings]


def _iso_clock(half: str, hour: str, minute: str, second: str, fraction: str, ampm: str, utc: str, offset: str) -> str:
    if (half or ampm) and int(hour) <= 12:
        hour = str(int(hour) % 12 + (12 if ampm == "pm" or half == "下午" else 0))
    if offset:
        offset = re.sub(r"^([+-])(\d)(:|$)", r"\g<1>0\2\3", offset)
    elif utc:
        offset = "Z"
    return f"{hour:0>2}:{minute}:{second or '00'}.{fraction or '0'}{offset}"


def _seconds(iso: str, zone: tzinfo) -> float:
    try:
        moment = datetime.fromisoformat(iso)
    except ValueError:
        return nan
    if not 1900 <= moment.year < 2100:
        return nan
    return (moment if moment.tzinfo else moment.replace(tzinfo=zone)).timestamp()
