"""A graph of numbered triples, and what every link predictor can do."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

import numpy as np


@dataclass(frozen=True, eq=False)
class Graph:
    entities: tuple[str, ...]
    relations: tuple[str, ...]
    triples: np.ndarray  # (triples, 3): the rows of head, relation and tail

    @classmethod
    def of(cls, triples: Iterable[tuple[str, str, str]], *, entities: Iterable[str] = ()) -> "Graph":
        """`entities` may add some that have no link. The order of the triples changes nothing."""
        listed = sorted(set(triples))
        names = tuple(sorted({*entities, *(name for head, _kind, tail in listed for name in (head, tail))}))
        relations = tuple(sorted({relation for _head, relation, _tail in listed}))
        return cls(names, relations, cls(names, relations, np.empty((0, 3), np.int64)).number(listed))

    def number(self, triples: Iterable[tuple[str, str, str]]) -> np.ndarray:
        entity = {name: row for row, name in enumerate(self.entities)}
        relation = {name: row for row, name in enumerate(self.relations)}
        rows = [(entity[head], relation[kind], entity[tail]) for head, kind, tail in triples]
        return np.array(rows, np.int64).reshape(-1, 3)


class Predictor(Protocol):
    """Scores are (queries, entities). Higher is likelier."""

    def score_tails(self, heads: np.ndarray, relations: np.ndarray) -> np.ndarray: ...

    def score_heads(self, tails: np.ndarray, relations: np.ndarray) -> np.ndarray: ...
