"""What research and selling reveal of the hidden truth. The errors are normal, so the belief is a weighted mean."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np

from pathloom.engine.venture.company import Quarter
from pathloom.engine.venture.lanes import Figure, of_segments, stretch
from pathloom.engine.venture.luck import DEMAND, PRICE, Truth
from pathloom.engine.venture.plans import EVERY_SEGMENT, Plan
from pathloom.engine.venture.scenario import Scenario

LIKELY = 1.28  # standard deviations that hold four in five


class Signal(StrEnum):
    INTERVIEWS = "interviews"
    EXPERIMENT = "experiment"
    SALES = "sales"


# Precision on (demand, price), where the first guess has 1: of one interview, one experiment and one busy turn.
PRECISION = {Signal.INTERVIEWS: (0.16, 0.1), Signal.EXPERIMENT: (4.0, 7.0), Signal.SALES: (5.0, 2.0)}
BUSY = 0.003  # new customers, as a share of the segment, that teach half as much as any number would


@dataclass(frozen=True)
class Finding:
    """One noisy reading of a segment. Readings are standard scores, as the truth is."""

    signal: Signal
    segment: int
    weights: tuple[float, float]
    readings: tuple[float, float]


@dataclass(frozen=True)
class Knowledge:
    """Arrays of (2, segments, lanes)."""

    weight: Any
    total: Any

    @property
    def mean(self) -> Any:
        return self.total / self.weight


@dataclass(frozen=True)
class Estimate:
    """A best guess, and the range that holds the truth four times in five."""

    low: float
    likely: float
    high: float


def knowledge_from(scenario: Scenario, findings: Iterable[Finding]) -> Knowledge:
    weight, total = np.ones((2, len(scenario.segments), 1)), np.zeros((2, len(scenario.segments), 1))
    for finding in findings:
        weight[:, finding.segment, 0] += finding.weights
        total[:, finding.segment, 0] += np.multiply(finding.weights, finding.readings)
    return Knowledge(weight, total)


def multipliers(scenario: Scenario, scores: Truth) -> tuple[Any, Any]:
    """Scores as multiples of each segment's guessed size and price, (segments, lanes) each."""
    size, price = of_segments(scenario, "size_spread")[:, None], of_segments(scenario, "price_spread")[:, None]
    return stretch(scores[DEMAND] * size), stretch(scores[PRICE] * price)


def estimates(scenario: Scenario, knowledge: Knowledge, segment: int) -> tuple[Estimate, Estimate]:
    """Of the segment's size, and of the price at which half of it would buy."""
    scores = knowledge.mean + np.array([-LIKELY, 0, LIKELY]) / np.sqrt(knowledge.weight)
    size, price = multipliers(scenario, scores)
    guess = scenario.segments[segment]
    return Estimate(*(size[segment] * guess.size).tolist()), Estimate(*(price[segment] * guess.price).tolist())


def efforts(scenario: Scenario, plan: Plan, quarter: Quarter, free: Figure) -> dict[Signal, Any]:
    """How much of each signal the turn brought, (segments, lanes). `free` interviews come from a dilemma."""
    places = np.arange(len(scenario.segments))[:, None]
    studied = (places == plan.study) + (plan.study == EVERY_SEGMENT) / len(places)
    busy = quarter.new / (quarter.new + BUSY * of_segments(scenario, "size")[plan.segment])
    return {
        Signal.INTERVIEWS: studied * plan.interviews + free,
        Signal.EXPERIMENT: studied * plan.experiment,
        Signal.SALES: (places == plan.segment) * busy,
    }


def read(signal: Signal, effort: Any, truth: Truth, errors: Truth) -> list[Finding]:
    """One run's findings from one signal."""
    findings = []
    for segment in np.flatnonzero(effort[:, 0]).tolist():
        weights = np.multiply(PRECISION[signal], effort[segment, 0])
        readings = truth[:, segment, 0] + errors[:, segment, 0] / np.sqrt(weights)
        findings.append(Finding(signal, segment, tuple(weights.tolist()), tuple(readings.tolist())))
    return findings


def learn(knowledge: Knowledge, effort: dict[Signal, Any], truth: Truth, errors: Truth) -> Knowledge:
    """The same for lanes, with the signals taken together: a sum of normal errors is one normal error."""
    weight = sum(_PRECISION[signal] * amount for signal, amount in effort.items())
    return Knowledge(knowledge.weight + weight, knowledge.total + weight * truth + np.sqrt(weight) * errors)


_PRECISION = {signal: np.array(pair)[:, None, None] for signal, pair in PRECISION.items()}
