"""p values corrected for the number of tests. A NaN stays one, and does not count as a test."""

from collections.abc import Sequence

import numpy as np


def holm(p_values: Sequence[float] | np.ndarray) -> np.ndarray:
    """Bounds the chance of any false finding, however the tests depend on each other."""
    # statsmodels' version runs the garbage collector at every call, which takes longer than a whole ANCOVA.
    corrected = np.array(p_values, dtype=float)
    order = np.argsort(corrected)[: np.count_nonzero(~np.isnan(corrected))]
    corrected[order] = np.minimum(np.maximum.accumulate(corrected[order] * np.arange(len(order), 0, -1)), 1)
    return corrected


def benjamini_hochberg(p_values: Sequence[float] | np.ndarray) -> np.ndarray:
    """Bounds the expected share of findings that are false."""
    from scipy.stats import false_discovery_control

    corrected = np.array(p_values, dtype=float)
    tested = ~np.isnan(corrected)
    corrected[tested] = false_discovery_control(corrected[tested], method="bh")
    return corrected
