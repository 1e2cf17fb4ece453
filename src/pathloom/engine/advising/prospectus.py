"""Whatever follows from the catalogue alone, worked out once: its graph, its skills and its words."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

import numpy as np

from pathloom.engine.advising.catalogue import Listing
from pathloom.engine.extraction.language import content_stems
from pathloom.engine.recommend.content import Likeness
from pathloom.engine.recommend.data import Catalogue, Triple

MAIN_SKILL = 0.2  # the weight from which a skill joins a course to others


class Prospectus:
    """Courses are rows, in the order of their codes."""

    def __init__(self, listings: Iterable[Listing], retired: Iterable[str] = ()) -> None:
        self.retired = frozenset(retired)  # no longer offered, but part of histories and of exclusions
        self.listings = tuple(sorted(listings, key=lambda each: each.code))
        self.by_code = {each.code: each for each in self.listings}
        self.row = {each.code: row for row, each in enumerate(self.listings)}
        self.levels = np.array([each.level for each in self.listings], dtype=int)
        self.skills = sorted({skill for each in self.listings for skill in each.skills})
        column = {skill: at for at, skill in enumerate(self.skills)}
        self.teaches = np.zeros((len(self), len(self.skills)))
        self.repeats: dict[str, set[str]] = defaultdict(set)  # in both directions, whichever course states it
        for row, each in enumerate(self.listings):
            for skill, weight in each.skills.items():
                self.teaches[row, column[skill]] = weight
            for other in each.excludes:
                self.repeats[each.code].add(other)
                self.repeats[other].add(each.code)

    def __len__(self) -> int:
        return len(self.listings)

    def rows(self, codes: Iterable[str]) -> np.ndarray:
        """Each once, and without those that have left the catalogue."""
        return np.array([self.row[code] for code in dict.fromkeys(codes) if code in self.row], dtype=np.intp)

    def over_skills(self, values: Mapping[str, float]) -> np.ndarray:
        return np.array([values.get(skill, 0.0) for skill in self.skills])

    @cached_property
    def graph(self) -> Catalogue:
        """As the recommenders take it."""
        triples = (triple for each in self.listings for triple in self._triples(each))
        return Catalogue(tuple(self.row), tuple(triples))

    @cached_property
    def likeness(self) -> Likeness:
        return Likeness(self.graph)

    def search(self, text: str) -> list[Listing]:
        """Those that hold every word. A match in the code or the title comes first."""
        words, stems = _folded(text).split(), set(content_stems(text))
        found = [
            (not all(word in name for word in words), row)
            for row, (name, whole, own) in enumerate(self._words)
            if all(word in whole for word in words) or (len(stems) >= len(words) and stems <= own)
        ]
        return [self.listings[row] for _elsewhere, row in sorted(found)]

    def about(self, topic: str) -> list[int]:
        """The rows that hold each of its words whole, so that "art" is not found in "start"."""
        holding = [self._holding.get(stem, set()) for stem in content_stems(topic)]
        return sorted(set.intersection(*holding)) if holding else []

    @cached_property
    def _holding(self) -> dict[str, set[int]]:
        rows = defaultdict(set)
        for row, (_name, _whole, stems) in enumerate(self._words):
            for stem in stems:
                rows[stem].add(row)
        return rows

    @cached_property
    def _words(self) -> list[tuple[str, str, set[str]]]:
        texts = [(f"{each.code} {each.title}", f"{each.subject} {each.description}") for each in self.listings]
        return [
            (_folded(name), _folded(f"{name} {rest}"), set(content_stems(f"{name} {rest}"))) for name, rest in texts
        ]

    def _triples(self, listing: Listing) -> Iterable[Triple]:
        code = listing.code
        if listing.subject:
            yield code, "in", f"subject:{listing.subject}"
        yield from ((code, "teaches", f"skill:{key}") for key, weight in listing.skills.items() if weight >= MAIN_SKILL)
        yield from ((code, "needs", other) for group in listing.prerequisites for other in group if other in self.row)
        yield from ((code, "about", f"word:{stem}") for stem in sorted(set(content_stems(listing.title))))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
