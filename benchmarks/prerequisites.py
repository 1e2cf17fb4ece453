"""How well prerequisites are found, by a scorer that was fitted on none of the sets that judge it.

python -m benchmarks.prerequisites DATA/curriculum          the figures
python -m benchmarks.prerequisites DATA/curriculum --fit    the weights that ship, from the model-labelled pairs

Protocol, the same for every set:
- Each gold pair gives three cases: itself (yes), its reverse (no), and a random pair that no chain of gold pairs links
  either way (no). So always saying yes scores 0.50. Pairs that the gold has both ways round are left out.
  AL-CPL has its own negatives, reversed pairs among them, and these are used as they are.
- Cases fall into five folds by their two concepts, unordered, so a pair and its reverse share a fold. The first fold
  is for validation. Figures are from the other four.
- "Scorer" says yes from a cut on its confidence, which is chosen on University Course's validation fold, for all sets.
- "Refitted" also learns, for each fold, from the gold pairs of the other folds, as it does from a teacher's own links.
  It has a cut of its own, chosen in the same way.
- "Proposed" says yes where a chain of the links that a draft would propose leads from one concept to the other.
- "Order" says yes where the first concept comes earlier. University Course has no author's order: its descriptions are
  the documents, those that need the fewest courses first and then those that the most need. Concepts stand in the
  order in which they are first named.
"""

import argparse
import csv
import random
import re
from collections import Counter
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import networkx as nx
import numpy as np

from benchmarks.books import glossary_concepts, read_book, read_rows
from pathloom import content
from pathloom.engine.course import Concept, RelationKind, Text
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.relations.finding import find_relations
from pathloom.engine.extraction.relations.prerequisites import Scorer, Weights
from pathloom.engine.extraction.relations.regression import fit_logistic, logistic
from pathloom.engine.extraction.relations.usage import Usage
from pathloom.formats.courses.reading import read_course
from pathloom.formats.documents.reading import read_document

LABELS = Path(__file__).parent / "labels" / "prerequisite_pairs.csv"
FOLDS = 5


@dataclass(frozen=True)
class Subject:
    name: str
    corpus: Corpus
    concepts: list[Concept]  # in teaching order, without prerequisites
    cases: dict[tuple[str, str], bool]


def fold_of(pair):
    return crc32("\n".join(sorted(pair)).encode()) % FOLDS


def cases_of(gold, concepts):
    gold = sorted({(a, b) for a, b in gold} - {(b, a) for a, b in gold})
    cases = dict.fromkeys(gold, True) | {(b, a): False for a, b in gold}
    chains, rng = nx.transitive_closure(nx.DiGraph(gold)), random.Random(0)
    keys = sorted(concept.key for concept in concepts)
    while len(cases) < 3 * len(gold):
        a, b = rng.sample(keys, 2)
        if not chains.has_edge(a, b) and not chains.has_edge(b, a):
            cases[a, b] = False
    return cases


def page(name, title, text):
    return Document(name, title, (Block(BlockKind.HEADING, title, 1), Block(BlockKind.PARAGRAPH, text)))


def headless(path):
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        return [row for row in csv.reader(file) if row]


def from_wikipedia(titles, corpus):
    """Named as their articles are, without the bracket, in the order of their first mention."""
    names = {title: re.sub(r" \(.*\)$", "", title.replace("_", " ")) for title in sorted(titles)}
    concepts = [Concept(title, Text(name), "") for title, name in names.items()]
    home = Usage(corpus, concepts).home
    return sorted(concepts, key=lambda concept: home.get(concept.key, len(corpus.sentences)))


def university_course(data):
    folder = data / "prerequisites" / "university-course"
    texts = dict(headless(folder / "cs_courses.csv"))
    courses = nx.DiGraph([(before, after) for after, before in headless(folder / "cs_edges.csv")])
    rank = {course: (len(nx.ancestors(courses, course)), -len(nx.descendants(courses, course))) for course in courses}
    # A course without any edge has no known place, so it goes last.
    ordered = sorted(texts, key=lambda course: (rank.get(course, (len(texts), 0)), course))
    corpus = Corpus(page(course, *texts[course].partition(". ")[::2]) for course in ordered)
    gold = [(before, after) for after, before in headless(folder / "cs_preqs.csv")]
    concepts = from_wikipedia({title for pair in gold for title in pair}, corpus)
    return Subject("University Course", corpus, concepts, cases_of(gold, concepts))


