"""A fitted network, served through NumPy."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Query
from pathloom.engine.recommend.networks.bpnn import Bpnn
from pathloom.engine.recommend.networks.comirec import ComiRec
from pathloom.engine.recommend.networks.kg_ncf import KgNcf
from pathloom.engine.recommend.networks.layers import STEPS, WIDTH, Items, Lanes, Network
from pathloom.engine.recommend.networks.links import interest_rows, link, rows_by_id, take
from pathloom.engine.recommend.networks.ncf import Ncf
from pathloom.engine.recommend.networks.sasrec import SasRec
from pathloom.engine.recommend.networks.stamp import Stamp
from pathloom.engine.recommend.recommender import Recommender, Scorer
from pathloom.engine.tracing.networks.layers import Ops

NETWORKS: dict[str, Network] = {
    "kg-ncf": KgNcf(),
    "ncf": Ncf(),
    "sasrec": SasRec(),
    "stamp": Stamp(),
    "comirec": ComiRec(),
    "bpnn": Bpnn(),
}
ITEMS_AT_ONCE, LEARNERS_AT_ONCE, PAIRS_AT_ONCE = 4096, 64, 130_000  # small enough to stay in a processor's cache
_OPS = Ops()


@dataclass(frozen=True, eq=False)
class Neural(Recommender):
    network: str
    weights: dict[str, np.ndarray]
    items: list[str]  # the ids of the tables' rows, from row 1
    entities: list[str]

    def scorer(self, catalogue: Catalogue) -> Scorer:
        """An item that nobody had used at the fit is scored as one that came after it."""
        used = np.count_nonzero(self.weights["item"], axis=1)
        rows = {item: row for item, row in rows_by_id(self.items).items() if used[row]}
        return self.linked_scorer(link(catalogue, rows, rows_by_id(self.entities)))

    def linked_scorer(self, items: Items) -> Scorer:
        network, entities, count = NETWORKS[self.network], rows_by_id(self.entities), len(items.row)
        if not count:
            return lambda queries: np.zeros((len(queries), 0), np.float32)
        first, kind = self._kinds(items)
        parts = [take(items, first[start : start + ITEMS_AT_ONCE]) for start in range(0, len(first), ITEMS_AT_ONCE)]
        vectors = np.concatenate([network.items(_OPS, self.weights, part) for part in parts])
        columns = np.asfortranarray(vectors)  # `match` reads them a feature at a time
        known = (items.row > 0) | items.shares.any(axis=1)
        at_once = int(np.clip(PAIRS_AT_ONCE // count, 8, LEARNERS_AT_ONCE))

        def encode(queries: Sequence[Query]) -> np.ndarray:
            histories = [np.asarray(query.history, int) for query in queries]
            histories = [history[known[history]][-STEPS:] for history in histories]
            steps = max(1, *map(len, histories))
            read = np.zeros((len(queries), steps, WIDTH), np.float32)
            for lane, history in zip(read, histories, strict=True):
                lane[steps - len(history) :] = vectors[kind[history], :WIDTH]
            depth = np.maximum(np.array([len(history) for history in histories])[:, None] + np.arange(1 - steps, 1), 0)
            lanes = Lanes(depth, interest_rows([query.interests for query in queries], entities)[:, None])
            return network.learners(_OPS, self.weights, read, lanes)[:, 0]

        def score(queries: Sequence[Query]) -> np.ndarray:
            scores = np.empty((len(queries), count), np.float32)
            for start in range(0, len(queries), at_once):
                part = slice(start, start + at_once)
                scores[part] = network.match(_OPS, self.weights, encode(queries[part]), columns).take(kind, axis=1)
            return scores

        return score

    def _kinds(self, items: Items) -> tuple[np.ndarray, np.ndarray]:
        """One item of each kind that the network can tell apart, and each item's kind.

        A kind is scored once. Otherwise rounding, which varies with the place in a matrix, would break its ties.
        """
        unused = (items.row > 0) & ~self.weights["item"][items.row].any(axis=1)
        traits = np.column_stack([np.where(unused, -1, items.row), items.neighbours, items.shares])
        _traits, first, kind = np.unique(traits, axis=0, return_index=True, return_inverse=True)
        return first, kind
