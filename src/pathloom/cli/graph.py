"""`pathloom graph`: a course's graph from a teacher's files."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pathloom.cli.completion import complete
from pathloom.errors import InputError

if TYPE_CHECKING:
    from pathloom.engine.extraction.coverage import Coverage
    from pathloom.engine.extraction.findings import Term

app = typer.Typer(
    help="Draft a course's graph from your files, or predict a graph's missing links.", no_args_is_help=True
)
app.command()(complete)

HEADER = ("source", "concept", "score", "definition")


@app.command()
def extract(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="In teaching order. A zip or a folder too.")],
    per_file: Annotated[int | None, typer.Option(min=1, help="Concepts for each file. Default: by its length.")] = None,
    out: Annotated[Path | None, typer.Option(help="Write the table as CSV or XLSX.")] = None,
    course: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a draft course to a new folder.")] = None,
    with_notes: Annotated[bool, typer.Option("--with-notes", help="Let the course quote speaker's notes.")] = False,
    subject: Annotated[str, typer.Option(help="The course's subject. Default: the folder's name.")] = "",
    standards: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="Read this file as standards.")] = None,
    encoder: Annotated[str, typer.Option(envvar="PATHLOOM_ENCODER", help="A model's hub name or folder.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON document.")] = False,
) -> None:
    """List each file's concepts, best first, and draft a playable course from them."""
    import sys
    from tempfile import TemporaryDirectory

    from pathloom.cli.output import check_destination, print_json, print_lines, print_table, printable, progress
    from pathloom.engine.extraction.corpus import Corpus
    from pathloom.engine.extraction.coverage import coverage_of
    from pathloom.engine.extraction.drafting import draft_graph
    from pathloom.engine.extraction.notes import public_documents, public_draft
    from pathloom.engine.extraction.terms.finding import find_terms
    from pathloom.formats.courses.writing import check_new_folder, write_course
    from pathloom.formats.encoder import load_encoder
    from pathloom.formats.gathering import draft_bundle, gather
    from pathloom.formats.tables.writing import table_suffix, write_table

    if out:
        table_suffix(out)
        check_destination(out, [*files, *(standards or ())])
    if course:
        check_new_folder(course)
    model = load_encoder(encoder) if encoder else None
    notes: list[str] = []
    with TemporaryDirectory() as folder:
        with progress("Reading the files"):
            given = gather(files, standards or (), Path(folder))
        if not given.documents and not given.knowledge.entries and not given.knowledge.triples:
            raise InputError("\n".join(given.refusals) or "None of the files holds material or terms to draft from.")
        for message in [*given.refusals, *given.notes]:
            print(f"pathloom: {printable(message)}", file=sys.stderr)
        with progress("Drafting"), _without_collections():
            corpus = Corpus(given.documents)
            options = {"standards": given.standards, "per_file": per_file, "encoder": model}
            if course or given.knowledge.entries or given.knowledge.triples:
                draft = draft_graph(corpus, knowledge=given.knowledge, **options)  # type: ignore[arg-type]
                terms = list(draft.terms)
            else:
                terms = find_terms(corpus, **options)  # type: ignore[arg-type]
            if course:
                name = course.resolve().name
                if not with_notes and (public := public_documents(given.documents)) != given.documents:
                    corpus, draft = Corpus(public), public_draft(draft)
                    print("pathloom: The course quotes no speaker's notes. --with-notes lets it.", file=sys.stderr)
                bundle = draft_bundle(
                    given, corpus, draft, title=name, subject=subject or name, keep_doubted=bool(per_file)
                )
                write_course(bundle, course)
                notes = bundle.left_out

    rows = _rows(terms)
    coverage = coverage_of(bundle.course) if course and given.standards else None
    if out:
        write_table(out, HEADER, rows)
    if as_json:
        summary: dict[str, object] = {"refused": given.refusals, "notes": given.notes, "course_notes": notes}
        summary |= {"coverage": asdict(coverage.totals)} if coverage else {}
        return print_json(summary, "concepts", (dict(zip(HEADER, row, strict=True)) for row in rows))
    if out:
        print(f"Wrote {len(rows)} concepts to {out}.")
    elif not course:
        print_table(HEADER, lambda: rows)
    if course:
        made = bundle.course
        print(f"Wrote a draft of {len(made.concepts)} concepts and {len(made.tasks)} tasks to {course}. Review it.")
        print_lines("Lacking or left out:", notes)
        if coverage:
            _print_coverage(coverage)
    return None


@contextmanager
def _without_collections() -> Iterator[None]:
    """A book is millions of small objects that live to the end, which each collection would walk in vain."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # or the first collection afterwards would walk them all
        gc.enable()


def _print_coverage(coverage: "Coverage") -> None:
    from pathloom.cli.output import print_lines
    from pathloom.engine.extraction.coverage import Status

    totals = coverage.totals
    print(
        f"\nStandards: {totals.statements} statements, {totals.taught} taught, {totals.assessed} assessed "
        f"({totals.below_level} below the level they ask), {totals.missing} missing."
    )
    missing = (row.standard for row in coverage.rows if row.status is Status.MISSING)
    print_lines("Missing:", [f"{each.code} {each.statement}".strip() for each in missing])


def _rows(terms: "list[Term]") -> list[tuple[str, str, float, str]]:
    """A term that the text never defines has the passage that introduces it instead."""
    from pathloom.engine.extraction.language import term_key

    by_file: dict[str, dict[tuple[str, str], Term]] = {term.passages[0].source: {} for term in terms}
    for term in sorted(terms, key=lambda term: -term.score):
        by_file[term.passages[0].source].setdefault((term_key(term.name), term.sense), term)
    return [
        (
            source,
            f"{term.name} ({term.sense})" if term.sense else term.name,
            round(term.score, 4),
            term.definition or term.passages[0].text,
        )
        for source, own in by_file.items()
        for term in own.values()
    ]
