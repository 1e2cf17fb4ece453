"""Relation frequency: the likeliest tail is the relation's commonest, whatever the head."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from pathloom.engine.completion.embedding import Weights
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.training import Options


@dataclass(frozen=True, eq=False)
class Frequency:
    """Weights: tails and heads (relations, entities), each entity's share of the relation's links."""

    entities: tuple[str, ...]
    relations: tuple[str, ...]
    weights: Weights
    triples: np.ndarray
    steps: int = 0

    name: ClassVar[str] = "frequency"

    def score_tails(self, heads: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.weights["tails"][relations]

    def score_heads(self, tails: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.weights["heads"][relations]


def fit(
    graph: Graph, *, options: Options, valid: np.ndarray | None = None, start: Frequency | None = None
) -> Frequency:
    """Counting has nothing to stop early or to go on from."""
    weights = {}
    for side, column in (("heads", 0), ("tails", 2)):
        counts = np.zeros((len(graph.relations), len(graph.entities)), np.float32)
        np.add.at(counts, (graph.triples[:, 1], graph.triples[:, column]), 1)
        counts /= counts.sum(axis=1, keepdims=True).clip(min=1)
        weights[side] = counts
    return Frequency(graph.entities, graph.relations, weights, graph.triples)
