"""Convergent and discriminant validity: Fornell and Larcker (1981), and Henseler, Ringle and Sarstedt's (2015) HTMT."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pathloom.engine.psychometrics.confirmatory import Confirmatory, scale_columns
from pathloom.engine.psychometrics.correlations import ZERO, correlate
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class ScaleValidity:
    """A scale of one item has NaN for AVE and composite reliability, which would be 1 by assumption."""

    scale: str
    ave: float  # average variance extracted, from standardized loadings
    cr: float  # composite reliability, likewise
    ave_unstandardized: float
    cr_unstandardized: float
    largest_correlation: float  # absolute, with another factor; NaN where there is none

    @property
    def sqrt_ave(self) -> float:
        return float(np.sqrt(self.ave))

    @property
    def fornell_larcker_passes(self) -> bool | None:
        if np.isnan(self.ave) or np.isnan(self.largest_correlation):
            return None
        return self.sqrt_ave > self.largest_correlation


@dataclass(frozen=True, eq=False)
class Validity:
    n: int
    scales: tuple[ScaleValidity, ...]
    fornell_larcker: np.ndarray  # (scales, scales): the factors' correlations, with the root of AVE on the diagonal


@dataclass(frozen=True, eq=False)
class Htmt:
    """NaN for a scale of one item or of unrelated items, and for two scales that share an item."""

    n: int
    scales: tuple[str, ...]
    htmt: np.ndarray  # (scales, scales), from arithmetic means of absolute correlations
    htmt2: np.ndarray  # from geometric means


def validity(model: Confirmatory) -> Validity:
    rows = []
    for factor, scale in enumerate(model.scales):
        loadings = model.loadings_of(scale)
        standardized = np.array([loading.standardized for loading in loadings])
        errors = np.array([loading.standardized_error for loading in loadings])
        raw = np.array([loading.estimate for loading in loadings])
        sds = np.divide(raw, standardized, out=np.ones(len(raw)), where=standardized != 0)
        others = np.abs(np.delete(model.factor_correlations[factor], factor))
        rows.append(
            ScaleValidity(
                scale,
                *_ave_and_cr(standardized, errors),
                *_ave_and_cr(raw, errors * sds**2),
                largest_correlation=float(others.max()) if len(others) else np.nan,
            )
        )
    table = model.factor_correlations.copy()
    np.fill_diagonal(table, [row.sqrt_ave for row in rows])
    return Validity(model.n, tuple(rows), table)


def htmt(answers: np.ndarray, items: Sequence[str], scales: Mapping[str, Sequence[str]]) -> Htmt:
    """It needs no model, so it is there when the confirmatory one does not converge."""
    if sum(len(members) > 1 for members in scales.values()) < 2:
        raise NotEstimable(_("HTMT compares scales, and needs two of them with at least two items each."))
    correlations = correlate(*scale_columns(answers, items, scales))
    sizes = np.abs(correlations.matrix)
    sizes[sizes < ZERO] = 0  # a geometric mean would magnify rounding error
    places = [np.sort(correlations.places(members)) for members in scales.values()]

    def ratios(mean: Callable[[np.ndarray], float]) -> np.ndarray:
        within = [mean(sizes[np.ix_(own, own)][np.triu_indices(len(own), 1)]) if len(own) > 1 else 0 for own in places]
        table = np.where(np.eye(len(places)), 1.0, np.nan)
        for i, j in combinations(range(len(places)), 2):
            if within[i] and within[j] and set(places[i]).isdisjoint(places[j]):
                table[i, j] = table[j, i] = mean(sizes[np.ix_(places[i], places[j])]) / np.sqrt(within[i] * within[j])
        return table

    return Htmt(correlations.n, tuple(scales), ratios(np.mean), ratios(_geometric_mean))


def _geometric_mean(values: np.ndarray) -> float:
    return float(np.exp(np.log(values).mean())) if values.all() else 0.0


def _ave_and_cr(loadings: np.ndarray, errors: np.ndarray) -> tuple[float, float]:
    if len(loadings) == 1:
        return np.nan, np.nan
    extracted, common = (loadings**2).sum(), loadings.sum() ** 2
    return float(extracted / (extracted + errors.sum())), float(common / (common + errors.sum()))
