"""`pathloom diagnose`: mastery from an existing log, with no database."""

import sys
from datetime import UTC, datetime, timedelta
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.logs import DateOrder, advising_options, parse_columns, read_sound_course
from pathloom.cli.output import (
    check_destination,
    check_report_name,
    print_json,
    print_lines,
    print_table,
    printable,
    progress,
    write_file,
)

if TYPE_CHECKING:
    from pathloom.engine.course import Course
    from pathloom.formats.logs.log import Log
    from pathloom.formats.logs.mastery import LogMastery

ROWS_ON_SCREEN = 40
WEAKEST_SHOWN = 5
FURTHEST_ZONE = timedelta(hours=14)  # dates without a zone are read as UTC, and a clock can be this far ahead of it
_COLUMN_HELP = (
    "The column for a role: learner, task, concept, correct, time, attempts, hints or help. ROLE=none ignores a role."
)


def diagnose(
    path: Annotated[Path, typer.Argument(metavar="LOG", help="Answers as CSV, TSV or XLSX, gzipped or not.")],
    course_path: Annotated[
        Path | None, typer.Option("--course", help="A course, whose prerequisites and tasks are then used.")
    ] = None,
    columns: Annotated[list[str] | None, typer.Option("--column", metavar="ROLE=NAME", help=_COLUMN_HELP)] = None,
    dates: Annotated[DateOrder | None, typer.Option(help="How to read dates such as 01/02/2026.")] = None,
    quiz: Annotated[
        str, typer.Option(metavar="NAME", help="A Moodle quiz's name: with Week 2, Q. 1 is the task week-2-q1.")
    ] = "",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every row as CSV or XLSX.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a report to open or send.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Estimate each learner's mastery of each concept, as of the end of a log of answers."""
    from pathloom.formats.logs.mastery import COLUMNS, diagnose_log
    from pathloom.formats.report import report_html
    from pathloom.formats.tables.writing import table_suffix, write_table

    if out:
        check_destination(out, [path])
        table_suffix(out)
    if report:
        check_destination(report, [path, out])
        check_report_name(report)
    with progress(f"Reading {path.name}"):
        course = read_sound_course(course_path) if course_path else None
        log = _read_log(path, parse_columns(columns or []), course, dates, quiz.strip())
    with progress(f"Diagnosing {len(log.learners):,} learners"):
        result = diagnose_log(log, course)
        if out:
            write_table(out, COLUMNS, result.rows())
        if report:
            write_file(report, report_html(result, path.name))

    if as_json:
        print_json(_summary(log), "mastery", (dict(zip(COLUMNS, row, strict=True)) for row in result.rows()))
        return
    if not (out or report):
        shown = ROWS_ON_SCREEN if sys.stdout.isatty() else result.mastery.size
        print_table(COLUMNS, lambda: islice(result.rows(), shown))
        if shown < result.mastery.size:
            print(f"... and {result.mastery.size - shown:,} more rows. --out FILE.csv writes them all.")
        print()
    _print_summary(result, path.name)
    print_lines("Written", [str(written) for written in (out, report) if written])


def _read_log(
    path: Path, columns: dict[str, str], course: "Course | None", dates: DateOrder | None, quiz: str
) -> "Log":
    from pathloom.formats.logs.reading import read_log

    day_first = None if dates is None else dates is DateOrder.DAY_FIRST
    latest = datetime.now(UTC) + FURTHEST_ZONE
    with advising_options():
        return read_log(
            path, name=str(path), columns=columns, course=course, day_first=day_first, latest=latest, quiz=quiz
        )


def _summary(log: "Log") -> dict[str, object]:
    return {
        "layout": log.layout,
        "columns": log.columns,
        "rows": log.rows,
        "answers": log.count,
        "learners": len(log.learners),
        "concepts": len(log.concepts),
        "as_of": datetime.fromtimestamp(log.end, UTC).isoformat() if log.timed else None,
        "notes": log.notes,
        "left_out": log.left_out,
    }


def _print_summary(result: "LogMastery", name: str) -> None:
    log = result.log
    print(printable(f"{name} ({log.layout})"))
    print(f"answers: {log.count:,}, learners: {len(log.learners):,}, concepts: {len(log.concepts):,}")
    end = f"{datetime.fromtimestamp(log.end, UTC):%Y-%m-%d %H:%M} UTC" if log.timed else "the end of the log"
    print(f"Mastery as of {end}.\n")
    weakest = [(each.title, each.weak, each.answered, each.mean) for each in result.weakest[:WEAKEST_SHOWN]]
    print_table(("weakest concepts", "weak learners", "answered", "mean mastery"), lambda: weakest)
    columns = ", ".join(f"{role}={column}" for role, column in log.columns.items())
    print_lines("How it was read", [columns, *log.notes])
    print_lines("Left out", log.left_out)
