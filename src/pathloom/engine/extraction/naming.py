"""Which concepts a short text names, and what else is known of each concept to compare it by."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pathloom.engine.course import Concept
from pathloom.engine.extraction.language import has_chinese, singular, stem

_PIECE = re.compile(r"[\u3400-\u9fff]|[^\W_\u3400-\u9fff]+|[,.;:()，。；：、（）]")
MAX_PROFILE = 2_000  # characters


class Naming(NamedTuple):
    name: str
    words: int  # two Chinese characters count as one
    exact: bool  # not just the same stems, as "inherited" is for "inheritance"
    nested: bool  # inside another concept's name, as "cell" is in "cell wall"


class Names:
    """It needs no segmenter, so a web worker may use it."""

    def __init__(self, concepts: Sequence[Concept]) -> None:
        self._owners: dict[tuple[str, ...], list[tuple[int, str, list[str]]]] = defaultdict(list)
        for row, concept in enumerate(concepts):
            for name in concept.names:
                pieces = _pieces(re.sub(r"\s*[(（].*?[)）]", "", name))
                if len("".join(pieces)) > 1:
                    self._owners[_stems(pieces)].append((row, name, pieces))
        self._starts = {stems[:end] for stems in self._owners for end in range(1, len(stems) + 1)}

    def find(self, text: str) -> dict[int, Naming]:
        """By the concept's place in the list, its fullest mention."""
        pieces = _pieces(text)
        stems = _stems(pieces)
        found: dict[int, Naming] = {}
        covered = 0
        for first in range(len(stems)):
            ends, end = [], first + 1
            while end <= len(stems) and stems[first:end] in self._starts:
                ends += [end] if stems[first:end] in self._owners else []
                end += 1
            for end in ends:
                for row, name, own in self._owners[stems[first:end]]:
                    if name.isupper() and len(name) < 6 and pieces[first] not in (own[0], own[0] + "s"):
                        continue  # "IT" is not "it"
                    exact = list(map(singular, own)) == list(map(singular, pieces[first:end]))
                    words = max(1, len(own) // 2) if has_chinese(name) else len(own)
                    naming = Naming(name, words, exact, end <= covered or end < ends[-1])
                    found[row] = max(found.get(row, naming), naming, key=lambda n: (not n.nested, n.exact, n.words))
            covered = max([covered, *ends])
        return found


def profile_of(concept: Concept) -> str:
    """Its definition and passages, or its lesson where it has neither."""
    parts = [concept.definition, *(f"{each.heading}. {each.text}" for each in concept.passages)]
    return (" ".join(parts).strip() or concept.lesson.main)[:MAX_PROFILE]


def gist_of(concept: Concept) -> str:
    """A line for an encoder."""
    about = concept.definition or (concept.passages[0].text if concept.passages else concept.lesson.main)
    return f"{concept.title.main}: {about[:300]}" if about else concept.title.main


def _pieces(text: str) -> list[str]:
    return _PIECE.findall(re.sub(r"['’]s\b", "", text))


def _stems(pieces: Sequence[str]) -> tuple[str, ...]:
    return tuple(stem(singular(piece)) if piece.isascii() else piece.lower() for piece in pieces)
