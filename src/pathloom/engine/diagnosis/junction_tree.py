"""Turns a prerequisite graph into a tree of cliques, or finds early that they would be too large."""

import heapq
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from pathloom.engine.diagnosis.arrays import Indices

MAX_CLIQUE = 16  # concepts
MAX_WORK = 2**20  # cells that one learner's pass touches
SMALL_CLIQUE = 5  # up to this size, a NumPy call costs more than its arithmetic, so neighbours are merged


@dataclass(frozen=True, eq=False)
class Clique:
    """A table over `separator + own`, where bit i of a cell's position is the state of the i-th of them."""

    separator: tuple[int, ...]  # shared with the parent
    own: tuple[int, ...]  # in no clique nearer the root
    parent: int  # -1 for a root
    spread: Indices  # for each cell of the parent, the state of the separator
    gather: Indices  # (any, separator states): the parent's cells that agree with each state
    families: dict[int, Indices]  # for each concept whose table lives here, each cell's state of (parents, concept)


@dataclass(frozen=True, eq=False)
class JunctionTree:
    cliques: tuple[Clique, ...]  # parents first
    isolated: Indices  # concepts without arcs, which need no clique


@dataclass
class _Group:
    separator: list[int]
    parent: int
    own: list[int] = field(default_factory=list)
    families: list[int] = field(default_factory=list)

    @property
    def members(self) -> list[int]:
        return self.separator + self.own


def build_junction_tree(parents: Sequence[Sequence[int]]) -> JunctionTree | None:
    if any(len(rows) >= MAX_CLIQUE for rows in parents):
        return None
    neighbours = _moral_graph(parents)
    isolated = np.array([row for row in range(len(parents)) if row not in neighbours], dtype=np.intp)
    eliminated = _eliminate(neighbours)
    if eliminated is None:
        return None
    groups = _group(eliminated, parents)
    cells = [2 ** len(group.members) for group in groups]
    if sum(cells) + sum(cells[group.parent] for group in groups if group.separator) > MAX_WORK:
        return None
    return JunctionTree(tuple(_clique(group, groups, parents) for group in groups), isolated)


def _moral_graph(parents: Sequence[Sequence[int]]) -> dict[int, set[int]]:
    neighbours: dict[int, set[int]] = {}
    for row, rows in enumerate(parents):
        if rows:
            family = {row, *rows}
            for member in family:
                neighbours.setdefault(member, set()).update(family - {member})
    return neighbours


def _eliminate(neighbours: dict[int, set[int]]) -> dict[int, set[int]] | None:
    """Each concept with its neighbours when it goes, in greedy min-fill order. Empties the graph as it works."""

    def cost(row: int) -> tuple[int, int, int]:
        near = neighbours[row]
        if len(near) >= MAX_CLIQUE:  # ranks last, and spares a hub the count
            return MAX_CLIQUE**2, len(near), row
        return sum(len(near - neighbours[other]) - 1 for other in near), len(near), row

    costs = {row: cost(row) for row in neighbours}
    heap = sorted(costs.values())
    eliminated: dict[int, set[int]] = {}
    cells = 0
    while heap:
        entry = heapq.heappop(heap)
        row = entry[-1]
        if row in eliminated or entry != costs[row]:
            continue
        near = eliminated[row] = neighbours.pop(row)
        cells += 2 ** len(near)
        if len(near) >= MAX_CLIQUE or cells > MAX_WORK:
            return None
        for other in near:
            neighbours[other] |= near
            neighbours[other] -= {row, other}
        for other in near:
            costs[other] = cost(other)
            heapq.heappush(heap, costs[other])
    return eliminated


def _group(eliminated: dict[int, set[int]], parents: Sequence[Sequence[int]]) -> list[_Group]:
    position = {row: i for i, row in enumerate(eliminated)}
    groups: list[_Group] = []
    home: dict[int, int] = {}
    for row, near in reversed(eliminated.items()):
        host = home[min(near, key=position.__getitem__)] if near else -1
        if not near or len(groups[host].members) >= max(len(near) + 1, SMALL_CLIQUE):
            groups.append(_Group(sorted(near), host))
            host = len(groups) - 1
        groups[host].own.append(row)
        home[row] = host
    for row in eliminated:
        groups[home[min((row, *parents[row]), key=position.__getitem__)]].families.append(row)
    return groups


def _clique(group: _Group, groups: list[_Group], parents: Sequence[Sequence[int]]) -> Clique:
    spread = _states(groups[group.parent].members if group.separator else [], group.separator)
    gather = np.argsort(spread, kind="stable").reshape(2 ** len(group.separator), -1).T.copy()
    families = {row: _states(group.members, [*parents[row], row]) for row in group.families}
    return Clique(tuple(group.separator), tuple(group.own), group.parent, spread, gather, families)


def _states(members: list[int], subset: list[int]) -> Indices:
    """For each cell of a table over `members`, its position in a table over `subset`."""
    cells = np.arange(2 ** len(members), dtype=np.intp)
    states = np.zeros_like(cells)
    for bit, row in enumerate(subset):
        states |= (cells >> members.index(row) & 1) << bit
    return states
