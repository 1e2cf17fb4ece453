from collections import Counter
from dataclasses import replace
from itertools import chain, product, repeat
from random import Random

import pytest

from pathloom.engine.matching.allocating import allocate
from pathloom.engine.matching.causes import Infeasible, Limit, OutOfTime
from pathloom.engine.matching.problem import Problem, Project, Student
from pathloom.engine.matching.teams import form_teams


def random_problem(rng, with_skills):
    def skills():
        return frozenset(each for each in "xyz" if with_skills and rng.random() < 0.5)

    projects = {}
    for key in "ABC":
        least, smallest = rng.choice([0, 0, 1, 2]), rng.choice([1, 1, 2, 3])
        largest = rng.choice([None, smallest, smallest + 1])
        projects[key] = Project(least, least + rng.randint(1, 4), smallest, largest, skills(), rng.random() < 0.3)
    students = {
        f"s{at}": Student(
            {key: rng.randint(1, 4) for key in rng.sample("ABC", rng.choice([0, 1, 1, *[2, 3] * 5]))},
            skills(),
            rng.choice("ABC") if rng.random() < 0.1 else None,
            frozenset(rng.choice("ABC") if rng.random() < 0.1 else ""),
        )
        for at in range(rng.randint(3, 6))
    }
    return Problem(students, projects, rng.random() < 0.5, rng.choice([0.5, 1, 3]))


def worth(problem, placed):
    """Straight from the manual's rules. None where one is broken."""
    unranked = cost = 0
    for key, student in problem.students.items():
        project = placed[key]
        if student.pin:
            if project != student.pin:
                return None
        elif project in student.barred or (project not in student.ranks and not problem.allow_unranked):
            return None
        unranked += project not in student.ranks and not student.pin
        cost += student.ranks.get(project, 0)
    for key, project in problem.projects.items():
        members = [each for name, each in problem.students.items() if placed[name] == key]
        count, largest = len(members), project.largest_team or 99
        teams = [k for k in range(count + 1) if k * project.smallest_team <= count <= k * largest]
        if not teams or not (project.least <= count <= project.most or (project.optional and not count)):
            return None
        for skill in project.skills:
            short = max(teams[0] - sum(skill in each.skills for each in members), 0)
            cost += problem.skill_weight * short / len(project.skills)
    return unranked, cost


@pytest.mark.parametrize("with_skills", [False, True])
def test_it_equals_brute_force(with_skills):
    seen = Counter()
    for seed in range(120):
        problem = random_problem(Random(seed), with_skills)
        every = product(problem.projects, repeat=len(problem.students))
        best = min(
            filter(None, (worth(problem, dict(zip(problem.students, e, strict=True))) for e in every)), default=None
        )
        try:
            found = allocate(problem, seed=seed)
        except Infeasible as error:
            assert best is None, seed
            assert Limit.UNTRACED not in {each.limit for each in error.causes}, seed
            seen["none"] += 1
            continue
        assert worth(problem, found.placed) == pytest.approx(best) == (found.score.unranked, found.score.cost), seed
        assert found.optimal and found.gap == 0
        for (key, _team), size in Counter((found.placed[each], found.teams[each]) for each in found.placed).items():
            assert problem.projects[key].smallest_team <= size <= (problem.projects[key].largest_team or 99)
        seen["unranked" if best[0] else "ranked"] += 1
    assert len(seen) == 3


def ranking(**lists):
    """A letter after "!" is her pin."""
    return {
        key: Student(
            {each: at for at, each in enumerate(text.partition("!")[0], 1)}, pin=text.partition("!")[2] or None
        )
        for key, text in lists.items()
    }


