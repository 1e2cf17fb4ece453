"""Dividing one project's students into teams whose skills complement each other."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, product

from pathloom.engine.matching.problem import Project

MOST_TO_SWAP = 120  # students; trying every pair of more would take longer than the allocation


def form_teams(project: Project, skills: Mapping[str, frozenset[str]]) -> list[list[str]]:
    """The fewest teams, as even as can be. Each student, the most skilled first, joins the team that she adds most to;
    then pairs swap while that covers more. It is a heuristic.
    """
    has = {key: theirs & project.skills for key, theirs in skills.items()}
    students, count = list(has), project.teams_for(len(has))
    if count in (1, len(has)) or not any(has.values()):
        return [students[at::count] for at in range(count)]

    def covered(team: Sequence[str]) -> int:
        return len(frozenset().union(*(has[each] for each in team)))

    teams: list[list[str]] = [[] for _team in range(count)]
    room, held = Counter(at % count for at in range(len(has))), [frozenset[str]()] * count
    for key in sorted(students, key=lambda each: -len(has[each])):
        at = max(+room, key=lambda each: (len(has[key] - held[each]), room[each]))
        teams[at].append(key)
        held[at] |= has[key]
        room[at] -= 1
    improved = len(has) <= MOST_TO_SWAP
    while improved:
        improved = False
        for one, other in combinations(teams, 2):
            for i, j in product(range(len(one)), range(len(other))):
                before = covered(one) + covered(other)
                one[i], other[j] = other[j], one[i]
                if covered(one) + covered(other) > before:
                    improved = True
                else:
                    one[i], other[j] = other[j], one[i]
    return teams
