"""On terse slide decks, how many accepted concepts get a lesson and three tasks, and whether the rest are listed.

    python -m benchmarks.slides [BOOK_FOLDER...]

Each deck goes the whole way: a PowerPoint file, the reader, the extractor, the starters. Its teacher accepts the
concepts named at the top of the deck, and adds by name any that the extractor missed. Students who know nothing then
answer the choices by tricks alone. A book's teacher accepts the concepts found that are in its glossary.
"""

import re
import sys
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean

from benchmarks.books import read_book, stems
from benchmarks.slide_decks import DECKS, accepted_course, deck_document, write_pptx
from pathloom.engine.course import Course, TaskKind, Text
from pathloom.engine.extraction.assembly import TRUSTED
from pathloom.engine.extraction.corpus import Corpus
from pathloom.engine.extraction.drafting import draft_graph
from pathloom.engine.extraction.language import content_stems, term_key
from pathloom.engine.extraction.starters.lacking import find_lacking
from pathloom.engine.extraction.starters.writing import write_starters
from pathloom.engine.graph.checks import check_task
from pathloom.formats.documents.reading import read_document

TRICKS = {
    "longest": lambda task, text: len(text),
    "shortest": lambda task, text: -len(text),
    "echoes the question": lambda task, text: len(set(content_stems(text)) & set(content_stems(task.prompt.main))),
    "most capitals": lambda task, text: len(re.findall("[A-Z]", text)),
}


def reviewed(deck, corpus):
    draft, course = draft_graph(corpus), accepted_course(deck)
    found = {term_key(name): each.concept for each in draft.concepts for name in each.concept.names}
    concepts = {}
    for wanted in course.concepts:
        concept = next((found[term_key(name)] for name in wanted.names if term_key(name) in found), wanted)
        concepts[concept.key] = replace(concept, unit=wanted.unit)
    spare = [each.concept for each in draft.concepts if each.concept.key not in concepts]
    return replace(course, concepts=tuple(concepts.values()), relations=draft.relations), spare


def starters_for(deck, folder):
    path = folder / f"{deck.stem}.pptx"
    write_pptx(deck_document(deck), path)
    corpus = Corpus([read_document(path, path.name)[0]])
    course, spare = reviewed(deck, corpus)
    return write_starters(course, corpus, spare=spare, trusted=TRUSTED)


def served_in(course):
    sound = Counter(task.concepts[0] for task in course.tasks if not check_task(task))
    return {each.key for each in course.concepts if each.lesson and sound[each.key] >= 3}


def score(trick, task):
    """The chance of being right for one who picks at random among the options that the trick favours."""
    worth = [trick(task, option.text.main) for option in task.options]
    return mean(option.correct for option, each in zip(task.options, worth, strict=True) if each == max(worth))


def report_tricks(tasks):
    choices = [task for task in tasks if task.kind is TaskKind.SINGLE]
    print(f"{len(choices)} single choices; a guess is right in {mean(1 / len(task.options) for task in choices):.0%}")
    for name, trick in TRICKS.items():
        print(f"  {name}: {mean(score(trick, task) for task in choices):.0%}")


def measure_decks():
    print(f"{'deck':14}{'accepted':>9}{'defined':>9}{'lesson':>8}{'+3 tasks':>9}{'listed':>8}{'unlisted':>9}")
    totals, tasks = Counter(), []
    with tempfile.TemporaryDirectory() as folder:
        for deck in DECKS:
            course = starters_for(deck, Path(folder))
            served = served_in(course)
            listed = {lack.concept.key for lack in find_lacking(course)}
            counts = {
                "accepted": len(course.concepts),
                "defined": sum(bool(each.definition) for each in course.concepts),
                "lesson": sum(bool(each.lesson) for each in course.concepts),
                "served": len(served),
                "listed": len(listed),
                "unlisted": len(course.index.keys() - served - listed),
            }
            print("{:14}{:9}{:9}{:8}{:9}{:8}{:9}".format(deck.stem, *counts.values()))
            totals.update(counts)
            tasks += course.tasks
    print("{:14}{:9}{:9}{:8}{:9}{:8}{:9}".format("all", *totals.values()))
    print("Tasks:", dict(Counter(task.kind.value for task in tasks)))
    report_tricks(tasks)
    return totals["unlisted"]


def measure_book(folder):
    book = read_book(folder)
    draft, glossary = draft_graph(book.corpus), {term for chapter in book.glossaries for term in chapter}
    concepts = tuple(each.concept for each in draft.concepts if glossary & set(map(stems, each.concept.names)))
    course = Course(Text(folder.name), units=draft.units, concepts=concepts, relations=draft.relations)
    start = time.process_time()
    course = write_starters(course, book.corpus, trusted=TRUSTED)
    seconds, served = time.process_time() - start, len(served_in(course))
    print(
        f"\n{folder.name}: {served} of the {len(concepts)} glossary concepts found ({served / len(concepts):.0%})"
        f" have a lesson and three tasks; {seconds:.1f} s of CPU"
    )
    report_tricks(course.tasks)


if __name__ == "__main__":
    unlisted = measure_decks()
    for name in sys.argv[1:]:
        measure_book(Path(name))
    sys.exit(bool(unlisted))
