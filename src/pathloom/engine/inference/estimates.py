"""Test results, effect sizes and their intervals."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from pathloom.engine.solvers import bisect

CONFIDENCE = 0.95
TAIL = (1 - CONFIDENCE) / 2
HUGE_T = 1000.0  # past it the noncentral series converge slowly, and only the error variance is still uncertain

Interval = tuple[float, float]


@dataclass(frozen=True)
class Estimate:
    """A mean, difference or slope, with its t test against zero."""

    estimate: float
    se: float
    t: float
    df: float
    p: float
    ci: Interval


@dataclass(frozen=True)
class EffectSize:
    value: float
    ci: Interval


@dataclass(frozen=True)
class FTest:
    f: float
    df: tuple[float, float]
    p: float


def margin(se: float, df: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(df, 1 - TAIL) * se)


def t_estimate(estimate: float, se: float, df: float) -> Estimate:
    from scipy.special import stdtr

    estimate, se, half = float(estimate), float(se), margin(se, df)
    t = estimate / se
    return Estimate(estimate, se, t, float(df), float(2 * stdtr(df, -abs(t))), (estimate - half, estimate + half))


def f_test(ss: float, df: int, residual_ss: float, residual_df: int) -> FTest:
    from scipy.special import fdtrc

    f = float(max(ss, 0) / df / (residual_ss / residual_df))
    return FTest(f, (df, residual_df), float(fdtrc(df, residual_df, f)))


def cohens_d(t: float, df: float, scale: float) -> EffectSize:
    """d = t * scale, with the interval that inverts the noncentral t (Steiger and Fouladi, 1997)."""
    from scipy.special import nctdtr

    size = abs(t)

    def limit(share: float) -> float:
        if size > HUGE_T:
            return size * math.sqrt(_variance_ratio(df, share))
        return _crossing(lambda shift: nctdtr(df, shift, size), share, size, 1 + size / math.sqrt(2 * df))

    low, high = limit(1 - TAIL) * scale, limit(TAIL) * scale
    return EffectSize(t * scale, (low, high) if t >= 0 else (-high, -low))


def hedges_g(d: EffectSize, df: float) -> EffectSize:
    """With Hedges' (1981) exact correction."""
    factor = math.exp(math.lgamma(df / 2) - math.lgamma((df - 1) / 2)) / math.sqrt(df / 2)
    return EffectSize(d.value * factor, (d.ci[0] * factor, d.ci[1] * factor))


def eta_squared(test: FTest) -> EffectSize:
    """Partial eta squared, with the interval that inverts the noncentral F (Steiger, 2004)."""
    from scipy.special import ncfdtr

    between, within = test.df
    size = test.f * between

    def limit(share: float) -> float:
        if 1 - test.p <= share:
            return 0.0
        if size > HUGE_T**2:
            shift = size * _variance_ratio(within, share)
        else:
            shift = _crossing(lambda at: ncfdtr(between, within, max(at, 0), test.f), share, size, 1 + size / 8)
        return shift / (shift + between + within + 1)

    return EffectSize(size / (size + within), (limit(1 - TAIL), limit(TAIL)))


def _variance_ratio(df: float, share_above: float) -> float:
    from scipy.special import chdtri

    return float(chdtri(df, share_above) / df)


def _crossing(falling: Callable[[float], float], share: float, start: float, step: float) -> float:
    """Where a falling probability passes `share`."""

    def excess(at: float) -> float:
        value = falling(at)
        # SciPy's noncentral distributions give NaN far out in a tail.
        return (float(at < start) if math.isnan(value) else value) - share

    while excess(start - step) < 0 or excess(start + step) > 0:
        step *= 2
    return bisect(excess, start - step, start + step)
