"""All that the seed decides: the hidden truth about each segment, and each turn's luck."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np

from pathloom.engine.venture.lanes import Figure

DEMAND, PRICE = 0, 1  # the two hidden quantities, as the first axis of `Truth`

Truth = Any  # standard normal scores, (2, segments, lanes)


@dataclass(frozen=True)
class Luck:
    """Standard normal draws, but for the last three, which are uniform."""

    sales: Figure
    churn: Figure
    build: Figure
    market: Figure
    investors: Figure
    giant: Figure
    discounter: Figure
    rounding: Figure
    twist: Figure
    mishap: Figure


def stream(seed: int, *purpose: object) -> Random:
    """Of Random's methods use only `random`: Python promises its sequence for a given seed in every later version."""
    return Random(" ".join(map(str, (seed, *purpose))))


def draw_scores(seeds: Sequence[int], segments: int, *purpose: object) -> Truth:
    """A score for both quantities of every segment: the truth itself, or the errors of some research."""
    streams = [stream(seed, *purpose) for seed in seeds]
    scores = np.array([[_normal(each) for _ in range(2 * segments)] for each in streams])
    return np.ascontiguousarray(scores.T.reshape(segments, 2, len(seeds)).swapaxes(0, 1))


def draw_truth(seeds: Sequence[int], segments: int) -> Truth:
    return draw_scores(seeds, segments, "truth")


def draw_luck(seeds: Sequence[int], turn: int) -> Luck:
    """It does not depend on any decision, so two players on one seed meet the same luck."""
    streams = [stream(seed, "luck", turn) for seed in seeds]
    draws = [[*(_normal(each) for _ in range(7)), *(each.random() for _ in range(3))] for each in streams]
    return Luck(*np.ascontiguousarray(np.array(draws).T))


def _normal(source: Random) -> float:
    """A sum of three uniform draws: nearly normal, with no logarithm, and never beyond three standard deviations."""
    return (source.random() + source.random() + source.random() - 1.5) * 2
