"""Comparing several groups: one-way ANOVA, and ANCOVA on a pre-test."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pathloom.engine.inference import cases, linear, studentized_range
from pathloom.engine.inference.descriptives import Summary, describe
from pathloom.engine.inference.estimates import (
    CONFIDENCE,
    EffectSize,
    Estimate,
    FTest,
    Interval,
    cohens_d,
    eta_squared,
    f_test,
    t_estimate,
)
from pathloom.engine.inference.spread import levene
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Contrast:
    """`group` minus `against`, which is the earlier level. `p` and `ci` are Tukey's, and hold for all pairs at once."""

    group: str
    against: str
    difference: float
    p: float
    ci: Interval
    unadjusted: Estimate
    cohens_d: EffectSize  # over the outcome's pooled SD within all groups


@dataclass(frozen=True)
class Effect:
    ss: float
    test: FTest
    eta_squared: EffectSize  # partial, which with one factor alone is the plain one


@dataclass(frozen=True)
class Anova:
    n: int
    groups: dict[str, Summary]
    effect: Effect
    residual_ss: float
    omega_squared: float
    welch: FTest | None
    levene_mean: FTest | None
    levene_median: FTest | None
    contrasts: tuple[Contrast, ...]
    notes: tuple[str, ...]  # why a test is missing


@dataclass(frozen=True)
class Ancova:
    """Each effect is tested after the other: type II sums of squares, which here equal type III."""

    n: int
    groups: dict[str, Summary]  # of the outcome, unadjusted
    effect: Effect
    covariate_effect: Effect
    residual_ss: float
    slope: Estimate
    covariate_mean: float
    adjusted_means: dict[str, Estimate]  # at `covariate_mean`
    contrasts: tuple[Contrast, ...]
    equal_slopes: FTest | None
    notes: tuple[str, ...]


def anova(
    values: np.ndarray,
    groups: np.ndarray,
    *,
    levels: Sequence[str] = (),
    name: str = "score",
    group_name: str = "group",
) -> Anova:
    outcome, group = cases.complete(cases.numbers(values, name), cases.category(groups, group_name, levels))
    samples = _samples(outcome, group)
    n, k = len(outcome.values), len(samples)
    between = float(sum(len(sample) * (sample.mean() - outcome.values.mean()) ** 2 for sample in samples.values()))
    within = _within_ss(samples)
    error = within / (n - k)
    differences = {
        (earlier, later): t_estimate(b.mean() - a.mean(), math.sqrt(error * (1 / len(a) + 1 / len(b))), n - k)
        for (earlier, a), (later, b) in combinations(samples.items(), 2)
    }
    flat = [level for level, sample in samples.items() if cases.is_constant(sample)]
    notes = cases.lone_groups(samples, name)
    if flat:
        notes.append(
            _("Welch's test is left out, because “%(name)s” does not vary in group “%(group)s”.")
            % {"name": name, "group": flat[0]}
        )
    levene_mean, levene_median = levene(samples.values(), "mean"), levene(samples.values(), "median")
    if levene_mean is None or levene_median is None:
        notes.append(
            _("Levene's test is left out: in each group, all values of “%(name)s” lie equally far from the middle.")
            % {"name": name}
        )
    return Anova(
        n=n,
        groups={level: describe(sample) for level, sample in samples.items()},
        effect=_effect(between, k - 1, within, n - k),
        residual_ss=within,
        omega_squared=max(0.0, (between - (k - 1) * error) / (between + within + error)),
        welch=None if flat else _welch(list(samples.values())),
        levene_mean=levene_mean,
        levene_median=levene_median,
        contrasts=_tukey(differences, k, n - k, math.sqrt(error)),
        notes=tuple(notes),
    )


