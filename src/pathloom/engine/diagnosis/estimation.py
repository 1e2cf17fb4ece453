"""Re-estimates the tables from a class's beliefs, by expectation maximisation."""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array
from pathloom.engine.diagnosis.filter import Beliefs
from pathloom.engine.diagnosis.levelling import with_shifts
from pathloom.engine.diagnosis.mastery import Model, evidence_of, learner_batches, read_beliefs
from pathloom.engine.diagnosis.tables import FullTable, NoisyAnd, Table, Tables, author_tables

PRIOR_LEARNERS = 5  # the weight of each of the author's numbers
MAX_FULL = 4  # past this many prerequisites a class cannot fill a table's rows, so each arc gets one weight
MAX_ROUNDS = 40
TOLERANCE = 1e-3


def estimate_tables(model: Model, list_of_beliefs: Sequence[Beliefs], now: float) -> Tables:
    """The author's tables are the Dirichlet prior and the starting point, whatever tables the model holds.

    A learner counts toward a concept's table only if she has answered on that concept. One who has not would
    only hand back the current guess, and hold the estimate near it.
    """
    author = author_tables(model.course, model.settings)
    active = [beliefs for beliefs in list_of_beliefs if not author.keys().isdisjoint(beliefs)]
    shape = len(author), len(active)
    evidence, counted = np.empty(shape), np.empty(shape, dtype=bool)
    for batch in learner_batches(model, active):
        own, answers = read_beliefs(model, active[batch], now)
        evidence[:, batch], counted[:, batch] = evidence_of(own, model.settings), answers > 0

    tables = list(author.values())
    rows = np.flatnonzero(counted.any(axis=1)).tolist()
    if not rows:
        return author
    for row in rows:
        if 0 < len(tables[row].prerequisites) <= MAX_FULL:
            tables[row] = FullTable(tables[row].prerequisites, tuple(tables[row].in_full().tolist()))
    priors = {row: _parameters(tables[row]) for row in rows}
    for _ in range(MAX_ROUNDS):
        counts = model.network.with_tables(tables).expected_counts(evidence, counted)
        moved = 0.0
        for row, prior in priors.items():
            failures, successes = counts[row]
            fitted = ((successes + PRIOR_LEARNERS * prior) / (failures + successes + PRIOR_LEARNERS)).clip(0, 1)
            moved = max(moved, np.abs(fitted - _parameters(tables[row])).max())
            tables[row] = _with_parameters(tables[row], fitted.tolist())
        if moved < TOLERANCE:
            break
    return dict(zip(author, with_shifts(model.network, tables, list(author.values())), strict=True))


def _parameters(table: Table) -> Array:
    return table.in_full() if isinstance(table, FullTable) else np.array([table.ceiling, *table.weights])


def _with_parameters(table: Table, values: list[float]) -> Table:
    if isinstance(table, FullTable):
        return FullTable(table.prerequisites, tuple(values))
    return NoisyAnd(table.prerequisites, values[0], tuple(values[1:]))
