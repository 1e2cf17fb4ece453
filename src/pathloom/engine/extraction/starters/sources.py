"""Finds the slides and paragraphs that teach each concept."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from pathloom.engine.course import Concept, Passage
from pathloom.engine.extraction.corpus import Corpus, Mention, Sentence
from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.engine.extraction.starters.excerpts import Excerpt
from pathloom.engine.extraction.starters.naming import Naming
from pathloom.engine.extraction.starters.phrases import is_housekeeping, split_lead

MAX_EXCERPTS = 3  # in a lesson
MAX_MENTIONS = 200  # that are weighed for a concept
MAX_BLOCKS = 25  # of an excerpt
OPENING = 24  # characters by which a passage is found again


class _Worth(IntEnum):
    """How surely a sentence that names a concept stands where the concept is taught."""

    PASSING = auto()
    ON_SLIDE = auto()
    CITED = auto()
    SUBJECT = auto()
    IN_TABLE = auto()
    IN_TITLE = auto()
    BULLET = auto()
    GLOSSED = auto()
    TITLE = auto()
    DEFINES = auto()


@dataclass(frozen=True)
class Sources:
    """What a concept's lesson shows, and so all that its tasks may ask about."""

    excerpts: list[Excerpt]
    mentions: list[Mention]  # within them
    loose: list[Passage]  # its passages that no document has, such as an encyclopedia's


