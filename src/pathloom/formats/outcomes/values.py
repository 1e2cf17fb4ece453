"""What a column of text holds: numbers, dates, categories or free text."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from time import strptime

import numpy as np

from pathloom.engine.outcomes.protected import words_of
from pathloom.formats.surveys.columns import number_in
from pathloom.formats.surveys.missing import BLANKS
from pathloom.formats.tables.cells import clean_text, is_missing

MOST_LEVELS = 60
_FIRST_DAY = date(1970, 1, 1)
_BLANKS = BLANKS | {"?", "--", "nan", "NAN", "<NA>", "NaT", "inf", "-inf"}
_UNIT = re.compile(r"^[$€£¥₹]\s?|\s?[%€元分]$")
_UNIT_ALONE = re.compile(r"[(\[（][^,]*[)\]）]|[$€£¥₹%元分]")
_DATE = re.compile(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?([T ]\d\d?:\d\d.*)?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4})( \d\d?:\d\d.*)?")
_WORDED_DATES = ("%d %b %Y", "%d %B %Y", "%d-%b-%Y", "%b %d, %Y", "%B %d, %Y")
_EITHER = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")  # 1,234 is a thousand or a little over one
_DECIMAL = re.compile(r"[+-]?\d*([.,])\d+")
_CODED = re.compile(
    r"(\w+ (s )?)?(course|mode|occupation|qualification|status|code|major|program(me)?|department|type|category)"
    r"|school|campus|module|faculty|class|section|\w*(专业|类型|类别|院系|学院|班级|代码)"
)


def is_blank(text: str) -> bool:
    return text in _BLANKS or is_missing(text)


def is_unit(text: str) -> bool:
    return bool(_UNIT_ALONE.fullmatch(text))


def decimal_mark(texts: Iterable[str]) -> str:
    """The one that most of a file's numbers show beyond doubt, or else an empty string."""
    marks = Counter(found[1] for text in texts if (found := _DECIMAL.fullmatch(text)) and not _EITHER.fullmatch(text))
    return max(sorted(marks), key=marks.__getitem__, default="")


def is_ambiguous(text: str) -> bool:
    return "," in text and bool(_EITHER.fullmatch(text))


def is_year_last(text: str) -> bool:
    return bool(_YEAR_LAST.fullmatch(text))


def is_day_first(texts: Iterable[str]) -> bool | None:
    """None unless the dates show it, as 13/01/2026 does."""
    dates = [found for text in texts if (found := _YEAR_LAST.fullmatch(text))]
    first, second = (any(int(found[at]) > 12 for found in dates) for at in (1, 2))
    return None if first == second else first


def _date_of(text: str, day_first: bool | None) -> date | None:
    with suppress(ValueError):
        if found := _DATE.fullmatch(text):
            return date(int(found[1]), int(found[2]), int(found[3]))
        if day_first is not None and (found := _YEAR_LAST.fullmatch(text)):
            return date(int(found[3]), int(found[1 + day_first]), int(found[2 - day_first]))
    for layout in _WORDED_DATES if 9 < len(text) < 20 and text[-4:].isdigit() else ():
        with suppress(ValueError):
            return date(*strptime(text, layout)[:3])
    return None


def date_labels(texts: Iterable[str], day_first: bool | None) -> dict[float, str]:
    """Each date by the number that stands for it, so that people are shown the date."""
    days = (_date_of(text, day_first) for text in texts if len(text) > 7 and not _DECIMAL.fullmatch(text))
    return {float((day - _FIRST_DAY).days): day.isoformat() for day in days if day}


def number_of(text: str, mark: str = "", day_first: bool | None = None) -> float:
    """NaN if it is none. A date counts days from 1970."""
    if len(text) > 7 and not _DECIMAL.fullmatch(text) and (day := _date_of(text, day_first)):
        return (day - _FIRST_DAY).days
    text = _UNIT.sub("", text)
    if (either := _EITHER.fullmatch(text)) and either[1] != (mark or "."):
        text = text.replace(either[1], "")
    number = number_in(text)
    return math.nan if number is None else number


def level_key(text: str) -> str:
    """The same for `Yes` and `yes`, and for `1` and `1.0`."""
    text = unicodedata.normalize("NFKC", clean_text(text)).casefold().removesuffix(".")
    whole = re.fullmatch(r"(-?\d+)[.,]0{1,2}", text)
    return whole[1] if whole else text


def spellings(counts: Counter[str], known: Iterable[str] = ()) -> dict[str, str]:
    """Each text's level: the known one that it spells, or else its commonest spelling."""
    levels = {level_key(level): level for level in known}
    return {
        text: "" if is_blank(text) else levels.setdefault(level_key(text), _plain(text))
        for text, _count in counts.most_common()
    }


def _plain(text: str) -> str:
    key = level_key(text)
    return key if key.lstrip("-").isdigit() else clean_text(text)


def holds_codes(name: str, numbers: np.ndarray) -> bool:
    """Whole numbers that stand for categories, as `Course` 9254 does."""
    distinct = np.unique(numbers[~np.isnan(numbers)])
    return 2 < len(distinct) <= MOST_LEVELS and not (distinct % 1).any() and names_codes(name)


def names_codes(name: str) -> bool:
    return bool(_CODED.fullmatch(words_of(name)))
