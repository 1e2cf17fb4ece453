"""The messages of belief propagation, for groups of tables that have the same form.

A group's `links` name its concepts and then their prerequisites. `incoming` and `out` are log-odds, (links, learners).
"""

from collections.abc import Sequence
from functools import lru_cache, partial

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, Indices, state_bits
from pathloom.engine.diagnosis.tables import FullTable, NoisyAnd, Table

MARGIN = 1e-4  # chances stay this far from 0 and 1, so that messages stay finite


class RowSums:
    """Adds each row of an array into the row named for it. Several times as fast as `np.add.at` or `reduceat`."""

    def __init__(self, rows: Indices, size: int) -> None:
        self._size = size
        self._cells = lru_cache(maxsize=3)(partial(_flat_cells, rows))

    def __call__(self, values: Array) -> Array:
        learners = values.shape[1]
        sums = np.bincount(self._cells(learners), values.ravel(), self._size * learners)
        return sums.astype(float, copy=False).reshape(self._size, learners)


class NoisyAnds:
    """Concepts with a closed form, whose messages cost one step an arc."""

    def __init__(self, tables: dict[int, NoisyAnd], parents: Sequence[Sequence[int]]) -> None:
        self.rows = list(tables)
        self.links = np.array(self.rows + [parent for row in tables for parent in parents[row]])
        self.cells = len(self.links)
        self._sizes = [len(table.weights) for table in tables.values()]
        self._owners = np.repeat(np.arange(len(tables)), self._sizes)
        self._sums = RowSums(self._owners, len(tables))
        self._ceilings = np.clip([table.ceiling for table in tables.values()], MARGIN, 1 - MARGIN)[:, None]
        self._weights = np.maximum([weight for table in tables.values() for weight in table.weights], MARGIN)[:, None]

    def send(self, incoming: Array, out: Array) -> None:
        count = len(self.rows)
        ratio, _, passes, chance = self._forward(incoming)
        np.divide(chance, 1 - chance, out=out[:count])
        # With this prerequisite mastered, the evidence on the concept has likelihood 1 + lift.
        lift = ((ratio - 1) * chance).take(self._owners, axis=0)
        lift /= passes
        np.divide(1 + lift, 1 + lift * self._weights, out=out[count:])
        np.log(np.maximum(out, 1e-300, out=out), out=out)

    def counts(self, incoming: Array, counted: Array) -> Array:
        """A noisy AND as hidden gates that must all open: one for the ceiling, one for each missing prerequisite."""
        ratio, odds, passes, chance = self._forward(incoming)
        scale = counted / (1 + (ratio - 1) * chance)
        lift = (ratio - 1) * chance
        missing = scale[self._owners] / (1 + odds)
        shut = [scale * (1 - self._ceilings), missing * (1 - self._weights)]
        opened = [scale * (self._ceilings + lift), missing * self._weights * (1 + lift[self._owners] / passes)]
        return np.stack([np.concatenate(shut).sum(axis=1), np.concatenate(opened).sum(axis=1)])

    def cells_by_concept(self) -> list[list[int]]:
        ends = len(self.rows) + np.cumsum(self._sizes)
        return [[i, *range(end - size, end)] for i, (size, end) in enumerate(zip(self._sizes, ends, strict=True))]

    def _forward(self, incoming: Array) -> tuple[Array, Array, Array, Array]:
        """Each concept's likelihood ratio, each arc's odds and chance of not blocking, and each concept's chance."""
        both = np.exp(incoming)
        ratio, odds = both[: len(self.rows)], both[len(self.rows) :]
        passes = odds + self._weights
        passes /= odds + 1
        chance = np.exp(self._sums(np.log(passes)))
        chance *= self._ceilings
        return ratio, odds, passes, chance


class FullTables:
    """Concepts with a full table over the same number of prerequisites."""

    def __init__(self, tables: dict[int, FullTable], parents: Sequence[Sequence[int]]) -> None:
        self.rows = list(tables)
        self.links = np.array([(row, *parents[row]) for row in tables]).T.ravel()
        chances = np.clip([table.chances for table in tables.values()], MARGIN, 1 - MARGIN).T
        self.cells = chances.size
        # Bit 0 of a state is the concept itself, as in `links`.
        self._log_table = np.log(np.stack([1 - chances, chances], axis=1)).reshape(-1, len(tables), 1)
        self._mastered = state_bits(len(self.links) // len(tables))
        self._missing = 1 - self._mastered

    def send(self, incoming: Array, out: Array) -> None:
        joint = self._joint(incoming)
        odds = self._mastered.dot(joint)
        odds /= self._missing.dot(joint)
        np.subtract(np.log(odds, out=odds).reshape(out.shape), incoming, out=out)

    def counts(self, incoming: Array, counted: Array) -> Array:
        joint = self._joint(incoming)
        joint *= counted.ravel() / joint.sum(axis=0)
        return joint.reshape(-1, 2, *counted.shape).sum(axis=3).transpose(1, 2, 0).reshape(2, -1)

    def cells_by_concept(self) -> list[list[int]]:
        return np.arange(self.cells).reshape(len(self.rows), -1).tolist()

    def _joint(self, incoming: Array) -> Array:
        """(states, concepts * learners), in proportion to each family's posterior."""
        joint = self._mastered.T.dot(incoming.reshape(len(self._mastered), -1))
        by_concept = joint.reshape(len(joint), len(self.rows), -1)
        by_concept += self._log_table
        joint -= np.maximum.reduce(joint)
        return np.exp(joint, out=joint)


def group_factors(parents: Sequence[Sequence[int]], tables: Sequence[Table]) -> list[NoisyAnds | FullTables]:
    closed: dict[int, NoisyAnd] = {}
    full: dict[int, dict[int, FullTable]] = {}
    for row, table in enumerate(tables):
        if isinstance(table, NoisyAnd):
            closed[row] = table
        else:
            full.setdefault(len(table.prerequisites), {})[row] = table
    groups: list[NoisyAnds | FullTables] = [FullTables(group, parents) for group in full.values()]
    return [NoisyAnds(closed, parents), *groups] if closed else groups


def _flat_cells(rows: Indices, learners: int) -> Indices:
    return (rows[:, None] * learners + np.arange(learners)).ravel()
