"""`pathloom themes evaluate`: the models that fit resources to learners, compared on a file, with no database."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.evaluating import model_names, present, write_records
from pathloom.cli.logs import advising_options, parse_columns
from pathloom.cli.output import (
    check_destinations,
    check_report_name,
    fitting,
    print_lines,
    print_table,
    printable,
    write_file,
)
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.formats.tagging.summary import Evaluation

_MODEL_HELP = "hosvd-oi, td, kmeans-idf, cosclu or no-tags; may be repeated. Default: all. popular is always scored."
_CORE_HELP = (
    "Keep learners, resources and tags with at least this many records. Default: 20, or less where that would keep "
    "under a third of the file."
)
_LENGTH_HELP = "How long a list is. Default: 20, or a third of the resources if that is less."
_COLUMN_HELP = "The column for a role: learner, resource, tag, tags (a list in one cell) or subject."


def evaluate(
    path: Annotated[Path, typer.Argument(metavar="FILE", help="learner,resource,tag, as CSV, TSV or XLSX.")],
    subjects: Annotated[
        Path | None, typer.Option(metavar="FILE", help="resource,subject, unless FILE has a subject column.")
    ] = None,
    names: Annotated[list[str] | None, typer.Option("--model", metavar="NAME", help=_MODEL_HELP)] = None,
    core: Annotated[int | None, typer.Option(min=1, help=_CORE_HELP)] = None,
    breadth: Annotated[
        float | None, typer.Option(help="The penalty on hosvd-oi, from 0 (off) to 1. Default: 0.5.")
    ] = None,
    length: Annotated[int | None, typer.Option("-n", "--length", min=1, max=200, help=_LENGTH_HELP)] = None,
    rank: Annotated[
        int | None, typer.Option(min=1, max=128, help="Of each mode. Default: from 3 to 48, by the file's size.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page of plots and tables.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the figures at every length as CSV or XLSX.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="For the split and the models.")] = 42,
    columns: Annotated[list[str] | None, typer.Option("--column", metavar="ROLE=NAME", help=_COLUMN_HELP)] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Score the models that fit resources to learners on 15% of a file, for accuracy and for breadth."""
    # The matrices are small, so on a busy machine more threads mostly wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from pathloom.engine.themes.tensor import evaluation
    from pathloom.engine.themes.tensor.models import MODELS, default_rank
    from pathloom.engine.themes.tensor.penalty import DEFAULT_BREADTH
    from pathloom.formats.tables.writing import table_suffix
    from pathloom.formats.tagging.protocol import default_length, make_trial
    from pathloom.formats.tagging.reading import read_tagging
    from pathloom.formats.tagging.report import report_html
    from pathloom.formats.tagging.summary import LENGTHS, Evaluation

    check_destinations([out, report], [path, subjects])
    check_report_name(report)
    if out:
        table_suffix(out)
    breadth = DEFAULT_BREADTH if breadth is None else breadth
    if not 0 <= breadth <= 1:
        raise InputError(f"--breadth {breadth:g}: give a number from 0 to 1.")
    names = model_names([*(names or MODELS), "popular"], MODELS)
    with advising_options(), fitting(f"Reading {path.name}") as progress:
        trial = make_trial(read_tagging(path, subjects, columns=parse_columns(columns or [])), core, seed)
        length = length or default_length(trial)
        rank = rank or default_rank(trial.past)
        results = evaluation.evaluate(
            names,
            trial.past,
            trial.held,
            trial.subjects,
            rank=rank,
            breadth=breadth,
            length=max(length, *LENGTHS),
            seed=seed,
            progress=progress,
        )
    found = Evaluation(trial, results, length, breadth, rank, seed)
    if out:
        write_records(found, out)
    if report:
        write_file(report, report_html(found))
    present(found, partial(_print, found), [out, report], as_json)


def _print(found: "Evaluation") -> None:
    print(*map(printable, (found.heading(), *found.method())), sep="\n")
    for section in (found.models(), found.notches(), found.f1_by_length()):
        if section.rows:
            print("", *map(printable, (section.title, *section.remarks)), sep="\n")
            print_table(section.header, partial(iter, section.rows))
    print_lines("Which model won", found.verdict())
    print_lines("How the files were read", found.trial.tagging.reading)
