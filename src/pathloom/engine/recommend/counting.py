"""The sparse matrices that fits start from. It imports SciPy, so it is itself imported only inside a fit."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from scipy import sparse

from pathloom.engine.recommend.data import Histories
from pathloom.engine.recommend.rows import Rows, largest

CELLS_AT_ONCE = 4_000_000
KEPT_IN_ALL = 2_500_000  # entries of one matrix: past some 10,000 items, rows get shorter


def tally(rows: np.ndarray, columns: np.ndarray, shape: tuple[int, int]) -> Any:
    return sparse.csr_array((np.ones(len(rows), dtype=np.float32), (rows, columns)), shape=shape)


def usage(histories: Histories, items: int) -> Any:
    """(learners, items)"""
    return tally(histories.learner, histories.item, (len(histories.learners), items))


def successions(histories: Histories, items: int, by_gap: Sequence[float]) -> Any:
    """(earlier, later). A pair counts `by_gap[0]` when one came straight after the other, and so on."""
    counts = sparse.csr_array((items, items), dtype=np.float32)
    for gap, weight in enumerate(by_gap, 1):
        earlier = np.flatnonzero(histories.from_end >= gap)
        counts += weight * tally(histories.item[earlier], histories.item[earlier + gap], counts.shape)
    return counts


def shares(counts: Any, prior: float) -> Any:
    """Each row over its sum. The prior keeps a row of one or two events from looking certain."""
    return sparse.csr_array(sparse.diags_array(1 / (counts.sum(axis=1) + prior)) @ counts)


def to_scipy(rows: Rows) -> Any:
    return sparse.csr_array((rows.value, rows.column, rows.starts), shape=(len(rows.starts) - 1, rows.width))


def pruned(matrix: Any, kept: int) -> Rows:
    """The largest positive entries in each row of a sparse matrix, largest first."""
    matrix = sparse.csr_array(matrix)
    lengths, least = np.diff(matrix.indptr), np.zeros(matrix.shape[0], dtype=matrix.dtype)
    for long in np.flatnonzero(lengths > kept):  # far quicker than sorting every entry
        least[long] = np.partition(matrix.data[matrix.indptr[long] : matrix.indptr[long + 1]], -kept)[-kept]
    at = np.flatnonzero((matrix.data >= least.repeat(lengths)) & (matrix.data > 0))
    row = np.arange(len(lengths)).repeat(lengths)[at]
    at = at[np.lexsort((matrix.indices[at], -matrix.data[at], row))]
    room = np.arange(len(row)) - row.searchsorted(row) < min(kept, KEPT_IN_ALL // max(matrix.shape[1], 1))
    return Rows.of_entries(row[room], matrix.indices[at[room]], matrix.data[at[room]], matrix.shape)


def strips(items: int) -> Iterator[np.ndarray]:
    """As many rows of an item-by-item matrix as may be dense at a time."""
    step = max(1, CELLS_AT_ONCE // max(items, 1))
    return (np.arange(start, min(start + step, items)) for start in range(0, items, step))


def strongest(blocks: Iterable[tuple[np.ndarray, np.ndarray, np.ndarray]], items: int, kept: int) -> Rows:
    """The largest entries in each row, of a matrix that arrives as dense blocks: (rows, columns, values)."""
    entries = [(np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0, np.float32))]
    for rows, columns, block in blocks:
        best = largest(np.abs(block), min(kept, KEPT_IN_ALL // items))
        values = np.take_along_axis(block, best, axis=1)
        row, place = np.nonzero(values)
        entries.append((rows[row].astype(np.int32), columns[best[row, place]].astype(np.int32), values[row, place]))
    row, column, value = map(np.concatenate, zip(*entries, strict=True))
    return Rows.of_entries(row, column, value, (items, items))
