"""TuckER (Balažević, Allen and Hospedales, 2019): a link's logit is the core tensor times its three factors.

As in the paper, heads are asked for through a reciprocal of each relation. Biases take the place of its batch
normalisation. Three of them go beyond the paper and let the factors be small: they learn whether a relation joins an
entity to itself, whether it runs both ways, and whether it joins pairs that another relation joins.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from pathloom.engine.completion.embedding import Batch, Cells, Embedding, Weights, add_rows, cells_among
from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.patterns import PATTERNS, Patterns
from pathloom.engine.completion.training import Options, train

DIMENSION, RANK = 64, 24  # the most; a small graph gets less
DROPOUT = 0.3  # of the entity given, and of its product with the relation
CANDIDATE_DROPOUT = 0.2
BIAS_UNITS = np.array([5, 20, 20, 20], np.float32)  # logits; Adam moves all weights at one pace, and these go further


@dataclass(frozen=True, eq=False)
class Tucker(Embedding):
    """The logit of (h, r, t) is (entities[h] @ (relations[r] · core) + shifts[r]) · entities[t], plus biases.

    entities   (entities, dimension)
    core       (rank, dimension, dimension)
    relations  (relations, 2, rank), forwards and backwards
    shifts     (relations, 2, dimension)
    biases     (relations, 2, 4): for any link, and for one that fits each of PATTERNS
    """

    name = "tucker"
    by_relation = ("relations", "shifts", "biases")

    def logits(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        entities = self.weights["entities"]
        used, groups = _grouped(relations)
        queries = self._rows("shifts")[relations]
        for rows, matrix in zip(groups, self._matrices(used), strict=True):
            queries[rows] += entities[given[rows]] @ matrix
        return self._biased(queries @ entities.T, relations, self._patterns.cells(given, relations))

    def gradients(self, batch: Batch, rng: np.random.Generator) -> Weights:
        entities, core, relations = self.weights["entities"], self.weights["core"], batch.relations
        used, starts = np.unique(relations, return_index=True)
        groups = [slice(*ends) for ends in pairwise([*starts.tolist(), len(relations)])]
        matrices = self._matrices(used)
        given, candidates = entities[batch.given], entities[batch.candidates]
        kept_given, kept_product = _dropout(rng, given, DROPOUT), _dropout(rng, given, DROPOUT)
        kept_candidates = _dropout(rng, candidates, CANDIDATE_DROPOUT)
        given *= kept_given
        candidates *= kept_candidates
        products = np.concatenate([given[rows] @ matrix for rows, matrix in zip(groups, matrices, strict=True)])
        queries = products * kept_product + self._rows("shifts")[relations]
        patterns = [cells_among(batch.candidates, *cells) for cells in self._patterns.cells(batch.given, relations)]
        slopes = batch.slopes(self._biased(queries @ candidates.T, relations, patterns))

        by_queries = slopes @ candidates
        by_products = by_queries * kept_product
        by_given, by_matrices = np.empty_like(given), np.empty_like(matrices)
        for rows, matrix, by_matrix in zip(groups, matrices, by_matrices, strict=True):
            np.matmul(by_products[rows], matrix.T, out=by_given[rows])
            np.matmul(given[rows].T, by_products[rows], out=by_matrix)
        by_matrices = by_matrices.reshape(len(used), -1)

        by = {name: np.zeros_like(self._rows(name)) for name in self.by_relation}
        by["relations"][used] = by_matrices @ core.reshape(len(core), -1).T
        by["shifts"][used] = np.add.reduceat(by_queries, starts)
        by["biases"][used, 0] = np.add.reduceat(slopes.sum(axis=1), starts)
        for column, cells in enumerate(patterns, 1):
            by["biases"][:, column] = np.bincount(relations[cells[0]], slopes[cells], len(by["biases"]))
        by["biases"] *= BIAS_UNITS
        by["core"] = self._rows("relations")[used].T @ by_matrices
        by["entities"] = np.zeros_like(entities)
        by["entities"][batch.candidates] = (slopes.T @ queries) * kept_candidates
        add_rows(by["entities"], batch.given, by_given * kept_given)
        return {name: each.reshape(self.weights[name].shape) for name, each in by.items()}

    def _rows(self, name: str) -> np.ndarray:
        return self.weights[name].reshape(-1, self.weights[name].shape[2])

    def _matrices(self, relations: np.ndarray) -> np.ndarray:
        """The core is contracted once for each relation, not for each query, which is most of the speed."""
        core = self.weights["core"]
        return (self._rows("relations")[relations] @ core.reshape(len(core), -1)).reshape(-1, *core.shape[1:])

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self.triples, len(self.entities))

    def _biased(self, logits: np.ndarray, relations: np.ndarray, patterns: list[Cells]) -> np.ndarray:
        biases = self._rows("biases")[relations] * BIAS_UNITS
        logits += biases[:, :1]
        for column, cells in enumerate(patterns, 1):
            logits[cells] += biases[cells[0], column]
        return logits


def _grouped(relations: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
    order = np.argsort(relations, kind="stable")
    used, starts = np.unique(relations[order], return_index=True)
    return used, np.split(order, starts)[1:]


def _dropout(rng: np.random.Generator, values: np.ndarray, share: float) -> np.ndarray:
    return (rng.random(values.shape, np.float32) >= share) * np.float32(1 / (1 - share))


def untrained(graph: Graph, *, options: Options, start: Tucker | None = None) -> Tucker:
    rng = np.random.default_rng(options.seed)
    entities, relations = len(graph.entities), len(graph.relations)
    rank, dimension = min(2 * relations + 4, RANK), options.dimension or (DIMENSION if entities > 50 else 32)
    if start:
        rank, dimension = start.weights["core"].shape[:2]
    weights = {
        "entities": 0.1 * rng.standard_normal((entities, dimension), np.float32),
        "core": 0.1 * rng.standard_normal((rank, dimension, dimension), np.float32),
        "relations": 0.2 * rng.standard_normal((relations, 2, rank), np.float32),
        "shifts": np.zeros((relations, 2, dimension), np.float32),
        "biases": np.zeros((relations, 2, 1 + len(PATTERNS)), np.float32),
    }
    weights["biases"][:, :, 0] = -np.log(entities + 1) / BIAS_UNITS[0]  # about one answer to a query
    model = Tucker(graph.entities, graph.relations, weights, graph.triples[:0])
    return model.going_on_from(start) if start else model


def fit(graph: Graph, *, options: Options, valid: np.ndarray | None = None, start: Tucker | None = None) -> Tucker:
    return train(untrained(graph, options=options, start=start), graph, options, valid)
