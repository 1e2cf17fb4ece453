"""Kaiser's (1958) varimax, and the rotated solution that components and exploratory factors share."""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from pathloom.engine.psychometrics.correlations import ZERO
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

MOST_FACTORS = 40
MOST_SWEEPS = 1000


@dataclass(frozen=True, eq=False)
class Solution:
    n: int
    items: tuple[str, ...]
    eigenvalues: np.ndarray  # all those of the correlation matrix, descending: the scree
    unrotated_loadings: np.ndarray  # (items, factors)
    loadings: np.ndarray  # (items, factors), by descending sum of squares, each column with a positive sum
    heywood_items: tuple[str, ...] = ()  # that the factors seem to explain wholly; components have none

    @property
    def count(self) -> int:
        return self.loadings.shape[1]

    @property
    def communalities(self) -> np.ndarray:
        return (self.loadings**2).sum(axis=1)

    @property
    def ss_loadings(self) -> np.ndarray:
        return (self.loadings**2).sum(axis=0)

    @property
    def percent_variance(self) -> np.ndarray:
        return 100 * self.ss_loadings / len(self.items)

    @property
    def cumulative_percent(self) -> float:
        return float(self.percent_variance.sum())


def require_count(count: int) -> None:
    if not 1 <= count <= MOST_FACTORS:
        raise NotEstimable(
            _("The number of factors must be from 1 to %(most)d, and is %(count)d.")
            % {"most": MOST_FACTORS, "count": count}
        )


def signs_of(loadings: np.ndarray) -> np.ndarray:
    """That make each column's sum positive or, where it is zero, its first loading that is not."""
    sums = loadings.sum(axis=0)
    first = loadings[(np.abs(loadings) > 1e-8).argmax(axis=0), np.arange(loadings.shape[1])]
    return np.where(np.where(np.abs(sums) > 1e-8, sums, first) < 0, -1.0, 1.0)


def arranged(loadings: np.ndarray) -> np.ndarray:
    return (loadings * signs_of(loadings))[:, np.argsort(-(loadings**2).sum(axis=0), kind="stable")]


def varimax(loadings: np.ndarray) -> np.ndarray:
    """With Kaiser's normalisation. Turns each pair of factors by its best angle, until none is left to turn.

    The usual iteration on the whole matrix can stop at once on a symmetric pattern, where the criterion is least.
    """
    lengths = np.linalg.norm(loadings, axis=1)
    lengths[lengths < ZERO] = 1
    factors = loadings.T / lengths
    for _sweep in range(MOST_SWEEPS):
        turned = False
        for first, second in combinations(range(len(factors)), 2):
            points = factors[first] + 1j * factors[second]
            squares = points * points
            spread = squares @ squares / len(points) - (squares.sum() / len(points)) ** 2
            if abs(spread.imag) > 1e-11 or spread.real < -1e-11:
                points *= np.exp(-0.25j * np.angle(spread))
                factors[first], factors[second], turned = points.real, points.imag, True
        if not turned:
            return arranged((factors * lengths).T)
    raise NotEstimable(_("The varimax rotation did not converge. Try fewer factors."))
