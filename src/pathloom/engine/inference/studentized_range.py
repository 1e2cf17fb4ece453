"""The distribution behind Tukey's test, for many comparisons at once.

SciPy's integrates adaptively, one value at a time, which would take most of a report's time. The trapezoid rule on
fixed grids converges geometrically for these smooth integrands; a test holds it to SciPy's values.
"""

import math

import numpy as np

NEGLECTED = 1e-18  # of the error variance's distribution, on each side
STEP = 0.125
LARGEST = np.arange(-8, 14, STEP)  # values of the largest of the standard normal means


def survival(q: np.ndarray, groups: int, df: float) -> np.ndarray:
    """P(Q > q), for the range of `groups` means over a standard error with `df` degrees of freedom."""
    from scipy.special import gammainccinv, gammaincinv, ndtr

    low, high = (math.log(2 * quantile(df / 2, NEGLECTED) / df) / 2 for quantile in (gammaincinv, gammainccinv))
    log_sd = np.arange(low, high, min(0.05, 0.3 / math.sqrt(df)))
    sd_weights = np.exp(df * (log_sd - np.expm1(2 * log_sd) / 2))
    below = ndtr(LARGEST)
    largest_weights = np.exp(-(LARGEST**2) / 2) * below ** (groups - 1)

    def tail(value: float) -> float:
        too_low = np.minimum(ndtr(LARGEST - value * np.exp(log_sd)[:, None]) / below, 1 - 1e-16)
        any_too_low = -np.expm1((groups - 1) * np.log1p(-too_low))
        return sd_weights @ any_too_low @ largest_weights

    return np.minimum(np.array([tail(value) for value in q]) / sd_weights.sum() / largest_weights.sum(), 1)


def critical_value(alpha: float, groups: int, df: float) -> float:
    from scipy.optimize import brentq
    from scipy.special import stdtrit

    # It lies between the value for one comparison and Bonferroni's.
    low, high = (-math.sqrt(2) * stdtrit(df, alpha / tails) for tails in (2, groups * (groups - 1)))
    return float(brentq(lambda q: survival(np.array([q]), groups, df)[0] - alpha, low * 0.99, high * 1.01))
