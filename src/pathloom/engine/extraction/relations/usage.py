"""Where the material uses each concept: in sentences, in sections, and in other concepts' names and definitions."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pathloom.engine.course import Concept, Passage
from pathloom.engine.extraction.corpus import Corpus, NameFinder, Sentence
from pathloom.engine.extraction.homonyms import HOMONYMS
from pathloom.engine.extraction.language import Word, split_words
from pathloom.engine.extraction.material import BlockKind
from pathloom.engine.extraction.meanings import telling_stems
from pathloom.engine.extraction.relations.wording import asserts, before_negation
from pathloom.engine.extraction.similarity import TextIndex

SECTION_LENGTH = 15  # sentences, beyond which the text under one heading counts as another section
MAX_SPANS = 30  # in a sentence; more make an index, not a statement
_OPENING = 40  # characters by which a passage is traced to its sentence
_STAND_INS = 3  # sections that stand for a concept that the text never names
_PLAIN_WORD = 10  # letters, beyond which a word is taken to be technical
_BEFORE_NOUN = frozenset("a an the each every any of in on by with from for into between".split())  # noqa: SIM905

Scan = Iterable[tuple[str, int, int, bool]]


class Span(NamedTuple):
    key: str
    first: int  # word
    end: int


class Phrase(NamedTuple):
    text: str
    words: list[Word]
    spans: list[Span]


class Usage:
    """Sentences that assert nothing are passed over, though a heading may be a question."""

    def __init__(self, corpus: Corpus, concepts: Sequence[Concept]) -> None:
        self.corpus = corpus
        self.concepts = {concept.key: concept for concept in concepts}
        self.place = {key: at for at, key in enumerate(self.concepts)}
        self._finder = NameFinder({concept.key: concept.names for concept in concepts})
        self._sources = {concept.key: {each.source for each in concept.passages} for concept in concepts}
        self.section_of = _sections(corpus)
        self.home = self._traced_passages()  # the sentence that introduces each concept
        self.spans: dict[int, list[Span]] = {}
        self.sentences: dict[str, set[int]] = {key: set() for key in self.concepts}
        self.members: dict[int, Counter[str]] = defaultdict(Counter)  # of each section
        self._stems: dict[str, set[str]] = {}
        scans = [list(self._finder.scan(sentence.words)) for sentence in corpus.sentences]
        self._named: dict[str, set[str]] = defaultdict(set)  # the concepts that each file names
        self._taught: dict[str, set[str]] = defaultdict(set)  # and those that it introduces
        self._shared: dict[tuple[str, str], int] = {}
        for sentence, scan in zip(corpus.sentences, scans, strict=True):
            self._named[corpus.chapters[sentence.chapter].document.name].update(key for key, *_where in scan)
        for concept in concepts:
            if concept.passages:
                self._taught[concept.passages[0].source].add(concept.key)
        for sentence, scan in zip(corpus.sentences, scans, strict=True):
            self._read(sentence, scan)
        self.sections = {key: {self.section_of[at] for at in own} for key, own in self.sentences.items()}
        for key in self.concepts:
            self._settle(key)
        self.definitions = {key: self._phrase(key, before_negation(c.definition)) for key, c in self.concepts.items()}
        self.titles = {key: self._phrase(key, concept.title.main) for key, concept in self.concepts.items()}

    def title(self, key: str) -> str:
        return self.concepts[key].title.main

    def passage(self, number: int) -> Passage:
        return self.corpus.passage(self.corpus.sentences[number])

    def introduction(self, key: str) -> tuple[Passage, ...]:
        concept = self.concepts[key]
        if concept.passages:
            return concept.passages[:1]
        if concept.definition:
            return (Passage(concept.definition),)
        return (self.passage(self.home[key]),) if key in self.home else ()

    def explanation(self, key: str) -> list[Span]:
        """The concepts in its definition or, if it has none, in the sentence that introduces it."""
        if self.concepts[key].definition:
            return self.definitions[key].spans
        return [span for span in self.spans.get(self.home.get(key, -1), []) if span.key != key]

    def _read(self, sentence: Sentence, scan: Scan) -> None:
        document = self.corpus.chapters[sentence.chapter].document
        spans = self._spans(sentence.words, scan, document.name, document.subject, sentence.number)
        text = sentence.text.rstrip("?？") if sentence.kind is BlockKind.HEADING else sentence.text
        if spans and len(spans) <= MAX_SPANS and asserts(text):
            self.spans[sentence.number] = spans
            for span in spans:
                self.sentences[span.key].add(sentence.number)
                self.members[self.section_of[sentence.number]][span.key] += 1

    def _phrase(self, key: str, text: str) -> Phrase:
        concept, words = self.concepts[key], split_words(text)
        source = concept.passages[0].source if concept.passages else ""
        whole = text == concept.title.main
        spans = self._spans(
            words, self._finder.scan(words), source, concept.subject, self.home.get(key, 0), parts=whole
        )
        return Phrase(text, words, [span for span in spans if span.key != key][:MAX_SPANS])

    def _spans(
        self, words: list[Word], scan: Scan, source: str, subject: str, near: int, *, parts: bool = False
    ) -> list[Span]:
        """The longest names, left to right; with `parts`, the longest that are less than the whole."""
        owners: dict[tuple[int, int], list[str]] = defaultdict(list)
        for key, first, end, _nested in scan:
            if not parts or end - first < len(words):
                owners[first, end].append(key)
        spans: list[Span] = []
        for first, end in sorted(owners, key=lambda at: (at[0], -at[1])):
            if spans and first < spans[-1].end:
                continue
            meant = self._sense(owners[first, end], source, subject, near, one_word=end - first == 1)
            if meant and (end - first > 1 or self._is_meant(meant, words, first, source, subject)):
                spans.append(Span(meant, first, end))
        return spans

    def _is_meant(self, key: str, words: list[Word], at: int, source: str, subject: str) -> bool:
        """In another file, one word needs support: "the ventricles contract" is not about the law of contract."""
        concept, word = self.concepts[key], words[at]
        if (
            not source
            or not concept.passages
            or source in self._sources[key]
            or (subject and subject == concept.subject)
        ):
            return True
        is_noun = (
            not word.text.isascii() or len(word.key) > _PLAIN_WORD or (at > 0 and words[at - 1].key in _BEFORE_NOUN)
        )
        if is_noun and word.key not in HOMONYMS:
            return True
        home = concept.passages[0].source
        if (home, source) not in self._shared:
            self._shared[home, source] = len(self._taught[home] & self._named[source])
        if self._shared[home, source] > 2:  # two more of its file's concepts
            return True
        if key not in self._stems:
            self._stems[key] = telling_stems(f"{concept.definition} {concept.passages[0].text}", concept.title.main)
        joint = " " if word.text.isascii() else ""
        return not self._stems[key].isdisjoint(telling_stems(joint.join(each.text for each in words), word.text))

    def _sense(self, keys: list[str], source: str, subject: str, near: int, *, one_word: bool) -> str | None:
        """Which of the concepts of one name a file means. A bare word in another subject is taken for another sense."""
        if own := [key for key in keys if source in self._sources[key]]:
            return min(own, key=lambda key: abs(self.home.get(key, 0) - near))
        if subject and (one_word or len(keys) > 1):
            keys = [key for key in keys if self.concepts[key].subject in (subject, "")]
        return keys[0] if len(keys) == 1 else None

    def _traced_passages(self) -> dict[str, int]:
        numbers: dict[tuple[str, str], int] = {}
        for sentence in self.corpus.sentences:
            source = self.corpus.chapters[sentence.chapter].document.name
            numbers.setdefault((source, sentence.text[:_OPENING]), sentence.number)
        places = {key: c.passages[0] for key, c in self.concepts.items() if c.passages}
        traced = {key: numbers.get((passage.source, passage.text[:_OPENING])) for key, passage in places.items()}
        return {key: number for key, number in traced.items() if number is not None}

    def _settle(self, key: str) -> None:
        """Gives a home and sections to a concept that lacks them."""
        if key not in self.home and self.sentences[key]:
            chapters, sentences, sources = self.corpus.chapters, self.corpus.sentences, self._sources[key]
            own = [at for at in self.sentences[key] if chapters[sentences[at].chapter].document.name in sources]
            self.home[key] = min(own or self.sentences[key])
        elif key not in self.home and self.corpus.sentences:
            # A teacher's own title, such as "Acting under uncertainty", need not occur word for word.
            cosines = self._index.compare(" ".join(self.concepts[key].names))
            best = [int(at) for at in np.argsort(-cosines, kind="stable")[:_STAND_INS] if cosines[at] > 0]
            if best:
                self.sections[key] = set(best)
                self.home[key] = bisect_left(self.section_of, best[0])

    @cached_property
    def _index(self) -> TextIndex:
        texts: list[list[str]] = [[] for _section in range(self.section_of[-1] + 1)]
        for sentence, section in zip(self.corpus.sentences, self.section_of, strict=True):
            if asserts(sentence.text):
                texts[section].append(sentence.text)
        return TextIndex([" ".join(each) for each in texts])


def _sections(corpus: Corpus) -> list[int]:
    """Each sentence's."""
    sections, section, length, chapter = [], -1, 0, -1
    for sentence in corpus.sentences:
        if sentence.chapter != chapter or sentence.kind is BlockKind.HEADING or length >= SECTION_LENGTH:
            section, length, chapter = section + 1, 0, sentence.chapter
        sections.append(section)
        length += 1
    return sections
