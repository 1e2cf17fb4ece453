"""How well a confirmatory model fits, by lavaan's definitions."""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtrc, chndtr

from pathloom.engine.solvers import bisect


@dataclass(frozen=True)
class Fit:
    """With no degrees of freedom the fit is perfect whatever the data, and p is NaN."""

    chi_square: float
    df: int
    p: float
    baseline_chi_square: float  # of items that do not correlate
    baseline_df: int
    cfi: float
    tli: float
    rmsea: float
    rmsea_interval: tuple[float, float]  # 90%
    srmr: float
    parameters: int


def fit_indices(observed: np.ndarray, implied: np.ndarray, *, discrepancy: float, parameters: int, n: int) -> Fit:
    """`observed` holds correlations. `n` is N, or N - 1 for the Wishart convention."""
    size = len(observed)
    df, baseline_df = size * (size + 1) // 2 - parameters, size * (size - 1) // 2
    chi_square, baseline = n * max(discrepancy, 0.0), float(-n * np.linalg.slogdet(observed)[1])
    excess = max(chi_square - df, 0.0) if df else 0.0
    baseline_ratio = baseline / baseline_df

    def rmsea(noncentrality: float) -> float:
        return float(np.sqrt(noncentrality / (df * n))) if df else 0.0

    return Fit(
        chi_square=chi_square,
        df=df,
        p=float(chdtrc(df, chi_square)) if df else np.nan,
        baseline_chi_square=baseline,
        baseline_df=baseline_df,
        cfi=1 - excess / max(excess, baseline - baseline_df) if excess else 1.0,
        tli=(baseline_ratio - chi_square / df) / (baseline_ratio - 1) if df and baseline_ratio != 1 else 1.0,
        rmsea=rmsea(excess),
        rmsea_interval=(rmsea(_noncentrality(chi_square, df, 0.95)), rmsea(_noncentrality(chi_square, df, 0.05))),
        srmr=float(np.sqrt(((observed - implied)[np.triu_indices(size)] ** 2).mean())),
        parameters=parameters,
    )


def _noncentrality(chi_square: float, df: int, share: float) -> float:
    """That puts this share of the distribution below `chi_square`, or 0 if none does."""
    if not df or chndtr(chi_square, df, 0) <= share:
        return 0.0
    return bisect(lambda value: chndtr(chi_square, df, value) - share, 0, chi_square + 10 * np.sqrt(chi_square) + 20)
