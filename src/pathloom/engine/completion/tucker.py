"""TuckER (Balažević, Allen and Hospedales, 2019): a link's logit is the core tensor times its three factors."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.training import Batch, Embedding, Options, Weights, train

DIMENSION, RANK, DROP_IN, DROP_OUT, DROP_E, INIT, TIED, BOTH = 64, 24, 0.2, 0.2, 0.0, 0.1, 0, 1


@dataclass(frozen=True, eq=False)
class Tucker(Embedding):
    name = "tucker"

    def _matrices(self) -> np.ndarray:
        core, factors = (
            self.weights["core"],
            self.weights["relations"][:, :, 2:].transpose(1, 0, 2).reshape(-1, len(self.weights["core"])),
        )
        m = (factors @ core.reshape(len(core), -1)).reshape(-1, *core.shape[1:])
        if TIED:
            R = len(self.relations)
            m[R:] = m[:R].transpose(0, 2, 1)
        return m

    def logits(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        entities, matrices = self.weights["entities"], self._matrices()
        extra = self.weights["relations"][:, :, :2].transpose(1, 0, 2).reshape(-1, 2)
        queries = np.empty((len(given), entities.shape[1]), np.float32)
        for r in np.unique(relations):
            o = (r + len(self.relations)) % len(matrices)
            queries[relations == r] = entities[given[relations == r]] @ (
                (matrices[r] + matrices[o].T) / 2 if BOTH else matrices[r]
            )
        logits = queries @ entities.T + 5 * extra[relations, :1]
        logits[np.arange(len(given)), given] += 20 * extra[relations, 1]
        return logits

    def gradients(self, batch: Batch, rng: np.random.Generator) -> Weights:
        entities, core, matrices = self.weights["entities"], self.weights["core"], self._matrices()
        rel = self.weights["relations"].transpose(1, 0, 2).reshape(len(matrices), -1)
        shape = (len(batch.given), entities.shape[1])
        first, second, third = (
            _mask(rng, shape, DROP_IN),
            _mask(rng, shape, DROP_OUT),
            _mask(rng, entities.shape, DROP_E),
        )
        given = entities[batch.given] * first
        used, starts = np.unique(batch.relations, return_index=True)
        groups = [
            (r, slice(*ends)) for r, ends in zip(used.tolist(), pairwise([*starts.tolist(), shape[0]]), strict=True)
        ]
        queries = np.concatenate([given[rows] @ matrices[r] for r, rows in groups]) * second
        candidates = entities * third
        logits = queries @ candidates.T
        logits += 5 * rel[batch.relations, :1]
        own = np.arange(shape[0]), batch.given
        logits[own] += 20 * rel[batch.relations, 1]
        slopes = batch.slopes(logits)
        by_entities, by_queries = (slopes.T @ queries) * third, (slopes @ candidates) * second
        by_matrices = np.zeros_like(matrices)
        for r, rows in groups:
            np.matmul(given[rows].T, by_queries[rows], out=by_matrices[r])
        by_given = np.concatenate([by_queries[rows] @ matrices[r].T for r, rows in groups]) * first
        np.add.at(
            by_entities.ravel(), (batch.given[:, None] * shape[1] + np.arange(shape[1])).ravel(), by_given.ravel()
        )
        if TIED:
            R = len(self.relations)
            by_matrices[:R] += by_matrices[R:].transpose(0, 2, 1)
            by_matrices[R:] = 0
        flat = by_matrices.reshape(len(matrices), -1)
        by_rel = np.empty_like(rel)
        by_rel[:, 2:] = flat @ core.reshape(len(core), -1).T
        by_rel[:, 0] = 5 * np.bincount(batch.relations, slopes.sum(axis=1), len(rel))
        by_rel[:, 1] = 20 * np.bincount(batch.relations, slopes[own], len(rel))
        return {
            "entities": by_entities,
            "core": (rel[:, 2:].T @ flat).reshape(core.shape),
            "relations": by_rel.reshape(2, len(self.relations), -1).transpose(1, 0, 2),
        }


def _mask(rng: np.random.Generator, shape: tuple[int, ...], share: float) -> np.ndarray:
    return (rng.random(shape, np.float32) >= share) * np.float32(1 / (1 - share)) if share else np.float32(1)


def fit(graph: Graph, *, options: Options, valid: np.ndarray | None = None, start: Tucker | None = None) -> Tucker:
    rng = np.random.default_rng(options.seed)
    rank, dimension = (
        start.weights["core"].shape[:2]
        if start
        else (min(RANK, 2 * len(graph.relations) + 4), options.dimension or DIMENSION)
    )
    weights = {
        "entities": INIT * rng.standard_normal((len(graph.entities), dimension), np.float32),
        "relations": 0.2 * rng.standard_normal((len(graph.relations), 2, rank + 2), np.float32),
        "core": 0.1 * rng.standard_normal((rank, dimension, dimension), np.float32),
    }
    weights["relations"][:, :, :2] = -np.log(max(len(graph.entities), 2)) / 5, 0
    model = Tucker(graph.entities, graph.relations, weights)
    return train(model.going_on_from(start) if start else model, graph, options, valid)
