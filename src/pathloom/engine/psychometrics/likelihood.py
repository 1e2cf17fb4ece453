"""The confirmatory model, Sigma = Lambda Phi Lambda' + Theta, and its maximum likelihood (Jöreskog, 1969).

Factors have variance 1, so that no item is singled out as a marker. The model is fitted to correlations, which gives
the covariances' solution in other units. Nothing is bounded: an impossible estimate is found, and then named.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

MOST_STEPS = 200
RUNAWAY = 100  # a standardized estimate, which should lie within 1


@dataclass(frozen=True, eq=False)
class Model:
    """Its estimates are one vector: the free loadings, the factors' correlations, the free error variances."""

    observed: np.ndarray  # (items, items) correlations
    pattern: np.ndarray  # (items, factors), true where a loading is free

    @cached_property
    def loaded(self) -> tuple[np.ndarray, ...]:
        return np.nonzero(self.pattern)

    @cached_property
    def pairs(self) -> tuple[np.ndarray, ...]:
        return np.triu_indices(self.pattern.shape[1], 1)

    @cached_property
    def fallible(self) -> np.ndarray:
        """The items that have an error variance. A scale's only item has none, as in lavaan."""
        return np.flatnonzero(~self.pattern[:, self.pattern.sum(axis=0) == 1].any(axis=1))

    @property
    def size(self) -> int:
        return len(self.loaded[0]) + len(self.pairs[0]) + len(self.fallible)

    def unpack(self, estimates: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        items, factors = self.pattern.shape
        loadings, phi, errors = np.zeros((items, factors)), np.eye(factors), np.zeros(items)
        first, second = len(self.loaded[0]), self.size - len(self.fallible)
        loadings[self.loaded], errors[self.fallible] = estimates[:first], estimates[second:]
        phi[self.pairs] = phi.T[self.pairs] = estimates[first:second]
        return loadings, phi, errors

    def implied(self, estimates: np.ndarray) -> np.ndarray:
        loadings, phi, errors = self.unpack(estimates)
        return loadings @ phi @ loadings.T + np.diag(errors)

    @cached_property
    def _saturated(self) -> float:
        return np.linalg.slogdet(self.observed)[1] + len(self.observed)

    def discrepancy(self, estimates: np.ndarray) -> float:
        """F = log |Sigma| + tr(S Sigma^-1) - log |S| - p."""
        implied = self.implied(estimates)
        try:
            log_determinant = 2 * np.log(np.diag(np.linalg.cholesky(implied))).sum()
            return float(log_determinant + np.trace(np.linalg.solve(implied, self.observed)) - self._saturated)
        except np.linalg.LinAlgError:
            return np.inf

    def directions(self, estimates: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """a and b, each (items, estimates): Sigma's derivative in estimate j is a_j b_j' + b_j a_j'."""
        loadings, phi, _ = self.unpack(estimates)
        unit = np.eye(len(loadings))
        a = np.hstack([unit[:, self.loaded[0]], loadings[:, self.pairs[0]], unit[:, self.fallible]])
        b = np.hstack([(loadings @ phi)[:, self.loaded[1]], loadings[:, self.pairs[1]], unit[:, self.fallible] / 2])
        return a, b

    def information(self, estimates: np.ndarray) -> np.ndarray:
        """F's expected Hessian."""
        inverse = np.linalg.inv(self.implied(estimates))
        return _traces(*self.directions(estimates), inverse, inverse)

    def derivatives(self, estimates: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """F's gradient and Hessian."""
        loadings, phi, _ = self.unpack(estimates)
        a, b = self.directions(estimates)
        inverse = np.linalg.inv(self.implied(estimates))
        slope = inverse - inverse @ self.observed @ inverse  # of F in Sigma
        hessian = _traces(a, b, inverse, inverse - 2 * slope)
        (item, factor), (left, right) = self.loaded, self.pairs
        first, second = len(item), len(item) + len(left)
        hessian[:first, :first] += 2 * slope[np.ix_(item, item)] * phi[np.ix_(factor, factor)]
        pull = (slope @ loadings)[item]
        mixed = 2 * ((factor[:, None] == left) * pull[:, right] + (factor[:, None] == right) * pull[:, left])
        hessian[:first, first:second] += mixed
        hessian[first:second, :first] += mixed.T
        return 2 * (a * (slope @ b)).sum(axis=0), hessian

    def start(self) -> np.ndarray:
        """Each scale's first principal component, shrunk, and the correlations of those components."""
        weights = np.zeros(self.pattern.shape)
        for factor, members in enumerate(self.pattern.T):
            weights[members, factor] = np.linalg.eigh(self.observed[np.ix_(members, members)])[1][:, -1]
        covariances = weights.T @ self.observed @ weights
        sds = np.sqrt(np.diag(covariances))
        loadings = 0.85 * weights * sds / self.pattern.sum(axis=1, keepdims=True)
        phi = 0.95 * covariances / np.outer(sds, sds)
        errors = np.maximum(1 - (loadings**2).sum(axis=1), 0.1)
        return np.concatenate([loadings[self.loaded], phi[self.pairs], errors[self.fallible]])


def _traces(a: np.ndarray, b: np.ndarray, u: np.ndarray, v: np.ndarray) -> np.ndarray:
    """tr(U dSigma_j V dSigma_k) for all j and k, without forming any dSigma."""
    crossed = (a.T @ u @ b) * (b.T @ v @ a)
    return crossed + crossed.T + (a.T @ u @ a) * (b.T @ v @ b) + (b.T @ u @ b) * (a.T @ v @ a)


def maximise(model: Model) -> tuple[np.ndarray, bool]:
    """The last estimates, and whether they converged: Newton's method, damped as Levenberg and Marquardt's is.

    A small gradient is not enough. Where the likelihood has no maximum, it flattens along a ridge while estimates run
    off to infinity, so the step too must vanish.
    """
    estimates, damping = model.start(), 1.0
    misfit = model.discrepancy(estimates)
    for _ in range(MOST_STEPS):
        gradient, hessian = model.derivatives(estimates)
        curvatures, axes = np.linalg.eigh(hessian)
        slopes = axes.T @ gradient
        newton = axes @ (slopes / np.maximum(np.abs(curvatures), 1e-9))
        if np.abs(newton).max() < 1e-5 and np.abs(gradient).max() < 1e-5:
            closer = estimates - newton
            return (closer if model.discrepancy(closer) <= misfit + 1e-12 else estimates), True
        while True:
            trial = estimates - axes @ (slopes / (np.abs(curvatures) + damping))
            if (trial_misfit := model.discrepancy(trial)) <= misfit + 1e-13:
                break
            damping *= 4
            if damping > 1e16:
                return estimates, False
        estimates, misfit, damping = trial, trial_misfit, max(damping / 5, 1e-12)
        if np.abs(estimates).max() > RUNAWAY:
            break
    return estimates, False
