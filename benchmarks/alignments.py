"""Precision of the draft's alignments to standards, on 50 model-labelled cases.

python benchmarks/alignments.py DATA [--encoder Xenova/all-MiniLM-L6-v2]

Each book is drafted with its whole framework. The aligner was developed on the statements with an even checksum, so
the sample comes from the odd ones. A case is right if the concept, in the book's sense, is something that the statement
asks a learner to know or use. Cases without a label in labels/alignments.csv are printed, and the run fails.
"""

import argparse
import csv
import sys
from hashlib import sha256
from itertools import chain, zip_longest
from pathlib import Path
from zlib import crc32

from scipy.stats import binomtest

from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.drafting import draft_graph
from pathloom.formats.documents.reading import read_document
from pathloom.formats.encoder import load_encoder
from pathloom.formats.standards.reading import read_standards

LABELS = Path(__file__).parent / "labels/alignments.csv"
SEED, CASES = 1, 50
BOOKS = {
    "statistics": ["standards/ccss_math.csv"],
    "biology": ["standards/ngss.csv"],
    "chemistry": ["standards/ngss.csv"],
    "entrepreneurship": ["standards/entrecomp_outcomes.csv"],
    "chinese/d2l": ["chinese/standard_2022_math_grades1-6.csv", "chinese/standard_2022_math_grades7-9.csv"],
}


def proposals(folder, book, encoder):
    """How many there are, and those on held-out statements in a seeded order that other proposals do not disturb."""
    corpus = Corpus(read_document(path, path.name)[0] for path in sorted((folder / book).glob("*.md")))
    standards = {each.key: each for name in BOOKS[book] for each in read_standards(folder / name, name)[0]}
    draft = draft_graph(corpus, standards=list(standards.values()), encoder=encoder)
    concepts = {each.concept.key: each.concept for each in draft.concepts}
    cases = []
    for each in draft.alignments:
        concept, standard = concepts[each.concept], standards[each.standard]
        if (checksum := crc32(standard.statement.encode())) % 2:
            cases.append(((book, concept.title.main.lower(), standard.code, f"{checksum:08x}"), concept, standard))
    return len(draft.alignments), sorted(cases, key=lambda case: sha256(repr((SEED, case[0])).encode()).digest())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--encoder")
    arguments = parser.parse_args()
    encoder = load_encoder(arguments.encoder) if arguments.encoder else None
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {tuple(row[:4]): row[4] == "1" for row in list(csv.reader(file))[1:]}
    drafts = {book: proposals(arguments.data / "curriculum", book, encoder) for book in BOOKS}
    in_turn = chain.from_iterable(zip_longest(*(cases for _count, cases in drafts.values())))
    sample = [case for case in in_turn if case][:CASES]
    unlabelled = [case for case in sample if case[0] not in labels]
    for name, concept, standard in unlabelled:
        about = concept.definition or "".join(each.text for each in concept.passages[:1])
        print(",".join(name), f"  {about}", f"  {standard.statement}", sep="\n")
    if unlabelled:
        sys.exit(f"{len(unlabelled)} of {len(sample)} cases have no label.")
    print("book              proposed  sampled  right")
    for book, (count, _cases) in drafts.items():
        own = [labels[name] for name, _concept, _standard in sample if name[0] == book]
        print(f"{book:17} {count:8} {len(own):8} {sum(own):6}")
    right = sum(labels[case[0]] for case in sample)
    low, high = binomtest(right, len(sample)).proportion_ci(method="wilson")
    print(f"precision {right / len(sample):.2f} on {len(sample)} (95% interval {low:.2f} to {high:.2f})")


if __name__ == "__main__":
    main()
