"""Textbooks with their authors' glossaries, and how a list of terms is scored against one."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path

from pathloom.engine.course import Concept, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import has_chinese, stem, term_key
from pathloom.formats.documents.reading import read_document

TRAINING = ("biology", "chemistry", "statistics", "earth-science")  # all CC BY


@dataclass
class Book:
    files: list[Path]
    corpus: Corpus
    glossaries: list[dict[str, str]]  # for each chapter, the terms by their stems


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def read_book(folder):
    files = sorted(folder.glob("*.md"))
    glossaries = defaultdict(dict)
    for row in read_rows(folder / "key_terms.csv"):
        glossaries[int(row["chapter"])][stems(row["term"])] = re.sub(r" ?\(.*?\)", "", row["term"])
    corpus = Corpus(read_document(file, file.name)[0] for file in files)
    return Book(files, corpus, [glossaries[int(file.name[:2])] for file in files])


def stems(term):
    term = re.sub(r"\(.*?\)", "", term).lower().strip()
    return term if has_chinese(term) else " ".join(map(stem, re.findall(r"[^\W_]+", term)))


def f1(ranked, glossaries):
    """Each chapter proposes as many terms as its glossary has, so precision, recall and F1 are one figure."""
    hits = sum(
        len({stems(name) for name in names[: len(glossary)]} & glossary.keys())
        for names, glossary in zip(ranked, glossaries, strict=True)
    )
    return hits / sum(map(len, glossaries))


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
