"""Best-LR (Gervet, Koedinger, Schneider and Mitchell, 2020): logistic regression on the task, its concepts, and the
logarithms of her earlier tries and successes on each concept, on the task and overall."""

import math
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from pathloom.engine.tracing.tracer import Fitted, Memory, Options, Tracer, sigmoid
from pathloom.engine.tracing.trails import NO_TRAITS, Event, Item, Trails, Traits

PENALTY = 1.0  # half of this times each weight's square
Features = Iterator[tuple[str, float]]


@dataclass(frozen=True)
class Logistic(Tracer):
    weights: dict[str, float]

    def start(self, traits: Traits = NO_TRAITS) -> Memory:
        return {}

    def observe(self, memory: Memory, event: Event) -> None:
        for key in ("all", f"task {event.item.task}", *(f"concept {key}" for key in event.item.concepts)):
            tries, wins = memory.get(key, (0, 0))
            memory[key] = tries + 1, wins + event.right

    def chances(self, memory: Memory, items: Sequence[Item], time: float) -> Any:
        return sigmoid(np.array([self._odds(_features(memory, item)) for item in items]))

    def predict(self, trails: Trails) -> Any:
        return sigmoid(np.fromiter(map(self._odds, self.rows(trails)), float, len(trails)))

    def rows(self, trails: Trails) -> Iterator[Features]:
        """Each must be used up before the next is asked for."""
        for learner in range(len(trails.learners)):
            memory = self.start()
            for event in trails.events(learner):
                yield _features(memory, event.item)
                self.observe(memory, event)

    def _odds(self, features: Features) -> float:
        return sum(self.weights.get(name, 0) * value for name, value in features)


def _features(memory: Memory, item: Item) -> Features:
    def counts(key: str, name: str) -> Features:
        tries, wins = memory.get(key, (0, 0))
        if tries:
            yield f"tries {name}", math.log1p(tries)
            yield f"wins {name}", math.log1p(wins)

    yield "constant", 1
    yield from counts("all", "all")
    if item.task:
        yield f"task {item.task}", 1
        yield from counts(f"task {item.task}", "task")
    for key in item.concepts:
        yield f"concept {key}", 1
        yield from counts(f"concept {key}", f"concept {key}")


def fit(trails: Trails, options: Options) -> Fitted:
    from scipy.optimize import minimize
    from scipy.sparse import csr_array

    places: dict[str, int] = {}
    columns, values, ends = array("i"), array("d"), array("q", [0])
    for features in Logistic({}).rows(trails):
        for name, value in features:
            columns.append(places.setdefault(name, len(places)))
            values.append(value)
        ends.append(len(values))
    matrix = csr_array((values, columns, ends), shape=(len(trails), len(places)))
    scale = 1 / np.sqrt(matrix.power(2).sum(axis=0) / 5 + PENALTY)  # evens the curvature, so that L-BFGS ends soon

    def loss(scaled: Any) -> tuple[float, Any]:
        weights = scaled * scale
        odds = matrix @ weights
        value = np.sum(np.logaddexp(0, odds) - trails.right * odds) + PENALTY * weights @ weights / 2
        return value, (matrix.T @ (sigmoid(odds) - trails.right) + PENALTY * weights) * scale

    found = minimize(loss, np.zeros(len(places)), jac=True, method="L-BFGS-B", options={"maxiter": 200, "ftol": 1e-7})
    return Fitted(Logistic(dict(zip(places, (found.x * scale).tolist(), strict=True))))
