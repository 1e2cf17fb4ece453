"""`pathloom partners`: allocating students to projects, from tables."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.output import check_destination, print_json, print_lines, print_table, progress, warn
from pathloom.engine.matching.problem import MAX_RANK, SKILL_WEIGHT, Problem
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.matching.causes import Infeasible
    from pathloom.engine.matching.problem import Allocation

app = typer.Typer(help="Allocate students to projects.", no_args_is_help=True)


@app.command()
def allocate(
    preferences: Annotated[Path, typer.Argument(help="A table of student, project and rank, where 1 is best.")],
    projects: Annotated[
        Path, typer.Option(help="A table of project, min and max; perhaps min_team, max_team and skills too.")
    ],
    out: Annotated[Path | None, typer.Option(help="Write student and project here, as CSV or XLSX.")] = None,
    allow_unranked: Annotated[
        bool, typer.Option("--allow-unranked", help="Place as few students as need be on projects they did not rank.")
    ] = False,
    allow_empty: Annotated[
        bool, typer.Option("--allow-empty", help="Let a project not run. One that runs still has its minimum.")
    ] = False,
    pins: Annotated[
        Path | None, typer.Option(help="A table of student and project, for places that are fixed.")
    ] = None,
    skills: Annotated[Path | None, typer.Option(help="A table of student and skill.")] = None,
    skill_weight: Annotated[
        float, typer.Option(help="What a team with none of the skills costs, in ranks.")
    ] = SKILL_WEIGHT,
    time_limit: Annotated[float, typer.Option(help="Seconds, after which the best so far is given.")] = 60,
    seed: Annotated[int, typer.Option(help="Draws lots among equally good allocations.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Give each student one project, with the lowest sum of ranks and every project within its bounds."""
    from pathloom.engine.matching import allocating
    from pathloom.engine.matching.causes import Infeasible
    from pathloom.formats.allocation import reading
    from pathloom.formats.tables.writing import table_suffix, write_table

    if not time_limit > 0:
        raise InputError("--time-limit must be above 0.")
    if not 0 <= skill_weight <= MAX_RANK:
        raise InputError(f"--skill-weight must be from 0 to {MAX_RANK}.")
    if out:
        table_suffix(out)
        check_destination(out, [preferences, projects, pins, skills])
    notes: list[str] = []
    offered = {key: replace(each, optional=allow_empty) for key, each in reading.read_projects(projects, notes).items()}
    students = reading.read_preferences(preferences, offered, notes)
    if pins:
        students = reading.with_pins(pins, students, offered, notes)
    if skills:
        students = reading.with_skills(skills, students, notes)
        if not any(each.skills for each in offered.values()):
            raise InputError(f"--skills needs a column “skills” in {projects.name}, with what each project asks for.")
    for note in notes:
        warn(note)
    problem = Problem(students, offered, allow_unranked, skill_weight if skills else 0)
    try:
        with progress("Allocating"):
            found = allocating.allocate(problem, seconds=time_limit, seed=seed)
    except Infeasible as error:
        raise InputError(" ".join([str(error), *_remedies(error, problem)])) from None

    in_teams = any(each.largest_team for each in offered.values())
    header = ["student", "project", *["team"] * in_teams]
    rows = [[key, found.placed[key], *[found.teams[key]] * in_teams] for key in students]
    if out:
        write_table(out, header, rows)
    ranks = [each.ranks.get(found.placed[key]) for key, each in students.items()]
    if as_json:
        records = (dict(zip(header, row, strict=True), rank=rank) for row, rank in zip(rows, ranks, strict=True))
        print_json(_summary(problem, found) | {"notes": notes}, "allocation", records)
        return
    if not out:
        print_table([*header, "rank"], lambda: ([*row, rank or "-"] for row, rank in zip(rows, ranks, strict=True)))
        print()
    _print_summary(problem, found, ranks)


def _remedies(error: "Infeasible", problem: Problem) -> list[str]:
    from pathloom.engine.matching.causes import Limit

    limits, remedies = {each.limit for each in error.causes}, []
    by_lists = {Limit.NO_LIST, Limit.SHORT_LISTS, Limit.UNWANTED, Limit.TEAM_SIZES, Limit.MINIMUM_TO_RUN}
    if limits & by_lists and not problem.allow_unranked:
        remedies.append("--allow-unranked lets students go to projects that they did not rank.")
    if limits & {Limit.MINIMUMS, Limit.UNWANTED, Limit.NO_TEAM_FITS}:
        remedies.append("--allow-empty lets a project not run.")
    return remedies


def _summary(problem: Problem, found: "Allocation") -> dict[str, object]:
    return {
        "students": len(problem.students),
        "projects": len(problem.projects),
        "rank_sum": found.score.rank_sum,
        "unranked": found.score.unranked,
        "skills_lacking": found.score.shortfall if problem.skill_weight else None,
        "cost": found.score.cost,
        "optimal": found.optimal,
        "bound": found.bound,
        "gap": found.gap,
        "empty_projects": sorted(problem.projects.keys() - found.placed.values()),
    }


def _print_summary(problem: Problem, found: "Allocation", ranks: list[float | None]) -> None:
    running = set(found.placed.values())
    print(f"Students placed: {len(found.placed):,}. Projects that run: {len(running):,} of {len(problem.projects):,}.")
    print(f"Sum of ranks: {found.score.rank_sum:.10g}.")
    if problem.skill_weight:
        print(f"Skills that projects are short of, one for each team: {found.score.shortfall:,}.")
    if found.optimal:
        print("No allocation is better.\n")
    else:
        print(f"The time limit passed. The gap to the optimum is at most {found.gap:.2%}.\n")
    counts = sorted(Counter(filter(None, ranks)).items())
    print_table(["rank", "students"], lambda: counts)
    outside = [f"{key}: {found.placed[key]}" for key, rank in zip(problem.students, ranks, strict=True) if not rank]
    print_lines("On a project that they did not rank:", outside)
    print_lines("Projects with nobody:", [key for key in problem.projects if key not in running])
