"""`pathloom course`: commands for course folders."""

import json
import sys
from collections import defaultdict
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.output import print_lines, printable, progress
from pathloom.cli.serve import Data, open_existing_site
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.graph.checks import Problem
    from pathloom.formats.courses.bundle import CourseBundle
    from pathloom.web.accounts.api import User
    from pathloom.web.courses.api import Course

Source = Annotated[Path, typer.Argument(help="A course folder, .zip or .tar.gz, in Pathloom's layout or OATutor's.")]

NAMED = 5  # of a long list

app = typer.Typer(help="Check, import and export courses.", no_args_is_help=True)


@app.command()
def check(
    path: Source,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """List what would keep a course from being published, and advice. Exits with 2 if anything would."""
    from pathloom.engine.graph.checks import check_course, count_drafts
    from pathloom.formats.courses.reading import read_course

    bundle = read_course(path)
    course = bundle.course
    problems = check_course(course, bundle.images)
    blocking = [problem.message for problem in problems if problem.blocking]
    advice = [problem for problem in problems if not problem.blocking]
    drafts = sum(count_drafts(course))
    if as_json:
        report = {
            "title": course.title.main,
            **_counts(bundle),
            "publishable": not blocking,
            "unapproved_drafts": drafts,
            "problems": [asdict(problem) for problem in problems],
            "left_out": bundle.left_out,
        }
        print(json.dumps(report, indent=2))
    else:
        _describe(bundle)
        print_lines(f"Advice ({len(advice)})", _grouped(advice))
        print_lines(f"Problems ({len(blocking)})", blocking)
        verdict = f"Review the unapproved drafts ({drafts}) before publishing." if drafts else "Ready to publish."
        print("\nFix the problems before publishing." if blocking else f"\n{verdict}")
    if blocking:
        raise typer.Exit(2)


@app.command("import")
def import_(
    path: Source,
    data: Data = None,
    teacher: Annotated[
        str, typer.Option(metavar="USERNAME", help="Whose course it becomes. Needed if the site has several teachers.")
    ] = "",
    into: Annotated[str, typer.Option(metavar="ID", help="Replace the draft of this course instead.")] = "",
    publish: Annotated[bool, typer.Option("--publish", help="Publish it too, and move its running classes.")] = False,
    yes: Annotated[bool, typer.Option("--yes", help="Publish even if a running class loses concepts.")] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write it here in Pathloom's layout, and touch no site.")
    ] = None,
) -> None:
    """Add a course to a site as a draft, or convert it. Repeating an import has no effect."""
    if out:
        if teacher or into or publish:
            raise InputError(
                "--out writes a folder and touches no site, so it takes no --teacher, --into or --publish."
            )
        _convert(path, out)
        return
    open_existing_site(data)
    from django.utils import timezone

    from pathloom.web.authoring import api as authoring

    course = _find_course(into) if into else None
    editor = _find_editor(teacher, course, anyone=bool(course) and not publish)
    with progress("Reading the course"):
        bundle = authoring.read_importable(path)
    _describe(bundle)
    if publish:
        _require_publishable(bundle, course)
    same = None if course else authoring.find_imported(editor, bundle)
    if publish and same and not authoring.holds_bundle(same, bundle):
        raise InputError(
            f"This is course {same.pk} already, and its draft was edited since. "
            f"Publish it in the browser, or reset it with --into {same.pk}."
        )
    if publish and (target := course or same):
        _confirm_effects(target, bundle, yes=yes)
    if course:
        changed = authoring.replace_draft(course, bundle, now=timezone.now())
        print(f"\nThe draft of course {course.pk} " + ("is replaced." if changed else "is the same already."))
    elif course := same:
        print(f"\nThis is course {course.pk} already.")
    else:
        course = authoring.import_course(editor, bundle, now=timezone.now())
        print(f"\nImported as course {course.pk}, for {printable(editor.username)}.")
    if publish:
        _publish(course, editor)


@app.command()
def export(
    course: Annotated[str, typer.Argument(help="The course's number, as in its address, or its title.")],
    folder: Annotated[Path, typer.Argument(help="A new or empty folder.")],
    data: Data = None,
) -> None:
    """Write a course's draft as a folder of YAML and Markdown."""
    open_existing_site(data)
    from pathloom.formats.courses.writing import write_course
    from pathloom.web.courses.api import draft_bundle

    bundle = draft_bundle(_find_course(course))
    write_course(bundle, folder)
    _describe(bundle)
    print(f"\nWritten to {printable(str(folder))}")


def _convert(path: Path, folder: Path) -> None:
    from pathloom.formats.courses.reading import read_course
    from pathloom.formats.courses.writing import write_course

    with progress("Converting the course"):
        bundle = read_course(path)
        write_course(bundle, folder)
    _describe(bundle)
    print(f"\nWritten to {printable(str(folder))}")


