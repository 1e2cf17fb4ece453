"""Themes from four drafted textbooks: printed for reading, timed, and their bridges scored against labels.

    python benchmarks/themes.py DATA/curriculum [--drafts DIR] [KEYWORD]...

`--drafts` keeps the drafted courses for the next run. The labels in labels/bridges.csv are model-labelled.
"""

import argparse
import csv
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from pathloom.engine.atlas.joining import join_courses
from pathloom.engine.themes.designing import Designer
from pathloom.engine.themes.theme import Brief
from pathloom.formats.courses.reading import read_course
from pathloom.formats.standards.reading import read_standards

BOOKS = ("biology", "chemistry", "geology", "statistics")
DEVELOPED_ON = ("pea", "soil", "water", "flood", "coal", "blood", "Why do children look like their parents?")
HELD_OUT = ("fat", "methane", "erosion", "leaf", "iron", "wetland", "caffeine", "How does fertiliser harm a lake?")
# The ways to draft a book, as arguments of `graph extract`.
WAYS = {
    "chapters": lambda book: sorted(book.glob("*.md")),
    "standards": lambda book: [*sorted(book.glob("*.md")), "--standards", book.parent / "standards/ngss.csv"],
    "folder": lambda book: [book],
    "per-file-40": lambda book: [*sorted(book.glob("*.md")), "--per-file", "40"],
}
LABELS = Path(__file__).parent / "labels/bridges.csv"


def drafted(data, folder, way):
    folder /= way
    folder.mkdir(parents=True, exist_ok=True)
    for book in BOOKS:
        if not (folder / book).exists():
            given = WAYS[way](data / book)
            command = [sys.executable, "-m", "pathloom", "graph", "extract", *given, "--course", folder / book]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return {book: read_course(folder / book).course for book in BOOKS}


def show(designer, query):
    """Returns the bridges, and the seconds that the design took."""
    start = time.process_time()
    design = designer.design(Brief(query))
    seconds, bridges = time.process_time() - start, {}
    print(f"\n## {query}", *design.notes, sep="\n")
    for theme in design.themes:
        print(f"\n{theme.title} (connectivity {theme.connectivity:.2f}, fit {theme.fit:.2f})")
        print("  " + "; ".join(f"{each.name} [{each.subject}]" for each in theme.concepts))
        for link in filter(designer.atlas.is_bridge, theme.links):
            if (link.head, link.tail) not in bridges:
                print(f"  {link.head} > {link.tail}: {link.evidence[0].text[:160]}")
            bridges[link.head, link.tail] = None
    if design.unbridged:
        print("No real bridge leads to:", ", ".join(design.unbridged))
    return [(query, *pair) for pair in bridges], seconds


def show_ways(drafts, standards, query):
    """The first theme, however the books were drafted."""
    for way, courses in drafts.items():
        designer = Designer(join_courses(courses, standards))
        for grade in ("", "7", "10"):
            for theme in designer.design(Brief(query, grade)).themes[:1]:
                subjects = len({each.subject for each in theme.concepts})
                print(f"\n{way}, grade {grade or 'any'}: {theme.title} ({subjects} subjects)")
                for link in filter(designer.atlas.is_bridge, theme.links):
                    print(f"  {link.head} > {link.tail}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("keywords", nargs="*")
    parser.add_argument("--drafts", type=Path)
    given = parser.parse_intermixed_args()
    with TemporaryDirectory() as scratch:
        folder = given.drafts or Path(scratch)
        drafts = {way: drafted(given.data, folder, way) for way in (("chapters",) if given.keywords else WAYS)}
    files = [given.data / "standards" / name for name in ("ngss.csv", "ccss_math.csv")]
    standards = [each for path in files for each in read_standards(path, path.name)[0]]
    if not given.keywords:
        show_ways(drafts, standards, DEVELOPED_ON[0])
    atlas = join_courses(drafts["chapters"], standards)
    start = time.process_time()
    designer = Designer(atlas)
    preparing = time.process_time() - start
    shown = {query: show(designer, query) for query in given.keywords or (*DEVELOPED_ON, *HELD_OUT)}

    seconds = sorted(taken for _bridges, taken in shown.values())
    print(f"\n{len(atlas.topics)} concepts, {len(atlas.standards)} standards: prepared in {preparing:.2f} s of CPU.")
    print(f"A design: median {seconds[len(seconds) // 2]:.2f} s, longest {seconds[-1]:.2f} s.")
    with LABELS.open(encoding="utf-8", newline="") as file:
        labels = {(row["keyword"], row["head"], row["tail"]): row for row in csv.DictReader(file)}
    bridges = [bridge for query in HELD_OUT if query in shown for bridge in shown[query][0]]
    if labelled := [labels[bridge] for bridge in bridges if bridge in labels]:
        print(f"Held-out keywords: {len(bridges)} bridges, {len(labelled)} labelled.")
        for column in ("sensible", "on_keyword"):
            count = sum(row[column] == "1" for row in labelled)
            print(f"  {column}: {count} ({count / len(labelled):.0%})")


if __name__ == "__main__":
    main()
