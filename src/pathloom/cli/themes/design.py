"""`pathloom themes design`: cross-subject projects from a keyword."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.atlas.atlas import Atlas
    from pathloom.engine.course import Standard
    from pathloom.engine.themes.theme import Theme


def design(
    keyword: Annotated[str, typer.Argument(metavar="KEYWORD", help="A keyword, or a driving question in quotes.")],
    course: Annotated[list[Path], typer.Option(metavar="DIR", help="A course's folder or zip. Give it once for each.")],
    standards: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Standards to fit the themes to.")
    ] = None,
    grade: Annotated[str, typer.Option(help="Such as 8, K or 9-12. Default: any.")] = "",
    subject: Annotated[list[str] | None, typer.Option(help="Give it once for each. Default: all.")] = None,
    hours: Annotated[float, typer.Option(help="The time that the project has.")] = 8,
    goal: Annotated[str, typer.Option(help="overview, modelling, inquiry, making or culture.")] = "overview",
    out: Annotated[Path | None, typer.Option(help="Write the lesson plans as DOCX.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Design project themes that join several subjects around a keyword."""
    import sys

    from pathloom.cli.output import check_destination, print_json, print_lines, printable, progress
    from pathloom.engine.themes.designing import Designer, check_brief
    from pathloom.engine.themes.theme import Brief, Goal
    from pathloom.formats.standards.grades import read_grades

    goals = {each.value: each for each in Goal} | {"modeling": Goal.MODELLING}
    if goal.lower() not in goals:
        raise InputError(f"There is no goal “{goal}”. Choose one of: {', '.join(Goal)}.")
    brief = Brief(keyword, ",".join(read_grades(grade)), tuple(subject or ()), hours, goals[goal.lower()])
    check_brief(brief)
    if out:
        if out.suffix.lower() != ".docx":
            raise InputError(f"{out}: a lesson plan is a Word file, so its name must end in .docx.")
        check_destination(out, standards or ())
    with progress("Reading the courses"):
        atlas = _read_atlas(course, standards or [])
    for name in brief.subjects:
        if name.casefold() not in map(str.casefold, atlas.subjects):
            raise InputError(f"No course has the subject “{name}”. They have: {', '.join(atlas.subjects)}.")
    with progress("Designing"):
        found = Designer(atlas).design(brief)

    if out and found.themes:
        _write_plans(out, found.themes)
        print(printable(f"Wrote the lesson plans to {out}."), file=sys.stderr)
    elif out:
        print(printable(f"There is no theme, so {out} was not written."), file=sys.stderr)
    if as_json:
        summary = {"near": found.near, "unbridged": found.unbridged, "notes": found.notes}
        return print_json(summary, "themes", map(_record, found.themes))
    for number, theme in enumerate(found.themes, start=1):
        _print_theme(number, theme)
    for note in found.notes:
        print(printable(note))
    print_lines("No real bridge leads to:", found.unbridged)
    print_lines("Try:", found.near)
    return None


def _read_atlas(folders: list[Path], files: list[Path]) -> "Atlas":
    from pathloom.cli.output import warn
    from pathloom.engine.atlas.joining import join_courses
    from pathloom.formats.courses.reading import read_course
    from pathloom.formats.intake import Role, read_source

    # In a fixed order, since the first of two courses describes a concept that they share.
    paths = sorted({path.resolve(): path for path in folders}.items())
    courses = {str(path): read_course(path).course for _resolved, path in paths}
    standards: list[Standard] = []
    for path in sorted(set(files)):
        intake = read_source(path, str(path), Role.STANDARDS)
        standards += intake.standards
        for note in intake.notes:
            warn(note)
    return join_courses(courses, standards)


def _write_plans(out: Path, themes: "tuple[Theme, ...]") -> None:
    from pathloom.cli.output import write_file
    from pathloom.formats.lesson_plan.word import lesson_plans

    write_file(out, lesson_plans(themes))


def _record(theme: "Theme") -> dict[str, object]:
    name = {each.id: each.name for each in theme.concepts}
    subject = {each.id: each.subject for each in theme.concepts}
    return {
        "title": theme.title,
        "question": theme.question,
        "concepts": [{"name": each.name, "subject": each.subject, "reason": each.reason} for each in theme.concepts],
        "links": [
            {
                "head": name[link.head],
                "relation": link.kind.value,
                "tail": name[link.tail],
                "bridge": subject[link.head] != subject[link.tail],
                "origin": link.origin.value,
                "reason": link.reason,
                "evidence": [{"text": each.text, "source": each.source} for each in link.evidence],
            }
            for link in theme.links
        ],
        "standards": [
            {
                "code": each.standard.code,
                "statement": each.standard.statement,
                "grades": each.standard.grades,
                "level": each.standard.level.name.lower(),
                "concepts": [name[key] for key in each.topics],
                "stated": each.stated,
            }
            for each in theme.standards
        ],
        "path": [name[step.topic] for step in theme.path if step.topic],
        "steps": [
            {"concept": name.get(step.topic), "minutes": step.minutes, "activity": step.activity} for step in theme.path
        ],
        "product": theme.product,
        "assumed": [{"name": each.name, "subject": each.subject} for each in theme.assumed],
        "resources": [{"title": each.title, "url": each.url} for each in theme.readings],
        "connectivity": theme.connectivity,
        "fit": theme.fit,
        "goals": theme.goals,
        "notes": theme.notes,
    }


def _print_theme(number: int, theme: "Theme") -> None:
    from pathloom.cli.output import print_lines, printable
    from pathloom.formats.lesson_plan.drawing import bridges_of
    from pathloom.formats.lesson_plan.wording import level_name, link_sentence

    members = {each.id: each for each in theme.concepts}
    fit = "no standards to fit" if theme.fit is None else f"fit to the standards {theme.fit:.2f}"
    print(printable(f"{number}. {theme.title}"), printable(theme.question), sep="\n")
    print(f"Connectivity {theme.connectivity:.2f}, {fit}.")
    path = []
    for step in theme.path:
        member = members.get(step.topic)
        about = f"{member.name} [{member.subject}]" if member else f"The final product: {theme.product}"
        path += [f"{step.minutes:>4} min  {about}", f"{'':10}{step.activity}"]
    print_lines("Path:", path)
    bridges = []
    for link in bridges_of(theme):
        why = f"“{link.evidence[0].text}”" if link.evidence else link.reason
        bridges += [link_sentence(theme, link), f"  {why}"]
    print_lines("Bridges:", bridges)
    standards = [
        f"{each.standard.code} ({level_name(each.standard.level)}{'' if each.stated else '; matched by words'}) "
        f"{each.standard.statement}".strip()
        for each in theme.standards
    ]
    print_lines("Standards:", standards)
    print_lines(
        "Students must already know:", [", ".join(each.name for each in theme.assumed)] if theme.assumed else []
    )
    print_lines("Notes:", theme.notes)
    print()
