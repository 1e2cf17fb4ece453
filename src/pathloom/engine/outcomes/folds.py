"""Folds with like shares of each outcome, which never part one student's rows."""

import numpy as np

from pathloom.engine.outcomes.cases import Cases

STRATA = 10  # of a number


def deal(cases: Cases, folds: int, seed: int) -> np.ndarray:
    """Each case's fold. Students are lined up by their rarest outcome and their number of rows, and dealt in turn."""
    strata = cases.truth
    if not cases.classes:
        strata = np.searchsorted(np.quantile(cases.truth, np.arange(1, STRATA) / STRATA), cases.truth)
    rarity = np.argsort(np.argsort(np.bincount(strata), kind="stable"))[strata]
    _students, place, sizes = np.unique(cases.students, return_inverse=True, return_counts=True)
    rarest = np.full(len(sizes), rarity.max())
    np.minimum.at(rarest, place, rarity)
    line = np.lexsort([np.random.default_rng(seed).random(len(sizes)), np.bincount(place, rarity), sizes, rarest])
    return (np.argsort(line) % folds)[place]
