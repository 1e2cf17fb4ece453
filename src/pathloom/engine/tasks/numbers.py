"""Numbers as students type them, and as tasks print them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from pathloom.engine.tasks.formulas import exact, round_half_up
from pathloom.errors import InputError
from pathloom.translation import gettext as _

MAX_NUMBER_LENGTH = 100

_MARKS = str.maketrans("−–—‒‐⁄∕’ʼ。٫٬", "-----//''..,")
_PARTS = re.compile(r"(?P<before>\D*?)(?P<number>[.,]?\d(?:[\d.,'/ ]*\d)?(?:e[+-]?\d{1,3})?)(?P<after>\D*)")
_FRACTION = re.compile(r"(?:(?P<whole>\d+) )?(?P<top>[^/ ]+) ?/ ?(?P<bottom>[^/ ]+)")
_UNGROUPED = re.compile(r"(?P<whole>\d*)(?:[.,](?P<part>\d+))?")
# Groups of three, or of two before the last three as in India. The decimal mark differs from the grouping mark.
_GROUPED = re.compile(
    r"(?P<whole>[1-9]\d{0,2}(?P<mark>[,.' ])(?:(?:\d{3}(?P=mark))*|(?:\d\d(?P=mark))*)\d{3})"
    r"(?:(?!(?P=mark))[.,](?P<part>\d+))?"
)
_WORD = re.compile(r"[^\W\d]+|\S")
_PERCENT = re.compile(r"%|per ?cent\w*|百分")
_HARMLESS = {"euro", "eur", "dollar", "usd", "pound", "gbp", "yuan", "rmb", "cny", "元", "欧元"}
_HARMLESS |= {"x", "×", "=", "≈", "~", "+"}
_MYRIADS = re.compile(r" ?([十百千]?)(万亿|万|亿)")
_POWERS = {"": 0, "十": 1, "百": 2, "千": 3, "万": 4, "亿": 8, "万亿": 12}
_SCALED = re.compile(r"[百千万亿]|000|\b(?:hundreds?|thousands?|[mb]illions?|k|mn?|bn|[km]eur)\b")


@dataclass(frozen=True)
class TypedNumber:
    value: float
    percent: bool  # she added a percent sign that is not the task's unit


def read_number(typed: str, units: Iterable[str] = ()) -> TypedNumber:
    """Reads a number, with a currency or one of the task's `units` beside it. Raises InputError with the cause."""
    if len(typed) > MAX_NUMBER_LENGTH:
        raise InputError(_("That is too long for a number."))
    units = [_plain(unit) for unit in units if unit.strip()]
    text = _plain(typed).removesuffix(".")
    for unit in units:
        if re.search(r"\d", unit) and not unit[0].isdigit():
            text = text.removesuffix(unit)
    parts = _PARTS.fullmatch(text)
    if not parts:
        raise _unreadable(typed)

    before = parts["before"].replace("-", " ", 1)
    power, after = _read_myriads(parts["after"], units)
    beside, percent_signs = _PERCENT.subn(" ", f"{before} {after}")
    in_percent = any(_PERCENT.search(unit) for unit in units)
    if percent_signs and units and not in_percent:
        raise InputError(_("Give the answer in %(unit)s, not as a percentage.") % {"unit": units[0]})
    allowed = _HARMLESS | {word.removesuffix("s") for unit in units for word in _WORD.findall(unit)}
    allowed |= {_MYRIADS.sub("", word) for word in allowed}
    if "per" in allowed or "/" in allowed:
        allowed |= {"per", "/", "a"}
    for word in _WORD.findall(beside):
        if word.removesuffix("s") not in allowed and unicodedata.category(word[0]) != "Sc":
            message = _("Type just the number, in full and without “%(word)s”.")
            raise InputError(message % {"word": word})

    value = float(Decimal(repr(_read_fraction(parts["number"], typed))).scaleb(power))
    if not math.isfinite(value):
        raise _unreadable(typed)
    return TypedNumber(-value if "-" in parts["before"] else value, percent=bool(percent_signs) and not in_percent)


def format_number(number: float, places: int | None = None) -> str:
    """With thousands separated. Unless `places` is given, a number that does not end is cut to about six digits."""
    value = exact(number)
    if places is not None:
        return f"{round_half_up(value, places) + 0:,.{places}f}"
    short = round_half_up(value, max(9 - value.adjusted(), 2))
    if not math.isclose(short, number, rel_tol=1e-13):
        short = round_half_up(value, max(5 - value.adjusted(), 2))
    return f"{(short + 0).normalize():,f}"


def _plain(text: str) -> str:
    """Full-width and other scripts' digits become 0-9. NFKC alone would turn 10² into 102 and 1½ into 11/2."""
    characters = []
    for character in text:
        folded = unicodedata.normalize("NFKC", character)
        category = unicodedata.category(character)
        if category == "Nd":
            folded = str(unicodedata.decimal(character))
        elif category == "No":
            folded = f" {folded}" if "⁄" in folded else character
        elif category == "Cf":
            folded = ""
        characters.append(folded)
    return " ".join("".join(characters).translate(_MARKS).casefold().split())


def _read_myriads(after: str, units: list[str]) -> tuple[int, str]:
    """The power of ten of a 万 or 亿 after the number, and what follows it. In a unit of 百万欧元, 120万 is 1.2."""
    typed = _MYRIADS.match(after)
    own = next(filter(None, map(_MYRIADS.search, units)), None)
    if not typed or (not own and any(map(_SCALED.search, units))):  # "m" may be metres or millions
        return 0, after
    power, of_unit = (sum(_POWERS[word] for word in each.groups()) if each else 0 for each in (typed, own))
    return power - of_unit, after[typed.end() :]


def _read_fraction(text: str, typed: str) -> float:
    fraction = _FRACTION.fullmatch(text)
    if not fraction:
        return _read_decimal(text, typed)
    top, bottom = _read_decimal(fraction["top"], typed), _read_decimal(fraction["bottom"], typed)
    if not bottom or (fraction["whole"] and top >= bottom):
        raise _unreadable(typed)
    return int(fraction["whole"] or 0) + top / bottom


def _read_decimal(text: str, typed: str) -> float:
    """Tasks print 1,200 and 1.234, so these are read the same way. Nobody needs the last zero of a decimal 1.200."""
    digits, _e, exponent = text.partition("e")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", text):
        readings = {"typed": text, "large": text.replace(".", ""), "small": f"{Decimal(text).normalize():f}"}
        raise InputError(_("%(typed)s could mean %(large)s or %(small)s. Type the one that you mean.") % readings)
    if re.fullmatch(r"\d+\.\d+", digits):
        return float(text)
    number = _GROUPED.fullmatch(digits) or _UNGROUPED.fullmatch(digits)
    if not number or not digits:
        raise _unreadable(typed)
    whole = re.sub(r"\D", "", number["whole"])
    return float(f"0{whole}.{number['part'] or 0}e{exponent or 0}")


def _unreadable(typed: str) -> InputError:
    message = _("“%(typed)s” cannot be read as one number. Type it like 1200, 0.75 or 3/4.")
    return InputError(message % {"typed": typed.strip()})
