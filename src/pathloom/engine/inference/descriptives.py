"""Summaries of an item or a scale, overall and by group."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.inference import cases
from pathloom.engine.inference.estimates import Interval, margin


@dataclass(frozen=True)
class Summary:
    """A figure is None where there are too few values for it, or no spread."""

    n: int
    missing: int
    mean: float
    sd: float | None
    se: float | None
    ci: Interval | None
    median: float
    quartiles: Interval
    minimum: float
    maximum: float
    skewness: float | None  # G1, as in SPSS
    kurtosis: float | None  # G2, which is 0 for a normal distribution


@dataclass(frozen=True)
class Frequencies:
    n: int
    missing: int
    counts: dict[str, int]


def describe(values: np.ndarray, *, name: str = "score") -> Summary:
    (column,) = cases.complete(cases.numbers(values, name))
    cases.require_rows(column, 1)
    sample, n = column.values, len(column.values)
    mean, constant = float(sample.mean()), cases.is_constant(sample)
    sd = se = ci = None
    if n > 1:
        sd = 0.0 if constant else float(sample.std(ddof=1))
        se = sd / math.sqrt(n)
        ci = (mean - margin(se, n - 1), mean + margin(se, n - 1))
    least, lower, median, upper, most = np.percentile(sample, [0, 25, 50, 75, 100]).tolist()
    return Summary(
        n=n,
        missing=len(values) - n,
        mean=mean,
        sd=sd,
        se=se,
        ci=ci,
        median=median,
        quartiles=(lower, upper),
        minimum=least,
        maximum=most,
        skewness=None if constant or n < 3 else _skewness(sample),
        kurtosis=None if constant or n < 4 else _kurtosis(sample),
    )


def _skewness(sample: np.ndarray) -> float:
    # Not from scipy.stats, which takes three times as long to load as a whole survey takes to analyse.
    n, z = len(sample), (sample - sample.mean()) / sample.std(ddof=1)
    return float(n / ((n - 1) * (n - 2)) * (z * z * z).sum())


def _kurtosis(sample: np.ndarray) -> float:
    n, z = len(sample), (sample - sample.mean()) / sample.std(ddof=1)
    return float((n * (n + 1) / (n - 1) * ((z * z) ** 2).sum() - 3 * (n - 1) ** 2) / ((n - 2) * (n - 3)))


def describe_groups(
    values: np.ndarray,
    groups: np.ndarray,
    *,
    levels: Sequence[str] = (),
    name: str = "score",
    group_name: str = "group",
) -> dict[str, Summary]:
    """One summary for each group that has a value."""
    outcome, group = cases.numbers(values, name), cases.category(groups, group_name, levels)
    answered, present = cases.complete(outcome, group)
    cases.require_rows(answered, 1)
    cases.require_few_groups(present)
    samples = cases.split(outcome, group)
    return {level: describe(samples[level], name=name) for level in present.levels or ()}


def frequencies(values: np.ndarray, *, levels: Sequence[str] = ()) -> Frequencies:
    """How often each answer was given. A level that nobody chose counts 0."""
    column = cases.category(values, "", levels)
    order = column.levels or ()
    given = column.values[~np.isnan(column.values)].astype(int)
    counts = np.bincount(given, minlength=len(order)).tolist()
    return Frequencies(len(given), len(values) - len(given), dict(zip(order, counts, strict=True)))
