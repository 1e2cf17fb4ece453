"""Sample size and power for the test that `analyse_experiment` makes of the primary outcome. NumPy alone."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from statistics import fmean

from pathloom.engine.experiments.noncentral import f_test_power
from pathloom.errors import InputError, NotEstimable
from pathloom.translation import gettext as _

MOST_ARMS = 20
MOST_STUDENTS = 1_000_000
LARGEST_EFFECT = 10.0


@dataclass(frozen=True, kw_only=True)
class Design:
    arms: int
    effect: float = 0.25  # Cohen's f; see `f_from_d`
    alpha: float = 0.05
    pretest_correlation: float = 0.0  # with the outcome, taken to hold between sections as within them
    attrition: float = 0.0  # the share of students who will have no outcome
    section_sizes: tuple[int, ...] = ()  # where whole sections are randomised: their sizes, or one typical size
    icc: float = 0.0  # the share of the outcome's variance that lies between sections

    def __post_init__(self) -> None:
        checks = (
            (2 <= self.arms <= MOST_ARMS, _("An experiment has from 2 to %(most)d arms.") % {"most": MOST_ARMS}),
            (0 < self.effect <= LARGEST_EFFECT, _("The effect must be above 0, and f at most 10.")),
            (1e-9 <= self.alpha <= 0.5, _("Alpha must be above 0 and at most 0.5, such as 0.05.")),
            (abs(self.pretest_correlation) < 1, _("The pre-test's correlation must be between -1 and 1.")),
            (0 <= self.attrition < 1, _("Attrition must be a share from 0 to under 1, such as 0.15.")),
            (0 <= self.icc < 1, _("The intraclass correlation must be from 0 to under 1, such as 0.05.")),
            (all(1 <= size <= MOST_STUDENTS for size in self.section_sizes), _("A section needs a possible size.")),
            (bool(self.section_sizes) or not self.icc, _("An intraclass correlation needs the sections' size.")),
        )
        for holds, message in checks:
            if not holds:
                raise InputError(message)


@dataclass(frozen=True)
class SampleSize:
    students: int  # to assign, before attrition
    per_arm: int
    sections: int | None  # in all
    power: float  # that this many give


def f_from_d(d: float, arms: int) -> float:
    """The best and the worst arm are `d` apart and the others midway, which is the hardest case to detect."""
    return d / math.sqrt(2 * max(arms, 1))


def d_from_f(f: float, arms: int) -> float:
    return f * math.sqrt(2 * arms)


def sections_in(design: Design, students: int) -> int:
    return round(students / fmean(design.section_sizes))


def power_of(design: Design, students: int) -> float:
    """The chance of a significant result with this many students assigned."""
    if not 0 <= students <= MOST_STUDENTS:
        raise InputError(_("Power is worked out for up to 1,000,000 students."))
    if design.section_sizes:
        sections = sections_in(design, students)
        if sections < 2 * design.arms:
            raise NotEstimable(
                _("%(arms)d arms need at least %(least)d sections: one section in an arm cannot be tested.")
                % {"arms": design.arms, "least": 2 * design.arms}
            )
        # Sections that do not share out evenly make unequal arms, which are worth less.
        each, extra = divmod(sections, design.arms)
        even = design.arms**2 / (extra / (each + 1) + (design.arms - extra) / each)
        return _power(replace(design, effect=design.effect * math.sqrt(min(1, even / sections))), sections)
    if students < _fewest_per_arm(design) * design.arms:
        raise NotEstimable(_("There are too few students to compare %(arms)d arms.") % {"arms": design.arms})
    return _power(design, students)


def sample_size(design: Design, power: float = 0.8) -> SampleSize:
    """The smallest equal arms that reach `power`."""
    _check_power(design, power)
    size = fmean(design.section_sizes or (1,))
    choices = range(_fewest_per_arm(design), int(MOST_STUDENTS / size / design.arms) + 1)
    at = bisect_left(choices, True, key=lambda units: _power(design, units * design.arms) >= power)
    if at == len(choices):
        raise NotEstimable(_("An effect this small would need more than 1,000,000 students."))
    units, per_arm = choices[at] * design.arms, math.ceil(choices[at] * size)
    return SampleSize(per_arm * design.arms, per_arm, units if design.section_sizes else None, _power(design, units))


def detectable_effect(design: Design, students: int, power: float = 0.8) -> float:
    """The smallest f that this many students detect with `power`. The design's own effect is ignored."""
    _check_power(design, power)
    low, high = 0.0, LARGEST_EFFECT
    if power_of(replace(design, effect=high), students) < power:
        raise NotEstimable(_("No realistic effect could be detected with so few."))
    for _step in range(36):
        middle = (low + high) / 2
        low, high = (middle, high) if power_of(replace(design, effect=middle), students) < power else (low, middle)
    return high


def _check_power(design: Design, power: float) -> None:
    if not design.alpha < power < 1:
        raise InputError(_("Power must be above alpha and under 1, such as 0.8."))


def _fewest_per_arm(design: Design) -> int:
    return 2 if design.section_sizes else math.ceil(2 / (1 - design.attrition))


def _power(design: Design, units: int) -> float:
    kept, variance = 1 - design.attrition, 1 - design.pretest_correlation**2
    if design.section_sizes:
        # Each section counts once, so small ones weigh on the variance. The bracket allows for chance in who is lost.
        sizes = [max(size * kept, 1) for size in design.section_sizes]
        variance *= design.icc + (1 - design.icc) * fmean((1 + design.attrition / size) / size for size in sizes)
        analysed, df = float(units), float(units - design.arms)
    else:
        analysed = units * kept
        df = analysed - design.arms
        if design.pretest_correlation:
            df -= 1
            variance *= 1 + 1 / df  # the arms' pre-tests differ by chance
    return f_test_power(analysed * design.effect**2 / variance, design.arms - 1, df, design.alpha)
