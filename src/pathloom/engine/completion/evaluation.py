"""Filtered ranks (Bordes et al., 2013): a held-out link against every entity that is not known to be right too."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.completion.graph import Graph, Predictor
from pathloom.engine.completion.queries import Queries, score, slices


@dataclass(frozen=True)
class Metrics:
    mrr: float
    hits_at_1: float
    hits_at_3: float
    hits_at_10: float

    @classmethod
    def of(cls, ranks: np.ndarray) -> "Metrics":
        return cls(float((1 / ranks).mean()), *(float((ranks <= most).mean()) for most in (1, 3, 10)))


class Evaluator:
    """Filters out the graph's own triples, those `held` out, and any others that are `known`."""

    def __init__(self, graph: Graph, held: np.ndarray, *known: np.ndarray) -> None:
        true = np.concatenate([graph.triples, held, *known])
        self._held, self._size = held, len(graph.entities)
        self._true = Queries.of(true, self._size), Queries.of(true[:, ::-1], self._size)

    def ranks(self, predictor: Predictor) -> np.ndarray:
        """(held, 2): the rank of each triple's tail, and of its head. Ties share their mean rank."""
        ranks = np.empty((len(self._held), 2))
        order = np.argsort(self._held[:, 1], kind="stable")  # a model's work is by relation
        for side, triples in enumerate((self._held, self._held[:, ::-1])):
            for part in slices(len(triples), self._size):
                given, relations, answers = triples[order[part]].T
                scores = score(predictor, given, relations, heads=bool(side))
                own = scores[np.arange(len(answers)), answers, None]
                scores[self._true[side].answered(given, relations)] = np.nan  # neither above nor level with any
                ranks[order[part], side] = 1 + (scores > own).sum(axis=1) + (scores == own).sum(axis=1) / 2
        return ranks


def evaluate(predictor: Predictor, graph: Graph, held: np.ndarray, *known: np.ndarray) -> Metrics:
    return Metrics.of(Evaluator(graph, held, *known).ranks(predictor))


def hold_out(
    graph: Graph, count: int, rng: np.random.Generator, *, among: np.ndarray | None = None
) -> tuple[Graph, np.ndarray]:
    """The graph without up to `count` random triples, and those. `among` names the rows to draw from.

    No entity or relation loses its last triple, since nothing could then be learnt of it.
    """
    links = np.bincount(graph.triples[:, ::2].ravel()).tolist()
    uses = np.bincount(graph.triples[:, 1]).tolist()
    held: list[int] = []
    for row in rng.permutation(np.arange(len(graph.triples)) if among is None else among):
        if len(held) >= count:
            break
        head, relation, tail = graph.triples[row].tolist()
        if min(links[head] - (head == tail), links[tail], uses[relation]) > 1:
            links[head] -= 1
            links[tail] -= 1
            uses[relation] -= 1
            held.append(row)
    return Graph(graph.entities, graph.relations, np.delete(graph.triples, held, axis=0)), graph.triples[held]
