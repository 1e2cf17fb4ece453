"""A sparse matrix that NumPy alone can multiply, so that a web worker needs no SciPy."""

from dataclasses import dataclass
from typing import Self

import numpy as np


@dataclass(frozen=True, eq=False)
class Rows:
    starts: np.ndarray  # (rows + 1,)
    column: np.ndarray  # (entries,)
    value: np.ndarray  # (entries,)
    width: int

    @classmethod
    def of_entries(cls, row: np.ndarray, column: np.ndarray, value: np.ndarray, shape: tuple[int, int]) -> Self:
        order = np.argsort(row, kind="stable")
        starts = np.concatenate([[0], np.cumsum(np.bincount(row, minlength=shape[0]))])
        narrow = np.uint16 if shape[1] <= 2**16 else np.int32
        return cls(starts, column[order].astype(narrow), value[order].astype(np.float32), int(shape[1]))

    def row(self, row: int) -> np.ndarray:
        """(width,)"""
        part = slice(self.starts[row], self.starts[row + 1])
        dense = np.zeros(self.width, dtype=np.float32)
        dense[self.column[part]] = self.value[part]
        return dense

    def entries(self, rows: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The columns and values in these rows, each row's times its weight."""
        first = self.starts[rows]
        lengths = self.starts[rows + 1] - first
        at = (first + lengths - lengths.cumsum()).repeat(lengths)
        at += np.arange(len(at))
        return self.column.take(at), self.value.take(at) * weights.repeat(lengths)

    def total(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """(width,) The weighted sum of these rows."""
        return np.bincount(*self.entries(rows, weights), minlength=self.width).astype(float, copy=False)


def largest(values: np.ndarray, count: int) -> np.ndarray:
    """The places of the largest along the last axis, in no order."""
    count = min(count, values.shape[-1])
    return np.argpartition(-values, count - 1, axis=-1)[..., :count]
