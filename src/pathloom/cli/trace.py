"""`pathloom trace`: knowledge tracing on logs, with no database."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pathloom.cli.logs import DateOrder, advising_options, parse_columns, read_sound_course
from pathloom.cli.output import check_destination, check_report_name, fitting, print_json, print_lines, printable, warn
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.formats.tracing.reading import TracingLog

app = typer.Typer(help="Predict answers from a log, and compare the models that do.", no_args_is_help=True)

_MODELS = "auto, dkt-fa, task-mean, bkt, dkt, dkvmn, ekt, logistic, boosted or network"
_LOG = "Answers as CSV, TSV or XLSX, gzipped or not."
_COLUMN_HELP = (
    "The column for a role: learner, task, concept, correct, time, attempts, hints, help, text, awareness, ability or "
    "intention. ROLE=none ignores a role."
)
Columns = Annotated[list[str] | None, typer.Option("--column", metavar="ROLE=NAME", help=_COLUMN_HELP)]
CoursePath = Annotated[Path | None, typer.Option("--course", help="A course, whose prerequisites and tasks are used.")]
Dates = Annotated[DateOrder | None, typer.Option(help="How to read dates such as 01/02/2026.")]
Hidden = Annotated[int, typer.Option(help="The size of a neural model's state.")]
Epochs = Annotated[int, typer.Option(help="The most epochs that a neural model trains for.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


@app.command()
def evaluate(
    path: Annotated[Path, typer.Argument(metavar="LOG", help=_LOG)],
    test: Annotated[Path | None, typer.Option(metavar="LOG", help="Score this log, not a fifth of LOG.")] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", metavar="NAME", help=f"{_MODELS}; may be repeated. Default: auto.")
    ] = None,
    ablate: Annotated[bool, typer.Option("--ablate", help="Switch off each of dkt-fa's additions in turn.")] = False,
    by: Annotated[str, typer.Option(metavar="COLUMN", help="Hold out one cohort or school at a time.")] = "",
    folds: Annotated[int | None, typer.Option(metavar="K", help="Cross-validate by learner.")] = None,
    seeds: Annotated[
        list[int] | None, typer.Option("--seed", help="Use just these seeds, not 42, 2023 and 1024; may be repeated.")
    ] = None,
    thresholds: Annotated[
        list[str] | None,
        typer.Option("--threshold", metavar="METRIC=VALUE", help="Default: auc=0.85, f1=0.85 and rmse=0.2."),
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with the curves.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write every figure as CSV or XLSX.")] = None,
    columns: Columns = None,
    course: CoursePath = None,
    dates: Dates = None,
    hidden: Hidden = 128,
    epochs: Epochs = 50,
    as_json: AsJson = False,
) -> None:
    """Score models on learners that they were not trained on, with 95% intervals."""
    from pathloom import tracing
    from pathloom.formats.tables.writing import table_suffix, write_table

    if out:
        check_destination(out, [path, test])
        table_suffix(out)
    if report:
        check_destination(report, [path, test, out])
        check_report_name(report)
    with _working(f"Reading {path.name}") as progress:
        result = tracing.evaluate(
            path,
            test,
            models=models or (),
            ablate=ablate,
            by=by.strip(),
            folds=folds,
            seeds=seeds or (),
            thresholds=_parse_thresholds(thresholds or []),
            hidden=hidden,
            epochs=epochs,
            progress=progress,
            warn=warn,
            **_reading(columns, course, dates),
        )
    if out:
        records = result.records()
        write_table(out, list(records[0]), (list(record.values()) for record in records))
    if report:
        with _working("Writing the report") as progress:
            tracing.write_report(result, report, progress=progress)
    if as_json:
        document = result.to_dict()
        results = document.pop("results")
        print_json(document, "results", results)
    else:
        print(*map(printable, str(result).split("\n")), sep="\n")
        _print_reading(result.logs)
    if not as_json:
        print_lines("Written", [str(written) for written in (out, report) if written])


@app.command()
def predict(
    train_path: Annotated[Path, typer.Argument(metavar="TRAIN", help=_LOG)],
    test_path: Annotated[Path, typer.Argument(metavar="TEST", help="The rows to predict, with or without results.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write row,probability: CSV, or TSV or XLSX.")],
    model: Annotated[str, typer.Option(metavar="NAME", help=f"{_MODELS}.")] = "auto",
    seed: Annotated[int, typer.Option(help="For models that have randomness.")] = 42,
    columns: Columns = None,
    course: CoursePath = None,
    dates: Dates = None,
    hidden: Hidden = 128,
    epochs: Epochs = 50,
    as_json: AsJson = False,
) -> None:
    """Write the chance of a right answer on each row of TEST, from that learner's earlier answers only."""
    from pathloom import tracing
    from pathloom.formats.tables.writing import table_suffix, write_table
    from pathloom.formats.tracing.summary import log_heading, log_summary

    check_destination(out, [train_path, test_path])
    suffix = ".csv" if out.suffix.lower() in ("", ".txt") else table_suffix(out)
    tracing.check_models([model])
    warnings: list[str] = []

    def record(message: str) -> None:
        warnings.append(message)
        warn(message)

    with _working(f"Reading {train_path.name} and {test_path.name}") as progress:
        reading = _reading(columns, course, dates)
        train, test = tracing.read(train_path, **reading), tracing.read(test_path, scored=False, **reading)
        chances = tracing.predict(
            train, test, model, seed=seed, hidden=hidden, epochs=epochs, progress=progress, warn=record, **reading
        )
    write_table(out, ("row", "probability"), enumerate(chances.clip(1e-6, 1 - 1e-6).round(8).tolist()), suffix)
    if as_json:
        summary = {"model": model, "seed": seed, "out": str(out), "rows": len(chances), "warnings": warnings}
        print_json(summary, "logs", map(log_summary, (train, test)))
        return
    print(*(printable(log_heading(log)) for log in (train, test)), sep="\n")
    _print_reading([train, test])
    print_lines("Written", [f"{out}: {len(chances):,} rows, predicted by {model}"])


def _reading(columns: list[str] | None, course: Path | None, dates: DateOrder | None) -> dict[str, Any]:
    return {
        "columns": parse_columns(columns or []),
        "course": read_sound_course(course) if course else None,
        "day_first": None if dates is None else dates is DateOrder.DAY_FIRST,
    }


def _parse_thresholds(options: list[str]) -> dict[str, float | None]:
    thresholds: dict[str, float | None] = {}
    for option in options:
        metric, _equals, value = option.partition("=")
        try:
            thresholds[metric] = None if value.strip().lower() == "none" else float(value.replace(",", "."))
        except ValueError:
            raise InputError(f"--threshold {option}: write METRIC=VALUE, such as auc=0.75, or auc=none.") from None
    return thresholds


def _print_reading(logs: "list[TracingLog]") -> None:
    from pathloom.formats.tracing.summary import how_read

    for log in logs:
        print_lines(printable(f"How {log.name} was read"), how_read(log))


@contextmanager
def _working(message: str) -> Iterator[Callable[[str], None]]:
    from pathloom.engine.tracing.models import FitFailed

    try:
        with advising_options(), fitting(message) as progress:
            yield progress
    except FitFailed as error:
        print(f"pathloom: {error} Try another --seed or --model.", file=sys.stderr)
        raise typer.Exit(1) from None
