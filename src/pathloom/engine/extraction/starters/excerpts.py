"""The slides and paragraphs that teach each concept, and the lists in them."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pathloom.engine.course import Concept, Passage
from pathloom.engine.extraction.corpus import Corpus, Mention, Sentence
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.starters.naming import Naming
from pathloom.engine.extraction.starters.phrases import is_housekeeping, size, split_lead, tidy

MAX_SLIDES = 3  # in a lesson
MAX_PARAGRAPHS = 3
MAX_BLOCKS = 25  # of an excerpt
OPENING = 24  # characters by which a passage is found again

_TEXTS = (BlockKind.PARAGRAPH, BlockKind.ITEM)
_ARROW = re.compile(r"\s*(?:→|⇒|➔|->|=>)\s*")
_SEQUENCE = re.compile(r"\b(?:steps|stages|phases|in order|sequence|timeline)\b|步骤|阶段|顺序|流程", re.IGNORECASE)
_PROCESS = re.compile(r"\b(?:process|procedure|cycle|method|algorithm|how)\b|过程|循环|程序|如何|怎样", re.IGNORECASE)
_ASPECT = re.compile(
    r"(?:(?:key|main|some) )?(?:examples?|advantages|disadvantages|pros|cons|benefits|drawbacks|risks|features|types|"
    r"properties|causes|effects|uses|steps|stages)|(?:主要)?(?:例子|举例|优点|缺点|特点|特征|类型|分类|原因|影响|作用|步骤|意义|条件)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Listing:
    """Bullets, and the heading, bullet or lead-in that they stand under."""

    head: str
    items: tuple[str, ...]
    above: tuple[str, ...]  # the heads of the lists that it is inside
    ordered: bool  # its items are steps
    place: Passage


@dataclass(frozen=True, eq=False)
class Excerpt:
    """A slide, or a paragraph with the list, table or figure that follows it."""

    document: Document
    chapter: int
    places: range  # in the document's blocks
    heading: str

    @cached_property
    def blocks(self) -> Sequence[Block]:
        return self.document.blocks[self.places.start : self.places.stop]

    @cached_property
    def place(self) -> Passage:
        return Passage("", self.document.name, self.blocks[0].page, self.heading, self.blocks[0].seconds)

    @cached_property
    def text(self) -> str:
        return "\n".join([self.heading, *(" ".join([each.text, *map(" ".join, each.rows)]) for each in self.blocks)])

    @cached_property
    def listings(self) -> list[Listing]:
        if is_housekeeping(self.heading):
            return []
        heads = {-1: self.heading}
        under: dict[int, list[Block]] = defaultdict(list)
        above: dict[int, tuple[str, ...]] = {-1: ()}
        stack = [(-1, -1)]  # the depth and place of each open head
        for at, block in enumerate(self.blocks):
            if block.kind not in (*_TEXTS, BlockKind.HEADING) or block.text == self.heading:
                continue
            introduces = block.kind is not BlockKind.ITEM and self._introduces(at)
            if block.kind is not BlockKind.ITEM and not introduces and not self.document.slides:
                del stack[1:]
                continue
            depth = 0 if introduces else max(block.level, 1)
            while stack[-1][0] >= depth:
                stack.pop()
            parent = stack[-1][1]
            if self.document.slides or not introduces:
                under[parent].append(block)
            head = split_lead(tidy(block.text))[0].rstrip(":： ")
            heads[at] = f"{heads[parent]} – {head}" if _ASPECT.fullmatch(head) else head
            above[at] = (*above[parent], heads[parent])
            stack.append((depth, at))
        listings = [self._listing(heads[at], items, above[at]) for at, items in under.items()]
        return [each for each in [*listings, *self._chains(listings)] if each.head and not is_housekeeping(each.head)]

    def _introduces(self, at: int) -> bool:
        text, following = self.blocks[at].text, self.blocks[at + 1 : at + 2]
        listed = any(block.kind is BlockKind.ITEM for block in following)
        return listed and (text.endswith((":", "：")) or size(text) <= 5 or not self.document.slides)

    def _listing(self, head: str, items: list[Block], above: tuple[str, ...]) -> Listing:
        numbered = [block for block in items if block.label]
        # Numbers alone are no order: "three kinds of rock" are numbered too.
        ordered = bool(_SEQUENCE.search(head) or (numbered and _PROCESS.search(head)))
        if ordered and not numbered:
            ordered = all(size(split_lead(block.text)[0]) <= 4 for block in items)
        texts = tuple(tidy(block.text) for block in (numbered if ordered and numbered else items))
        return Listing(head, texts, above, ordered and len(texts) > 2, self.place)

    def _chains(self, listings: list[Listing]) -> list[Listing]:
        """Steps on one line, joined by arrows."""
        chains = []
        for listing in listings:
            for item in listing.items:
                lead, rest = split_lead(item)
                steps = tuple(_ARROW.split(rest or lead))
                if len(steps) > 2 and all(steps) and "$$" not in item:
                    head = f"{listing.head} – {lead}" if rest else listing.head
                    chains.append(Listing(head, steps, listing.above, True, self.place))
        return chains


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
        for sentence in corpus.sentences:
            self._openings[self._file(sentence), sentence.text[:OPENING]].append(sentence)
        # One word in two senses: each concept keeps to its own files.
        self._homonyms = {each.key for each in concepts if len(naming.called(each.title.main)) > 1}

    def sources_of(self, concept: Concept) -> Sources:
        anchors = [(passage, self._sentence_of(passage)) for passage in concept.passages]
        cited = [sentence for _passage, sentence in anchors if sentence]
        files = {self._file(sentence) for sentence in cited}
        sentences = self._corpus.sentences
        mentions = [each for each in self._mentions[concept.key] if not each.nested]
        if concept.key in self._homonyms:
            mentions = [each for each in mentions if self._file(sentences[each.sentence]) in files]
        chapters = {sentence.chapter for sentence in cited}
        near = [each for each in mentions if sentences[each.sentence].chapter in chapters] or mentions
        worth = {each.sentence: self._worth(concept, sentences[each.sentence], each) for each in reversed(near[:60])}
        for place, sentence in enumerate(cited):
            defining = not place and bool(concept.definition)
            worth[sentence.number] = max(worth.get(sentence.number, 0), 9 if defining else 2)
        chosen: list[Excerpt] = []
        ranked = sorted(worth, key=lambda number: (-worth[number], number))
        teaching = [number for number in ranked if not is_housekeeping(sentences[number].heading)]
        for number in teaching or ranked[:1]:
            excerpt = self._excerpt(sentences[number])
            if len(chosen) >= (MAX_SLIDES if excerpt.document.slides else MAX_PARAGRAPHS) or (
                chosen and not worth[number]
            ):
                break
            if not any(_holds(each, excerpt.chapter, at) for each in chosen for at in excerpt.places):
                chosen.append(excerpt)
        chosen = [
            each
            for each in chosen
            if any(block.kind is not BlockKind.HEADING for block in each.blocks)
            or each.place.page in each.document.page_images
        ]
        shown = [
            m
            for m in near
            if any(_holds(e, sentences[m.sentence].chapter, sentences[m.sentence].block) for e in chosen)
        ]
        return Sources(chosen, shown, [passage for passage, sentence in anchors if not sentence])

    def _worth(self, concept: Concept, sentence: Sentence, mention: Mention) -> int:
        """How surely the sentence stands where the concept is taught."""
        if sentence.kind is BlockKind.HEADING:
            return 8 if concept.key in self._naming.called(sentence.text) else 5
        if sentence.kind is BlockKind.TABLE:
            return 4
        if mention.first <= 1:
            return 6 if concept.key in self._naming.called(split_lead(sentence.text)[0]) else 3
        return int(self._corpus.chapters[sentence.chapter].document.slides)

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


def _holds(excerpt: Excerpt, chapter: int, block: int) -> bool:
    return excerpt.chapter == chapter and block in excerpt.places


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