def voted_unrelated(data, subject):
    """The same, but its unlinked pairs are those that most annotators called unrelated: near misses, so harder."""
    keys = {concept.key for concept in subject.concepts}
    gold = [pair for pair, label in subject.cases.items() if label]
    lines = (data / "prerequisites" / "university-course" / "cs_annotations.tsv").read_text("utf-8").splitlines()
    cases = {}
    for a, b, *votes in (line.split("\t") for line in lines[1:]):
        if {a, b} <= keys and a != b and 2 * votes.count("3") > sum(map(bool, votes)):
            cases[b, a] = False
    cases = dict(random.Random(0).sample(sorted(cases.items()), min(len(cases), len(gold))))
    cases |= dict.fromkeys(gold, True) | {(b, a): False for a, b in gold}
    return replace(subject, name="University Course, negatives by vote", cases=cases)


def mathematics(data):
    """Common Core's statements, in order of grade and then of code."""
    rows = read_rows(data / "standards" / "ccss_math.csv")
    rows.sort(key=lambda row: 0 if row["code"][0] == "K" else int(row["code"][0]) if row["code"][0].isdigit() else 9)
    return rows


def al_cpl(data, topic):
    """It has no text, so Common Core is the book. Only pairs whose two concepts that names are judged."""
    corpus = Corpus(page(row["code"], row["code"], row["statement"]) for row in mathematics(data))
    folder = data / "prerequisites" / "al-cpl"
    gold = {(before, after) for after, before in headless(folder / f"{topic}.preqs")}
    pairs = [(before, after) for after, before in headless(folder / f"{topic}.pairs")]
    concepts = from_wikipedia({title for pair in pairs for title in pair}, corpus)
    named = {key for key, sentences in Usage(corpus, concepts).sentences.items() if sentences}
    cases = {pair: pair in gold for pair in pairs if set(pair) <= named}
    return Subject(f"AL-CPL {topic}", corpus, [each for each in concepts if each.key in named], cases)


def common_core(data):
    """Each standard is a concept that its statement defines."""
    rows = mathematics(data)
    edges = read_rows(data / "prerequisites" / "ccss-math" / "edges.csv")
    gold = [(row["source"], row["target"]) for row in edges if row["relationship"] == "dependency"]
    used = {code for pair in gold for code in pair}
    rows = [row for row in rows if row["code"] in used]
    corpus = Corpus(page(row["code"], row["code"], row["statement"]) for row in rows)
    concepts = [Concept(row["code"], Text(row["code"]), "", definition=row["statement"]) for row in rows]
    return Subject("Common Core", corpus, concepts, cases_of(gold, concepts))


def metacademy(data):
    """It has no order, so its summaries stand alphabetically."""
    rows = read_rows(data / "prerequisites" / "metacademy" / "concepts.csv")
    corpus = Corpus(page(row["id"], row["title"], row["summary"]) for row in rows)
    concepts = [
        Concept(
            row["id"], Text(row["title"]), "", definition=row["summary"], passages=(corpus.passage(each.sentences[0]),)
        )
        for row, each in zip(rows, corpus.chapters, strict=True)
    ]
    gold = [
        (row["prerequisite"], row["concept"]) for row in read_rows(data / "prerequisites" / "metacademy" / "edges.csv")
    ]
    return Subject("Metacademy (A to Z)", corpus, concepts, cases_of(gold, concepts))


def built_in_course():
    folder = Path(content.__file__).parent / "entrepreneurship"
    course, documents = read_course(folder).course, []
    for concept in course.concepts:
        lesson = read_document(folder / "lessons" / f"{concept.key}.md", f"{concept.key}.md")[0]
        documents.append(replace(lesson, blocks=(Block(BlockKind.HEADING, concept.title.main, 1), *lesson.blocks)))
    corpus = Corpus(documents)
    concepts = [
        Concept(concept.key, concept.title, "", passages=(corpus.passage(chapter.sentences[0]),))
        for concept, chapter in zip(course.concepts, corpus.chapters, strict=True)
    ]
    gold = [(first, concept.key) for concept in course.concepts for first in concept.prerequisites]
    return Subject("Built-in course", corpus, concepts, cases_of(gold, concepts))


def labelled(data, *, defined):
    link, direction, rows = [], [], read_rows(LABELS)
    for book in dict.fromkeys(row["book"] for row in rows):
        corpus = read_book(data / book).corpus
        concepts = [
            each if defined else replace(each, definition="") for each in glossary_concepts(data / book, corpus)
        ]
        features = Scorer(Usage(corpus, concepts)).features(
            [(row["a"], row["b"]) for row in rows if row["book"] == book]
        )
        link.append(features[0])
        direction.append(features[1])
    labels = [{"a first": 1, "b first": -1, "unlinked": 0}[row["model_label"]] for row in rows]
    return np.vstack(link), np.vstack(direction), np.array(labels), np.array([row["book"] for row in rows])


