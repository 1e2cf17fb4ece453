"""Finds the names of a course's concepts in any text."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pathloom.engine.course import Concept
from pathloom.engine.extraction.corpus import NameFinder
from pathloom.engine.extraction.language import Word, has_chinese, split_words, term_key
from pathloom.engine.extraction.starters.phrases import bare, subject_of

_PIECE = re.compile(r"(?P<han>[\u3400-\u4dbf\u4e00-\u9fff])|[^\u3400-\u4dbf\u4e00-\u9fff]+")


class Span(NamedTuple):
    concept: str
    start: int  # character
    end: int
    nested: bool  # inside another concept's longer name


def names_of(concept: Concept) -> list[str]:
    """A name such as "net present value (NPV)" is also known without its brackets."""
    names = (each.strip() for name in concept.names for each in (bare(name), name))
    return [name for name in dict.fromkeys(names) if term_key(name)]


class Naming:
    """Chinese is searched character by character: a name that a segmenter passes over still gives an answer away."""

    def __init__(self, concepts: Sequence[Concept]) -> None:
        self.names = {concept.key: names_of(concept) for concept in concepts}
        self._finder = NameFinder(self.names)
        self._spans: dict[str, list[Span]] = {}
        self._called: dict[str, set[str]] = {}
        self._owners: dict[str, set[str]] = defaultdict(set)
        for key, names in self.names.items():
            for name in names:
                self._owners[term_key(name)].add(key)

    def spans(self, text: str) -> list[Span]:
        if text not in self._spans:
            words = _words(text)
            self._spans[text] = [
                Span(key, words[first].start, words[end - 1].start + len(words[end - 1].text), nested)
                for key, first, end, nested in self._finder.scan(words)
            ]
        return self._spans[text]

    def named_in(self, text: str) -> set[str]:
        """Even inside a longer name."""
        return {span.concept for span in self.spans(text)}

    def spoken_of(self, text: str) -> set[str]:
        return {span.concept for span in self.spans(text) if not span.nested}

    def called(self, text: str) -> set[str]:
        """The concepts that a heading or a label names, with nothing else to it."""
        if text not in self._called:
            subject = subject_of(text)
            keys = map(term_key, dict.fromkeys([text, subject, bare(subject)]))
            self._called[text] = next((self._owners[key] for key in keys if key in self._owners), set())
        return self._called[text]


def _words(text: str) -> list[Word]:
    if not has_chinese(text):
        return split_words(text)
    words = []
    for piece in _PIECE.finditer(text):
        if piece.lastgroup:
            words.append(Word(piece[0], piece.start(), piece[0], "word"))
        else:
            words += [Word(w.text, w.start + piece.start(), w.key, w.tag) for w in split_words(piece[0])]
    return words
