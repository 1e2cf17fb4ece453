"""The time and memory that searching a large library takes, against scanning its texts for the same words.

python benchmarks/library_search.py [RESOURCES]

The texts are made up: words and Chinese characters drawn by Zipf's law, a quarter of the resources in Chinese.
"""

import statistics
import string
import sys
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import numpy as np

from pathloom.engine.course import Course, Resource, Text
from pathloom.engine.library.search import SearchIndex

WORDS, CHARACTERS, LENGTH = 30_000, 3_000, 400  # LENGTH: words in a resource


def seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def main(size: int) -> None:
    rng = np.random.default_rng(0)
    letters = np.array(list(string.ascii_lowercase))
    words = np.array(["".join(letters[rng.integers(26, size=rng.integers(4, 10))]) for _word in range(WORDS)])
    characters = np.array([chr(0x4E00 + place) for place in range(CHARACTERS)])

    def text(count: int, chinese: bool) -> str:
        pool = characters if chinese else words
        return ("" if chinese else " ").join(pool[(len(pool) ** rng.random(count)).astype(int) - 1].tolist())

    resources = [
        Resource(str(row), Text(text(5, row % 4 == 0)), (), body=Text(text(LENGTH, row % 4 == 0)))
        for row in range(size)
    ]
    course = Course(Text("Made up"), resources=tuple(resources))
    print(f"building the index of {size} resources: {seconds(partial(SearchIndex, course, {})):.2f} s")
    tracemalloc.start()
    index = SearchIndex(course, {})
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(f"it holds {held / 1e6:.0f} MB, after a peak of {peak / 1e6:.0f} MB")

    def scan(query: str) -> list[Resource]:
        return [each for each in resources if all(word in each.body.main.lower() for word in query.split())]

    for name, queries in {
        "two words": [text(2, False) for _query in range(20)],
        "a typo": [f"{word[:-1]}q{word[-1]}" for word in words[100:120].tolist()],
        "Chinese": [text(4, True) for _query in range(20)],
    }.items():
        ours = statistics.median(seconds(partial(index.search, query, range(size))) for query in queries)
        peer = statistics.median(seconds(partial(scan, query)) for query in queries)
        print(f"{name}: {ours * 1000:.1f} ms, {ours / peer:.2f} times a plain scan")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4000)
