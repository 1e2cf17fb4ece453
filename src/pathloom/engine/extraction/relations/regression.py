"""Logistic regression with a Gaussian prior, for a handful of weights."""

from collections.abc import Sequence

import numpy as np

_ROUNDS = 300


def logistic(odds: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(odds / 2)


def fit_logistic(features: np.ndarray, labels: np.ndarray, prior: Sequence[float], *, stiffness: float) -> list[float]:
    """Each step uses Böhning's bound on the curvature, so unlike Newton's it cannot diverge."""
    weights = np.array(prior, dtype=float)
    step = np.linalg.inv(features.T @ features / 4 + stiffness * np.eye(len(prior)))
    for _round in range(_ROUNDS):
        weights += step @ (features.T @ (labels - logistic(features @ weights)) - stiffness * (weights - prior))
    return weights.tolist()
