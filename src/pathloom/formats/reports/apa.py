"""Numbers and symbols as the APA's manual prints them."""

import math
import re
from collections.abc import Iterator

from pathloom.engine.surveys.tallies import Rounded

DASH = "—"  # in place of what cannot be given
FLAG = "†"
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"  # Unicode keeps these for a program's own use
_ITALIC = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}")


def say(template: str, **values: object) -> str:
    """`say("*M* = %(mean)s", mean=…)`: starred parts are italic. The values stay as they are, stars and all."""
    marked = re.sub(r"\*([^*]+)\*", f"{_OPEN}\\1{_CLOSE}", template)
    return marked % values if values else marked


def runs(text: str) -> Iterator[tuple[str, bool]]:
    """The text's parts, each with whether it is italic."""
    return ((plain(part), place % 2 == 1) for place, part in enumerate(_ITALIC.split(text)) if part)


def plain(text: str) -> str:
    return text.replace(_OPEN, "").replace(_CLOSE, "")


def number(value: float | None, places: int = 2) -> str:
    if value is None or not math.isfinite(value):
        return DASH
    if isinstance(value, Rounded):
        return "≈" + f"{value:z,.10g}".replace("-", "−")
    return f"{value:z,.{places}f}".replace("-", "−")


def bounded(value: float | None, places: int = 2) -> str:
    """Without the leading zero, for what cannot pass 1: correlations, reliabilities, proportions."""
    return re.sub(r"^(−?)0\.", r"\1.", number(value, places))


def p_value(p: float | None) -> str:
    """For a table's cell."""
    if p is not None and (p < 0.001 or p > 0.999):
        return "< .001" if p < 0.001 else "> .999"
    return bounded(p, 3)


def p_clause(p: float | None) -> str:
    """For a sentence: "p = .032" or "p < .001"."""
    text = p_value(p)
    return say("*p* ") + (text if text[0] in "<>" else f"= {text}")


def degrees(df: float) -> str:
    return f"{df:.0f}" if float(df).is_integer() else number(df)


def interval(low: float | None, high: float | None, places: int = 2) -> str:
    ends = number(low, places), number(high, places)
    return DASH if DASH in ends else f"[{ends[0]}, {ends[1]}]"


def percent(share: float | None, places: int = 0) -> str:
    return DASH if share is None or not math.isfinite(share) else number(100 * share, places) + "%"
