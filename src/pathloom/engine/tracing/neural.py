"""A trained network as a tracing model. It serves with NumPy, and carries a learner's state along."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from types import ModuleType
from typing import Any

import numpy as np

from pathloom.engine.tracing.difficulty import Table
from pathloom.engine.tracing.encoding import Vocabulary, ease_of, encode, take, windows
from pathloom.engine.tracing.networks import dkt, dkt_fa, dkvmn, ekt
from pathloom.engine.tracing.networks.layers import Batch, Carry, Ops, Weights
from pathloom.engine.tracing.tracer import Memory, Tracer, sigmoid
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits, gather

NETWORKS: dict[str, ModuleType] = {"dkt-fa": dkt_fa, "dkt": dkt, "dkvmn": dkvmn, "ekt": ekt}
LANES = 32


@dataclass(frozen=True, eq=False)
class Neural(Tracer):
    network: str
    weights: Weights
    vocabulary: Vocabulary
    table: Table

    @cached_property
    def _exact(self) -> Weights:
        """In single precision, a sum would differ with the number of lanes beside it."""
        return {name: values.astype(float) for name, values in self.weights.items()}

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        carry = NETWORKS[self.network].first_carry(self.weights, 1)
        return {"carry": carry, "earlier": 0, "traits": np.array(traits, dtype=float)}

    def observe(self, memory: Memory, event: Event) -> None:
        memory["carry"] = self._step(memory, [event])[0]
        memory["earlier"] += 1

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return sigmoid(self._step(memory, [Event(item, 0) for item in items])[1][0]) if items else np.empty(0)

    def predict(self, trails: Trails) -> Any:
        network, batch, odds = NETWORKS[self.network], self._encode(trails), np.empty(len(trails) + 1)
        lanes, longest_first = min(LANES, len(trails.learners)), np.argsort(-np.diff(trails.starts)).tolist()
        carry = network.first_carry(self.weights, lanes)
        for rows in windows(trails.starts, longest_first, lanes):
            carry, odds[rows] = network.forward(Ops(), self._exact, carry, take(batch, rows))
        return sigmoid(odds[:-1])  # the last took the padding

    def _encode(self, trails: Trails) -> Batch:
        return encode(self.vocabulary, trails, ease_of(self.table, trails.items, trails.item))

    def _step(self, memory: Memory, events: list[Event]) -> tuple[Carry, Any]:
        """Each of the events, in a lane of its own, as her next."""
        batch = self._encode(gather([("", events)], {"": memory["traits"]}))
        batch = take(batch._replace(earlier=np.full(len(events), memory["earlier"])), np.arange(len(events))[None])
        carry = {name: values.repeat(len(events), axis=0) for name, values in memory["carry"].items()}
        return NETWORKS[self.network].forward(Ops(), self._exact, carry, batch)
