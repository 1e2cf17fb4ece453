"""Plain text, whose structure shows only in its lines."""

import re

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import Content, Span, block_of, table_of, tidy, typed_item

_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_CHAPTER = re.compile(
    r"(?:chapter|unit|part|lesson|lecture) \w{1,4}\b|第[\d一二三四五六七八九十百]+[章课讲篇]|第.{1,3}单元", re.I
)
_SECTION = re.compile(r"\d{1,2}((?:\.\d{1,2})+)\s+\D|第[\d一二三四五六七八九十]+节")
_CODE = re.compile(r"\s*(?:\d{1,2}(?:\.\d{1,2})+\.?(?: +[^a-z\d]|[一-龥])|\d{1,3}(?:[.)] |、)|[A-Z]{1,5}[.-]\d)")
_UNFINISHED = re.compile(r"(?:\b(?:an?|the|of|in|on|to|for|and|or|with|by|from|between)|[,，、的和与及])$")
_CLOSED = re.compile(r"[.!?:;,。！？：；，][\"”’)）]?$")


def read_text(text: str) -> Content:
    content = Content()
    width = _wrapped_at(text)
    for page, part in enumerate(text.split("\f"), 1):
        for group in re.split(r"\n\s*\n", part):
            lines = [line.rstrip() for line in group.split("\n") if line.strip()]
            content.blocks += _blocks(lines, width, page if "\f" in text else 0)
    return content


def heading_level(text: str) -> int:
    """The rank that a short line's own number gives it, or 0."""
    if _length(text) > 80 or _CLOSED.search(text):
        return 0
    section = _SECTION.match(text)
    return 1 if _CHAPTER.match(text) else 1 + (section[1] or ".").count(".") if section else 0


def _length(line: str) -> int:
    """In columns, of which a Chinese character takes two."""
    return (len(line) + len(line.encode(errors="replace"))) // 2


def _wrapped_at(text: str) -> int:
    """The width at which lines were broken, or 0 if each is a paragraph."""
    lines = [line.rstrip() for line in text.split("\n") if line.strip()]
    width = sorted(map(_length, lines))[len(lines) * 9 // 10] if lines else 0
    full = [line for line in lines if _length(line) > 0.8 * width]
    return width if 40 <= width <= 130 and sum(not _CLOSED.search(line) for line in full) >= len(full) / 2 else 0


def _goes_on(opening: str, before: str, line: str, longest: int) -> bool:
    """Whether a line is the rest of a numbered one, in a file too short or too ragged to show its width."""
    if not _CODE.match(opening) or _CODE.match(line) or before.endswith((".", "!", "?", "。", "！", "？")):
        return False
    first = line.lstrip()[0]
    hangs = line.index(first) > len(opening) - len(opening.lstrip()) and _length(before) > 35
    broken = bool(_UNFINISHED.search(before)) or _length(before) >= max(36, 0.85 * longest)
    return first.islower() or first in "(（" or broken or hangs


def _blocks(lines: list[str], width: int, page: int) -> list[Block]:
    if len(lines) > 1 and len({line.strip().count("\t") for line in lines}) == 1 and "\t" in lines[0].strip():
        rows = [[[Span(cell)] for cell in line.strip().split("\t")] for line in lines]
        if not typed_item([Span(lines[0])]):
            return [table_of(rows, page=page)]
    joined: list[str] = []
    longest = max(map(_length, lines), default=0)
    for at, line in enumerate(lines):
        before = lines[at - 1] if at else ""
        full = width and _length(before) + _length(line.split()[0][:12]) > 0.85 * width
        defines = re.match(r"[^.。,，]{1,40}(?:: |：)", line) and re.match(r"[^.。,，]{1,40}(?:: |：)", lines[0])
        starts = typed_item([Span(line)]) or defines or _UNDERLINE.fullmatch(line) or _UNDERLINE.fullmatch(before)
        starts = starts or (_CODE.match(line) and _CODE.match(lines[0]))
        if at and not starts and (full or _goes_on(joined[-1], before, line, longest)):
            joined[-1] += f"\n{line}"
        else:
            joined.append(line)
    blocks = []
    for line, after in zip(joined, [*joined[1:], ""], strict=False):
        text = tidy(line)
        level = heading_level(text)
        if _UNDERLINE.fullmatch(line):
            continue
        if hashes := re.match(r"(#{1,6}) (.*)", text):
            level, text = len(hashes[1]), hashes[2]
        elif _UNDERLINE.fullmatch(after) and len(text) < 100:
            level = 1 if "=" in after else 2
        if not level and (item := typed_item([Span(line)])):
            depth = 1 + min(3, (len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip()) + 2) // 4)
            blocks.append(block_of(BlockKind.ITEM, item[1], level=depth, label=item[0], page=page))
            continue
        if not level and len(joined) == 1 and _length(text) < 50 and not re.search(r"[.!?:;,=。！？：；，]", text):
            level = 2 * (not text[:1].islower() and text[:1].isalpha())
        blocks.append(Block(BlockKind.HEADING if level else BlockKind.PARAGRAPH, text, level, page))
    return blocks
