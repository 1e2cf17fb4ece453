"""Loopy belief propagation, for graphs whose cliques are too large for exact inference.

All arcs are updated at once. The number of sweeps is fixed: a stopping rule would make mastery jump as evidence
changes, and make one learner's result depend on the others in her batch.
"""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, batches, chance_of
from pathloom.engine.diagnosis.factors import RowSums, group_factors
from pathloom.engine.diagnosis.tables import Table

SWEEPS = 20
STEP = 0.8  # whole steps can oscillate
LIMIT = 30.0  # log-odds beyond this are certainty
BATCH_CELLS = 2**15  # small enough for the processor's cache


class LoopyInference:
    """A concept's table has one link to the concept and one to each prerequisite. Messages are log-odds on links."""

    def __init__(self, parents: Sequence[Sequence[int]], tables: Sequence[Table]) -> None:
        self._factors = group_factors(parents, tables)
        self._links = np.concatenate([factor.links for factor in self._factors])
        ends = np.cumsum([len(factor.links) for factor in self._factors])
        self._spans = [slice(end - len(factor.links), end) for factor, end in zip(self._factors, ends, strict=True)]
        self._sums = RowSums(self._links, len(tables))
        self._batch = BATCH_CELLS // sum(factor.cells for factor in self._factors)
        self._size = len(tables)
        self._start = self._sweep(np.zeros((self._size, 1)), np.zeros((len(self._links), 1)))

    def posterior(self, evidence: Array) -> Array:
        """P(mastered), (concepts, learners), from log likelihood ratios of the same shape."""
        return chance_of(evidence + self.support(evidence))

    def support(self, evidence: Array) -> Array:
        """The log-odds that the network adds to each concept's own evidence."""
        result = np.empty(evidence.shape)
        for batch in batches(evidence.shape[1], self._batch):
            result[:, batch] = self._sums(self._sweep(evidence[:, batch], self._start))
        return result

    def dependence_on_start(self) -> float:
        """The largest gap, in log-odds, between runs from opposite starts, over a fixed spread of evidence."""
        rng = np.random.default_rng(0)
        largest = 0.0
        for evidence in (rng.uniform(-1, 1, (self._size, 5)) * [0, 1, 2, 3, 4] + shift for shift in (-1, 0, 1)):
            high, low = (self._sums(self._sweep(evidence, np.full(self._start.shape, start))) for start in (3.0, -3.0))
            largest = max(largest, np.abs(high - low).max())
        return largest

    def expected_counts(self, evidence: Array, counted: Array) -> list[Array]:
        """For each concept, (failures and successes, parameters): a full table's chances, or ceiling and weights.

        `counted`, (concepts, learners), is each learner's weight in each concept's numbers.
        """
        totals = [np.zeros((2, factor.cells)) for factor in self._factors]
        for batch in batches(evidence.shape[1], self._batch):
            incoming = self._incoming(evidence[:, batch], self._sweep(evidence[:, batch], self._start))
            for factor, span, total in zip(self._factors, self._spans, totals, strict=True):
                total += factor.counts(incoming[span], counted[factor.rows, batch])
        by_row = {
            row: total[:, cells]
            for factor, total in zip(self._factors, totals, strict=True)
            for row, cells in zip(factor.rows, factor.cells_by_concept(), strict=True)
        }
        return [by_row[row] for row in range(len(by_row))]

    def _sweep(self, evidence: Array, start: Array) -> Array:
        """The tables' messages to the concepts."""
        messages = start.repeat(evidence.shape[1], axis=1)
        step = np.empty(messages.shape)
        for _ in range(SWEEPS):
            incoming = self._incoming(evidence, messages)
            for factor, span in zip(self._factors, self._spans, strict=True):
                factor.send(incoming[span], step[span])
            step -= messages
            step *= STEP
            messages += step
        return messages

    def _incoming(self, evidence: Array, messages: Array) -> Array:
        """What each link's concept believes, apart from what that link told it."""
        beliefs = self._sums(messages)
        beliefs += evidence
        incoming = beliefs.take(self._links, axis=0)
        incoming -= messages
        return incoming.clip(-LIMIT, LIMIT, out=incoming)
