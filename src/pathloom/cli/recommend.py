"""`pathloom recommend`: lists of what to take next, and their evaluation, with no database."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.evaluating import model_names, present, write_records
from pathloom.cli.logs import DateOrder, advising_options, parse_columns
from pathloom.cli.output import (
    check_destination,
    check_destinations,
    check_report_name,
    fitting,
    print_json,
    print_lines,
    print_table,
    printable,
    warn,
    write_file,
)
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.formats.recommend.summary import Evaluation
    from pathloom.formats.recommend.usage import Usage

app = typer.Typer(help="Recommend items from who used what, and compare the models that do.", no_args_is_help=True)

DEFAULT_MODELS = ("auto", "ease-markov", "item-knn")
MOST_ROWS = 50_000_000  # places on all the lists together
_MODELS = "auto, kg-ncf, ease-markov, popular, item-knn, ncf, sasrec, stamp, comirec or bpnn"
_COLUMN_HELP = (
    "The column for a role: learner, item, items (a list in one cell) or time; in the graph head, relation or tail. "
    "time=none keeps the file's order."
)
Events = Annotated[Path, typer.Argument(metavar="EVENTS", help="learner,item and perhaps time, as CSV, TSV or XLSX.")]
Graph = Annotated[Path | None, typer.Option(metavar="TRIPLES", help="head,relation,tail; items go by their ids.")]
Items = Annotated[Path | None, typer.Option(metavar="FILE", help="More items to recommend, which have no event yet.")]
Length = Annotated[int, typer.Option("-n", "--length", min=1, help="How many items a list holds.")]
Seed = Annotated[int, typer.Option(min=0, max=2**31 - 1, help="For whatever is random.")]
Epochs = Annotated[int | None, typer.Option(min=1, help="The most epochs that a neural model trains for.")]
Columns = Annotated[list[str] | None, typer.Option("--column", metavar="ROLE=NAME", help=_COLUMN_HELP)]
Dates = Annotated[DateOrder | None, typer.Option(help="How to read dates such as 01/02/2026.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]


class SplitKind(StrEnum):
    LAST = "last"
    TIME = "time"


@app.callback()
def one_thread() -> None:
    # The matrices are small, so on a busy machine more threads mostly wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@app.command()
def run(
    path: Events,
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write learner,item,rank: CSV, or TSV or XLSX.")],
    graph: Graph = None,
    model: Annotated[str, typer.Option(metavar="NAME", help=f"{_MODELS}.")] = "auto",
    length: Length = 10,
    items: Items = None,
    seed: Seed = 42,
    epochs: Epochs = None,
    columns: Columns = None,
    dates: Dates = None,
    as_json: AsJson = False,
) -> None:
    """Write, for every learner, the best items that she has not seen."""
    from pathloom.engine.recommend import models
    from pathloom.engine.recommend.lists import NO_ITEM, lists_for
    from pathloom.engine.recommend.recommender import Options
    from pathloom.formats.tables.writing import XLSX_ROWS, table_suffix, write_table

    check_destination(out, [path, graph, items])
    suffix = ".csv" if out.suffix.lower() in ("", ".txt") else table_suffix(out)
    (model,) = model_names([model], models.NAMES)
    with _working(f"Reading {path.name}") as progress:
        usage = _read(path, graph, items, columns, dates, length)
        catalogue, histories = usage.catalogue, usage.events.histories
        sizes = (len(catalogue.items) - histories.lengths).clip(max=min(length, len(catalogue.items)))
        if suffix == ".xlsx" and sizes.sum() >= XLSX_ROWS:
            raise InputError(f"{out}: {sizes.sum():,} rows are too many for a spreadsheet. Write them as CSV.")
        progress(model)
        scorer = models.fit(model, catalogue, histories, Options(seed, epochs, progress)).scorer(catalogue)
        lists = lists_for(scorer, histories, len(catalogue.items), length)
    rows = (
        (learner, catalogue.items[item], rank)
        for learner, own in zip(histories.learners, lists, strict=True)
        for rank, item in enumerate(own.tolist(), 1)
        if item != NO_ITEM
    )
    write_table(out, ("learner", "item", "rank"), rows, suffix)
    short = int((sizes < length).sum())
    warnings = [f"Learners with fewer than {length} unseen items, whose lists are shorter: {short:,}."] if short else []
    for message in warnings:
        warn(message)
    if as_json:
        summary = {"model": model, "n": length, "seed": seed, "out": str(out), "rows": int(sizes.sum())}
        print_json({**summary, **usage.counts(), "warnings": warnings}, "reading", usage.reading)
        return
    print(printable(usage.heading()))
    print_lines("How the files were read", usage.reading)
    print_lines("Written", [f"{out}: {sizes.sum():,} rows, recommended by {model}"])


@app.command()
def evaluate(
    path: Events,
    graph: Graph = None,
    names: Annotated[
        list[str] | None,
        typer.Option(
            "--model",
            metavar="NAME",
            help=f"{_MODELS}; may be repeated. Default: {', '.join(DEFAULT_MODELS)}. popular is always scored.",
        ),
    ] = None,
    kind: Annotated[
        SplitKind | None,
        typer.Option("--split", help="Hold out each learner's last item (the default), or cut in time."),
    ] = None,
    cut: Annotated[
        str | None, typer.Option(metavar="WHEN", help="A date, or the share of events before the cut. Default: 80%.")
    ] = None,
    withhold: Annotated[
        str | None, typer.Option(metavar="SHARE", help="Hide this share of the items from training, such as 10%.")
    ] = None,
    length: Length = 10,
    report: Annotated[Path | None, typer.Option(metavar="FILE.html", help="Write a page with tables and plot.")] = None,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot recall against catalogue size, as SVG or HTML.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write every slice's figures as CSV or XLSX.")
    ] = None,
    items: Items = None,
    seed: Seed = 42,
    epochs: Epochs = None,
    columns: Columns = None,
    dates: Dates = None,
    as_json: AsJson = False,
) -> None:
    """Score models on events that they were not fitted on, with 95% intervals."""
    from pathloom.engine.recommend import evaluation, models
    from pathloom.engine.recommend.recommender import Options
    from pathloom.formats.recommend.protocol import DEFAULT_CUT, make_split, read_share
    from pathloom.formats.recommend.report import plot_html, plot_svg, report_html
    from pathloom.formats.recommend.summary import Evaluation
    from pathloom.formats.tables.writing import table_suffix

    check_destinations([out, report, plot], [path, graph, items])
    check_report_name(report)
    if out:
        table_suffix(out)
    if plot and plot.suffix.lower() not in (".svg", ".html"):
        raise InputError(f"{plot}: the name must end in .svg or .html.")
    if kind is SplitKind.LAST and cut is not None:
        raise InputError("--cut goes with --split time.")
    if kind is SplitKind.TIME and cut is None:
        cut = DEFAULT_CUT
    share = read_share(withhold or "")
    if withhold is not None and not share:
        raise InputError(f"--withhold {withhold}: write a share of the items, such as 10% or 0.1.")
    names = model_names([*(names or DEFAULT_MODELS), "popular"], models.NAMES)
    with _working(f"Reading {path.name}") as progress:
        usage = _read(path, graph, items, columns, dates, length)
        split, how_split = make_split(usage, cut=cut, withhold=share, seed=seed)
        results = evaluation.evaluate(names, models.fit, split, length, Options(seed, epochs, progress))
    found = Evaluation(usage, split, how_split, length, seed, results)
    if out:
        write_records(found, out)
    if report:
        write_file(report, report_html(found))
    if plot:
        write_file(plot, plot_svg(found) if plot.suffix.lower() == ".svg" else plot_html(found))
    present(found, partial(_print, found), [out, report, plot], as_json)


def _read(
    path: Path, graph: Path | None, items: Path | None, columns: list[str] | None, dates: DateOrder | None, length: int
) -> "Usage":
    from pathloom.formats.recommend.usage import read_usage

    day_first = None if dates is None else dates is DateOrder.DAY_FIRST
    usage = read_usage(path, graph, items, columns=parse_columns(columns or []), day_first=day_first)
    if len(usage.events.histories.learners) * min(length, len(usage.catalogue.items)) > MOST_ROWS:
        raise InputError(f"With -n {length} the lists would hold more than the limit of {MOST_ROWS:,} items.")
    return usage


def _print(found: "Evaluation") -> None:
    print(*map(printable, (found.usage.heading(), *found.method())), sep="\n")
    for section in (*found.sections(), found.curve()):
        print("", *map(printable, (section.title, *section.remarks)), sep="\n")
        if section.rows:
            print_table(section.header, partial(iter, section.rows))
    print_lines("How the files were read", found.usage.reading)


@contextmanager
def _working(message: str) -> Iterator[Callable[[str], None]]:
    try:
        with advising_options(), fitting(message) as progress:
            yield progress
    except ArithmeticError as error:
        print(f"pathloom: {error} Try another --seed or --model.", file=sys.stderr)
        raise typer.Exit(1) from None
