"""Power, sample size and the smallest detectable effect, for equal groups and two-sided tests (Cohen, 1988)."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from pathloom.engine.inference.cases import MOST_GROUPS
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

MOST_PEOPLE = 10_000_000
SMALLEST_ALPHA = 1e-8
LARGEST_EFFECT = 1000.0


class Method(StrEnum):
    T = "t"  # the effect is Cohen's d
    PAIRED = "paired"  # dz, and n counts pairs; also a mean against a fixed value
    ANOVA = "anova"  # Cohen's f
    ANCOVA = "ancova"  # f, before adjustment for the pre-test


@dataclass(frozen=True)
class Design:
    method: Method
    groups: int = 2  # for ANOVA and ANCOVA
    alpha: float = 0.05
    correlation: float = 0.0  # for ANCOVA: of pre-test and outcome, within groups

    def __post_init__(self) -> None:
        if not SMALLEST_ALPHA <= self.alpha < 1:
            raise NotEstimable(_("The significance level must lie between 0 and 1, such as 0.05."))
        if not 2 <= self.groups <= MOST_GROUPS:
            raise NotEstimable(_("A comparison takes from 2 to %(most)d groups.") % {"most": MOST_GROUPS})
        if self.method == Method.T and self.groups != 2:
            raise NotEstimable(_("A t test compares two groups. For more, use ANOVA."))
        if not abs(self.correlation) < 1:
            raise NotEstimable(_("The correlation with the pre-test must lie between -1 and 1."))

    @property
    def samples(self) -> int:
        return 1 if self.method == Method.PAIRED else self.groups

    @property
    def parameters(self) -> int:
        return self.samples + (self.method == Method.ANCOVA)


@dataclass(frozen=True)
class SampleSize:
    per_group: int
    total: int
    exact_per_group: float  # before rounding up
    power: float  # with `total`


def power(design: Design, effect: float, total: float) -> float:
    """The chance of a significant result with `total` people in all."""
    _require_effect(effect)
    _require_total(design, total)
    return _power(design, effect, total)


def sample_size(design: Design, effect: float, target: float = 0.80) -> SampleSize:
    """The smallest equal groups that reach the `target` power."""
    _require_effect(effect)
    _require_target(design, target)
    if _power(design, effect, MOST_PEOPLE) < target:
        raise NotEstimable(_("An effect this small needs more than %(most)s people.") % {"most": f"{MOST_PEOPLE:,}"})
    exact = _reaching(lambda each: _power(design, effect, each * design.samples), target, 2.0)
    each = math.ceil(exact - 1e-9)
    return SampleSize(each, each * design.samples, exact, _power(design, effect, each * design.samples))


def detectable_effect(design: Design, total: float, target: float = 0.80) -> float:
    """The smallest effect that `total` people find with the `target` power."""
    _require_total(design, total)
    _require_target(design, target)
    if _power(design, LARGEST_EFFECT, total) < target:
        raise NotEstimable(_("So few people cannot reach this power, however large the effect."))
    return _reaching(lambda effect: _power(design, effect, total), target, 1e-12)


def _power(design: Design, effect: float, total: float) -> float:
    """A two-sided t test is an F test with one degree of freedom, and d = 2f."""
    from scipy.special import fdtri, ncfdtr

    f_squared = (effect / 2 if design.method == Method.T else effect) ** 2
    if design.method == Method.ANCOVA:
        f_squared /= 1 - design.correlation**2
    between, within = max(design.samples - 1, 1), total - design.parameters
    critical, shift = fdtri(between, within, 1 - design.alpha), f_squared * total
    missed = float(ncfdtr(between, within, min(shift, 1e8), critical))
    # SciPy gives NaN where the chance of a miss underflows.
    return 1.0 if math.isnan(missed) else 1 - missed


def _reaching(rising: Callable[[float], float], target: float, least: float) -> float:
    from scipy.optimize import brentq

    if rising(least) >= target:
        return least
    while rising(2 * least) < target:
        least *= 2
    return float(brentq(lambda at: rising(at) - target, least, 2 * least))


def _require_effect(effect: float) -> None:
    if not abs(effect) <= LARGEST_EFFECT:
        raise NotEstimable(_("The effect size must be in standard deviations, such as 0.25."))


def _require_total(design: Design, total: float) -> None:
    if not design.parameters + 1 <= total <= MOST_PEOPLE:
        raise NotEstimable(
            _("This test takes from %(least)d to %(most)s people.")
            % {"least": design.parameters + 1, "most": f"{MOST_PEOPLE:,}"}
        )


def _require_target(design: Design, target: float) -> None:
    if not design.alpha < target < 1:
        raise NotEstimable(_("The power must lie between the significance level and 1, such as 0.80."))
