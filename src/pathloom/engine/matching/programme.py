"""The allocation as an integer programme, for `scipy.optimize.milp`.

A binary gives a student a project on her list. Students who go to an unranked project pass through a pool, one for all
who are alike, so that the programme does not grow with students times projects. Teams are only counted here: n students
make k teams when k times the smallest <= n <= k times the largest.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from math import inf

import numpy as np
from scipy.optimize import Bounds, LinearConstraint, milp
from scipy.sparse import csr_array

from pathloom.engine.matching.problem import MAX_CHOICES, Problem, Project
from pathloom.errors import InputError
from pathloom.translation import gettext as _

Terms = Mapping[int, float]  # a coefficient for each variable
INFEASIBLE = 2  # milp's status


class Aim(Enum):
    FEWEST_UNRANKED = auto()
    LOWEST_COST = auto()
    CLOSEST = auto()  # to whole teams and to the minimums of optional projects, which it may break


@dataclass(frozen=True)
class Outcome:
    placed: dict[str, str] | None
    bound: float
    proved: bool  # that it is the best, or that there is none


@dataclass(frozen=True)
class _Pool:
    students: dict[int, str]  # by variable
    projects: dict[int, str]


class Programme:
    def __init__(self, problem: Problem, aim: Aim, *, most_unranked: int) -> None:
        self._problem, self._aim = problem, aim
        self._costs: list[float] = []
        self._highest: list[float] = []
        self._rows: list[tuple[Terms, float, float]] = []
        self._choices: dict[int, tuple[str, str]] = {}
        self._pools: dict[tuple[frozenset[str], frozenset[str]], _Pool] = defaultdict(lambda: _Pool({}, {}))
        self._arrivals: dict[str, dict[int, frozenset[str]]] = {key: {} for key in problem.projects}  # with skills
        weighs_skills = aim is Aim.LOWEST_COST and problem.skill_weight
        self._skills = frozenset(s for each in problem.projects.values() for s in each.skills if weighs_skills)
        self._add_students(pooled=most_unranked > 0)
        self._add_pools(most_unranked)
        for key, project in problem.projects.items():
            self._add_project(project, self._arrivals[key])

    def solve(self, seconds: float) -> Outcome:
        terms, lows, highs = zip(*self._rows, strict=True)
        columns = np.array([at for row in terms for at in row], dtype=np.int32)
        starts = np.cumsum([0, *map(len, terms)], dtype=np.int32)
        values = np.array([value for row in terms for value in row.values()], dtype=float)
        result = milp(
            self._costs,
            constraints=LinearConstraint(
                csr_array((values, columns, starts), shape=(len(terms), len(self._costs))), lows, highs
            ),
            integrality=np.ones(len(self._costs)),
            bounds=Bounds(0, self._highest),
            options={"time_limit": max(seconds, 0), "mip_rel_gap": 0},
        )
        if result.x is None:
            return Outcome(None, 0, result.status == INFEASIBLE)
        return Outcome(self._read(np.rint(result.x).astype(int)), max(result.mip_dual_bound, 0), result.success)

    def _variable(self, highest: float, cost: float = 0) -> int:
        self._costs.append(cost)
        self._highest.append(highest)
        return len(self._costs) - 1

    def _add_students(self, *, pooled: bool) -> None:
        for key, student in self._problem.students.items():
            hers, skills = [], student.skills & self._skills
            for project in student.choices:
                hers.append(self._variable(1, student.ranks.get(project, 0) if self._aim is Aim.LOWEST_COST else 0))
                self._choices[hers[-1]] = key, project
                self._arrivals[project][hers[-1]] = skills
            if pooled and student.pin is None:
                hers.append(self._variable(1, self._aim is Aim.FEWEST_UNRANKED))
                self._pools[skills, student.barred].students[hers[-1]] = key
            self._rows.append((_sum(hers), 1, 1))

    def _add_pools(self, most_unranked: int) -> None:
        if len(self._pools) * len(self._problem.projects) > MAX_CHOICES:
            raise InputError(
                _(
                    "With skills and unranked projects together, there are more than the limit of %(limit)s choices "
                    "to weigh. Leave the skills out, or allocate in parts."
                )
                % {"limit": f"{MAX_CHOICES:,}"}
            )
        for (skills, barred), pool in self._pools.items():
            for key in self._problem.projects:
                if key not in barred:
                    at = self._variable(min(len(pool.students), most_unranked))
                    pool.projects[at], self._arrivals[key][at] = key, skills
            self._rows.append((_sum(pool.students) | _sum(pool.projects, -1), 0, 0))
        if self._pools:
            self._rows.append((_sum(at for pool in self._pools.values() for at in pool.students), 0, most_unranked))

    def _add_project(self, project: Project, arrivals: Mapping[int, frozenset[str]]) -> None:
        count, most = _sum(arrivals), min(project.most, len(self._problem.students))
        self._rows.append((count, project.required, most))
        may_stop, skills = project.optional and project.least > 1, sorted(project.skills & self._skills)
        if self._aim is Aim.CLOSEST:
            count = count | {self._variable(inf, 1): 1, self._variable(inf, 1): -1}
        if may_stop:
            runs = self._variable(1)
            self._rows += [(count | {runs: -project.least}, 0, inf), (count | {runs: -most}, -inf, 0)]
        if project.smallest_team > 1 or skills:
            teams = self._variable(project.teams_for(most))
            self._rows.append((count | {teams: -project.smallest_team}, 0, inf))
            self._rows.append((count | {teams: -min(project.team_limit, most)}, -inf, 0))
            for skill in skills:
                holders = _sum(at for at, theirs in arrivals.items() if skill in theirs)
                short = self._variable(project.teams_for(most), self._problem.skill_weight / len(skills))
                self._rows.append((holders | {short: 1, teams: -1}, 0, inf))

    def _read(self, values: np.ndarray) -> dict[str, str]:
        placed = dict(pair for at, pair in self._choices.items() if values[at])
        for pool in self._pools.values():
            students = [key for at, key in pool.students.items() if values[at]]
            places = [key for at, key in pool.projects.items() for _place in range(values[at])]
            placed.update(zip(students, places, strict=True))
        return placed


def _sum(variables: Iterable[int], times: float = 1) -> dict[int, float]:
    return dict.fromkeys(variables, times)
