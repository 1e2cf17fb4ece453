"""The best new links of a graph: for every head and relation, and for every relation and tail."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.completion.graph import Graph, Predictor
from pathloom.engine.completion.queries import Queries, score, slices

LENGTH = 20
MOST_LINKS, MOST_CELLS = 4_000_000, 2_000_000_000  # for asking about every entity with every relation


@dataclass(frozen=True, eq=False)
class Listing:
    triples: np.ndarray  # each once, best first
    scores: np.ndarray  # the mean of the link's score as a tail and as a head


def can_ask_all(graph: Graph) -> bool:
    queries = 2 * len(graph.entities) * len(graph.relations)
    return queries * LENGTH <= MOST_LINKS and queries * len(graph.entities) <= MOST_CELLS


def new_links(predictor: Predictor, graph: Graph, *known: np.ndarray, length: int = LENGTH) -> Listing:
    """Leaves out what the graph holds or is `known`, and loops of a relation that has none.

    Unless `can_ask_all`, an entity is asked about only with the relations that it already has on that side.
    """
    size, true = len(graph.entities), np.concatenate([graph.triples, *known])
    found, scores = [graph.triples[:0]], [np.empty(0, np.float32)]
    for relation in range(len(graph.relations)):
        own = true[true[:, 1] == relation]
        loops = bool((own[:, 0] == own[:, 2]).any())
        cells = []
        for heads, triples in ((False, own), (True, own[:, ::-1])):
            asked = np.arange(size) if can_ask_all(graph) else np.unique(triples[:, 0])
            answered = Queries.of(triples, size)
            for part in slices(len(asked), size):
                given, relations = asked[part], np.full(len(asked[part]), relation)
                table = score(predictor, given, relations, heads=heads)
                table[answered.answered(given, relations)] = -np.inf
                if not loops:
                    table[np.arange(len(given)), given] = -np.inf
                rows, answers = _best(table, length)
                cells.append(answers * size + given[rows] if heads else given[rows] * size + answers)
        head, tail = np.divmod(np.unique(np.concatenate([true[:0, 0], *cells])), size)
        found.append(np.stack([head, np.full(len(head), relation), tail], axis=1).astype(np.int32))
        forwards = _scores_of(predictor, head, relation, tail, size, heads=False)
        scores.append((forwards + _scores_of(predictor, tail, relation, head, size, heads=True)) / 2)
    joined = np.concatenate(scores)
    order = np.argsort(-joined, kind="stable")
    return Listing(np.concatenate(found, dtype=np.int32)[order], joined[order])


def _best(table: np.ndarray, length: int) -> tuple[np.ndarray, np.ndarray]:
    length = min(length, table.shape[1])
    columns = np.argpartition(table, -length, axis=1)[:, -length:].ravel()
    rows = np.repeat(np.arange(len(table)), length)
    new = table[rows, columns] > -np.inf
    return rows[new], columns[new]


def _scores_of(
    predictor: Predictor, given: np.ndarray, relation: int, answers: np.ndarray, size: int, *, heads: bool
) -> np.ndarray:
    asked, rows = np.unique(given, return_inverse=True)
    order, scores = np.argsort(rows), np.empty(len(given), np.float32)
    rows = rows[order]
    for part in slices(len(asked), size):
        table = score(predictor, asked[part], np.full(len(asked[part]), relation), heads=heads)
        links = slice(*np.searchsorted(rows, [part.start, part.stop]))
        scores[order[links]] = table[rows[links] - part.start, answers[order[links]]]
    return scores
