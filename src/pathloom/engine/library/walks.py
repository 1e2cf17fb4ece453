"""The graph's answers to a student's questions."""

from collections import defaultdict, deque
from collections.abc import Iterable

from pathloom.engine.course import Course, Relation, RelationKind


def needed_before(course: Course, key: str) -> dict[str, int]:
    """Its prerequisites, each with how many steps back it lies, nearest first."""
    return _steps(course, key, [(link.tail, link) for link in _prerequisites(course)])


def coming_after(course: Course, key: str) -> dict[str, int]:
    """What builds on it, each with how many steps on it lies, nearest first."""
    return _steps(course, key, [(link.head, link) for link in _prerequisites(course)])


def links_of(course: Course, key: str) -> list[Relation]:
    return [link for link in course.links if key in (link.head, link.tail)]


def connection(course: Course, first: str, second: str) -> list[Relation]:
    """Every link between the two; else a chain of prerequisites from one to the other; else the shortest way at all."""
    if direct := [link for link in course.links if {link.head, link.tail} == {first, second}]:
        return direct
    onward = [(link.head, link) for link in _prerequisites(course)]
    any_way = [(end, link) for link in course.links for end in (link.head, link.tail)]
    for start, goal, ways in ((first, second, onward), (second, first, onward), (first, second, any_way)):
        if goal in (reached := _explore(start, ways)):
            chain = []
            while goal != start:
                chain.append(reached[goal])
                goal = _other(reached[goal], goal)
            return chain[::-1]
    return []


def _prerequisites(course: Course) -> list[Relation]:
    return [link for link in course.links if link.kind is RelationKind.PREREQUISITE]


def _steps(course: Course, start: str, ways: Iterable[tuple[str, Relation]]) -> dict[str, int]:
    steps: dict[str, int] = {}
    for key, link in _explore(start, ways).items():
        steps[key] = steps.get(_other(link, key), 0) + 1
    return dict(sorted(steps.items(), key=lambda pair: (pair[1], course.index[pair[0]])))


def _explore(start: str, ways: Iterable[tuple[str, Relation]]) -> dict[str, Relation]:
    """Breadth first: each concept in reach, with the link that led to it. A way is an end and its link."""
    leaving = defaultdict(list)
    for key, link in ways:
        leaving[key].append(link)
    reached: dict[str, Relation] = {}
    queue = deque([start])
    while queue:
        for link in leaving[key := queue.popleft()]:
            if (other := _other(link, key)) != start and other not in reached:
                reached[other] = link
                queue.append(other)
    return reached


def _other(link: Relation, key: str) -> str:
    return link.tail if link.head == key else link.head
