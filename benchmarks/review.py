"""What re-ranking gains a teacher who accepts exactly the terms of a book's glossary, and rejects the rest.

    python -m benchmarks.review DATA/curriculum [--books biology geology]

She decides on one concept at a time, and stops after half as many, or as many, as the glossary has terms. The area is
the mean share of the proposed glossary terms that she has accepted, over every place at which she could stop.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np

from benchmarks.books import TRAINING, read_book, stems
from pathloom.engine.extraction.drafting import draft_graph
from pathloom.engine.extraction.ordering import Candidate, values_of

BOOKS = (*TRAINING, "geology", "chinese/d2l", "entrepreneurship")


def candidates_of(folder):
    """With the keys of those that the glossary has, and its size."""
    book = read_book(folder)
    draft, neighbours = draft_graph(book.corpus), defaultdict(dict)
    for link in draft.relations:
        neighbours[link.head][link.tail] = neighbours[link.tail][link.head] = link.confidence
    glossary = {term for chapter in book.glossaries for term in chapter}
    wanted = {each.concept.key for each in draft.concepts if glossary & set(map(stems, each.concept.names))}
    return [Candidate(each, neighbours[each.concept.key]) for each in draft.concepts], wanted, len(glossary)


def reranked(candidates, wanted, scales=None, every=1):
    verdicts = {}
    while values := values_of(candidates, verdicts, scales=scales):
        verdicts |= {key: key in wanted for key in sorted(values, key=values.get, reverse=True)[:every]}
    return list(verdicts)


def figures(order, wanted, size):
    hits = np.cumsum([key in wanted for key in order])
    return int(hits[: size // 2][-1]), int(hits[:size][-1]), float(hits.mean() / len(wanted))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--books", nargs="+", default=BOOKS)
    options = parser.parse_args()
    for name in options.books:
        candidates, wanted, size = candidates_of(options.data / name)
        print(f"{name}: {len(candidates)} proposals, of which {len(wanted)} are among the glossary's {size} terms")
        scores, values = {each.found.concept.key: each.found.score for each in candidates}, values_of(candidates, {})
        orders = {
            "the book's order": list(scores),
            "by score": sorted(scores, key=scores.get, reverse=True),
            "by value, fixed": sorted(values, key=values.get, reverse=True),
            "re-ranked": reranked(candidates, wanted),
        }
        for label, order in orders.items():
            half, whole, area = figures(order, wanted, size)
            print(f"  {label:17} accepted {half:3} of {size // 2}, {whole:3} of {size}; area {area:.3f}")


if __name__ == "__main__":
    main()
