"""`pathloom course`: commands for course folders."""

import json
import sys
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Check, import and export courses.", no_args_is_help=True)


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="A course folder, .zip or .tar.gz, in Pathloom's layout or OATutor's.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """List what would keep a course from being published, and advice. Exits with 2 if anything would."""
    from pathloom.engine.graph.checks import check_course
    from pathloom.formats.courses.reading import read_course

    bundle = read_course(path)
    course = bundle.course
    problems = check_course(course, bundle.images)
    blocking = [problem.message for problem in problems if problem.blocking]
    advice = [problem.message for problem in problems if not problem.blocking]
    counts = {
        "units": len(course.units),
        "concepts": len(course.concepts),
        "tasks": len(course.tasks),
        "resources": len(course.resources),
        "images": len(bundle.images),
    }
    if as_json:
        report = {
            "title": course.title.main,
            **counts,
            "publishable": not blocking,
            "problems": [asdict(problem) for problem in problems],
            "left_out": bundle.left_out,
        }
        print(json.dumps(report, indent=2))
    else:
        print(_printable(course.title.main))
        print(", ".join(f"{name}: {count}" for name, count in counts.items()))
        for heading, lines in (("Left out", bundle.left_out), ("Advice", advice), ("Problems", blocking)):
            if lines:
                print(f"\n{heading} ({len(lines)})", *(f"  {_printable(line)}" for line in lines), sep="\n")
        print("\nFix the problems before publishing." if blocking else "\nReady to publish.")
    if blocking:
        raise typer.Exit(2)


def _printable(text: str) -> str:
    """One line that the terminal can show, and in which a course's text cannot steer it."""
    line = "".join(character if character.isprintable() else " " for character in text)
    return line.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding)
