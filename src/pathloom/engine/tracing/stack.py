"""`auto`: a calibrated stack. A logistic regression on held-out learners weighs its members' log-odds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.tracing.tracer import Memory, Tracer, logit, sigmoid
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits

FIRMNESS = 60  # the precision of the prior that members weigh the same and need no shift
LEAST_WEIGHT = 0.05  # a member that earns less is not worth serving


@dataclass(frozen=True)
class Stack(Tracer):
    members: dict[str, Tracer]
    weights: dict[str, float]
    shift: float

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return {name: member.start(traits) for name, member in self.members.items()}

    def observe(self, memory: Memory, event: Event) -> None:
        for name, member in self.members.items():
            member.observe(memory[name], event)

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return self.blend({name: member.chances(memory[name], items, time) for name, member in self.members.items()})

    def predict(self, trails: Trails) -> Any:
        return self.blend({name: member.predict(trails) for name, member in self.members.items()})

    def blend(self, chances: Mapping[str, Any]) -> Any:
        return sigmoid(self.shift + sum(weight * logit(chances[name]) for name, weight in self.weights.items()))


def stack(members: Mapping[str, Tracer], held_out: Mapping[str, Any], right: Any) -> Stack:
    """`held_out` has each member's chances for answers that it was not trained on, and `right` their results."""
    names = list(members)
    while True:
        *weights, shift = _regress(np.column_stack([logit(held_out[name]) for name in names]), right).tolist()
        if min(weights) >= LEAST_WEIGHT or len(names) == 1:
            return Stack({name: members[name] for name in names}, dict(zip(names, weights, strict=True)), shift)
        del names[weights.index(min(weights))]


def _regress(odds: Any, right: Any) -> Any:
    """By Newton's method. The last number is the shift, which rests on few learners and so is held firmest."""
    count = odds.shape[1]
    rows, usual = np.column_stack([odds, np.ones(len(odds))]), np.array([*[1 / count] * count, 0])
    numbers, firmness = usual, np.array([*[FIRMNESS] * count, FIRMNESS + len(odds) / 5])
    for _ in range(20):
        chance = sigmoid(rows @ numbers)
        curvature = (rows.T * (chance * (1 - chance))) @ rows + np.diag(firmness)
        step = np.linalg.solve(curvature, rows.T @ (right - chance) - firmness * (numbers - usual))
        numbers = numbers + step / max(1, np.abs(step).max() / 0.3)
    return numbers
