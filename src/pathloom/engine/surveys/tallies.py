"""Counts of the answers to a choice, in NumPy alone."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pathloom.engine.surveys.dataset import SMALLEST_GROUP, Variable
from pathloom.translation import gettext as _


class Rounded(float):
    """A figure that was made coarse on purpose, and is printed as such."""


@dataclass(frozen=True)
class Row:
    label: str
    count: str
    share: float | None


@dataclass(frozen=True)
class Tally:
    label: str
    rows: tuple[Row, ...]
    rounded: bool  # as exact counts would show how few the rest are
    why_empty: str


def about(count: int) -> int:
    return round(count / SMALLEST_GROUP) * SMALLEST_GROUP


def said_about(count: int) -> str:
    return _("about %(count)s") % {"count": f"{about(count):,}"}


def tally(variable: Variable, smallest: int, *, guarded: bool = True) -> Tally:
    """Every answer that `smallest` gave. Rarer ones are pooled with the blanks."""
    found = Counter(variable.values.tolist())
    shown = {each: found[each] for each in variable.levels or sorted(found) if each and found[each] >= smallest}
    total, label = len(variable.values), variable.label or variable.name
    if not shown:
        hidden = _("Hidden, since no answer was given by %(smallest)d or more.") % {"smallest": smallest}
        return Tally(label, (), False, _("Nobody answered.") if found[""] == total else hidden)
    return tally_of(label, shown, total, smallest, guarded=guarded)


def tally_of(label: str, shown: Mapping[str, int], total: int, smallest: int, *, guarded: bool) -> Tally:
    rest = total - sum(shown.values())
    others = _("Not given or not shown") if smallest > 1 else _("No answer")
    if guarded and 0 < rest < smallest:
        rows = [Row(name, said_about(count), min(about(count) / total, 1)) for name, count in shown.items()]
        few = Row(others, _("fewer than %(smallest)d") % {"smallest": smallest}, None)
        return Tally(label, (*rows, few), True, "")
    counts = [*shown.items(), *[(others, rest)] * bool(rest)]
    return Tally(label, tuple(Row(name, f"{count:,}", count / total) for name, count in counts), False, "")
