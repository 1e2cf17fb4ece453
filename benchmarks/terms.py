"""How many of an author's glossary terms the extractor finds, and what the tagger and the encoder add.

python -m benchmarks.terms CURRICULUM [--encoder NAME] [--validation]
"""

import argparse
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.books import TRAINING, f1, read_book, stems
from benchmarks.fit_terms import fit
from pathloom.engine.extraction.material import Entry
from pathloom.engine.extraction.terms import finding
from pathloom.formats.encoder import load_encoder

SPLITS = 2  # each half of one random split in turn


def ranked(book, **options):
    terms = finding.find_terms(book.corpus, per_file=200, **options)
    return [[term.name for term in terms if term.chapter == number] for number in range(len(book.files))]


def from_half(book, **options):
    """The teacher supplies a random half of the glossary, and the score is on the other half."""
    scores = []
    for seed in range(SPLITS):
        every = sorted({key for glossary in book.glossaries for key in glossary})
        given = set(np.random.default_rng(seed // 2).permutation(every)[seed % 2 :: 2])
        entries = [Entry(term) for glossary in book.glossaries for key, term in glossary.items() if key in given]
        rest = [{key: term for key, term in glossary.items() if key not in given} for glossary in book.glossaries]
        lists = ranked(book, entries=entries, **options)
        scores.append(f1([[name for name in names if stems(name) not in given] for names in lists], rest))
    return np.mean(scores)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("curriculum", type=Path)
    parser.add_argument("--encoder", help="a hub name or a folder")
    parser.add_argument("--validation", action="store_true", help="leave out the two test books")
    options = parser.parse_args()
    encoder = load_encoder(options.encoder) if options.encoder else None
    names = [*TRAINING, "geology", *([] if options.validation else ["entrepreneurship", "chinese/d2l"])]
    books = {name: read_book(options.curriculum / name) for name in names}

    print("book               terms     F1  the other half: ranker  tagger  encoder")
    for name, book in books.items():
        # A training book is scored by a ranker fitted on the other three, and any other by the one that ships.
        ranker = fit([books[other] for other in TRAINING if other != name]) if name in TRAINING else None
        lists = ranked(book, ranker=ranker)
        with patch.object(finding, "tag_phrases", return_value=None):
            halves = [from_half(book, ranker=ranker)]
        halves.append(from_half(book, ranker=ranker))
        if encoder:
            halves.append(from_half(book, ranker=ranker, encoder=encoder))
        shown = "   ".join(f"{score:.3f}" for score in halves)
        print(f"{name:18} {sum(map(len, book.glossaries)):5}  {f1(lists, book.glossaries):.3f} {'':17} {shown}")
        if name == "chinese/d2l":
            print(f"  without chapter 1, which the patterns were tried on: {f1(lists[1:], book.glossaries[1:]):.3f}")


if __name__ == "__main__":
    main()
