"""`pathloom survey`: the analysis of any file of answers, with no database."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from pathloom.cli.apa_reports import check_report, print_report, write_report
from pathloom.cli.output import printable, progress, warn
from pathloom.errors import InputError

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
    """Descriptives, reliability, factors, validity and comparisons, with a report in APA style.

    The YAML file has scales, range and reversed. Its optional keys are ranges, least_answered, missing, real, words,
    title, titles, thresholds, groups, outcomes, factors, resamples, waves, pairs, ancova, moderation and mediation.
    """
    for file in (path, scales):
        if not file.is_file():
            raise InputError(f"{file} is a folder. Give a file." if file.is_dir() else f"There is no file {file}.")
    if report:
        check_report(report, [path, scales])

    from pathloom.formats.survey_report.scales_file import read_scales_file

    asked = read_scales_file(scales)
    plan = replace(
        asked.plan,
        groups=(*asked.plan.groups, *(groups or ())),
        smallest_group=smallest_group,
        seed=seed,
        guard_totals=False,
    )
    with progress(f"Analysing {path.name}"):
        dataset = asked.read_answers(path, plan)

        from pathloom.engine.surveys.analysis import analyse
        from pathloom.formats.survey_report.figures import analysis_json
        from pathloom.formats.survey_report.report import survey_report

        try:
            analysis = analyse(dataset, asked.scoring, plan)
        except InputError as error:
            raise InputError(f"{path.name}: {error}") from None
        document = survey_report(analysis, title=asked.title, subtitle=f"From {path.name}")
        if report:
            write_report(document, report)
    if analysis.withholds:
        warn(f"Groups under {smallest_group} are hidden and not compared. --smallest-group 1 includes them.")
    if as_json:
        print(json.dumps(analysis_json(analysis), indent=2, allow_nan=False))
    else:
        print_report(document)
        print(
            "\n"
            + printable(f"Wrote {report}." if report else "--report FILE writes this with figures, as HTML or DOCX.")
        )
