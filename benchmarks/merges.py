"""How often fusion is right: in its merges, in telling senses apart, and in joining Chinese to English.

    python -m benchmarks.merges DATA/curriculum [--encoder Xenova/all-MiniLM-L6-v2] [--per-file 150] [--seed 2]

All the books are drafted as one course, with no subjects and no glossaries given.

- Merges: a sample of 50 from the automatic merges of terms with different names and from the proposals. A name that
  is only repeated, or put in the plural, is not counted as a merge. Those that lack a label are printed.
- Senses: each pair in labels/senses.csv is one word in two chapters, added to the terms where the ranker left it out.
- Languages: the Chinese book's key terms, with the authors' English glosses, meet English lists of those glosses;
  and then the English books, where a gloss can mean something else.

The labels in labels/ are model-labelled. A merge is right if a teacher would want one concept for the two.
"""

import argparse
import csv
import re
import time
from collections import Counter, defaultdict
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.findings import Term
from pathloom.engine.extraction.fusion import fuse
from pathloom.engine.extraction.language import has_chinese, term_key
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.terms.finding import find_terms
from pathloom.formats.documents.reading import read_document
from pathloom.formats.encoder import load_encoder

BOOKS = ("biology", "chemistry", "statistics", "earth-science", "geology", "entrepreneurship", "chinese/d2l")
LABELS = Path(__file__).parent / "labels"
SAMPLE = 50


def read_rows(path):
    with path.open(encoding="utf-8") as table:
        return list(csv.DictReader(table))


class Fused:
    """Which concept each term went to. A concept keeps the cues of all its terms, so a cue can mark one."""

    def __init__(self, corpus, terms, encoder):
        marked = [replace(term, cues={str(place): 1}) for place, term in enumerate(terms)]
        start = time.process_time()
        found, merges = fuse(corpus, marked, encoder=encoder)
        self.seconds = time.process_time() - start
        self.corpus = corpus
        self.key = {int(place): each.concept.key for each in found for place in each.cues}
        self.terms = {each.concept.key: [terms[place] for place in sorted(map(int, each.cues))] for each in found}
        self.proposed = {frozenset((merge.keep, merge.other)) for merge in merges}

    def outcome(self, first, second):
        keys = frozenset((self.key[first], self.key[second]))
        return "merged" if len(keys) == 1 else "proposed" if keys in self.proposed else "apart"

    def cases(self):
        """Each merge as its kind and two terms."""
        for terms in self.terms.values():
            first, *others = {term_key(term.name): term for term in terms[::-1]}.values()
            yield from (("automatic", first, other) for other in others)
        for keys in self.proposed:
            yield "proposed", *(max(self.terms[key], key=lambda term: term.score) for key in sorted(keys))

    def names(self, case):
        """With the book, which settles the sense."""
        books = (self.corpus.chapters[term.chapter].document.name.split("/")[0] for term in case[1:])
        return tuple(sorted(f"{term.name.lower()} [{book}]" for term, book in zip(case[1:], books, strict=True)))


def report_precision(fused, cases):
    labels = {(row["first"], row["second"]): row["same"] == "1" for row in read_rows(LABELS / "merges.csv")}
    marks = defaultdict(list)
    for case in cases:
        if (names := fused.names(case)) in labels:
            marks[case[0]].append(labels[names])
        else:
            print("  no label:", case[0], *names, *(term.definition[:80] for term in case[1:]), sep=" | ")
    for kind, right in sorted(marks.items()):
        print(f"  {kind}: {sum(right)} of {len(right)} right")


def measure_merges(corpus, terms, encoder, seed):
    fused = Fused(corpus, terms, encoder)
    cases = sorted(fused.cases(), key=lambda case: sha256(repr((seed, fused.names(case))).encode()).digest())
    print(f"{len(terms)} terms gave {len(fused.terms)} concepts in {fused.seconds:.1f} s of processor time")
    print(f"Merges: a sample of {len(cases[:SAMPLE])} from", dict(Counter(case[0] for case in cases)))
    report_precision(fused, cases[:SAMPLE])


def measure_senses(corpus, terms, encoder):
    chapters = {re.sub(r"(?<=/\d\d)-.*", "", each.document.name): at for at, each in enumerate(corpus.chapters)}
    terms, pairs = list(terms), []
    places = {(term_key(term.name), term.chapter): place for place, term in enumerate(terms)}
    for row in read_rows(LABELS / "senses.csv"):
        uses = [(term_key(row["word"]), chapters[row[side]]) for side in ("first", "second")]
        for use in uses:
            if use not in places:
                places[use] = len(terms)
                terms.append(Term(row["word"], 0.1, use[1], None))
        pairs.append((row["same"], *(places[use] for use in uses)))
    fused = Fused(corpus, terms, encoder)
    for same, name in (("0", "Two senses"), ("1", "One sense")):
        print(f"{name}:", dict(Counter(fused.outcome(*pair) for label, *pair in pairs if label == same)))


def measure_languages(documents, terms, folder, encoder):
    rows = read_rows(folder / "chinese/d2l/key_terms.csv")
    first = next(at for at, document in enumerate(documents) if document.name.startswith("chinese"))
    chinese, english, lists = [], [], defaultdict(list)
    for row in rows:
        chapter = int(row["chapter"]) - 1
        glosses = [name for each in re.split("[，,或]", row["english"]) if (name := each.strip("* "))]
        gloss = next((name for name in glosses if not has_chinese(name)), "")
        if gloss:
            chinese.append(Term(row["term"], 0.5, first + chapter, None, aliases=(gloss,)))
            english.append(Term(gloss, 0.5, len(documents) + chapter, None))
            lists[chapter].append(Block(BlockKind.ITEM, gloss))
    listings = [Document(f"list/{chapter}", "Terms", tuple(lists[chapter])) for chapter in sorted(lists)]
    corpus = Corpus([*documents, *listings])

    fused = Fused(corpus, chinese + english, encoder)
    outcomes = Counter(fused.outcome(place, place + len(chinese)) for place in range(len(chinese)))
    print(f"Languages: of {len(chinese)} Chinese terms and their English", dict(outcomes))
    fused = Fused(corpus, [term for term in terms if term.chapter < first] + chinese, encoder)
    print("Between the Chinese book and the English ones:")
    report_precision(fused, [case for case in fused.cases() if has_chinese(case[1].name) != has_chinese(case[2].name)])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--encoder")
    parser.add_argument("--per-file", type=int, default=150, help="more than usual, to give over 50 merges")
    parser.add_argument("--seed", type=int, default=2, help="the rules were developed on seed 1")
    given = parser.parse_args()
    files = [(book, file) for book in BOOKS for file in sorted((given.folder / book).glob("*.md"))]
    documents = [read_document(file, f"{book.split('/')[0]}/{file.name}")[0] for book, file in files]
    corpus = Corpus(documents)
    terms = find_terms(corpus, per_file=given.per_file)
    for encoder in [None, load_encoder(given.encoder)] if given.encoder else [None]:
        print("\nWith the encoder" if encoder else "Without an encoder")
        measure_merges(corpus, terms, encoder, given.seed)
        measure_senses(corpus, terms, encoder)
        measure_languages(documents, terms, given.folder, encoder)


if __name__ == "__main__":
    main()
