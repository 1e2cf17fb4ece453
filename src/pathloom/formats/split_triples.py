"""A graph to complete, with the files that validate and test it, numbered by the training file's names."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from pathloom.engine.completion.graph import Graph
from pathloom.engine.completion.queries import are_among
from pathloom.errors import InputError
from pathloom.formats.tables.cells import shorten
from pathloom.formats.tables.roles import UnknownColumnError
from pathloom.formats.triples import read_triples

MOST_ENTITIES, MOST_RELATIONS, MOST_TRIPLES = 50_000, 500, 500_000


@dataclass(frozen=True, eq=False)
class Held:
    triples: np.ndarray = field(default_factory=lambda: np.empty((0, 3), np.int64))
    unseen: int = 0  # left out, for an entity or a relation that the training file lacks


@dataclass(frozen=True, eq=False)
class Split:
    graph: Graph
    valid: Held  # none of its triples is in the graph
    test: Held
    reading: list[str]
    warnings: list[str]


def read_split(train: Path, valid: Path | None, test: Path | None, *, columns: dict[str, str]) -> Split:
    reading: list[str] = []
    warnings: list[str] = []

    def read(path: Path, relations: tuple[str, ...] = ()) -> tuple[tuple[str, str, str], ...]:
        try:
            found = read_triples(path, columns=columns, most=MOST_TRIPLES, relations=relations)
        except UnknownColumnError:
            if not (relations and columns):
                raise
            # The named columns are the training file's, and this one may have others or no header.
            found = read_triples(path, most=MOST_TRIPLES, relations=relations)
        reading.extend(f"{found.name}: {note}" for note in found.notes)
        return found.triples

    graph = Graph.of(read(train))
    for what, names, most in (
        ("entities", graph.entities, MOST_ENTITIES),
        ("relations", graph.relations, MOST_RELATIONS),
    ):
        if len(names) > most:
            advice = " Are its columns in the order head, relation, tail?" if what == "relations" else ""
            raise InputError(f"{train} has {len(names):,} {what}, and the limit is {most:,}.{advice}")
    checking = testing = Held()
    if valid:
        checking = _numbered(graph, read(valid, graph.relations), valid, train, warnings)
        if (repeated := are_among(checking.triples, graph.triples, len(graph.entities))).any():
            warnings.append(f"{valid}: triples left out, since {train} has them too: {repeated.sum():,}.")
            checking = Held(checking.triples[~repeated], checking.unseen)
    if test:
        testing = _numbered(graph, read(test, graph.relations), test, train, warnings)
        for path, seen, option in ((train, graph.triples, "TRAIN"), (valid, checking.triples, "--valid")):
            if path and path.samefile(test):
                warnings.append(f"{option} and --test are the same file, {test}, which flatters the figures.")
            elif count := are_among(testing.triples, seen, len(graph.entities)).sum():
                warnings.append(f"{test}: triples that {path} has too, which flatter the figures: {count:,}.")
    return Split(graph, checking, testing, reading, warnings)


def _numbered(
    graph: Graph, triples: tuple[tuple[str, str, str], ...], path: Path, train: Path, warnings: list[str]
) -> Held:
    entities, relations = set(graph.entities), set(graph.relations)
    kept, example = [], ""
    for triple in sorted(triples):
        roles = zip(triple, (entities, relations, entities), strict=True)
        if lacking := [name for name, known in roles if name not in known]:
            example = example or shorten(lacking[0])
        else:
            kept.append(triple)
    cause = f"an entity or a relation that {train} lacks, such as “{example}”"
    if not kept:
        raise InputError(f"{path} cannot be used: each of its triples has {cause}.")
    if unseen := len(triples) - len(kept):
        warnings.append(f"{path}: left out {unseen:,} of {len(triples):,} triples, for {cause}.")
    return Held(graph.number(kept), unseen)
