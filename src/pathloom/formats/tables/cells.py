"""What a cell's text means: a column's name, an id or a number."""

import re
import unicodedata

from pathloom.translation import gettext as _

_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d{1,2})?", re.IGNORECASE | re.ASCII)
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'(\d+)')  # how exports stop a spreadsheet from dropping leading zeros
_WHOLE_FLOAT = re.compile(r"(\d+)\.0")
_ROUNDED = re.compile(r"\d[.,]\d+E\+\d+", re.IGNORECASE)
_CONTROL = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")
# Letter case matters: Na and Nan are names.
_MISSING = frozenset({"", "-", "–", "—", ".", "NA", "N/A", "n/a", "#N/A", "NaN", "NULL", "null", "\\N"})
_SUMMARIES = frozenset(
    {"total", "totals", "grandtotal", "average", "overallaverage", "groupaverage", "合计", "总计", "平均", "总平均"}
)


def column_key(name: str) -> str:
    """The same for `Student ID`, `student_id` and `StudentID`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def is_missing(text: str) -> bool:
    return text in _MISSING


def is_summary(text: str) -> bool:
    """Whether this labels a row of totals or averages."""
    return column_key(text) in _SUMMARIES


def clean_text(text: str) -> str:
    """One line, without the characters that nobody sees."""
    return " ".join(_CONTROL.sub("", text).split())


def read_id(text: str) -> str:
    """An id as text, so that 007 is not 7. Raises ValueError with the cause."""
    text = clean_text(text)
    if _ROUNDED.fullmatch(text):
        raise ValueError(_("a spreadsheet has rounded this id; format the column as text and export it again"))
    match = _KEPT_AS_TEXT.fullmatch(text) or _WHOLE_FLOAT.fullmatch(text)
    return match[match.lastindex or 0] if match else text


def read_number(text: str) -> float:
    """A finite number with a decimal point or a decimal comma. Raises ValueError with the cause."""
    text = unicodedata.normalize("NFKC", text).replace("−", "-")
    if len(text) > 40 or not _NUMBER.fullmatch(text):
        raise ValueError(_("it is not a number"))
    return float(text.replace(",", "."))


def shorten(text: str, length: int = 60) -> str:
    """A cell as a message quotes it."""
    text = clean_text(text)
    return text if len(text) <= length else text[: length - 1] + "…"
