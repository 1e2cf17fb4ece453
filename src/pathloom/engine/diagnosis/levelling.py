"""Takes the class's level out of fitted tables, and leaves how its concepts hang together.

A class that has practised has mastered most things, and its tables say so. As a prior for one student, that would
credit her with her classmates' work. So each table gets the shift under which, before any answer, its concept is as
likely to be mastered as under the author's tables.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, state_bits
from pathloom.engine.diagnosis.exact import ExactInference
from pathloom.engine.diagnosis.network import Network
from pathloom.engine.diagnosis.tables import FullTable, Table, levelled, shift_chances

MAX_SHIFT = 16.0  # log-odds
GRID = np.linspace(0, 1, 33)
ZOOMS = 4  # each makes the grid 32 times as fine
RAKES = 10
MAX_ROUNDS = 30
TOLERANCE = 1e-6


def with_shifts(network: Network, fitted: Sequence[Table], author: Sequence[Table]) -> list[Table]:
    """The fitted tables, one for each row, with their shifts set."""
    nothing = np.zeros((len(author), 1))
    targets = network.with_tables(author).posterior(nothing)[:, 0]
    tables = [
        _solve(table, partial(_mean_if_independent, table, targets[list(parents)]), target)
        for table, parents, target in zip(fitted, network.parents, targets, strict=True)
    ]
    # Before any answer, belief propagation does take prerequisites to be independent. A junction tree knows better.
    if not network.tree:
        return tables
    for _ in range(MAX_ROUNDS):
        inference = ExactInference(network.tree, [levelled(table) for table in tables])
        families = inference.family_counts(nothing, nothing + 1)
        off = [row for row, family in enumerate(families) if abs(family[1].sum() - targets[row]) > TOLERANCE]
        if not off:
            break
        for row in off:
            states = _raked(families[row].sum(axis=0), targets[list(network.parents[row])])
            tables[row] = _solve(tables[row], partial(_mean, tables[row], states), targets[row])
    return tables


def _raked(states: Array, targets: Array) -> Array:
    """The prerequisites' joint once they too are on target. Making up for their errors would grow them down a chain."""
    for _ in range(RAKES):
        for mastered, target in zip(state_bits(len(targets)), targets, strict=True):
            chance = mastered @ states
            if TOLERANCE < chance < 1 - TOLERANCE and 0 < target < 1:
                states = states * np.where(mastered, target / chance, (1 - target) / (1 - chance))
    return states


def _solve(table: Table, mean: Callable[[Array], Array], target: float) -> Table:
    """`mean` gives the concept's chance under each of some shifts, and rises with them."""
    if abs(mean(np.array([table.shift]))[0] - target) <= TOLERANCE / 100:
        return table
    low, high = -MAX_SHIFT, MAX_SHIFT
    for _ in range(ZOOMS):
        shifts = low + (high - low) * GRID
        means = mean(shifts)
        above = min(max(int(np.searchsorted(means, target)), 1), len(GRID) - 1)
        low, high = shifts[above - 1], shifts[above]
    return replace(table, shift=float(np.interp(target, means, shifts)))


def _mean(table: Table, states: Array, shifts: Array) -> Array:
    """`states` holds the chance of each state of the prerequisites."""
    if isinstance(table, FullTable):
        return shift_chances(table.chances, shifts[:, None]) @ states
    ceilings, *weights = shift_chances((table.ceiling, *table.weights), shifts[:, None]).T
    chances = ceilings[None]
    for weight in weights:
        chances = np.concatenate([chances * weight, chances])
    return states @ chances


def _mean_if_independent(table: Table, prerequisites: Array, shifts: Array) -> Array:
    if isinstance(table, FullTable):
        states = np.where(state_bits(len(prerequisites)).T, prerequisites, 1 - prerequisites).prod(axis=1)
        return _mean(table, states, shifts)
    gates = shift_chances((table.ceiling, *table.weights), shifts[:, None])
    return gates[:, 0] * (prerequisites + (1 - prerequisites) * gates[:, 1:]).prod(axis=1)
