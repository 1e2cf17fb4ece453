"""The precision of proposed relations: 50 drawn from whole drafts of the books, against model-made labels.

python -m benchmarks.relations DATA/curriculum [--seed N]

Half are prerequisites and half of the other kinds, spread evenly over the books. The draw goes by a hash of the seed
and the relation, so a change to the extractor keeps most of the sample. A label is "right", "wrong", or "no concept"
where an end is not something that a teacher would keep; that counts as wrong in the first figure. A proposal without
a label is printed with its evidence. Develop on another seed.
"""

import argparse
from collections import Counter
from hashlib import sha256
from pathlib import Path

from benchmarks.books import read_book, read_rows
from pathloom.engine.course import RelationKind
from pathloom.engine.extraction.drafting import draft_graph

LABELS = Path(__file__).parent / "labels" / "relations.csv"
BOOKS = ("entrepreneurship", "geology", "biology", "statistics", "chinese/d2l")
EACH = 5  # prerequisites from a book, and again other relations


def sample(data, book, seed):
    draft = draft_graph(read_book(data / book).corpus)
    titles = {found.concept.key: found.concept.title.main.lower() for found in draft.concepts}
    named = {(book, titles[each.head], each.kind.value, titles[each.tail]): each for each in draft.relations}
    print(f"{book}: {len(titles)} concepts, {dict(Counter(each.kind.value for each in draft.relations))}")
    drawn = sorted(named, key=lambda names: sha256(repr((seed, names)).encode()).digest())
    first = [names for names in drawn if named[names].kind is RelationKind.PREREQUISITE]
    others = [names for names in drawn if named[names].kind is not RelationKind.PREREQUISITE]
    return {names: named[names] for names in first[:EACH] + others[:EACH]}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    labels = {(row["book"], row["head"], row["kind"], row["tail"]): row["model_label"] for row in read_rows(LABELS)}
    drawn = {names: each for book in BOOKS for names, each in sample(arguments.data, book, arguments.seed).items()}
    for names, each in drawn.items():
        if names not in labels:
            print("No label:", ",".join(names), "|", each.evidence[0].text[:200] if each.evidence else each.reason)
    judged = {names: labels[names] for names in drawn if names in labels}
    for title, keep in {
        "all": lambda names: True,
        "between two real concepts": lambda names: judged[names] != "no concept",
        "prerequisites": lambda names: names[2] == "prerequisite",
        "other kinds": lambda names: names[2] != "prerequisite",
        "Chinese": lambda names: names[0].startswith("chinese"),
        "confidence from 0.75": lambda names: drawn[names].confidence >= 0.75,
        "confidence under 0.75": lambda names: drawn[names].confidence < 0.75,
    }.items():
        own = [label for names, label in judged.items() if keep(names)]
        print(f"{title}: {own.count('right')} of {len(own)} right")


if __name__ == "__main__":
    main()
