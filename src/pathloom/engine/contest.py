"""Whether a model beats the one that serves, beyond noise. It knows nothing of what they predict."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

RISK = 0.025  # that a contest crowns any challenger when none is better
LEAST_GAIN = 0.005  # as a share of the incumbent's loss; less is not worth a change, however sure


@dataclass(frozen=True)
class Lead:
    gain: float  # by how much the challenger's loss is lower, as a mean over learners
    margin: float  # the gain that noise could explain
    wins: bool


def compare(incumbent: Any, challengers: Mapping[str, Any]) -> dict[str, Lead]:
    """Each array has a loss for each of the same learners, on whom none of the models was fitted.

    A one-sided paired t test, with the risk shared among the challengers (Bonferroni). Learners are its units, since
    one learner's answers are not independent.
    """
    from scipy.special import stdtrit

    leads = {}
    for name, losses in challengers.items():
        gains = np.asarray(incumbent) - losses
        gain, margin = float(gains.mean()), math.inf
        if len(gains) > 1:
            margin = float(stdtrit(len(gains) - 1, 1 - RISK / len(challengers)) * gains.std(ddof=1) / len(gains) ** 0.5)
        leads[name] = Lead(gain, margin, bool(gain > margin and gain > LEAST_GAIN * np.mean(incumbent)))
    return leads


def winner(leads: Mapping[str, Lead]) -> str | None:
    """None leaves the incumbent serving."""
    return max((name for name in leads if leads[name].wins), key=lambda name: leads[name].gain, default=None)