class Library:
    def __init__(self, corpus: Corpus, naming: Naming, concepts: Sequence[Concept]) -> None:
        self._corpus, self._naming = corpus, naming
        self._mentions = corpus.find({concept.key: naming.names[concept.key] for concept in concepts})
        self._excerpts: dict[tuple[int, int], Excerpt] = {}
        self._openings: dict[tuple[str, str], list[Sentence]] = defaultdict(list)
        # A segmenter may join a short Chinese name to the word beside it, even in a slide's title.
        self._titles: dict[str, list[Mention]] = defaultdict(list)
        for sentence in corpus.sentences:
            for key in naming.called(sentence.text) if sentence.kind is BlockKind.HEADING else ():
                self._titles[key].append(Mention(sentence.number, 0, len(sentence.words), False))
            self._openings[self._file(sentence), sentence.text[:OPENING]].append(sentence)
        # One word in two senses: each concept keeps to its own files.
        self._homonyms = {each.key for each in concepts if len(naming.called(each.title.main)) > 1}

    def sources_of(self, concept: Concept) -> Sources:
        anchors = [(passage, self._sentence_of(passage)) for passage in concept.passages]
        cited = [sentence for _passage, sentence in anchors if sentence]
        sentences, mentions = self._corpus.sentences, self._mentions_near(concept, cited)
        worth = {each.sentence: self._worth(concept, sentences[each.sentence], each) for each in mentions[::-1]}
        for place, sentence in enumerate(cited):
            defining = not place and bool(concept.definition)
            worth[sentence.number] = max(
                worth.get(sentence.number, _Worth.PASSING), _Worth.DEFINES if defining else _Worth.CITED
            )
        chosen: list[Excerpt] = []
        for number in sorted(worth, key=lambda number: (-worth[number], number)):
            if len(chosen) == MAX_EXCERPTS or (chosen and worth[number] == _Worth.PASSING):
                break
            sentence = sentences[number]
            # An agenda or a list of homework names a concept without teaching it.
            if is_housekeeping(sentence.heading) and worth[number] < _Worth.GLOSSED:
                continue
            excerpt = self._excerpt(sentence)
            if excerpt.has_content and not any(
                each.holds(excerpt.chapter, at) for each in chosen for at in excerpt.places
            ):
                chosen.append(excerpt)
        places = ((each, sentences[each.sentence]) for each in mentions)
        shown = [mention for mention, at in places if any(each.holds(at.chapter, at.block) for each in chosen)]
        return Sources(chosen, shown, [passage for passage, sentence in anchors if not sentence])

    def mentions_of(self, concept: Concept, sources: Sources) -> list[Mention]:
        """Those in the chapters that teach it first. A word of two senses has no others."""
        sentences, chapters = self._corpus.sentences, {excerpt.chapter for excerpt in sources.excerpts}
        mentions = [each for each in self._mentions.get(concept.key, ()) if not each.nested]
        near = [each for each in mentions if sentences[each.sentence].chapter in chapters]
        far = [each for each in mentions if sentences[each.sentence].chapter not in chapters]
        return (near if concept.key in self._homonyms else near + far)[:MAX_MENTIONS]

    def _mentions_near(self, concept: Concept, cited: list[Sentence]) -> list[Mention]:
        """Those in the chapters that its passages come from, if there are any."""
        sentences = self._corpus.sentences
        mentions = sorted(
            {*(each for each in self._mentions[concept.key] if not each.nested), *self._titles[concept.key]}
        )
        chapters = {sentence.chapter for sentence in cited}
        near = [each for each in mentions if sentences[each.sentence].chapter in chapters]
        return (near if near or concept.key in self._homonyms else mentions)[:MAX_MENTIONS]

    def _worth(self, concept: Concept, sentence: Sentence, mention: Mention) -> _Worth:
        if sentence.kind is BlockKind.HEADING:
            return _Worth.TITLE if concept.key in self._naming.called(sentence.text) else _Worth.IN_TITLE
        if sentence.kind is BlockKind.TABLE:
            return _Worth.IN_TABLE
        if mention.first > 1:
            return _Worth.ON_SLIDE if self._corpus.chapters[sentence.chapter].document.slides else _Worth.PASSING
        lead, rest = split_lead(sentence.text)
        if concept.key in self._naming.called(lead):
            return _Worth.GLOSSED if rest else _Worth.BULLET
        return _Worth.SUBJECT

    def _sentence_of(self, passage: Passage) -> Sentence | None:
        for length in range(min(OPENING, len(passage.text)), 0, -1):
            found = self._openings.get((passage.source, passage.text[:length]), [])
            found = [each for each in found if passage.text.startswith(each.text[: len(passage.text)])]
            if found:
                return next((each for each in found if self._corpus.block_of(each).page == passage.page), found[0])
        return None

    def _file(self, sentence: Sentence) -> str:
        return self._corpus.chapters[sentence.chapter].document.name

    def _excerpt(self, sentence: Sentence) -> Excerpt:
        document = self._corpus.chapters[sentence.chapter].document
        by_slide = document.slides and document.blocks[sentence.block].page
        places = (_slide if by_slide else _paragraph)(document.blocks, sentence.block)
        where = sentence.chapter, places.start
        if where not in self._excerpts or sentence.block not in self._excerpts[where].places:
            titles = (document.blocks[at].text for at in places if document.blocks[at].kind is BlockKind.HEADING)
            heading = next(titles, "") if by_slide else sentence.heading
            self._excerpts[where] = Excerpt(document, sentence.chapter, places, heading)
        return self._excerpts[where]


def _slide(blocks: Sequence[Block], at: int) -> range:
    start, end = at, at + 1
    while start and at - start < 4 * MAX_BLOCKS and blocks[start - 1].page == blocks[at].page:
        start -= 1
    while end < len(blocks) and end - at < 4 * MAX_BLOCKS and blocks[end].page == blocks[at].page:
        end += 1
    return range(start, end)


def _paragraph(blocks: Sequence[Block], at: int) -> range:
    start, end = at, at + 1
    while start and at - start < MAX_BLOCKS and blocks[start].kind is BlockKind.ITEM:
        start -= 1
    if blocks[at].kind is BlockKind.HEADING and end < len(blocks) and blocks[end].kind is BlockKind.PARAGRAPH:
        end += 1
    while end < len(blocks) and end - at < MAX_BLOCKS:
        formula = blocks[end].text.startswith("$$") or blocks[end - 1].text.endswith((":", "："))
        if blocks[end].kind is BlockKind.HEADING or (blocks[end].kind is BlockKind.PARAGRAPH and not formula):
            break
        end += 1
    return range(start, end)
