"""A root finder and a bounded minimiser. Loading `scipy.optimize` takes longer than a whole survey's analysis."""

from collections.abc import Callable

import numpy as np


def bisect(function: Callable[[float], float], low: float, high: float) -> float:
    """Where `function`, whose signs at `low` and `high` differ, is zero."""
    positive_at_low = function(low) > 0
    while high - low > 1e-13 * max(1, abs(low), abs(high)):
        middle = (low + high) / 2
        low, high = (middle, high) if (function(middle) > 0) == positive_at_low else (low, middle)
    return float((low + high) / 2)


def minimise(
    objective: Callable[[np.ndarray], tuple[float, np.ndarray]], start: np.ndarray, low: float, high: float
) -> tuple[np.ndarray, bool]:
    """The last point and whether it converged: BFGS on the variables that no bound holds, for variables of size 1.

    `objective` gives its value and its gradient.
    """
    point, curvature = np.clip(start, low, high), np.eye(len(start))
    value, gradient = objective(point)

    def slope() -> float:
        return np.abs(point - np.clip(point - gradient, low, high)).max()

    for _ in range(1000):
        if slope() < 1e-9:
            break
        free = ~(((point <= low + 1e-9) & (gradient > 0)) | ((point >= high - 1e-9) & (gradient < 0)))
        step = np.zeros(len(point))
        step[free] = -np.linalg.solve(curvature[np.ix_(free, free)], gradient[free])
        step /= max(1, np.abs(step).max())
        for halvings in range(30):
            trial = np.clip(point + step / 2**halvings, low, high)
            trial_value, trial_gradient = objective(trial)
            if trial_value < value:
                break
        else:
            if slope() < 1e-7 or np.array_equal(curvature, np.eye(len(point))):
                break  # only rounding error is left
            curvature = np.eye(len(point))
            continue
        moved, change = trial - point, trial_gradient - gradient
        expected = curvature @ moved
        bend = moved @ expected
        if moved @ change < 0.2 * bend:  # Powell's damping keeps the curvature positive definite
            change = expected + 0.8 * bend / (bend - moved @ change) * (change - expected)
        curvature += np.outer(change, change) / (moved @ change) - np.outer(expected, expected) / bend
        point, value, gradient = trial, trial_value, trial_gradient
    return point, slope() < 1e-5
