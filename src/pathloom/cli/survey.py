"""`pathloom survey`: the analysis of any file of answers, with no database."""

import json
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.output import check_destination, print_table, printable, progress, warn
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.formats.reports.document import Report

app = typer.Typer(help="Analyse the answers to a questionnaire.", no_args_is_help=True)


@app.command()
def analyze(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="Answers as CSV, XLSX or SPSS .sav, one row each.")],
    scales: Annotated[Path, typer.Option(metavar="FILE.yaml", help="The range, the scales and the reversed items.")],
    groups: Annotated[
        list[str] | None, typer.Option("--group", metavar="COLUMN", help="Compare this column's groups. Repeatable.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report, as .html or .docx.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every figure as one JSON document.")] = False,
    smallest_group: Annotated[int, typer.Option(min=1, help="Hide smaller groups. 1 hides nothing.")] = 5,
    seed: Annotated[int, typer.Option(min=0, help="For the bootstrap and the parallel analysis.")] = 0,
) -> None:
    """Descriptives, reliability, factors, validity and comparisons, with a report in APA style."""
    for file in (path, scales):
        if not file.is_file():
            raise InputError(f"{file} is a folder. Give a file." if file.is_dir() else f"There is no file {file}.")
    if report:
        check_report(report, [path, scales])

    from pathloom.formats.survey_report.scales_file import read_scales_file
    from pathloom.formats.surveys import read_survey

    asked = read_scales_file(scales)
    plan = replace(asked.plan, groups=(*asked.plan.groups, *(groups or ())), smallest_group=smallest_group, seed=seed)
    keep = [name for name in plan.columns() if name not in asked.scoring.scales or name in plan.groups]
    with progress(f"Analysing {path.name}"):
        read = read_survey(path, scoring=asked.scoring, missing=asked.missing, words=asked.words, keep=keep)
        asked.require_items(read.dataset.by_name, path.name)

        from pathloom.engine.surveys.analysis import analyse
        from pathloom.formats.survey_report.figures import analysis_json
        from pathloom.formats.survey_report.report import survey_report

        try:
            analysis = analyse(read.dataset, asked.scoring, plan)
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None
        document = survey_report(analysis, title=asked.title, subtitle=f"From {path.name}")
        if report:
            write_report(document, report)
    if analysis.withholds:
        warn(f"Some responses are left out, to hide groups under {smallest_group}. --smallest-group 1 uses them all.")
    if as_json:
        print(json.dumps(analysis_json(analysis), indent=2, allow_nan=False))
    else:
        print_report(document)
        print(
            "\n"
            + printable(f"Wrote {report}." if report else "--report FILE writes this with figures, as HTML or DOCX.")
        )


def check_report(path: Path, inputs: list[Path]) -> None:
    if path.suffix.lower() not in (".html", ".htm", ".docx"):
        raise InputError(f"{path}: a report's name must end in .html or .docx.")
    check_destination(path, inputs)


def write_report(report: "Report", path: Path) -> None:
    if path.suffix.lower() == ".docx":
        from pathloom.formats.reports.word import report_docx

        content = report_docx(report)
    else:
        from pathloom.formats.reports.html import report_page

        content = report_page(report).encode(errors="replace")
    try:
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from None


def print_report(report: "Report") -> None:
    """All but its figures."""
    from pathloom.formats.reports.apa import plain
    from pathloom.formats.reports.document import Bullets, Heading, Paragraph, Table

    for place, block in report.numbered():
        match block:
            case Heading():
                print("\n" + printable(block.text.upper() if block.level == 1 and block.text.isascii() else block.text))
            case Paragraph():
                print(printable(("! " if block.warning else "") + plain(block.text)))
            case Bullets():
                print(*(printable(f"- {plain(item)}") for item in block.items), sep="\n")
            case Table():
                print("\n" + printable(f"Table {place}. {plain(block.title)}"))
                rows = [[*map(plain, row), *[""] * (len(block.header) - len(row))] for row in block.rows]
                print_table([printable(plain(heading)) for heading in block.header], rows.__iter__)
                print(printable(f"Note. {plain(block.note)}"), end="\n\n")
