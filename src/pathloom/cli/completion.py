"""`pathloom graph complete`: the links that a table of triples lacks, with no database."""

import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from pathloom.cli.logs import advising_options, parse_columns
from pathloom.cli.output import check_destination, fitting, print_json, print_lines, print_table, printable, warn
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.completion.listing import Listing
    from pathloom.engine.completion.models import Model
    from pathloom.formats.split_triples import Split

HEADER = ("head", "relation", "tail", "score")
SHOWN = 20  # links printed
Columns = Annotated[
    list[str] | None, typer.Option("--column", metavar="ROLE=NAME", help="The column for head, relation or tail.")
]


def complete(
    train: Annotated[Path, typer.Argument(metavar="TRAIN", help="head,relation,tail, with or without a header.")],
    valid: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Triples to stop by. Default: some of TRAIN.")
    ] = None,
    test: Annotated[Path | None, typer.Option(metavar="FILE", help="Triples to report filtered ranks for.")] = None,
    model: Annotated[str, typer.Option(metavar="NAME", help="tucker, transe or frequency.")] = "tucker",
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the new links as CSV, TSV or XLSX.")] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**31 - 1, help="For whatever is random.")] = 42,
    columns: Columns = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """Predict a graph's missing links: the best 20 for every head and relation, and for every relation and tail."""
    # The matrices are small, so on a busy machine more threads mostly wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from pathloom.engine.completion import models
    from pathloom.engine.completion.listing import new_links
    from pathloom.engine.completion.training import Options
    from pathloom.formats.split_triples import read_split
    from pathloom.formats.tables.writing import XLSX_ROWS, table_suffix, write_table

    name = _model_name(model)
    if out:
        check_destination(out, [train, valid, test])
        suffix = ".csv" if out.suffix.lower() in ("", ".txt") else table_suffix(out)
    with advising_options():
        split = read_split(train, valid, test, columns=parse_columns(columns or []))
    graph, listed = split.graph, bool(out or not test)
    if out and suffix == ".xlsx" and _most_links(split) >= XLSX_ROWS:
        raise InputError(
            f"{out}: up to {_most_links(split):,} links are too many for a spreadsheet. Write them as CSV."
        )
    warnings = [*split.warnings, *_cautions(split, name, valid, listed)]
    for message in warnings:
        warn(message)

    with fitting(f"Fitting: {name}") as progress:
        fitted = models.fit(name, graph, options=Options(seed, progress=progress), valid=split.valid.triples)
        figures = _figures(fitted, split) if test else {}
        listing = new_links(fitted, graph, split.valid.triples) if listed else None
        if out and listing:
            write_table(out, HEADER, _rows(fitted, listing), suffix)
    best = list(_rows(fitted, listing, SHOWN)) if listing else []
    written = {"out": str(out), "rows": len(listing.scores)} if out and listing else {}
    counts = {"entities": len(graph.entities), "relations": len(graph.relations), "triples": len(graph.triples)}
    if as_json:
        summary = {"model": name, "seed": seed, "steps": fitted.steps, **counts, **figures, **written}
        summary |= {"warnings": warnings, "reading": split.reading}
        return print_json(summary, "best_links", (dict(zip(HEADER, row, strict=True)) for row in best))
    print(printable(f"{train}: " + ", ".join(f"{what} {count:,}" for what, count in counts.items())))
    print_lines("How the files were read", split.reading)
    if figures:
        _print_figures(name, figures)
    if written:
        print_lines("Written", [f"{out}: {written['rows']:,} new links, predicted by {name}"])
    elif best:
        print(f"\nThe likeliest new links by {name}. --out FILE writes them all.")
        print_table(HEADER, lambda: best)
    elif listed:
        print("\nThere is no new link to suggest.")
    return None


def _model_name(typed: str) -> str:
    from pathloom.engine.completion.models import NAMES

    name = typed.strip().lower().removeprefix("relation").lstrip("-_ ")
    if name not in NAMES:
        raise InputError(f"There is no model “{printable(typed)}”. Choose from {', '.join(NAMES)}.")
    return name


def _most_links(split: "Split") -> int:
    from pathloom.engine.completion.listing import LENGTH, can_ask_all
    from pathloom.engine.completion.queries import Queries, both_ways

    graph = split.graph
    size = len(graph.entities)
    queries = 2 * size * len(graph.relations) if can_ask_all(graph) else len(Queries.of(both_ways(graph.triples), size))
    return queries * min(LENGTH, size)


def _cautions(split: "Split", name: str, valid: Path | None, listed: bool) -> Iterator[str]:
    from pathloom.engine.completion.listing import can_ask_all
    from pathloom.engine.completion.training import FEWEST_HELD

    graph = split.graph
    if valid and name != "frequency" and len(split.valid.triples) < FEWEST_HELD:
        yield f"{valid} has fewer than {FEWEST_HELD} usable triples, so it does not decide when training stops."
    if len(graph.triples) < 10 * FEWEST_HELD:
        yield f"A graph of under {10 * FEWEST_HELD} triples gives little to learn from. Take its new links as guesses."
    elif len(graph.relations) > len(graph.entities):
        yield "There are more relations than entities. Are the columns in the order head, relation, tail?"
    if listed and not can_ask_all(graph):
        yield "The graph is large, so an entity gets lists only for the relations that it already has."


def _figures(fitted: "Model", split: "Split") -> dict[str, Any]:
    from pathloom.engine.completion import frequency
    from pathloom.engine.completion.evaluation import Evaluator, Metrics
    from pathloom.engine.completion.training import Options

    evaluator = Evaluator(split.graph, split.test.triples, split.valid.triples)
    ranks, unseen = evaluator.ranks(fitted), split.test.unseen
    both = Metrics.of(ranks)
    return {
        **asdict(both),
        "tails": asdict(Metrics.of(ranks[:, 0])),
        "heads": asdict(Metrics.of(ranks[:, 1])),
        "frequency": asdict(Metrics.of(evaluator.ranks(frequency.fit(split.graph, options=Options())))),
        "tested": len(ranks),
        "unseen": unseen,
        "mrr_with_unseen": both.mrr * len(ranks) / (len(ranks) + unseen),
    }


def _print_figures(name: str, figures: dict[str, Any]) -> None:
    measures = list(figures["tails"])
    rows = {name: figures, "  tails": figures["tails"], "  heads": figures["heads"], "frequency": figures["frequency"]}
    print(f"\nFiltered ranks in both directions, ties at their mean rank. Test triples: {figures['tested']:,}")
    cells = [(title, *(f"{row[measure]:.3f}" for measure in measures)) for title, row in rows.items()]
    print_table(("model", *measures), lambda: cells)
    if figures["unseen"]:
        print(f"With the {figures['unseen']:,} left out counted as misses, mrr is {figures['mrr_with_unseen']:.3f}.")


def _rows(fitted: "Model", listing: "Listing", most: int | None = None) -> Iterator[tuple[str, str, str, float]]:
    import numpy as np

    entities, relations = fitted.entities, fitted.relations
    triples, scores = listing.triples[:most], listing.scores[:most]
    for start in range(0, len(scores), 10_000):
        part = slice(start, start + 10_000)
        shown = scores[part].astype(float)
        if fitted.name != "frequency":  # whose scores are shares already
            shown = np.exp(-np.logaddexp(0, -shown))
        scale = 10 ** (5 - np.floor(np.log10(shown.clip(min=1e-15))))  # six figures, so that small scores stay apart
        for (head, relation, tail), score in zip(
            triples[part].tolist(), (np.rint(shown * scale) / scale).tolist(), strict=True
        ):
            yield entities[head], relations[relation], entities[tail], score
