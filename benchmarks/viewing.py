"""The public sets of the recommenders' benchmarks, as a catalogue and histories."""

import ast
import csv
import gzip
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime

import numpy as np

from pathloom.engine.recommend.data import Catalogue, Histories


def rows_of(path, delimiter=","):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        yield from csv.DictReader(file, delimiter=delimiter)


def mooccubex(folder):
    folder /= "mooccubex"
    items = tuple(row["course"] for row in rows_of(folder / "courses.tsv.gz", "\t"))
    triples = tuple(tuple(row.values()) for row in rows_of(folder / "kg.tsv.gz", "\t"))
    catalogue = Catalogue(items, triples)
    rows = rows_of(folder / "sequences.tsv.gz", "\t")
    return catalogue, Histories.of_lists(
        (row["learner"], map(catalogue.index.get, row["courses"].split())) for row in rows
    )


def mars(folder):
    """Both event files, each pair at its first time. The graph is the items' five kinds of attribute."""
    folder /= "mars"
    firsts = defaultdict(dict)
    rows = [*rows_of(folder / "implicit_ratings_en.csv.gz"), *rows_of(folder / "explicit_ratings_en.csv.gz")]
    for row in sorted(rows, key=lambda row: row["created_at"]):
        time = datetime.fromisoformat(row["created_at"]).replace(tzinfo=UTC).timestamp()
        firsts[row["user_id"]].setdefault(row["item_id"], time)
    items = tuple(sorted({item for own in firsts.values() for item in own}, key=int))
    triples = []
    for row in rows_of(folder / "items_en.csv.gz"):
        values = {name: ast.literal_eval(row[name] or "[]") for name in ("Job", "Software", "Theme")}
        values |= {name: [row[name]] for name in ("Difficulty", "type") if row[name]}
        if row["item_id"] in items:
            triples += [(row["item_id"], name, f"{name}:{value}") for name in values for value in values[name]]
    catalogue = Catalogue(items, tuple(triples))
    histories = Histories.of_lists((learner, map(catalogue.index.get, own)) for learner, own in firsts.items())
    return catalogue, replace(histories, time=np.array([time for own in firsts.values() for time in own.values()]))


SETS = {"mooccubex": mooccubex, "mars": mars}
