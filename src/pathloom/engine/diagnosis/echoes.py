"""Keeps a concept's own evidence from coming back to it round the loops of a graph.

Under ordinary tables that echo is faint. Under sharp ones, belief propagation has several answers to fall into, and a
right answer can tip it into one that lowers that very concept. Then each concept must hear the network from a run that
lacks its evidence: its posterior rises with its own evidence whatever the tables are.
"""

from collections.abc import Sequence

import numpy as np

from pathloom.engine.diagnosis.arrays import Array, Indices, chance_of
from pathloom.engine.diagnosis.loopy import LoopyInference
from pathloom.engine.diagnosis.network import Inference

MAX_DEPENDENCE = 0.25  # on random graphs and tables, echoes lowered mastery only where the dependence passed 0.3
GROUPS = 8  # runs for each learner
DIRECT = 10  # a neighbour in the same group costs as much as this many concepts two arcs away


class EchoFree:
    """Concepts share their runs in groups, each spread as thinly over the graph as it can be."""

    def __init__(self, inference: LoopyInference, parents: Sequence[Sequence[int]]) -> None:
        self._inference = inference
        self._groups = _spread_groups(parents)

    def posterior(self, evidence: Array) -> Array:
        size, learners = evidence.shape
        heard = self._groups[:, None] != np.arange(GROUPS)
        runs = (heard[:, :, None] * evidence[:, None, :]).reshape(size, GROUPS * learners)
        support = self._inference.support(runs).reshape(size, GROUPS, learners)
        return chance_of(evidence + support[np.arange(size), self._groups])


def without_echoes(inference: Inference, parents: Sequence[Sequence[int]]) -> Inference | EchoFree:
    """Decided by the tables alone: a choice made by a learner's evidence could itself make her mastery drop."""
    if isinstance(inference, LoopyInference) and inference.dependence_on_start() > MAX_DEPENDENCE:
        return EchoFree(inference, parents)
    return inference


def _spread_groups(parents: Sequence[Sequence[int]]) -> Indices:
    neighbours = [list(rows) for rows in parents]
    for row, rows in enumerate(parents):
        for parent in rows:
            neighbours[parent].append(row)
    groups = np.zeros(len(parents), dtype=np.intp)
    beside = np.zeros((len(parents), GROUPS))  # each concept's neighbours so far, by group
    sizes = np.zeros(GROUPS)
    for row in sorted(range(len(parents)), key=lambda row: -len(neighbours[row])):
        groups[row] = np.argmin(DIRECT * beside[row] + beside[neighbours[row]].sum(axis=0) + sizes / len(parents))
        beside[neighbours[row], groups[row]] += 1
        sizes[groups[row]] += 1
    return groups
