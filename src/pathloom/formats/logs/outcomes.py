"""How an answer went: its score, tries, hints and help, as logs write them."""

from typing import NamedTuple

from pathloom.formats.tables.cells import is_missing, read_number
from pathloom.translation import gettext as _

MAX_COUNT = 10_000  # tries and hints beyond this are cut to it
_YES = frozenset({"true", "yes", "y", "t", "wahr", "是"})
_NO = frozenset({"false", "no", "n", "f", "falsch", "否"})
_RIGHT = _YES | {"correct", "right", "ok", "对", "正确", "✓", "✔", "√"}
# As in DataShop, asking for a hint before trying counts as not knowing.
_WRONG = _NO | {
    "incorrect",
    "wrong",
    "error",
    "bug",
    "hint",
    "initial_hint",
    "hint_level_change",
    "错",
    "错误",
    "✗",
    "×",
}
_UNSCORED = frozenset({"study", "unknown", "requires grading", "not yet graded"})
_LEVELS = {"1": 1, "easy": 1, "low": 1, "2": 2, "medium": 2, "3": 3, "hard": 3, "high": 3}


class Outcome(NamedTuple):
    score: float
    attempts: int
    hints: int
    help: bool
    level: int  # 0 where the log does not say


def read_score(text: str) -> float | None:
    """0 to 1, or None for an answer that has no score. Like the other readers, raises ValueError with the cause."""
    word = text.casefold()
    if is_missing(text) or word in _UNSCORED:
        return None
    if word in _RIGHT or word in _WRONG:
        return float(word in _RIGHT)
    try:
        score = round(read_number(text[:-1].strip()) / 100 if text.endswith("%") else read_number(text), 6)
    except ValueError:
        score = -1
    if not 0 <= score <= 1:
        raise ValueError(_("a score is a number from 0 to 1, a percentage such as 70%, or true or false"))
    return score + 0.0  # not -0.0


def read_mark(text: str, maximum: float) -> float | None:
    """A mark as a share of its maximum. Penalties stop at 0."""
    if is_missing(text) or text.casefold() in _UNSCORED or not maximum:
        return None
    mark = read_number(text)
    if mark > maximum + 0.011:  # both are rounded to two decimals
        raise ValueError(_("it is more than the question is worth"))
    return round(min(max(0.0, mark / maximum), 1.0), 6)


def read_count(text: str) -> int:
    word = text.casefold()
    if is_missing(text) or word in _YES or word in _NO:
        return int(word in _YES)
    count = read_number(text)
    if count < 0 or not count.is_integer():
        raise ValueError(_("it is not a whole number of 0 or more"))
    return min(int(count), MAX_COUNT)


def read_flag(text: str) -> bool:
    try:
        return read_count(text) > 0
    except ValueError:
        raise ValueError(_("it is not 0 or 1, true or false, yes or no")) from None


def read_level(text: str) -> int:
    """Difficulty comes on many scales and moves no mastery, so one that we do not know is no error."""
    return _LEVELS.get(text.casefold(), 0)
