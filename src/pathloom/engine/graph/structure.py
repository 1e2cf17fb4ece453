"""Walks over the prerequisite graph. They also serve drafts, so they bear cycles and keys that lead nowhere."""

import heapq
from dataclasses import replace

from pathloom.engine.course import Concept, Course

MAX_TABLE_PREREQUISITES = 10  # 1,024 chances

Arcs = dict[str, list[str]]


def prerequisite_arcs(course: Course) -> Arcs:
    """Each concept's prerequisites that exist, once each."""
    known = course.concept_by_key
    return {
        key: [earlier for earlier in dict.fromkeys(concept.prerequisites) if earlier in known]
        for key, concept in known.items()
    }


def ancestors(course: Course, key: str) -> set[str]:
    """Everything that the concept builds on, directly or not."""
    return _reach(prerequisite_arcs(course), key)


def descendants(course: Course, key: str) -> set[str]:
    """Everything that builds on the concept, directly or not."""
    return _reach(_reverse(prerequisite_arcs(course)), key)


def teaching_order(course: Course) -> list[str]:
    """The course's order, except that a concept waits for its prerequisites. What a cycle holds up comes last."""
    arcs = prerequisite_arcs(course)
    return list(dict.fromkeys([*_untangled(arcs), *arcs]))


def find_cycles(course: Course) -> list[list[str]]:
    """One cycle from each tangle of concepts. Each key is a prerequisite of the next, and the last of the first."""
    arcs = prerequisite_arcs(course)
    if len(_untangled(arcs)) == len(arcs):
        return []

    import networkx as nx  # late, since it is large and most courses never need it

    graph = nx.DiGraph(_reverse(arcs))
    cycles = []
    for tangle in nx.strongly_connected_components(graph):
        first = min(tangle, key=course.index.__getitem__)
        paths = [nx.shortest_path(graph, first, last) for last in arcs[first] if last in tangle]
        if paths:
            cycles.append(min(paths, key=len))
    return sorted(cycles, key=lambda cycle: course.index[cycle[0]])


def with_prerequisites(concept: Concept, prerequisites: tuple[str, ...]) -> Concept:
    """Its table follows: a prerequisite that goes counts as mastered, and a new one makes no difference yet."""
    old = concept.prerequisites
    if prerequisites == old:
        return concept
    if len(concept.table) != 2 ** len(old) or not 0 < len(prerequisites) <= MAX_TABLE_PREREQUISITES:
        return replace(concept, prerequisites=prerequisites, table=())
    table = []
    for state in range(2 ** len(prerequisites)):
        missing = {key for bit, key in enumerate(prerequisites) if not state >> bit & 1}
        table.append(concept.table[sum(1 << bit for bit, key in enumerate(old) if key not in missing)])
    return replace(concept, prerequisites=prerequisites, table=tuple(table))


def _untangled(arcs: Arcs) -> list[str]:
    """Kahn's algorithm, always taking the earliest concept that is ready."""
    keys = list(arcs)
    position = {key: place for place, key in enumerate(keys)}
    dependants = _reverse(arcs)
    waiting = {key: len(earlier) for key, earlier in arcs.items()}
    ready = [position[key] for key in keys if not waiting[key]]
    order = []
    while ready:
        key = keys[heapq.heappop(ready)]
        order.append(key)
        for later in dependants[key]:
            waiting[later] -= 1
            if not waiting[later]:
                heapq.heappush(ready, position[later])
    return order


def _reverse(arcs: Arcs) -> Arcs:
    reverse: Arcs = {key: [] for key in arcs}
    for key, others in arcs.items():
        for other in others:
            reverse[other].append(key)
    return reverse


def _reach(arcs: Arcs, start: str) -> set[str]:
    found = {start}
    stack = [start]
    while stack:
        for key in arcs.get(stack.pop(), ()):
            if key not in found:
                found.add(key)
                stack.append(key)
    return found - {start}
