"""The power of an F test without SciPy, so that a web worker can work it out."""

import math
from functools import lru_cache

import numpy as np

LARGEST_NONCENTRALITY = 1e5  # bounds the series; power is 1 long before, unless there is almost no error df


def f_test_power(noncentrality: float, df_effect: float, df_error: float, alpha: float) -> float:
    """The noncentral F is a Poisson mixture of betas, whose tails start at `alpha` and rise by known steps."""
    if noncentrality <= 0:
        return alpha
    a, b, mean = df_effect / 2, df_error / 2, min(noncentrality, LARGEST_NONCENTRALITY) / 2
    y = _critical(b, a, alpha)
    log_x = math.log1p(-y)
    j = np.arange(int(mean + 10 * math.sqrt(mean) + 30))
    first = a * log_x + b * math.log(y) - math.log(a) - _log_beta(a, b)
    steps = np.exp(first + _sums_before(log_x + np.log((a + b + j) / (a + j + 1))))
    weights = np.exp(_sums_before(np.log(mean / (j + 1))) - mean)
    return min(1.0, float(weights @ (alpha + _sums_before(steps)) / weights.sum()))


def _sums_before(terms: np.ndarray) -> np.ndarray:
    return np.concatenate([[0.0], np.cumsum(terms[:-1])])


def _log_beta(a: float, b: float) -> float:
    return math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)


@lru_cache(maxsize=256)
def _critical(a: float, b: float, alpha: float) -> float:
    """The beta distribution's quantile, by bisection on its logarithm."""
    low, high = -200.0, 0.0
    for _step in range(64):
        middle = (low + high) / 2
        low, high = (middle, high) if _beta_cdf(math.exp(middle), a, b) < alpha else (low, middle)
    return math.exp(low)


def _beta_cdf(x: float, a: float, b: float) -> float:
    """The continued fraction of the incomplete beta function, by Lentz's method."""
    if x >= 1:
        return 1.0
    if x > (a + 1) / (a + b + 2) + 1e-12:
        return 1 - _beta_cdf(1 - x, b, a)
    c, d = 1.0, 1 / (1 - (a + b) * x / (a + 1))
    fraction = d
    for m in range(1, 10_000):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        for term in (even, odd):
            c, d = 1 + term / c, 1 / (1 + term * d)
            fraction *= c * d
        if abs(c * d - 1) < 1e-15:
            break
    return fraction * math.exp(a * math.log(x) + b * math.log1p(-x) - _log_beta(a, b)) / a
