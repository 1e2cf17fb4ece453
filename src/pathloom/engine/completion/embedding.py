"""What TuckER and TransE share: weights by name, and a loss in which each link faces its corrupted forms."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

import numpy as np

Weights = dict[str, np.ndarray]
Cells = tuple[np.ndarray, np.ndarray]  # an index into (queries, candidates)

TRUE_WEIGHT = 4.0  # of a link, against a corrupted one, which may only be missing


@dataclass(frozen=True, eq=False)
class Batch:
    """Queries in order of relation, numbered as by `both_ways`. Each is tried with every candidate as its answer."""

    given: np.ndarray
    relations: np.ndarray
    candidates: np.ndarray  # entities, ascending
    true: Cells  # the rest are corrupted triples
    stands_for: np.ndarray | None = None  # where candidates are a sample: how many corruptions each one counts as

    def slopes(self, logits: np.ndarray) -> np.ndarray:
        """Overwrites the logits with the gradient of the negative log-likelihood."""
        logits *= 0.5
        chances = np.tanh(logits, out=logits)  # sigmoid(x) = (1 + tanh(x / 2)) / 2, which cannot overflow
        chances += 1
        chances *= 0.5
        true = TRUE_WEIGHT * (chances[self.true] - 1)
        if self.stands_for is not None:
            chances *= self.stands_for
        chances[self.true] = true
        return chances


def cells_among(candidates: np.ndarray, rows: np.ndarray, entities: np.ndarray) -> Cells:
    """The cells of those pairs of a query and an entity whose entity is a candidate."""
    if candidates[-1] == len(candidates) - 1 >= entities.max(initial=0):
        return rows, entities
    columns = np.searchsorted(candidates, entities).clip(max=len(candidates) - 1)
    found = candidates[columns] == entities
    return rows[found], columns[found]


def add_rows(total: np.ndarray, rows: np.ndarray, values: np.ndarray) -> None:
    """`total[rows] += values`, with repeats. NumPy is many times quicker at it in one dimension."""
    width = total.shape[1]
    np.add.at(total.reshape(-1), (rows[:, None] * width + np.arange(width)).ravel(), values.ravel())


@dataclass(frozen=True, eq=False)
class Embedding:
    """Scores are logits."""

    entities: tuple[str, ...]
    relations: tuple[str, ...]
    weights: Weights  # "entities" has a row for each
    triples: np.ndarray  # those that it was fitted on
    steps: int = 0  # of training, in its latest fit

    name: ClassVar[str]
    by_relation: ClassVar[tuple[str, ...]]  # the weights with a row for each relation

    def logits(self, given: np.ndarray, relations: np.ndarray) -> np.ndarray:
        """(queries, entities), with relations numbered as by `both_ways`."""
        raise NotImplementedError

    def gradients(self, batch: Batch, rng: np.random.Generator) -> Weights:
        raise NotImplementedError

    def score_tails(self, heads: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.logits(np.asarray(heads, np.int64), 2 * np.asarray(relations, np.int64))

    def score_heads(self, tails: np.ndarray, relations: np.ndarray) -> np.ndarray:
        return self.logits(np.asarray(tails, np.int64), 2 * np.asarray(relations, np.int64) + 1)

    def going_on_from(self, start: Self) -> Self:
        """With the weights and the triples of `start`, matched by name. What it lacks stays as it is here."""
        entities, relations = _rows(start.entities, self.entities), _rows(start.relations, self.relations)
        weights = dict(start.weights)
        for name, rows in {"entities": entities, **dict.fromkeys(self.by_relation, relations)}.items():
            weights[name] = self.weights[name].copy()
            weights[name][rows[rows >= 0]] = start.weights[name][rows >= 0]
        heads, kinds, tails = start.triples.T
        triples = np.stack([entities[heads], relations[kinds], entities[tails]], axis=1)
        return replace(self, weights=weights, triples=triples[(triples >= 0).all(axis=1)])


def _rows(names: tuple[str, ...], among: tuple[str, ...]) -> np.ndarray:
    rows = {name: row for row, name in enumerate(among)}
    return np.array([rows.get(name, -1) for name in names], np.int64)
