"""Stratified randomisation. Every draw is a hash of the seed, so it is the same on any machine and in any order."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from pathloom.errors import InputError
from pathloom.translation import gettext as _


def randomise(
    strata: Mapping[str, str], arms: Sequence[str], *, seed: int, assigned: Mapping[str, str] | None = None
) -> dict[str, str]:
    """The arm of each unit: a student, or a whole section. `strata` gives each unit's stratum, "" where there is none.

    Arms differ by at most one unit, overall and in each stratum. Units in `assigned` keep their arms, and late joiners
    fill the smallest arm of their stratum. One who has left may be absent from `strata`: she still counts overall.
    """
    if len(set(arms)) != len(arms) or len(arms) < 2:
        raise InputError(_("An experiment needs at least two arms, each with a name of its own."))
    result = dict(assigned or {})
    if unknown := set(result.values()) - set(arms):
        raise InputError(_("“%(arm)s” is not one of the arms.") % {"arm": min(unknown)})

    def draw(*about: str) -> bytes:
        return hashlib.sha256(json.dumps([str(seed), *about]).encode()).digest()

    overall = Counter(result.values())
    within: dict[str, Counter[str]] = defaultdict(Counter)
    for unit, arm in result.items():
        if unit in strata:
            within[strata[unit]][arm] += 1
    waiting = [unit for unit in strata if unit not in result]
    for unit in sorted(waiting, key=lambda unit: (draw("stratum", strata[unit]), draw("unit", unit))):
        counts = within[strata[unit]]
        arm = min(arms, key=lambda arm: (counts[arm], overall[arm], draw("arm", unit, arm)))
        result[unit] = arm
        counts[arm] += 1
        overall[arm] += 1
    return dict(sorted(result.items()))


def cut_points(scores: np.ndarray, bands: int = 3) -> tuple[float, ...]:
    """Where to cut a pre-test into bands of about equal size. Keep them, so that late joiners are banded alike."""
    known = scores[np.isfinite(scores)]
    if not len(known):
        return ()
    cuts = np.unique(np.quantile(known, np.arange(1, bands) / bands))
    return tuple(float(cut) for cut in cuts if cut < known.max())


def band_of(score: float | None, cuts: Sequence[float]) -> str:
    """A stratum's name: "1" for the lowest band, and "" without a score."""
    return "" if score is None or np.isnan(score) else str(1 + sum(score > cut for cut in cuts))
