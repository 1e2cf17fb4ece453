"""The best allocation of students to projects, or the reason why there is none."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random

from pathloom.engine.matching.bottlenecks import MOST_CAUSES, find_bottlenecks
from pathloom.engine.matching.causes import Cause, Infeasible, Limit, OutOfTime
from pathloom.engine.matching.problem import Allocation, Problem, members_of, score_of
from pathloom.engine.matching.programme import Aim, Outcome, Programme
from pathloom.engine.matching.teams import form_teams
from pathloom.translation import gettext as _

TIME_LIMIT = 60  # seconds


def allocate(
    problem: Problem, *, seconds: float = TIME_LIMIT, seed: int = 0, clock: Callable[[], float] = time.monotonic
) -> Allocation:
    """Raises Infeasible, or OutOfTime. `seed` draws lots among equally good allocations, so that neither a student's
    name nor her place in a file favours her.

    It solves in steps, each harder than the last and each an answer should time run out in the next: the fewest
    students on unranked projects, then the lowest sum of ranks, then that with skills.
    """
    deadline, problem = clock() + seconds, _shuffled(problem, seed)

    def solve(version: Problem, aim: Aim, most_unranked: int) -> Outcome:
        return Programme(version, aim, most_unranked=most_unranked).solve(deadline - clock())

    if causes := find_bottlenecks(problem):
        raise Infeasible(causes)
    if not problem.students:
        return Allocation({}, {}, score_of(problem, {}), 0, True)
    ranks_only, anybody = replace(problem, skill_weight=0), len(problem.students) * problem.allow_unranked
    first = solve(ranks_only, Aim.FEWEST_UNRANKED if problem.allow_unranked else Aim.LOWEST_COST, anybody)
    if first.placed is None:
        if not first.proved:
            message = _("The time limit of %(seconds)g seconds passed before any allocation was found.")
            raise OutOfTime(message % {"seconds": seconds})
        raise Infeasible(_misfits(problem, solve(problem, Aim.CLOSEST, anybody).placed or {}))
    unranked, steps = score_of(problem, first.placed).unranked, [first]
    if problem.allow_unranked:
        steps = [replace(first, bound=0), solve(ranks_only, Aim.LOWEST_COST, unranked)]
    if problem.skill_weight and any(each.skills for each in problem.projects.values()):
        steps.append(solve(problem, Aim.LOWEST_COST, unranked))
    found = [(score_of(problem, step.placed), step.placed) for step in steps if step.placed is not None]
    score, placed = min(found, key=lambda each: (each[0].unranked, each[0].cost))
    optimal = steps[-1].proved and steps[-1].placed is not None and (first.proved or not unranked)
    bound = score.cost if optimal else max(step.bound for step in steps)
    return Allocation(placed, _teams(problem, placed), score, bound, optimal)


def _shuffled(problem: Problem, seed: int) -> Problem:
    keys = sorted(problem.students)
    Random(seed).shuffle(keys)
    return replace(
        problem, students={k: problem.students[k] for k in keys}, projects=dict(sorted(problem.projects.items()))
    )


def _teams(problem: Problem, placed: Mapping[str, str]) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for key, members in members_of(placed).items():
        teams = form_teams(problem.projects[key], {each: problem.students[each].skills for each in members})
        numbers.update((each, number) for number, team in enumerate(teams, start=1) for each in team)
    return numbers


def _misfits(problem: Problem, closest: Mapping[str, str]) -> list[Cause]:
    """Where the allocation that comes closest breaks a limit."""
    causes = []
    for key, members in members_of(closest).items():
        project, count = problem.projects[key], len(members)
        if count < project.least:
            causes.append(Cause(Limit.MINIMUM_TO_RUN, [key], members, project.least, count))
        elif not project.takes(count):
            causes.append(Cause(Limit.TEAM_SIZES, [key], members, project.smallest_team, count))
    return causes[:MOST_CAUSES] or [Cause(Limit.UNTRACED)]
