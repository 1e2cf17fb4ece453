"""EASE (Steck 2019): each item's column is regressed on all the others, in closed form. Imported only by a fit.

With P the inverse of the Gram matrix plus a ridge, the weight from item i to item j is -P[i, j] / P[j, j].
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from scipy.linalg import lapack

from pathloom.engine.recommend.counting import strips, strongest
from pathloom.engine.recommend.rows import Rows, largest

KEPT = 250  # weights from each item
WHOLE = 4_500  # items up to which the whole matrix is inverted
CORE, BLOCK = 400, 1_000  # past that: the items solved at a time, and those with the ones around them

Block = tuple[np.ndarray, np.ndarray, np.ndarray]


def weights(parts: list[Any], ridge: float) -> Rows:
    """`parts` are sparse matrices with a column for each item, whose rows all enter the Gram matrix."""
    by_row = sparse.vstack(parts, format="csr", dtype=np.float32)
    by_item = by_row.T.tocsr()
    items = by_item.shape[0]
    return strongest((_whole if items <= WHOLE else _in_blocks)(by_item, by_row, ridge), items, KEPT)


def _whole(by_item: Any, by_row: Any, ridge: float) -> Iterator[Block]:
    everything = np.arange(by_item.shape[0])
    if len(everything):
        gram = np.empty((len(everything), len(everything)), dtype=np.float32)
        for rows in strips(len(everything)):
            gram[rows] = (by_item[rows] @ by_row).toarray()
        solved = _solve(gram, ridge)
        yield from ((rows, everything, solved[rows]) for rows in strips(len(everything)))


def _in_blocks(by_item: Any, by_row: Any, ridge: float) -> Iterator[Block]:
    """Items that have nothing to do with each other hardly change each other's weights.

    So a block is grown from the most used item that is left, and solved with the items most tied to it.
    """
    size = by_item.power(2).sum(axis=1)
    left, scale = size > 0, 1 / np.sqrt(size + ridge)

    def ties(items: np.ndarray) -> np.ndarray:
        return scale * (by_item @ (scale[items] @ by_item[items]))

    while left.any():
        core = np.array([np.argmax(size * left)])
        for count in (CORE // 20, CORE // 4, CORE):
            tied = np.where(left, ties(core), -1)
            core = largest(tied, min(count, int(left.sum())))
        core = core[tied[core] > 0]  # a stranger taken in the last round would come without its own ties
        left[core] = False
        tied = ties(core)
        tied[core] = -1
        block = np.concatenate([core, largest(tied, BLOCK - len(core))])
        own = by_item[block]
        yield core, block, _solve((own @ own.T).toarray(), ridge)[: len(core)]


def _solve(gram: np.ndarray, ridge: float) -> np.ndarray:
    """Overwrites the Gram matrix."""
    # The second term keeps the ridge from being rounded away beside a very large count.
    np.fill_diagonal(gram, gram.diagonal() * (1 + 1e-4) + ridge)
    factor, failed = lapack.spotrf(gram.T, overwrite_a=True)
    if failed:
        raise ArithmeticError("The Gram matrix is not positive definite.")
    inverse = lapack.spotri(factor, overwrite_c=True)[0].T
    diagonal = inverse.diagonal().copy()
    inverse += inverse.T  # LAPACK fills one triangle
    inverse /= -diagonal
    np.fill_diagonal(inverse, 0)
    return inverse
