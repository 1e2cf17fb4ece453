"""How sure a measured figure is: over seeds, and over the sample of learners."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.tracing.trails import Trails

RESAMPLES = 500
LEAST_RESAMPLED = 10  # learners; the draws from fewer give an interval that is far too narrow


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% interval, whose ends are NaN where there is none."""

    mean: float
    low: float = math.nan
    high: float = math.nan

    @property
    def width(self) -> float:
        return self.high - self.low


def t_interval(values: Sequence[float]) -> Estimate:
    """Values that are NaN are left out."""
    from scipy.special import stdtrit

    known = [value for value in values if not math.isnan(value)]
    if len(known) < 2:
        return Estimate(known[0] if known else math.nan)
    mean = float(np.mean(known))
    half = float(stdtrit(len(known) - 1, 0.975) * np.std(known, ddof=1) / math.sqrt(len(known)))
    return Estimate(mean, mean - half, mean + half)


def resampled_aucs(trails: Trails, chances: Any) -> Any:
    """The AUC of the rows whose chance is not NaN, with learners drawn again with replacement.

    The draws depend on `trails` alone, so two models' results are paired.
    """
    rows, count = ~np.isnan(chances), len(trails.learners)
    values, place = np.unique(chances[rows], return_inverse=True)
    right, learner = trails.right[rows], trails.learner[rows]
    kinds = [(place[kind], learner[kind]) for kind in (right, ~right)]
    rng, found = np.random.default_rng(0), np.full(RESAMPLES, np.nan)
    for draw in range(RESAMPLES if len(np.unique(learner)) >= LEAST_RESAMPLED else 0):
        weights = np.bincount(rng.integers(count, size=count), minlength=count).astype(float)
        rights, wrongs = (np.bincount(places, weights[who], len(values)) for places, who in kinds)
        if pairs := rights.sum() * wrongs.sum():
            found[draw] = rights @ (np.cumsum(wrongs) - wrongs / 2) / pairs
    return found


def percentile_interval(mean: float, resampled: Any) -> Estimate:
    """There is none if the draws do not differ, or if many have no AUC."""
    known = resampled[~np.isnan(resampled)]
    if len(known) < 0.9 * len(resampled) or np.ptp(known) < 1e-12:
        return Estimate(mean)
    return Estimate(mean, *np.percentile(known, [2.5, 97.5]).tolist())