def fitted(link, direction, labels):
    linked = labels != 0
    both = (
        fit_logistic(link, linked, [0] * link.shape[1], stiffness=0.3),
        fit_logistic(direction[linked], labels[linked] > 0, [0] * direction.shape[1], stiffness=3),
    )
    return Weights(*(tuple(round(weight, 2) for weight in weights) for weights in both))


def fit(data):
    """With the glossaries' definitions and without. Each book left out in turn shows what a confidence is worth."""
    for name, defined in (("DEFINED", True), ("UNDEFINED", False)):
        link, direction, labels, books = labelled(data, defined=defined)
        print(name, "=", fitted(link, direction, labels))
        chances, right = np.zeros(len(labels)), np.zeros(len(labels), dtype=bool)
        for book in set(books):
            own = books == book
            weights = fitted(link[~own], direction[~own], labels[~own])
            odds = direction[own] @ weights.direction
            chances[own] = logistic(link[own] @ weights.link) * logistic(abs(odds))
            right[own] = np.sign(odds) == labels[own]
        for low, high in pairwise((0, 0.3, 0.5, 0.7, 1)):
            band = (low <= chances) & (chances < high)
            print(f"# confidence {low} to {high}: {right[band].sum()} of {band.sum()} right")


def f1(said, truth):
    return 2 * (said & truth).sum() / (said.sum() + truth.sum())


def taught(usage, subject, fold):
    """A scorer that has learned from the gold pairs outside a fold."""
    scorer = Scorer(usage)
    scorer.learn_from(pair for pair, label in subject.cases.items() if label and fold_of(pair) != fold)
    return scorer


def best_cut(subject, scorer):
    pairs = [pair for pair in subject.cases if fold_of(pair) == 0]
    truth, chances = np.array([subject.cases[pair] for pair in pairs]), scorer.chances(pairs)[0]
    cut = max(np.arange(0.01, 0.6, 0.01), key=lambda cut: f1(chances >= cut, truth))
    print(f"Cut {cut:.2f}, with an F1 of {f1(chances >= cut, truth):.3f} on the validation fold")
    return cut


def report(subject, cut, refitted_cut):
    usage = Usage(subject.corpus, subject.concepts)
    pairs = [pair for pair in subject.cases if fold_of(pair)]
    truth, folds = np.array([subject.cases[pair] for pair in pairs]), np.array([fold_of(pair) for pair in pairs])
    chances, refitted = Scorer(usage).chances(pairs)[0], np.zeros(len(pairs))
    for fold in range(1, FOLDS):
        refitted[folds == fold] = taught(usage, subject, fold).chances(pairs)[0][folds == fold]
    links = [
        each for each in find_relations(subject.corpus, subject.concepts) if each.kind is RelationKind.PREREQUISITE
    ]
    chains = nx.transitive_closure(nx.DiGraph([(each.head, each.tail) for each in links]))
    spread = Counter({key: len(sections) for key, sections in usage.sections.items()})
    print(f"\n{subject.name}: {len(subject.concepts)} concepts, {len(pairs)} cases, {truth.mean():.0%} of them yes")
    for name, said in {
        "always yes": np.ones(len(pairs), dtype=bool),
        "order": np.array([usage.place[a] < usage.place[b] for a, b in pairs]),
        "the commoner first": np.array([spread[a] > spread[b] for a, b in pairs]),
        "scorer": chances >= cut,
        "refitted": refitted >= refitted_cut,
        "proposed": np.array([chains.has_edge(*pair) for pair in pairs]),
    }.items():
        right = (said & truth).sum()
        precision, recall = right / max(1, said.sum()), right / truth.sum()
        print(f"  {name:20} F1 {f1(said, truth):.4f}  precision {precision:.2f}  recall {recall:.2f}")
    gold = nx.transitive_closure(nx.DiGraph([pair for pair, label in subject.cases.items() if label]))
    proposed = np.mean([gold.has_edge(each.head, each.tail) for each in links] or [0])
    in_order = np.mean([gold.has_edge(*pair) for pair in pairwise(usage.place)])
    print(
        f"  The gold implies {proposed:.0%} of the {len(links)} links proposed, and {in_order:.0%} of links to the next"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--validate", action="store_true", help="stop before the folds that are reported")
    arguments = parser.parse_args()
    if arguments.fit:
        return fit(arguments.data)
    university = university_course(arguments.data)
    usage = Usage(university.corpus, university.concepts)
    cuts = [best_cut(university, scorer) for scorer in (Scorer(usage), taught(usage, university, 0))]
    if not arguments.validate:
        others = (common_core(arguments.data), metacademy(arguments.data), built_in_course())
        topics = (al_cpl(arguments.data, topic) for topic in ("geometry", "precalculus"))
        for subject in (university, voted_unrelated(arguments.data, university), *others, *topics):
            report(subject, *cuts)
    return None


if __name__ == "__main__":
    main()
