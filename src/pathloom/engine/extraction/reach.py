"""Which nodes lead to which, in a graph that grows by one arc at a time and stays free of cycles."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable


def sort_nodes(arcs: Iterable[tuple[str, str]]) -> list[str]:
    """Each after all that lead to it. Those on or after a cycle are left out."""
    after: dict[str, list[str]] = defaultdict(list)
    waiting_for: Counter[str] = Counter()
    for head, tail in arcs:
        after[head].append(tail)
        waiting_for[tail] += 1
    nodes = [node for node in after if not waiting_for[node]]
    for node in nodes:
        for tail in after[node]:
            waiting_for[tail] -= 1
            if not waiting_for[tail]:
                nodes.append(tail)
    return nodes


class Reach:
    def __init__(self) -> None:
        self._bits: dict[str, int] = {}
        self._above: dict[str, int] = defaultdict(int)  # the bits of all nodes that lead to a node
        self._next: dict[str, list[str]] = defaultdict(list)

    def leads(self, start: str, end: str) -> bool:
        return start == end or bool(self._above[end] & self._bits.get(start, 0))

    def add(self, head: str, tail: str) -> bool:
        """False, and nothing is added, if the arc would close a cycle."""
        if self.leads(tail, head):
            return False
        self._next[head].append(tail)
        bit = self._bits.setdefault(head, 1 << len(self._bits))
        gained, waiting = self._above[head] | bit, [tail]
        while waiting:
            node = waiting.pop()
            if not self._above[node] & bit:
                self._above[node] |= gained
                waiting += self._next[node]
        return True

    def path(self, start: str, end: str) -> list[str]:
        """A shortest one, with both of its ends. `start` must lead to `end`."""
        before, waiting = {start: start}, deque([start])
        while end not in before:
            node = waiting.popleft()
            for other in self._next[node]:
                if other not in before and self.leads(other, end):
                    before[other] = node
                    waiting.append(other)
        path = [end]
        while path[-1] != start:
            path.append(before[path[-1]])
        return path[::-1]
