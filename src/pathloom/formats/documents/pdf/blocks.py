"""What each paragraph of a PDF is: a heading, an item, code or prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import CAPTION, block_of, plain, typed_item
from pathloom.formats.documents.pdf.geometry import Inset
from pathloom.formats.documents.pdf.paragraphs import Joiner, Paragraph
from pathloom.formats.documents.text import heading_level

LARGER = 1.12  # times the usual size, from which a short paragraph is a heading
MAX_HEADING = 200  # bytes

Outline = dict[tuple[int, str], int]  # the rank of each bookmark, by its page and the `outline_key` of its title


def outline_key(title: str) -> str:
    """A bookmark may lack the number that its heading has."""
    return re.sub(r"^(?:chapter)?\d*", "", re.sub(r"[\W_]", "", title.casefold()))


def prose_blocks(parts: Sequence[Paragraph | Inset], joiner: Joiner, body: float, outline: Outline) -> list[Block]:
    paragraphs = [part for part in parts if isinstance(part, list)]
    return list(_blocks(parts, joiner, _headings(paragraphs, joiner, body, outline)))


def slide_blocks(parts: Sequence[Paragraph | Inset], joiner: Joiner, height: float) -> list[Block]:
    """One slide's, its title first."""
    paragraphs = [part for part in parts if isinstance(part, list)]
    short = [each for each in paragraphs if len(each) < 4 and any(map(str.isalpha, each[0].text))]
    high = [each for each in short if each[0].box.top < height / 4 and each[0].text[0] not in "•▪●"]
    title = max(high or short, key=lambda each: (each[0].size, -each[0].box.top), default=None)
    if title and not high and any(each is not title and each[0].size >= title[0].size for each in paragraphs):
        title = None
    ordered = sorted(parts, key=lambda part: part is not title)
    return list(_blocks(ordered, joiner, {id(title): 2 if high and title and title[0].page > 1 else 1}))


def without_overlays(slides: Sequence[list[Block]]) -> Iterator[Block]:
    """A slide that is uncovered step by step is printed once for each step. Only the last is kept."""
    for blocks, after in zip(slides, [*slides[1:], []], strict=False):
        own, later = ({(block.text, block.rows) for block in each} for each in (blocks, after))
        if not own < later:
            yield from blocks


def _headings(paragraphs: Sequence[Paragraph], joiner: Joiner, body: float, outline: Outline) -> dict[int, int]:
    """The rank of each heading, by the paragraph's identity."""
    listed: dict[int, int] = {}
    looks: dict[int, tuple[float, int]] = {}
    for paragraph in paragraphs:
        if len(paragraph) > 3:
            continue
        spans, first = joiner.spans(paragraph), paragraph[0]
        text = plain(spans)
        if len(text.encode()) > MAX_HEADING or not re.search(r"[^\W\d_]{2}", text) or CAPTION.match(text):
            continue
        bold = all(span.bold for span in spans if any(map(str.isalpha, span.text)))
        sentence = re.search(r"[.,;:。，；：]$|=", text) or text[0] in "•▪●"
        larger = first.size >= LARGER * body and not (sentence and (len(paragraph) > 1 or not bold))
        if larger or (bold and not sentence and first.size >= 0.95 * body and len(text.encode()) < 100):
            looks[id(paragraph)] = (first.size, -heading_level(text) or -9 if first.size < LARGER * body else 0)
        if (rank := outline.get((first.page, outline_key(text)))) and (id(paragraph) in looks or not sentence):
            listed[id(paragraph)] = rank
    known = {looks[each]: rank for each, rank in reversed(listed.items()) if each in looks}
    ranks, rank = {}, 0
    for look in sorted(set(looks.values()), reverse=True):
        rank = ranks[look] = known.get(look, min(rank + 1, 6))
    return {each: ranks[look] for each, look in looks.items()} | listed


def _blocks(parts: Sequence[Paragraph | Inset], joiner: Joiner, headings: dict[int, int]) -> Iterator[Block]:
    lines = [line for part in parts if isinstance(part, list) for line in part]
    typewritten = sum(line.fixed for line in lines) > 0.8 * len(lines)

    def is_code(part: Paragraph | Inset) -> bool:
        return isinstance(part, list) and not typewritten and id(part) not in headings and all(e.fixed for e in part)

    indents: list[float] = []  # of the items that the next one may stand under
    for code, run in groupby(parts, key=is_code):
        if code:
            listing = [line for part in run if isinstance(part, list) for line in part]
            yield Block(BlockKind.CODE, "\n".join(plain(line.spans) for line in listing), page=listing[0].page)
            continue
        for part in run:
            if isinstance(part, Inset):
                yield part.block
                continue
            spans, first = joiner.spans(part), part[0]
            item = None if id(part) in headings else typed_item(spans)
            if item:
                indent = first.box.left - first.column.left
                indents = [*(other for other in indents if other < indent - 0.8 * first.size), indent]
                yield block_of(BlockKind.ITEM, item[1], level=len(indents), label=item[0], page=first.page)
            else:
                indents = []
                kind = BlockKind.HEADING if id(part) in headings else BlockKind.PARAGRAPH
                yield block_of(kind, spans, level=headings.get(id(part), 0), page=first.page)


def with_whole_tables(blocks: Sequence[Block]) -> list[Block]:
    """Joins a table to its continuation on the next page, which may repeat the header."""
    joined: list[Block] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        if before and before.rows and block.rows and block.page == before.page + 1:
            first = joined[-1]
            if len(block.rows[0]) == len(first.rows[0]):
                rows = first.rows + block.rows[block.rows[0] == first.rows[0] :]
                joined[-1] = replace(first, rows=rows, strong=first.strong + block.strong)
                continue
        joined.append(block)
    return joined
