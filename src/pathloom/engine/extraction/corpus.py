"""A course's documents as chapters of sentences, and where given names occur in them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import NamedTuple, Self

from pathloom.engine.course import Passage
from pathloom.engine.extraction.language import Word, language_of, split_sentences, split_words, term_key
from pathloom.engine.extraction.material import Block, BlockKind, Document

BOOK_LENGTH = 200_000  # characters, beyond which a file's top headings are taken as chapters
MAX_PASSAGE = 600  # characters


@dataclass(frozen=True, slots=True)
class Sentence:
    """A heading, a bullet and a table's row count as sentences too."""

    text: str
    words: list[Word]
    number: int  # its place in `Corpus.sentences`
    chapter: int
    block: int  # its place in its document's blocks
    kind: BlockKind
    heading: str  # the nearest above it


@dataclass(frozen=True)
class Chapter:
    """A file, or a chapter of a file that holds a whole book. Each becomes a unit."""

    document: Document
    title: str
    language: str
    sentences: list[Sentence]

    @cached_property
    def is_outline(self) -> bool:
        """Slides, or notes that are written like them: mostly headings and bullets."""
        terse = sum(each.kind in (BlockKind.HEADING, BlockKind.ITEM) for each in self.sentences)
        return self.document.slides or terse > 0.7 * len(self.sentences)


class Mention(NamedTuple):
    sentence: int
    first: int  # word
    end: int
    nested: bool  # inside a longer name, as "cell" is in "cell wall"


class Corpus:
    def __init__(self, documents: Iterable[Document]) -> None:
        """The documents stand in teaching order."""
        self.sentences: list[Sentence] = []
        self.chapters: list[Chapter] = []
        self._add_all(documents)

    def extended(self, documents: Iterable[Document]) -> "Corpus":
        longer = Corpus([])
        longer.sentences, longer.chapters = list(self.sentences), list(self.chapters)
        longer._add_all(documents)
        return longer

    def block_of(self, sentence: Sentence) -> Block:
        return self.chapters[sentence.chapter].document.blocks[sentence.block]

    def passage(self, sentence: Sentence, *, following: int = 0) -> Passage:
        """With up to `following` more sentences of its block, while they fit."""
        text, block = sentence.text[:MAX_PASSAGE], self.block_of(sentence)
        for other in self.sentences[sentence.number + 1 : sentence.number + 1 + following]:
            if self.block_of(other) is not block or len(text) + len(other.text) >= MAX_PASSAGE:
                break
            text += other.text if text.endswith(("。", "！", "？")) else f" {other.text}"
        source = self.chapters[sentence.chapter].document.name
        note = block.kind is BlockKind.NOTE
        return Passage(text, source, block.page, sentence.heading[:MAX_PASSAGE], block.seconds, note)

    def find(self, names: Mapping[str, Iterable[str]]) -> dict[str, list[Mention]]:
        """Where each owner's names occur, in order. Letter case, plurals and hyphens do not matter."""
        finder = NameFinder(names)
        found: dict[str, list[Mention]] = {owner: [] for owner in names}
        for sentence in self.sentences:
            for owner, first, end, nested in finder.scan(sentence.words):
                found[owner].append(Mention(sentence.number, first, end, nested))
        return found

    def _add_all(self, documents: Iterable[Document]) -> None:
        for document in documents:
            for title, places in _chapters(document):
                self._add(document, title, places)

    def _add(self, document: Document, title: str, places: range) -> None:
        first, heading = len(self.sentences), ""
        for place in places:
            block = document.blocks[place]
            heading = block.text if block.kind is BlockKind.HEADING else heading
            for text in _texts(block):
                where = (len(self.sentences), len(self.chapters), place)
                self.sentences.append(Sentence(text, split_words(text), *where, block.kind, heading))
        sentences = self.sentences[first:]
        language = language_of(" ".join(each.text for each in sentences) or title)
        self.chapters.append(Chapter(document, title, language, sentences))


class NameFinder:
    """Finds many names in one pass over a sentence's words."""

    def __init__(self, names: Mapping[str, Iterable[str]]) -> None:
        self._owners: dict[str, dict[str, str]] = defaultdict(dict)
        for owner, own in names.items():
            for name in own:
                # "IT" and "CAT" are not "it" and "cat".
                capitals = name if name.isascii() and name.isalpha() and name.isupper() and len(name) < 6 else ""
                owners = self._owners[term_key(name)]
                owners[owner] = owners.get(owner, capitals) and capitals
        self._starts = _starts_of(self._owners)

    @classmethod
    def of_keys(cls, keys: Iterable[str]) -> Self:
        """Each term key is its own owner."""
        finder = cls({})
        finder._owners = {key: {key: ""} for key in keys}
        finder._starts = _starts_of(finder._owners)
        return finder

    def __bool__(self) -> bool:
        return bool(self._owners)

    def scan(self, words: Sequence[Word]) -> Iterator[tuple[str, int, int, bool]]:
        """The owner, first word and end of each mention, and whether it is nested."""
        covered, starts, known, count = 0, self._starts, self._owners, len(words)
        keys = [word.key for word in words]
        for first in compress(range(count), map(starts.__contains__, keys)):
            key, end, matches = keys[first], first + 1, []
            while key in starts:
                if key in known and keys[end - 1]:
                    text = words[first].text
                    matches += [(owner, end) for owner, capitals in known[key].items() if text.startswith(capitals)]
                if end == count:
                    break
                key += keys[end]
                end += 1
            if matches:
                for owner, end in matches:
                    yield owner, first, end, end <= covered or end < matches[-1][1]
                covered = max(covered, matches[-1][1])


def _starts_of(keys: Iterable[str]) -> set[str]:
    return {key[:end] for key in keys for end in range(1, len(key) + 1)}


def _texts(block: Block) -> list[str]:
    if block.kind is BlockKind.TABLE:
        rows = (" | ".join(filter(None, row)) for row in block.rows)
        return [text for text in [block.text, *rows] if text.strip()]
    if block.kind is BlockKind.HEADING:
        return [block.text] if block.text.strip() else []
    return [] if block.kind is BlockKind.CODE else split_sentences(block.text)


def _chapters(document: Document) -> list[tuple[str, range]]:
    blocks = document.blocks
    if not document.slides and sum(len(block.text) for block in blocks) > BOOK_LENGTH:
        for level in (1, 2):
            starts = [at for at, each in enumerate(blocks) if each.kind is BlockKind.HEADING and each.level == level]
            if 1 < len(starts) <= 100:
                edges = [0, *starts[1:], len(blocks)]
                return [(blocks[start].text, range(*edges[at : at + 2])) for at, start in enumerate(starts)]
    return [(document.title, range(len(blocks)))]
