"""TransE (Bordes et al., 2013): a relation moves its head to its tail. It is trained with TuckER's loss."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.completion.embedding import Batch, Embedding, Weights, add_rows
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.training import Options, train

DIMENSION = 64


@dataclass(frozen=True, eq=False)
class TransE(Embedding):
    """The logit is margin - |head + relation - tail|². Weights: entities and relations (each, dimension), margin."""

    name = "transe"
    by_relation = ("relations",)

    def logits(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self._nearness(self._moved(given, relations), self.weights["entities"])

    def gradients(self, batch: Batch, rng: np.random.Generator) -> Weights:
        moved, candidates = self._moved(batch.given, batch.relations), self.weights["entities"][batch.candidates]
        slopes = batch.slopes(self._nearness(moved, candidates))
        by_moved = 2 * (slopes @ candidates - slopes.sum(axis=1)[:, None] * moved)
        by_entities, by_relations = np.zeros_like(self.weights["entities"]), np.zeros_like(self.weights["relations"])
        by_entities[batch.candidates] = 2 * (slopes.T @ moved - slopes.sum(axis=0)[:, None] * candidates)
        add_rows(by_entities, batch.given, by_moved)
        relations, backwards = np.divmod(batch.relations, 2)
        add_rows(by_relations, relations, np.where(backwards[:, None], -by_moved, by_moved))
        return {"entities": by_entities, "relations": by_relations, "margin": slopes.sum().reshape(1)}

    def _moved(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        moves = self.weights["relations"]
        return self.weights["entities"][given] + np.stack([moves, -moves], axis=1)[np.divmod(relations, 2)]

    def _nearness(self, moved: np.ndarray, candidates: np.ndarray) -> np.ndarray:
        logits = 2 * moved @ candidates.T
        logits -= (moved**2).sum(axis=1)[:, None] - self.weights["margin"]
        logits -= (candidates**2).sum(axis=1)
        return logits


def fit(graph: Graph, *, options: Options, valid: np.ndarray | None = None, start: TransE | None = None) -> TransE:
    rng = np.random.default_rng(options.seed)
    dimension = start.weights["entities"].shape[1] if start else options.dimension or DIMENSION
    weights = {
        "entities": 0.1 * rng.standard_normal((len(graph.entities), dimension), np.float32),
        "relations": 0.1 * rng.standard_normal((len(graph.relations), dimension), np.float32),
        "margin": np.ones(1, np.float32),
    }
    model = TransE(graph.entities, graph.relations, weights, graph.triples[:0])
    return train(model.going_on_from(start) if start else model, graph, options, valid)
