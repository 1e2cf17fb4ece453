"""What the graph already says of a link's two ends. Factors of a low rank blur these facts, which are exact."""

import numpy as np

from pathloom.engine.completion.embedding import Cells
from pathloom.engine.completion.queries import Queries, both_ways

PATTERNS = ("loop", "reverse known", "joined by another relation")


class Patterns:
    """No link is evidence for itself, so a link in training looks just as a missing one does."""

    def __init__(self, triples: np.ndarray, size: int) -> None:
        links = both_ways(triples[triples[:, 0] != triples[:, 2]])
        self._reversed = Queries.of(links[:, ::-1], size)
        pairs = np.stack([links[:, 0], links[:, 1] % 2, links[:, 2]], axis=1)
        self._joined = Queries.of(pairs, size)
        _cells, first, counts = np.unique(Queries.cells(pairs, size), return_index=True, return_counts=True)
        self._only_relation = np.where(counts == 1, links[first, 1], -1)  # for each of the joined answers

    def cells(self, given: np.ndarray, relations: np.ndarray) -> list[Cells]:
        """For each of PATTERNS, where it holds in (queries, entities). Relations are numbered as by `both_ways`."""
        rows, places = self._joined.places(given, relations % 2)
        other = self._only_relation[places] != relations[rows]
        return [
            (np.arange(len(given)), given),
            self._reversed.answered(given, relations),
            (rows[other], self._joined.answers[places[other]]),
        ]
