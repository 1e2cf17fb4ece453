"""Figures as the screen prints them."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from pathloom.engine.venture.knowledge import Estimate
from pathloom.engine.venture.telling import Teller

Say = Callable[[float], str]


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    note: str = ""
    tone: str = ""  # the note says why, so that colour is never the only sign


def count(number: float) -> str:
    return f"{number:,.0f}"


def rough(number: float) -> str:
    return count(float(f"{number:.2g}"))


def points(share: float) -> str:
    return f"{100 * share:.0f}"


def short(number: float) -> str:
    """To three figures at most, such as 12.5k."""
    size = float(f"{abs(number):.3g}")
    sign = "−" if round(number) < 0 else ""
    for unit, template in ((1e6, _("%sM")), (1e3, _("%sk"))):
        if size >= unit:
            return sign + template % f"{size / unit:,g}"
    return sign + count(size)


def short_money(teller: Teller) -> Say:
    return lambda amount: f"{'−' if round(amount) < 0 else ''}{teller.scenario.currency}{short(abs(amount))}"


def spread(estimate: Estimate, say: Say) -> str:
    low, high = say(estimate.low), say(estimate.high)
    return low if low == high else _("%(low)s to %(high)s") % {"low": low, "high": high}


def signed(change: float, say: Say) -> str:
    """Nothing, if the change does not show at this precision."""
    return "" if say(abs(change)) == say(0) else f"{'+' if change > 0 else '−'}{say(abs(change))}"


def round_step(least: float) -> float:
    """The first of 1, 2, 5, 10, 20 and so on, or of their fractions, that is at least this."""
    power = 10.0 ** math.floor(math.log10(least))
    return next(round(factor * power, 6) for factor in (1, 2, 5, 10) if factor * power >= least)
