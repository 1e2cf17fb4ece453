"""Exact inference on a junction tree, for many learners at once.

Toward the root, messages are logarithms, so no number of concepts underflows them. That pass leaves each clique with
P(own | separator, evidence), and the pass back only multiplies probabilities.
"""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, batches, chance_of, state_bits
from pathloom.engine.diagnosis.junction_tree import Clique, JunctionTree
from pathloom.engine.diagnosis.tables import NoisyAnd, Table

IMPOSSIBLE = -1e6  # stands for log 0: finite, and beyond what all of a course's evidence can outweigh
BATCH_CELLS = 2**21


class ExactInference:
    def __init__(self, tree: JunctionTree, tables: Sequence[Table]) -> None:
        self._tree = tree
        self._tables = tables
        self._log_tables = [_log_table(clique, tables) for clique in tree.cliques]
        self._own = [np.array(clique.own) for clique in tree.cliques]
        self._bits = [
            state_bits(len(clique.separator) + len(clique.own))[len(clique.separator) :] for clique in tree.cliques
        ]
        priors = np.array([tables[row].in_full()[0] for row in tree.isolated])
        self._isolated_log_odds = (_log(priors) - _log(1 - priors))[:, None]
        self._batch = BATCH_CELLS // (1 + len(tables) + sum(len(table) for table in self._log_tables))

    def posterior(self, evidence: Array) -> Array:
        """P(mastered), (concepts, learners), from log likelihood ratios of the same shape."""
        result = np.empty(evidence.shape)
        result[self._tree.isolated] = self._isolated_posterior(evidence)
        for batch in batches(evidence.shape[1], self._batch):
            for own, bits, joint in zip(self._own, self._bits, self._joints(evidence[:, batch]), strict=True):
                result[own, batch] = bits.dot(joint)
        return np.minimum(result, 1, out=result)

    def family_counts(self, evidence: Array, counted: Array) -> list[Array]:
        """For each concept, (not mastered and mastered, prerequisite states): expected numbers of learners.

        `counted`, (concepts, learners), is each learner's weight in each concept's numbers.
        """
        counts = [np.zeros(2 ** (len(table.prerequisites) + 1)) for table in self._tables]
        for batch in batches(evidence.shape[1], self._batch):
            for row, mastered in zip(self._tree.isolated, self._isolated_posterior(evidence[:, batch]), strict=True):
                counts[row] += (1 - mastered) @ counted[row, batch], mastered @ counted[row, batch]
            for clique, joint in zip(self._tree.cliques, self._joints(evidence[:, batch]), strict=True):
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

    def _joints(self, evidence: Array) -> list[Array]:
        """Each clique's posterior, (cells, learners)."""
        cliques = self._tree.cliques
        learners = evidence.shape[1]
        cells = []
        for own, bits, log_table in zip(self._own, self._bits, self._log_tables, strict=True):
            cells.append(bits.T.dot(evidence.take(own, axis=0)))
            cells[-1] += log_table
        split = [
            table.reshape(2 ** len(clique.own), -1, learners) for clique, table in zip(cliques, cells, strict=True)
        ]
        for clique, table in zip(reversed(cliques), reversed(split), strict=True):
            top = np.maximum.reduce(table)
            table -= top
            np.exp(table, out=table)
            total = np.add.reduce(table)
            table /= total
            if clique.separator:
                top += np.log(total)
                cells[clique.parent] += top.take(clique.spread, axis=0)
        for clique, table in zip(cliques, split, strict=True):
            if clique.separator:
                table *= np.add.reduce(cells[clique.parent].take(clique.gather, axis=0))
        return cells


def _log(chances: Array) -> Array:
    return np.log(chances, out=np.full(chances.shape, IMPOSSIBLE), where=chances > 0)


def _log_table(clique: Clique, tables: Sequence[Table]) -> Array:
    total = np.zeros(2 ** (len(clique.separator) + len(clique.own)))
    for row, states in clique.families.items():
        chances = tables[row].in_full()
        total += _log(np.concatenate([1 - chances, chances]))[states]
    return total[:, None]


def _gate_counts(table: NoisyAnd, counts: Array) -> Array:
    """A noisy AND as hidden gates that must all open: one for the ceiling, and one for each missing prerequisite."""
    chances = table.in_full()
    gates = np.array([table.ceiling, *table.weights])[:, None]
    tried = np.vstack([np.ones(len(chances)), 1 - state_bits(len(table.weights))])
    shut = (tried * (1 - gates)) @ np.divide(counts[0], 1 - chances, out=np.zeros(len(chances)), where=chances < 1)
    return np.stack([shut, tried @ counts.sum(axis=0) - shut])
