"""The limits that counting shows to be in conflict.

Team sizes and optional projects aside, an allocation exists exactly when every group of students has room on the
projects that they ranked and every group of projects was ranked by enough students (Hall 1935; Mendelsohn and Dulmage
1958). A maximum flow finds a group that breaks either condition.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import breadth_first_order, connected_components, maximum_flow

from pathloom.engine.matching.causes import Cause, Limit
from pathloom.engine.matching.problem import Problem, members_of

MOST_CAUSES = 3


def find_bottlenecks(problem: Problem) -> list[Cause]:
    """Of the first kind that has any, the plainest kind first."""
    for check in (_totals, _pins, _lists):
        if causes := list(islice(check(problem), MOST_CAUSES)):
            return causes
    return []


def _totals(problem: Problem) -> Iterator[Cause]:
    count, projects = len(problem.students), problem.projects
    if (places := sum(each.most for each in projects.values())) < count:
        yield Cause(Limit.PLACES, needed=count, available=places)
    if (needed := sum(each.required for each in projects.values())) > count:
        yield Cause(Limit.MINIMUMS, [key for key, each in projects.items() if each.required], (), needed, count)
    for key, each in projects.items():
        if not any(map(each.takes, range(each.required, each.most + 1))):
            yield Cause(Limit.NO_TEAM_FITS, [key], (), each.least, each.most)


def _pins(problem: Problem) -> Iterator[Cause]:
    pinned = members_of({key: each.pin for key, each in problem.students.items() if each.pin is not None})
    for key, students in pinned.items():
        if len(students) > problem.projects[key].most:
            yield Cause(Limit.PINS_OVERFILL, [key], students, len(students), problem.projects[key].most)
    short = {key: each.required for key, each in problem.projects.items() if each.required > len(pinned.get(key, ()))}
    elsewhere = [each for key, students in pinned.items() if key not in short for each in students]
    if (needed := sum(short.values())) > (free := len(problem.students) - len(elsewhere)):
        yield Cause(Limit.PINS_STARVE, list(short), elsewhere, needed, free)


def _lists(problem: Problem) -> Iterator[Cause]:
    students, projects = problem.students, problem.projects
    if problem.allow_unranked and not any(each.barred for each in students.values()):
        return
    ranked = {key: (projects if problem.allow_unranked else s.ranks).keys() - s.barred for key, s in students.items()}
    lists = {key: sorted(ranked[key]) if each.pin is None else [each.pin] for key, each in students.items()}
    if without := [key for key, choices in lists.items() if not choices]:
        yield Cause(Limit.NO_LIST, students=without)
        return
    ones, most = dict.fromkeys(students, 1), {key: each.most for key, each in projects.items()}
    for group, full in _short_groups(lists, ones, most):
        pins = [key for key in group if not ranked[key] <= set(full)]
        places = sum(most[key] for key in full)
        if len(group) - len(pins) > places:
            group, pins = [key for key in group if key not in pins], []
        yield Cause(Limit.PINS_CROWD_OUT if pins else Limit.SHORT_LISTS, full, pins or group, len(group), places)
    takers: dict[str, list[str]] = {key: [] for key in projects}
    for key, choices in lists.items():
        for project in choices:
            takers[project].append(key)
    least = {key: each.required for key, each in projects.items()}
    for group, willing in _short_groups(takers, least, ones):
        needed, wanted = sum(least[key] for key in group), set(group)
        pins = [key for key, each in students.items() if ranked[key] & wanted and each.pin not in (None, *wanted)]
        if len(willing) + len(pins) >= needed:
            yield Cause(Limit.PINS_STARVE, group, pins, needed, len(willing))
        else:
            yield Cause(Limit.UNWANTED, group, willing + pins, needed, len(willing) + len(pins))


def _short_groups(
    links: Mapping[str, Sequence[str]], needs: Mapping[str, int], has: Mapping[str, int]
) -> list[tuple[list[str], list[str]]]:
    """Groups that need more than all that they are linked to has, each with what it is linked to. Smallest first."""
    names = [*needs, *has]
    left, right = {key: at for at, key in enumerate(needs)}, {key: at for at, key in enumerate(has, len(needs))}
    source, sink, total = len(names), len(names) + 1, sum(needs.values())
    arcs = [(source, left[key], count) for key, count in needs.items()]
    arcs += [(left[key], right[other], total + 1) for key, others in links.items() for other in others]
    arcs += [(right[key], sink, min(count, total + 1)) for key, count in has.items()]
    tails, heads, capacities = np.array(arcs, dtype=np.int32).T
    network = csr_array((capacities, (tails, heads)), shape=(sink + 1, sink + 1))
    flow = maximum_flow(network, source, sink)
    if flow.flow_value == total:
        return []
    reached = np.sort(breadth_first_order((network - flow.flow) > 0, source, return_predecessors=False)[1:])
    count, labels = connected_components(network[reached][:, reached], directed=False)
    groups = sorted((reached[labels == label] for label in range(count)), key=len)
    return [([names[i] for i in g if i < len(needs)], [names[i] for i in g if i >= len(needs)]) for g in groups]
