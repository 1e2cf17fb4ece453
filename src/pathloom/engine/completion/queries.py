"""Triples as questions with answers: which tails has this head, and which heads has this tail?"""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.completion.graph import Predictor

CELLS = 1 << 20  # scores held at once


@dataclass(frozen=True, eq=False)
class Queries:
    """One direction of some triples, in order of relation and then of the entity that is given."""

    keys: np.ndarray  # relation * size + the entity given
    starts: np.ndarray  # (queries + 1,): where each one's answers start
    answers: np.ndarray
    size: int  # entities

    @classmethod
    def of(cls, triples: np.ndarray, size: int) -> "Queries":
        """Asks for tails. Pass `triples[:, ::-1]` to ask for heads."""
        cells = np.unique(cls.cells(triples, size))
        keys, starts = np.unique(cells // size, return_index=True)
        return cls(keys, np.append(starts, len(cells)), cells % size, size)

    @staticmethod
    def cells(triples: np.ndarray, size: int) -> np.ndarray:
        """One number for each triple, in the order of `answers`."""
        return (triples[:, 1].astype(np.int64) * size + triples[:, 0]) * size + triples[:, 2]

    def __len__(self) -> int:
        return len(self.keys)

    def answered(self, given: np.ndarray, relations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """An index into (queries, entities) of every known answer."""
        rows, places = self.places(given, relations)
        return rows, self.answers[places]

    def places(self, given: np.ndarray, relations: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For every known answer, its query's row and its place in `answers`."""
        keys = relations * self.size + given
        first = self.starts[np.searchsorted(self.keys, keys)]
        counts = self.starts[np.searchsorted(self.keys, keys, "right")] - first
        rows = np.repeat(np.arange(len(keys)), counts)
        return rows, np.arange(len(rows)) + (first + counts - counts.cumsum())[rows]


def slices(queries: int, entities: int) -> list[slice]:
    """So that memory does not grow with the number of queries."""
    step = max(CELLS // max(entities, 1), 1)
    return [slice(start, start + step) for start in range(0, queries, step)]


def score(predictor: Predictor, given: np.ndarray, relations: np.ndarray, *, heads: bool) -> np.ndarray:
    """A copy, which the caller may change."""
    scores = predictor.score_heads(given, relations) if heads else predictor.score_tails(given, relations)
    if np.isnan(scores).any():
        raise FloatingPointError("A link predictor gave a score that is not a number.")
    return scores.astype(np.result_type(scores, np.float32))


def are_among(triples: np.ndarray, others: np.ndarray, size: int) -> np.ndarray:
    return np.isin(Queries.cells(triples, size), Queries.cells(others, size))


def both_ways(triples: np.ndarray) -> np.ndarray:
    """Relation r becomes 2r, which asks for tails, and its reciprocal 2r + 1, which asks for heads."""
    return np.concatenate([triples * [1, 2, 1], triples[:, ::-1] * [1, 2, 1] + [0, 1, 0]])
