"""`pathloom outcomes`: predict a column of a table from the others, with no database."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.apa_reports import check_report, print_report, write_report
from pathloom.cli.output import check_destination, fitting, print_json, print_lines, printable, progress, warn
from pathloom.errors import InputError, NotEstimable

if TYPE_CHECKING:
    from pathloom.formats.outcomes.past import Past

app = typer.Typer(help="Predict an outcome, such as dropping out or a grade, from a table.", no_args_is_help=True)


class LossName(StrEnum):
    CROSS_ENTROPY = "cross-entropy"
    SQUARED_ERROR = "squared-error"


def _columns(flag: str, text: str) -> object:
    return typer.Option(flag, metavar="COLUMN", help=f"{text}; may be repeated.")


_MODELS = "auto, constant, linear, boosted or bpnn"
_TABLE = "Past cases, a row each: CSV, TSV or XLSX, gzipped or not."
Target = Annotated[str, typer.Option(metavar="COLUMN", help="The outcome: a number or a category.")]
Positive = Annotated[str | None, typer.Option(metavar="VALUE", help="The outcome whose probability is wanted.")]
Drop = Annotated[list[str] | None, _columns("--drop", "Leave out a column that was not known in time")]
Keep = Annotated[list[str] | None, _columns("--keep", "Use a column that only looks like a leak or an id")]
Protect = Annotated[list[str] | None, _columns("--protect", "Use a column only to audit errors, as gender is")]
Category = Annotated[list[str] | None, _columns("--category", "Read a column's numbers as codes")]
Group = Annotated[str, typer.Option(metavar="COLUMN", help="Keep rows that share it in one fold. Default: their id.")]
Loss = Annotated[LossName, typer.Option(help="What bpnn minimises for a category.")]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, help="For the folds and the models.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


@app.command()
def evaluate(
    path: Annotated[Path, typer.Argument(metavar="FILE", help=_TABLE)],
    target: Target,
    positive: Positive = None,
    drop: Drop = None,
    keep: Keep = None,
    protect: Protect = None,
    category: Category = None,
    group: Group = "",
    models: Annotated[
        list[str] | None, typer.Option("--model", metavar="NAME", help=f"{_MODELS}; may be repeated. Default: all.")
    ] = None,
    loss: Loss = LossName.CROSS_ENTROPY,
    folds: Annotated[int, typer.Option(metavar="K", help="How many folds.")] = 5,
    repeats: Annotated[
        int | None, typer.Option(metavar="N", help="Deals into folds. Default: 1, or up to 5 for a small table.")
    ] = None,
    seed: Seed = 0,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the models' figures as CSV or XLSX.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report: .html or .docx.")] = None,
    as_json: AsJson = False,
) -> None:
    """Compare the models by cross-validation, name the columns that leak, and audit errors by group."""
    from pathloom.engine import outcomes
    from pathloom.formats.outcomes.past import Choices, read_past
    from pathloom.formats.outcomes.report import Findings, evaluation_report
    from pathloom.formats.tables.writing import table_suffix, write_table

    names = list(dict.fromkeys(models or outcomes.MODELS))
    outcomes.models.check_names(names)
    if out:
        check_destination(out, [path])
        table_suffix(out)
    if report:
        check_report(report, [path])
    choices = Choices(target, positive, drop or (), keep or (), protect or (), category or (), group)
    with progress(f"Reading {path.name}"):
        past = read_past(path, choices)
    _warn_of_leaks(past)
    with _naming(path), fitting("Fitting") as say:
        evaluation = outcomes.cross_validate(
            past.screened.features,
            past.target,
            outcomes.Options(positive=past.positive, loss=outcomes.Loss(loss), seed=seed),
            names=names,
            folds=folds,
            repeats=repeats,
            students=past.screened.students,
            progress=lambda done, total: None if done % (total // folds) else say(f"{done} of {total} folds done"),
        )
    findings = Findings(past, evaluation, seed)
    if out:
        records = [each | {"served": " ".join(each["served"])} for each in findings.records()]
        write_table(out, list(records[0]), (list(each.values()) for each in records))
    if report:
        write_report(evaluation_report(findings), report)
    if as_json:
        print_json(findings.summary(), "models", findings.records())
    else:
        print_report(evaluation_report(findings))
        print_lines("Written", [str(written) for written in (out, report) if written])


@app.command()
def predict(
    train_path: Annotated[Path, typer.Argument(metavar="TRAIN", help=_TABLE)],
    new_path: Annotated[Path, typer.Argument(metavar="NEW", help="The rows to predict, with or without the outcome.")],
    target: Target,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write row,prediction: CSV, or TSV or XLSX.")],
    positive: Positive = None,
    drop: Drop = None,
    keep: Keep = None,
    protect: Protect = None,
    category: Category = None,
    group: Group = "",
    model: Annotated[str, typer.Option(metavar="NAME", help=f"{_MODELS}.")] = "auto",
    loss: Loss = LossName.CROSS_ENTROPY,
    seed: Seed = 0,
    reasons: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write each row's main reasons and doubts: CSV or XLSX.")
    ] = None,
    guess: Annotated[
        bool, typer.Option("--guess", help="Predict doubtful rows too, such as one with an unknown category.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Learn from TRAIN, and write a prediction for each row of NEW, counted from 0. A doubtful row's stays empty."""
    from pathloom.engine import outcomes
    from pathloom.formats.outcomes.past import Choices, read_new, read_past
    from pathloom.formats.outcomes.predictions import doubt_lines, doubts_of, predictions, reason_text, to_withhold
    from pathloom.formats.outcomes.report import column_lines, columns_summary, few_rows
    from pathloom.formats.tables.writing import table_suffix, write_table

    outcomes.models.check_names([model])
    check_destination(out, [train_path, new_path])
    suffix = ".csv" if out.suffix.lower() in ("", ".txt") else table_suffix(out)
    if reasons:
        check_destination(reasons, [train_path, new_path, out])
        table_suffix(reasons)
    choices = Choices(target, positive, drop or (), keep or (), protect or (), category or (), group)
    with progress(f"Reading {train_path.name} and {new_path.name}"):
        past = read_past(train_path, choices)
        new = read_new(new_path, past)
    _warn_of_leaks(past)
    options = outcomes.Options(positive=past.positive, loss=outcomes.Loss(loss), seed=seed)
    with _naming(train_path), progress("Fitting"):
        predictor = outcomes.fit(model, past.screened.features, past.target, options, students=past.screened.students)
    (values, meaning), doubts = predictions(predictor, past, new), doubts_of(predictor, past, new)
    withheld = to_withhold(past, doubts)
    rows = [(row, None if withheld[row] and not guess else value) for row, value in enumerate(values)]
    write_table(out, ("row", "prediction"), rows, suffix)
    if reasons:
        explained = (
            (
                *row,
                "" if row[1] is None else "; ".join(map(reason_text, why)),
                " ".join(each.message for each in unsure),
            )
            for row, why, unsure in zip(rows, predictor.reasons(new), doubts, strict=True)
        )
        write_table(reasons, ("row", "prediction", "reasons", "doubts"), explained)
    for line in (*few_rows(predictor.rows), *new.notes, *doubt_lines(doubts)):
        warn(line)
    doubtful, empty = sum(map(bool, doubts)), sum(value is None for _row, value in rows)
    if empty:
        ways = "Correct those cells, --drop their column, or give --guess for estimates from the other cells."
        warn(f"Rows left without a prediction: {empty:,} of {len(rows):,}. {ways}")
    elif doubtful:
        warn(f"Doubtful predictions: {doubtful:,} of {len(rows):,}. Do not rely on them.")
    notes = [*past.notes, *predictor.notes]
    if as_json:
        about = {"model": model, "served": predictor.name, "prediction": meaning, "seed": seed, "out": str(out)}
        records = (
            {"row": row, "column": each.column, "message": each.message}
            for row, own in enumerate(doubts)
            for each in own
        )
        done = {"rows": len(rows), "left_empty": empty, "notes": [*notes, *few_rows(predictor.rows), *new.notes]}
        print_json(columns_summary(past) | about | done, "doubts", records)
        return
    print(printable(f"{predictor.name} learnt from {predictor.rows:,} rows of {past.file}."))
    print_lines("Columns", [*column_lines(past), *notes])
    written = [f"{out}: for {len(rows) - empty:,} of {len(rows):,} rows, {meaning}"]
    print_lines("Written", [*written, str(reasons) if reasons else "--reasons FILE writes each row's main reasons."])


def _warn_of_leaks(past: "Past") -> None:
    for leak in past.screened.leaks:
        warn(f"“{leak.column}” is a leak, and is left out: {leak.reason}. If it was known in time, use --keep.")


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except NotEstimable as error:
        raise InputError(f"{path.name}: {error}") from None
