"""p values corrected for the number of tests. A NaN stays one, and does not count as a test."""

from collections.abc import Sequence

import numpy as np


def holm(p_values: Sequence[float] | np.ndarray) -> np.ndarray:
    """Bounds the chance of any false finding, however the tests depend on each other."""
    return _corrected(p_values, "holm")


def benjamini_hochberg(p_values: Sequence[float] | np.ndarray) -> np.ndarray:
    """Bounds the expected share of findings that are false."""
    return _corrected(p_values, "fdr_bh")


def _corrected(p_values: Sequence[float] | np.ndarray, method: str) -> np.ndarray:
    from statsmodels.stats.multitest import multipletests

    corrected = np.array(p_values, dtype=float)
    tested = ~np.isnan(corrected)
    if tested.any():
        corrected[tested] = multipletests(corrected[tested], method=method)[1]
    return corrected
