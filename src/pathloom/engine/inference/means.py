"""t tests: against a fixed value, between two groups, and within pairs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.inference import cases
from pathloom.engine.inference.descriptives import Summary, describe
from pathloom.engine.inference.estimates import (
    CONFIDENCE,
    EffectSize,
    Estimate,
    FTest,
    cohens_d,
    hedges_g,
    margin,
    t_estimate,
)
from pathloom.engine.inference.spread import levene
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class OneSampleT:
    n: int
    reference: float
    mean: float
    sd: float
    difference: Estimate  # the mean minus the reference
    cohens_d: EffectSize


@dataclass(frozen=True)
class IndependentT:
    """Differences are the first group minus the second."""

    n: int
    groups: dict[str, Summary]
    student: Estimate
    welch: Estimate
    cohens_d: EffectSize  # over the pooled SD
    hedges_g: EffectSize
    levene_mean: FTest | None
    levene_median: FTest | None


@dataclass(frozen=True)
class PairedT:
    n: int
    before: Summary
    after: Summary
    difference: Estimate  # after minus before
    cohens_dz: EffectSize  # over the SD of the differences
    correlation: float | None


def one_sample_t(values: np.ndarray, reference: float, *, name: str = "score") -> OneSampleT:
    """A mean against a fixed value, such as the midpoint of its scale."""
    (column,) = cases.complete(cases.numbers(values, name))
    cases.require_rows(column, 2)
    cases.require_variation(column)
    n, mean, sd = len(column.values), float(column.values.mean()), float(column.values.std(ddof=1))
    difference = t_estimate(mean - reference, sd / math.sqrt(n), n - 1)
    return OneSampleT(n, reference, mean, sd, difference, cohens_d(difference.t, n - 1, 1 / math.sqrt(n)))


def independent_t(
    values: np.ndarray,
    groups: np.ndarray,
    *,
    levels: Sequence[str] = (),
    name: str = "score",
    group_name: str = "group",
) -> IndependentT:
    """`levels` picks the two groups and their order."""
    outcome, group = cases.complete(cases.numbers(values, name), cases.category(groups, group_name, levels))
    cases.require_rows(outcome, 2)
    cases.require_variation(group)
    samples = cases.split(outcome, group)
    if len(samples) > 2:
        raise NotEstimable(
            _("A t test compares two groups, and “%(name)s” has %(count)d.")
            % {"name": group_name, "count": len(samples)}
        )
    if lone := cases.lone_groups(samples, name):
        raise NotEstimable(lone[0])
    cases.require_variation(outcome)
    cases.require_variation_within(samples, name)

    first, second = samples.values()
    student, df = _two_samples(first, second, pooled=True), len(outcome.values) - 2
    d = cohens_d(student.t, df, math.sqrt(1 / len(first) + 1 / len(second)))
    return IndependentT(
        n=len(outcome.values),
        groups={level: describe(sample) for level, sample in samples.items()},
        student=student,
        welch=_two_samples(first, second, pooled=False),
        cohens_d=d,
        hedges_g=hedges_g(d, df),
        levene_mean=levene(samples.values(), "mean"),
        levene_median=levene(samples.values(), "median"),
    )


def _two_samples(first: np.ndarray, second: np.ndarray, *, pooled: bool) -> Estimate:
    from scipy import stats

    # Each is moved to its own origin, since SciPy warns of lost precision in a constant group far from zero.
    result = stats.ttest_ind(first - first[0], second - second[0], equal_var=pooled)
    low, high = result.confidence_interval(CONFIDENCE)
    return t_estimate(first.mean() - second.mean(), (high - low) / 2 / margin(1, result.df), result.df)


def paired_t(*, before: np.ndarray, after: np.ndarray, name: str = "score") -> PairedT:
    """The change among those who have both values."""
    first, second = cases.complete(cases.numbers(before, name), cases.numbers(after, name))
    cases.require_rows(first, 2)
    changes = second.values - first.values
    if cases.is_constant(changes, np.abs(first.values).max()):
        raise NotEstimable(
            _("“%(name)s” changed by the same amount for everyone, so the change cannot be tested.") % {"name": name}
        )
    change = one_sample_t(changes, 0.0, name=name)
    flat = cases.is_constant(first.values) or cases.is_constant(second.values)
    return PairedT(
        n=change.n,
        before=describe(first.values),
        after=describe(second.values),
        difference=change.difference,
        cohens_dz=change.cohens_d,
        correlation=None if flat else float(np.corrcoef(first.values, second.values)[0, 1]),
    )
