"""Weighted fuzzy comprehensive evaluation: B = W R, with the operator M(·, +) and the weighted-average principle.

R holds each factor's membership of five grades. A factor with no evidence belongs to all of them equally, so it
neither helps nor harms.
"""

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from pathloom.errors import InputError
from pathloom.translation import gettext as _


class Factor(IntEnum):
    INTEREST = 0
    NEED = 1
    READINESS = 2
    FIT = 3


class Level(IntEnum):
    UNKNOWN = 0  # not enough evidence
    OPTIONAL = 1
    WORTH_A_LOOK = 2
    RECOMMENDED = 3
    STRONGLY = 4


GRADES = np.linspace(0, 1, 5)  # the worth of very low, low, middling, high and very high
NEUTRAL = 0.5
# Where each grade's triangle peaks. It falls to nothing at its neighbours' peaks.
PEAKS = np.array(
    [
        [0, 0.1, 0.3, 0.6, 1],  # interest: a model's scores fall away steeply from its best
        [0, 0.25, 0.5, 0.7, 1],
        [0, 0.3, 0.5, 0.75, 1],
        [0, 0.35, 0.6, 0.8, 1],  # fit: one level off, which is 0.5, is already below middling
    ]
)
LEVELS_FROM = (0.45, 0.6, 0.75)
LEAST_EVIDENCE = 0.25  # the share of the weight that must rest on something that she did


@dataclass(frozen=True)
class Weights:
    """Only their proportions count."""

    interest: float = 30
    need: float = 35
    readiness: float = 20
    fit: float = 15

    def __post_init__(self) -> None:
        given = (self.interest, self.need, self.readiness, self.fit)
        if not all(math.isfinite(each) and each >= 0 for each in given) or not any(given):
            raise InputError(_("No weight may be negative, and at least one must be above 0."))

    @property
    def shares(self) -> np.ndarray:
        given = np.array([self.interest, self.need, self.readiness, self.fit], dtype=float)
        return given / given.sum()


def memberships(values: np.ndarray) -> np.ndarray:
    """(factors, grades) R for one resource, from its four values between 0 and 1. NaN is no evidence."""
    place = np.array([np.interp(value, peaks, range(len(GRADES))) for value, peaks in zip(values, PEAKS, strict=True)])
    return np.nan_to_num(np.maximum(1 - abs(place[:, None] - np.arange(len(GRADES))), 0), nan=1 / len(GRADES))


def worths(values: np.ndarray) -> np.ndarray:
    """(factors, resources) R times the grades' worth, without building R: triangles make that an interpolation."""
    found = np.array([np.interp(own, peaks, GRADES) for own, peaks in zip(values, PEAKS, strict=True)])
    found[np.isnan(found)] = NEUTRAL
    return found


def level_of(score: float, evidence: float) -> Level:
    if evidence < LEAST_EVIDENCE:
        return Level.UNKNOWN
    return Level(Level.OPTIONAL + sum(score >= least for least in LEVELS_FROM))
