"""The floor: a task's share of right answers in training, whoever the learner is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.tracing.difficulty import Table, count_hardness, hardness_of
from pathloom.engine.tracing.tracer import Fitted, Memory, Options, Tracer
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits


@dataclass(frozen=True)
class TaskMean(Tracer):
    table: Table

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return {}

    def observe(self, memory: Memory, event: Event) -> None:
        """It learns nothing of her."""

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return np.array([1 - hardness_of(self.table, item).wrong for item in items])

    def predict(self, trails: Trails) -> Any:
        return self.chances({}, trails.items, 0)[trails.item]


def fit(trails: Trails, options: Options) -> Fitted:
    return Fitted(TaskMean(count_hardness(trails)))
