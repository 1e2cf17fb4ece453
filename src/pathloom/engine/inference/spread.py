"""Whether groups vary alike."""

from collections.abc import Iterable
from typing import Literal

import numpy as np

from pathloom.engine.inference.cases import is_constant
from pathloom.engine.inference.estimates import FTest


def levene(groups: Iterable[np.ndarray], centre: Literal["mean", "median"]) -> FTest | None:
    """Levene's test about the mean (SPSS's), or the median (Brown and Forsythe's, and SciPy's default).

    None if no group's deviations vary, as in groups of two.
    """
    from scipy import stats

    samples = list(groups)
    middle = np.mean if centre == "mean" else np.median
    if all(is_constant(np.abs(sample - middle(sample)), np.abs(sample).max()) for sample in samples):
        return None
    result = stats.levene(*samples, center=centre)
    df = (len(samples) - 1, sum(map(len, samples)) - len(samples))
    return FTest(float(result.statistic), df, float(result.pvalue))
