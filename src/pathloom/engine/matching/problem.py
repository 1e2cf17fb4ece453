"""Who is to be placed where, and what an allocation of them is worth. Nothing here loads SciPy."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

MAX_STUDENTS = 20_000
MAX_PROJECTS = 5_000
MAX_CHOICES = 300_000  # pairs of a student and a project that the solver weighs
MAX_RANK = 10_000
# Under one rank, or a student would lose her first choice just to spare the count a team that lacks skills.
SKILL_WEIGHT = 0.9


@dataclass(frozen=True)
class Project:
    least: int
    most: int
    smallest_team: int = 1
    largest_team: int | None = None  # none: all of its students are one team
    skills: frozenset[str] = frozenset()  # that each team should have
    optional: bool = False  # it may take nobody, whatever `least` is

    @property
    def team_limit(self) -> int:
        return self.largest_team or max(self.most, 1)

    def teams_for(self, count: int) -> int:
        """The fewest that hold so many."""
        return ceil(count / self.team_limit)

    def takes(self, count: int) -> bool:
        if count == 0:
            return self.optional or self.least == 0
        return self.least <= count <= self.most and self.teams_for(count) * self.smallest_team <= count

    @property
    def required(self) -> int:
        return 0 if self.optional else self.least


@dataclass(frozen=True)
class Student:
    ranks: Mapping[str, float] = field(default_factory=dict)  # by project; 1 is best, and ties and gaps are allowed
    skills: frozenset[str] = frozenset()
    pin: str | None = None  # her project, whether she ranked it or not
    barred: frozenset[str] = frozenset()  # projects that only a pin gives her, even where unranked ones are allowed

    @property
    def choices(self) -> list[str]:
        return [self.pin] if self.pin is not None else sorted(self.ranks.keys() - self.barred)


@dataclass(frozen=True)
class Problem:
    students: Mapping[str, Student]
    projects: Mapping[str, Project]
    allow_unranked: bool = False  # for as few students as can be
    skill_weight: float = SKILL_WEIGHT  # in ranks, for a team with none of its project's skills; in proportion for some


@dataclass(frozen=True)
class Score:
    """An allocation is better for fewer `unranked`, and then for a lower `cost`."""

    unranked: int  # students on a project that they did not rank, pins aside
    rank_sum: float
    shortfall: int  # over each project's skills: its teams, less its students who have the skill
    cost: float


def members_of(placed: Mapping[str, str]) -> dict[str, list[str]]:
    members = defaultdict(list)
    for student, project in placed.items():
        members[project].append(student)
    return dict(members)


def score_of(problem: Problem, placed: Mapping[str, str]) -> Score:
    students = [(problem.students[key], project) for key, project in placed.items()]
    unranked = sum(project not in each.ranks and each.pin is None for each, project in students)
    rank_sum = sum(each.ranks.get(project, 0) for each, project in students)
    shortfall, share = 0, 0.0
    for key, members in members_of(placed).items():
        project = problem.projects[key]
        holders = Counter(skill for each in members for skill in problem.students[each].skills)
        short = sum(max(project.teams_for(len(members)) - holders[skill], 0) for skill in project.skills)
        shortfall, share = shortfall + short, share + short / max(len(project.skills), 1)
    return Score(unranked, rank_sum, shortfall, rank_sum + problem.skill_weight * share)


@dataclass(frozen=True)
class Allocation:
    placed: Mapping[str, str]  # each student's project
    teams: Mapping[str, int]  # each student's team within it, from 1
    score: Score
    bound: float  # none with as few students on unranked projects costs less
    optimal: bool  # proved; otherwise the time ran out

    @property
    def gap(self) -> float:
        """The most by which the best allocation can be cheaper, as a share of this one's cost."""
        return 0.0 if self.optimal or not self.score.cost else max(1 - self.bound / self.score.cost, 0.0)
