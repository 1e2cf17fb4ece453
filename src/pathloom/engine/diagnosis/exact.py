"""Exact inference on a junction tree, for many learners at once.

Messages are plain products, which is fastest. When the processor reports that one has left the range of a float, as in
a very large course, or that a state is impossible, the batch is done again in logarithms.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, Indices, batches, chance_of, state_bits
from pathloom.engine.diagnosis.junction_tree import Clique, JunctionTree
from pathloom.engine.diagnosis.tables import NoisyAnd, Table

IMPOSSIBLE = -1e6  # stands for log 0: finite, and beyond what all of a course's evidence can outweigh
BATCH_CELLS = 2**21  # 16 MB, and more than the largest tree


class _Part:
    """A clique with its tables multiplied in, as (states of its own concepts, states of its separator, 1)."""

    def __init__(self, clique: Clique, tables: Sequence[Table], start: int) -> None:
        size = len(clique.separator) + len(clique.own)
        self.cells = slice(start, start + 2**size)
        self.own = np.array(clique.own)
        self.bits = state_bits(size)[len(clique.separator) :]
        self.children: list[tuple[int, Indices]] = []
        self._signs = state_bits(len(clique.own)).T - 0.5  # centred, so that products stay in range for longer
        log_table = np.zeros(2**size)
        for row, states in clique.families.items():
            chances = tables[row].in_full()
            log_table += _log(np.concatenate([1 - chances, chances]))[states]
        self.log_table = log_table.reshape(len(self._signs), -1, 1)
        self.table = np.exp(self.log_table)

    def log_likelihood(self, evidence: Array) -> Array:
        return self._signs.dot(evidence.take(self.own, axis=0))[:, None]


class ExactInference:
    def __init__(self, tree: JunctionTree, tables: Sequence[Table]) -> None:
        self._tree = tree
        self._tables = tables
        self._parts: list[_Part] = []
        self._cells = 0
        for i, clique in enumerate(tree.cliques):
            self._parts.append(_Part(clique, tables, self._cells))
            self._cells = self._parts[i].cells.stop
            if clique.separator:
                self._parts[clique.parent].children.append((i, clique.spread))
        priors = np.array([tables[row].in_full()[0] for row in tree.isolated])
        self._isolated_log_odds = (_log(priors) - _log(1 - priors))[:, None]
        self._batch = BATCH_CELLS // (1 + len(tables) + self._cells)

    def posterior(self, evidence: Array) -> Array:
        """P(mastered), (concepts, learners), from log likelihood ratios of the same shape."""
        result = np.empty(evidence.shape)
        result[self._tree.isolated] = self._isolated_posterior(evidence)
        for batch, joints in self._joints(evidence):
            for part, joint in zip(self._parts, joints, strict=True):
                result[part.own, batch] = part.bits.dot(joint)
        return np.minimum(result, 1, out=result)

    def family_counts(self, evidence: Array, counted: Array) -> list[Array]:
        """For each concept, (not mastered and mastered, prerequisite states): expected numbers of learners.

        `counted`, (concepts, learners), is each learner's weight in each concept's numbers.
        """
        counts = [np.zeros(2 ** (len(table.prerequisites) + 1)) for table in self._tables]
        for batch, joints in self._joints(evidence):
            for row, mastered in zip(self._tree.isolated, self._isolated_posterior(evidence[:, batch]), strict=True):
                counts[row] += (1 - mastered) @ counted[row, batch], mastered @ counted[row, batch]
            for clique, joint in zip(self._tree.cliques, joints, strict=True):
                for row, states in clique.families.items():
                    counts[row] += np.bincount(states, joint @ counted[row, batch], len(counts[row]))
        return [count.reshape(2, -1) for count in counts]

    def expected_counts(self, evidence: Array, counted: Array) -> list[Array]:
        """For each concept, (failures and successes, parameters): a full table's chances, or ceiling and weights."""
        return [
            _gate_counts(table, counts) if isinstance(table, NoisyAnd) else counts
            for table, counts in zip(self._tables, self.family_counts(evidence, counted), strict=True)
        ]

    def _isolated_posterior(self, evidence: Array) -> Array:
        return chance_of(self._isolated_log_odds + evidence[self._tree.isolated])

    def _joints(self, evidence: Array) -> Iterator[tuple[slice, list[Array]]]:
        """Batches of learners, with each clique's posterior, (cells, learners). The next batch overwrites them."""
        # One allocation for all: with an array for each clique or batch, half of the time goes to page faults.
        memory = np.empty(self._cells * min(self._batch, evidence.shape[1]))
        for batch in batches(evidence.shape[1], self._batch):
            size = batch.stop - batch.start
            block = memory[: self._cells * size].reshape(self._cells, size)
            flat = [block[part.cells] for part in self._parts]
            self._propagate(np.ascontiguousarray(evidence[:, batch]), flat)
            yield batch, flat

    def _propagate(self, evidence: Array, flat: list[Array]) -> None:
        learners = evidence.shape[1]
        split = [cells.reshape(len(part.table), -1, learners) for part, cells in zip(self._parts, flat, strict=True)]
        try:
            with np.errstate(all="raise"):
                self._distribute(flat, split, self._collect(evidence, flat, split))
        except FloatingPointError:
            with np.errstate(under="ignore"):
                self._distribute(flat, split, self._collect_in_logs(evidence, flat, split))

    def _collect(self, evidence: Array, flat: list[Array], split: list[Array]) -> dict[int, Array]:
        """Fills each clique with its tables times the evidence below it, and returns its sum over its own concepts."""
        totals: dict[int, Array] = {}
        for i, part in reversed(list(enumerate(self._parts))):
            np.multiply(part.table, np.exp(part.log_likelihood(evidence)), out=split[i])
            for child, spread in part.children:
                flat[i] *= totals[child].take(spread, axis=0)
            totals[i] = np.add.reduce(split[i])
        return totals

    def _collect_in_logs(self, evidence: Array, flat: list[Array], split: list[Array]) -> dict[int, Array]:
        """As `_collect`, but with each state of a separator on a scale of its own."""
        totals: dict[int, Array] = {}
        messages: dict[int, Array] = {}
        for i, part in reversed(list(enumerate(self._parts))):
            np.add(part.log_table, part.log_likelihood(evidence), out=split[i])
            for child, spread in part.children:
                flat[i] += messages.pop(child).take(spread, axis=0)
            top = np.maximum.reduce(split[i])
            split[i] -= top
            totals[i] = np.add.reduce(np.exp(split[i], out=split[i]))
            messages[i] = top + np.log(totals[i])
        return totals

    def _distribute(self, flat: list[Array], split: list[Array], totals: dict[int, Array]) -> None:
        for i, clique in enumerate(self._tree.cliques):
            separator = np.add.reduce(flat[clique.parent].take(clique.gather, axis=0)) if clique.separator else 1
            split[i] *= np.divide(separator, totals[i], out=totals[i])


def _log(chances: Array) -> Array:
    return np.log(chances, out=np.full(chances.shape, IMPOSSIBLE), where=chances > 0)


def _gate_counts(table: NoisyAnd, counts: Array) -> Array:
    """A noisy AND as hidden gates that must all open: one for the ceiling, and one for each missing prerequisite."""
    chances = table.in_full()
    gates = np.array([table.ceiling, *table.weights])[:, None]
    tried = np.vstack([np.ones(len(chances)), 1 - state_bits(len(table.weights))])
    shut = (tried * (1 - gates)) @ np.divide(counts[0], 1 - chances, out=np.zeros(len(chances)), where=chances < 1)
    return np.stack([shut, tried @ counts.sum(axis=0) - shut])