def ancova(
    values: np.ndarray,
    groups: np.ndarray,
    covariate: np.ndarray,
    *,
    levels: Sequence[str] = (),
    name: str = "score",
    group_name: str = "group",
    covariate_name: str = "pre-test",
) -> Ancova:
    outcome, group, before = cases.complete(
        cases.numbers(values, name),
        cases.category(groups, group_name, levels),
        cases.numbers(covariate, covariate_name),
    )
    samples = _samples(outcome, group)
    n, k = len(outcome.values), len(samples)
    indicators = linear.terms(group)
    model = linear.fit(outcome, [*indicators, before])
    covariate_mean = float(before.values.mean())
    points = {level: np.r_[np.eye(k)[code, 1:], covariate_mean] for code, level in enumerate(samples)}
    differences = {(a, b): model.contrast(np.r_[0, points[b] - points[a]]) for a, b in combinations(samples, 2)}
    notes, equal_slopes = cases.lone_groups(samples, name), None
    try:
        equal_slopes = _equal_slopes(outcome, group, before)
    except NotEstimable as error:
        notes.append(_("Equal slopes could not be tested. %(cause)s") % {"cause": error})
    return Ancova(
        n=n,
        groups={level: describe(sample) for level, sample in samples.items()},
        effect=_effect(model.sum_of_squares(range(k - 1)), k - 1, model.residual_ss, model.df),
        covariate_effect=_effect(model.sum_of_squares([k - 1]), 1, model.residual_ss, model.df),
        residual_ss=model.residual_ss,
        slope=model.slope(k - 1),
        covariate_mean=covariate_mean,
        adjusted_means={level: model.prediction(point) for level, point in points.items()},
        contrasts=_tukey(differences, k, model.df, math.sqrt(_within_ss(samples) / (n - k))),
        equal_slopes=equal_slopes,
        notes=tuple(notes),
    )


def _samples(outcome: cases.Column, group: cases.Column) -> dict[str, np.ndarray]:
    cases.require_rows(outcome, 3)
    cases.require_variation(group)
    cases.require_variation(outcome)
    samples = cases.split(outcome, group)
    if len(samples) == len(outcome.values):
        raise NotEstimable(_("Every group of “%(name)s” has only one response.") % {"name": group.name})
    cases.require_variation_within(samples, outcome.name)
    return samples


def _within_ss(samples: dict[str, np.ndarray]) -> float:
    return float(sum(len(sample) * sample.var() for sample in samples.values()))


def _effect(ss: float, df: int, residual_ss: float, residual_df: int) -> Effect:
    test = f_test(ss, df, residual_ss, residual_df)
    return Effect(ss, test, eta_squared(test))


def _welch(samples: list[np.ndarray]) -> FTest:
    from statsmodels.stats.oneway import anova_oneway

    result = anova_oneway(samples, use_var="unequal", welch_correction=True)
    return FTest(float(result.statistic), (len(samples) - 1, float(result.df_denom)), float(result.pvalue))


def _equal_slopes(outcome: cases.Column, group: cases.Column, covariate: cases.Column) -> FTest:
    indicators = linear.terms(group)
    linear.require_slopes(covariate, group)
    main = [*indicators, covariate]
    crossed = linear.products(indicators, [linear.centred(covariate)])
    return linear.fit(outcome, main + crossed).test(range(len(main), len(main) + len(crossed)))


def _tukey(differences: dict[tuple[str, str], Estimate], groups: int, df: int, sd: float) -> tuple[Contrast, ...]:
    """Tukey and Kramer's method, which allows unequal groups."""
    ranges = np.array([abs(pair.t) for pair in differences.values()]) * math.sqrt(2)
    reach = studentized_range.critical_value(1 - CONFIDENCE, groups, df) / math.sqrt(2)
    return tuple(
        Contrast(
            group=later,
            against=earlier,
            difference=pair.estimate,
            p=max(float(p), pair.p),
            ci=(pair.estimate - reach * pair.se, pair.estimate + reach * pair.se),
            unadjusted=pair,
            cohens_d=cohens_d(pair.t, df, pair.se / sd),
        )
        for ((earlier, later), pair), p in zip(
            differences.items(), studentized_range.survival(ranges, groups, df), strict=True
        )
    )
