"""What the models that read a history item by item have in common."""

from collections.abc import Callable, Sequence

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Query
from pathloom.engine.recommend.recommender import Scorer

MEMORY = 50  # the latest items that are read, which bounds the cost of a list


def recency(count: int, decay: float) -> np.ndarray:
    """Weights for a history, oldest first. The latest item has 1."""
    return decay ** np.arange(count - 1, -1, -1.0)


def latest(query: Query) -> np.ndarray:
    return np.asarray(query.history[-MEMORY:], dtype=np.intp)


def fitted_rows(items: Sequence[str], catalogue: Catalogue) -> np.ndarray:
    """Where each of the catalogue's items stood in the fit; -1 for one added since."""
    index = {item: row for row, item in enumerate(items)}
    return np.array([index.get(item, -1) for item in catalogue.items], dtype=np.intp)


def placed(values: np.ndarray, rows: np.ndarray) -> np.ndarray:
    """The fitted items' values in the order of `fitted_rows`, with 0 for a new item."""
    return np.append(values, 0)[rows]


def one_by_one(score: Callable[[Query], np.ndarray], catalogue: Catalogue) -> Scorer:
    """One learner's arrays stay in the processor's cache, and her scores cannot depend on the batch."""

    def scorer(queries: Sequence[Query]) -> np.ndarray:
        scores = np.empty((len(queries), len(catalogue.items)))
        for row, query in enumerate(queries if catalogue.items else ()):
            scores[row] = score(query)
        return scores

    return scorer