@pytest.mark.parametrize(
    ("lists", "projects", "limit", "named", "students"),
    [
        (ranking(a="A", b="A"), [(0, 1)], Limit.PLACES, "", ""),
        (ranking(a="AB", b="AB"), [(2, 3), (1, 3)], Limit.MINIMUMS, "AB", ""),
        (ranking(a="A", b=""), [(0, 3)], Limit.NO_LIST, "", "b"),
        (ranking(a="A", b="AB", c="B", d="AC"), [(0, 1), (0, 1), (0, 5)], Limit.SHORT_LISTS, "AB", "abc"),
        (ranking(a="AB", b="A", c="A"), [(0, 3), (2, 3)], Limit.UNWANTED, "B", "a"),
        (ranking(a="AB!A", b="AB!A"), [(0, 1), (0, 3)], Limit.PINS_OVERFILL, "A", "ab"),
        (ranking(a="AB!A", b="A"), [(0, 1), (0, 3)], Limit.PINS_CROWD_OUT, "A", "a"),
        (ranking(a="AB!A", b="A"), [(0, 3), (1, 3)], Limit.PINS_STARVE, "B", "a"),
        (ranking(**dict.fromkeys("abcd", "A")), [(4, 5, 3, 3)], Limit.NO_TEAM_FITS, "A", ""),
        (ranking(a="A", b="A", c="A", d="B"), [(0, 4, 2, 2), (0, 4)], Limit.TEAM_SIZES, "A", "abc"),
        (ranking(a="A", b="B"), [(2, 3, 1, None, frozenset(), True), (0, 3)], Limit.MINIMUM_TO_RUN, "A", "a"),
    ],
)
def test_it_names_the_limit_that_is_the_cause(lists, projects, limit, named, students):
    with pytest.raises(Infeasible) as error:
        allocate(Problem(lists, {key: Project(*each) for key, each in zip("ABC", projects, strict=False)}))
    (cause,) = error.value.causes
    assert (cause.limit, sorted(cause.projects), sorted(cause.students)) == (limit, list(named), list(students))
    assert ", ".join(named) in str(error.value)


def test_lots_decide_a_tie_whatever_the_order_of_the_rows():
    problem = Problem(ranking(a="AB", b="AB"), {"A": Project(0, 1), "B": Project(0, 1)})
    backwards = replace(problem, students=dict(reversed(problem.students.items())))
    drawn = [allocate(problem, seed=seed).placed for seed in range(8)]
    assert {each["a"] for each in drawn} == {"A", "B"}
    assert drawn == [allocate(backwards, seed=seed).placed for seed in range(8)]


def test_when_time_runs_out_it_gives_the_best_so_far_and_a_true_gap():
    rng = Random(1)
    projects = {f"p{at}": Project(0, 6, 2, 3, frozenset(rng.sample("uvwxyz", 3))) for at in range(8)}
    students = {
        f"s{at}": Student(
            dict(zip(rng.sample(list(projects), 4), range(1, 5), strict=True)), frozenset(rng.sample("uvwxyz", 1))
        )
        for at in range(30)
    }
    problem = Problem(students, projects)
    best, cut = allocate(problem), allocate(problem, clock=chain([0, 0], repeat(1000)).__next__)
    assert not cut.optimal and cut.bound <= best.score.cost < cut.score.cost
    assert cut.gap >= 1 - best.score.cost / cut.score.cost
    with pytest.raises(OutOfTime):
        allocate(problem, clock=chain([0], repeat(1000)).__next__)


def test_nobody_loses_her_first_choice_for_lacking_its_skills():
    projects = {"A": Project(0, 2, 1, 1, frozenset("uvwxyz")), "B": Project(0, 4)}
    assert allocate(Problem(ranking(a="AB", b="AB"), projects)).placed == {"a": "A", "b": "A"}


def test_teams_are_made_of_students_who_complement_each_other():
    skills = {"a": "x", "b": "y", "c": "x", "d": "y"}
    teams = form_teams(Project(0, 4, 2, 2, frozenset("xy")), {key: frozenset(each) for key, each in skills.items()})
    assert [sorted(skills[each] for each in team) for team in teams] == [["x", "y"], ["x", "y"]]
