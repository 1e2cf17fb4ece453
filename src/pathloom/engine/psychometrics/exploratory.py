"""Exploratory factors, by minimum residuals (Harman and Jones, 1966) or maximum likelihood (Jöreskog, 1967).

Given the items' uniquenesses, the best loadings are eigenvectors, so both methods search the uniquenesses alone.
"""

from collections.abc import Sequence
from enum import StrEnum

import numpy as np

from pathloom.engine.psychometrics.correlations import ZERO, Correlations, correlate, descending_eigen
from pathloom.engine.psychometrics.rotation import MOST_FACTORS, Solution, arranged, require_count, varimax
from pathloom.engine.solvers import minimise
from pathloom.errors import NotEstimable
from pathloom.translation import gettext as _

LEAST_UNIQUENESS = 0.005  # as in R's factanal and psych


class Extraction(StrEnum):
    MINIMUM_RESIDUAL = "minres"  # where principal axis factoring ends when it is run to convergence
    MAXIMUM_LIKELIHOOD = "ml"


def most_factors(items: int) -> int:
    """Ledermann's bound: more factors would have more unknowns than there are correlations."""
    return max(count for count in range(items + 1) if (items - count) ** 2 >= items + count or count == 0)


def exploratory_factors(
    answers: np.ndarray,
    items: Sequence[str],
    count: int | None = None,
    *,
    extraction: Extraction = Extraction.MINIMUM_RESIDUAL,
) -> Solution:
    """Without a `count`, as many as there are eigenvalues over 1, if the items can identify so many."""
    correlations = correlate(answers, items)
    eigenvalues = np.linalg.eigvalsh(correlations.matrix)[::-1]
    if count is None:
        count = max(1, min(int((eigenvalues > 1 + ZERO).sum()), most_factors(len(items)), MOST_FACTORS))
    unrotated, _uniquenesses, at_floor = extract(correlations, count, extraction)
    places = correlations.places(items)
    return Solution(
        correlations.n,
        tuple(items),
        eigenvalues,
        unrotated[places],
        varimax(unrotated)[places],
        correlations.named(at_floor),
    )


def extract(
    correlations: Correlations, count: int, extraction: Extraction
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Loadings (items, count), uniquenesses, and which of those are at their floor, in the order of `correlations`."""
    matrix, size = correlations.matrix, len(correlations.items)
    require_count(count)
    if count > most_factors(size):
        raise NotEstimable(
            _("The model is not identified: %(items)d items can determine at most %(most)d factors, not %(count)d.")
            % {"items": size, "most": most_factors(size), "count": count}
        )
    correlations.require_invertible()
    fit = _likelihood if extraction == Extraction.MAXIMUM_LIKELIHOOD else _residuals
    unexplained = 1 / np.diag(np.linalg.inv(matrix))
    floor = np.log(LEAST_UNIQUENESS)

    def objective(logs: np.ndarray) -> tuple[float, np.ndarray]:
        return fit(matrix, np.exp(logs), count)[:2]

    logs, converged = minimise(objective, np.log((1 - 0.5 * count / size) * unexplained), floor, 0)
    if not converged:
        raise NotEstimable(_("The factor extraction did not converge. Try fewer factors, or collect more responses."))
    uniquenesses = np.exp(logs)
    return arranged(fit(matrix, uniquenesses, count)[2]), uniquenesses, uniquenesses < LEAST_UNIQUENESS * 1.01


def _residuals(matrix: np.ndarray, uniquenesses: np.ndarray, count: int) -> tuple[float, np.ndarray, np.ndarray]:
    """The misfit, its gradient in the uniquenesses' logarithms, and the loadings."""
    reduced = matrix - np.diag(uniquenesses)
    values, vectors = descending_eigen(reduced)
    loadings = vectors[:, :count] * np.sqrt(np.maximum(values[:count], 0))
    residuals = reduced - loadings @ loadings.T
    return float((residuals**2).sum()), -2 * np.diag(residuals) * uniquenesses, loadings


def _likelihood(matrix: np.ndarray, uniquenesses: np.ndarray, count: int) -> tuple[float, np.ndarray, np.ndarray]:
    roots = np.sqrt(uniquenesses)
    values, vectors = descending_eigen(matrix / np.outer(roots, roots))
    loadings = roots[:, None] * vectors[:, :count] * np.sqrt(np.maximum(values[:count] - 1, 0))
    left = np.concatenate([np.minimum(values[:count], 1), values[count:]])
    gradient = ((loadings**2).sum(axis=1) + uniquenesses - 1) / uniquenesses
    return float((left - np.log(left) - 1).sum()), gradient, loadings
