"""Textbooks with their authors' glossaries, and how a list of terms is scored against one."""

import csv
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.language import has_chinese, stem
from pathloom.formats.documents.reading import read_document

TRAINING = ("biology", "chemistry", "statistics", "earth-science")  # all CC BY


@dataclass
class Book:
    files: list[Path]
    corpus: Corpus
    glossaries: list[dict[str, str]]  # for each chapter, the terms by their stems


def read_book(folder):
    files = sorted(folder.glob("*.md"))
    glossaries = defaultdict(dict)
    with (folder / "key_terms.csv").open(encoding="utf-8") as table:
        for row in csv.DictReader(table):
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
