"""The public books as corpora, with their authors' key terms as concepts."""

import csv
from dataclasses import replace
from pathlib import Path

from pathloom.engine.course import Concept, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import term_key
from pathloom.formats.documents.reading import read_document


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_book(folder: Path) -> Corpus:
    return Corpus(read_document(path, path.name)[0] for path in sorted(folder.glob("*.md")))


def glossary_concepts(folder: Path, corpus: Corpus) -> list[Concept]:
    """In the order in which their own chapters' prose first names them."""
    rows = {}
    for row in read_rows(folder / "key_terms.csv"):
        name = row["term"].partition(" (")[0]
        rows.setdefault(term_key(name), {**row, "term": name})
    mentions = corpus.find({row["term"]: [row["term"]] for row in rows.values()})
    placed = []
    for row in rows.values():
        name = row["term"]
        concept = Concept(name, Text(name), row["chapter"], definition=row.get("definition", ""))
        sentences = [corpus.sentences[each.sentence] for each in mentions[name] if not each.nested]
        own = [s for s in sentences if int(corpus.chapters[s.chapter].document.name[:2]) == int(row["chapter"])]
        if first := next((each for each in own if each.kind == "paragraph"), own[0] if own else None):
            placed.append((first.number, replace(concept, passages=(corpus.passage(first),))))
    return [concept for _number, concept in sorted(placed, key=lambda pair: pair[0])]