def _find_course(named: str) -> "Course":
    from pathloom.web.courses.api import Course

    courses = list(Course.objects.defer("draft").order_by("pk"))
    found = [each for each in courses if str(each.pk) == named.strip()]
    found = found or [each for each in courses if each.title.casefold() == named.strip().casefold()]
    if len(found) != 1:
        cause = "Several courses have the title" if found else "No course has the number or title"
        listed = "; ".join(f"{each.pk}, {each.title}" for each in (found or courses)[:20]) or "none"
        raise InputError(printable(f'{cause} "{named}". Courses: {listed}.'))
    return Course.objects.get(pk=found[0].pk)


def _find_editor(username: str, course: "Course | None", *, anyone: bool) -> "User":
    from pathloom.web.accounts.api import User, tidy_username

    people = (course.editors.all() if course else User.objects.filter(is_teacher=True)).filter(is_active=True)
    found = list((people.filter(username=tidy_username(username)) if username else people)[:2])
    if len(found) == 1 or (found and anyone):
        return found[0]
    if not people.exists():
        raise InputError("There is no teacher to give the course to. Make one in the browser first.")
    who = "course's editors" if course else "site's teachers"
    names = ", ".join(people.values_list("username", flat=True)[:20])
    raise InputError(printable(f"Name one of the {who} with --teacher: {names}."))


def _require_publishable(bundle: "CourseBundle", into: "Course | None") -> None:
    from pathloom.engine.graph.checks import check_course
    from pathloom.formats.courses.attached import missing_files
    from pathloom.web.courses.api import file_names, image_names

    images = {*bundle.images, *(image_names(into) if into else ())}
    blocking = [problem.message for problem in check_course(bundle.course, images) if problem.blocking]
    blocking += missing_files(bundle.course, {*bundle.files.sizes, *(file_names(into) if into else ())})
    if blocking:
        print_lines(f"Problems ({len(blocking)})", blocking)
        raise InputError("Nothing was imported. Fix the problems, or leave out --publish and fix them in the browser.")


def _confirm_effects(course: "Course", bundle: "CourseBundle", *, yes: bool) -> None:
    """Prints what the browser's preview shows, before anything changes."""
    from pathloom.web.authoring.api import key_changes, published_content, removed_concepts
    from pathloom.web.courses.api import preview_effects

    content = bundle.course
    if published_content(course) in (None, content):
        return
    regraded = {each.new.key for each in key_changes(course, content) if each.fair}
    lines = [
        ": ".join(filter(None, [effect.where, effect.regrading, effect.text]))
        for effect in preview_effects(course, content)
        if not effect.regrading or effect.regrading in regraded
    ]
    removed = removed_concepts(course, content)
    lines += [f"{name}: Concepts removed: {len(titles)} ({_some(titles)})." for name, titles in removed]
    print_lines(f"Effect on the running classes of course {course.pk}, {printable(course.title)}", lines)
    if not removed or yes:
        return
    if not _can_ask():
        raise InputError("Nothing was imported, because a running class would lose concepts. Add --yes to go ahead.")
    if not typer.confirm("\nRemove these concepts, and publish?"):
        raise InputError("Nothing was imported.")


def _can_ask() -> bool:
    return sys.stdin.isatty()


def _grouped(problems: list["Problem"]) -> list[str]:
    """One line for each finding that several parts share."""
    groups: dict[tuple[str, str], list[Problem]] = defaultdict(list)
    for problem in problems:
        groups[problem.kind, problem.finding if problem.key else problem.message].append(problem)
    return [
        f"Each of {len(group)} {kind}s: {finding} They are {_some([each.name for each in group])}."
        if len(group) > 1
        else group[0].message
        for (kind, finding), group in groups.items()
    ]


def _some(names: list[str]) -> str:
    more = f" and {len(names) - NAMED} more" if len(names) > NAMED else ""
    return ", ".join(f'"{name}"' for name in names[:NAMED]) + more


def _publish(course: "Course", editor: "User") -> None:
    from django.utils import timezone

    from pathloom.web.authoring.api import key_changes, publish_draft
    from pathloom.web.courses.api import latest_version, read_draft

    before, changes = latest_version(course), key_changes(course, read_draft(course))
    version = publish_draft(course, by=editor, now=timezone.now())
    print(f"Version {version.number} is published" + (" already." if version == before else "."))
    print_lines("Regraded", [each.new.key for each in changes if each.fair])
    print_lines("Not regraded", [f"{each.new.key}: {each.reason}" for each in changes if not each.fair])


def _describe(bundle: "CourseBundle") -> None:
    print(printable(bundle.course.title.main))
    print(", ".join(f"{name}: {count}" for name, count in _counts(bundle).items()))
    print_lines(f"Left out ({len(bundle.left_out)})", bundle.left_out)


def _counts(bundle: "CourseBundle") -> dict[str, int]:
    course = bundle.course
    return {
        "units": len(course.units),
        "concepts": len(course.concepts),
        "tasks": len(course.tasks),
        "resources": len(course.resources),
        "images": len(bundle.images),
    }
