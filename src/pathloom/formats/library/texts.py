"""Any text, as the Markdown of a resource's body."""

import base64
import binascii
import re
from collections.abc import Iterable, Sequence
from textwrap import wrap

from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.engine.extraction.quoting import as_image, as_line, as_markdown, as_table
from pathloom.engine.graph.checks import MAX_TEXT_LENGTH
from pathloom.formats.documents.content import tidy
from pathloom.formats.documents.pictures import figure_bytes, figure_name

_FRONT_MATTER = re.compile(r"\A---\n(?:\w+:.*\n)(?:.*\n){0,40}?---\n")
_CODE = r"(?s:```.{0,20000}?```)|`[^`\n]{1,500}`"
_CODE_OR_COMMENT = re.compile(
    r"^[ \t>]*(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+).*?(?:^[ \t>]*(?P=fence)|\Z)"
    r"|(?<![`\\])(?P<ticks>`++)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
    r"|(?P<comment>^[ \t]*<!--.*?(?:-->|\Z)|<!--(?:(?!<!--).)*?-->)",
    re.DOTALL | re.MULTILINE,
)
_PICTURE = re.compile(_CODE + r"|!\[([^\]\n]{0,500})\](?:\(<?([^()\n>]*?)>?(?: +\"[^\"\n]*\")?\)|\[[^\]\n]{0,100}\])")


def shown_blocks(document: Document) -> list[Block]:
    """Without the speaker's notes, and with the glossary that reading set apart."""
    terms = (Block(BlockKind.ITEM, f"{each.term}: {each.summary}", 1, each.page) for each in document.glossary)
    return [*(block for block in document.blocks if block.kind is not BlockKind.NOTE), *terms]


def plain_text(block: Block) -> str:
    return "\n".join(filter(None, [block.text, *(" | ".join(row) for row in block.rows)]))


def markdown_of(blocks: Iterable[Block], images: Iterable[str]) -> str:
    """A figure that is not among the `images` leaves its caption."""
    pieces, kept, depth = [], set(images), 0
    for block in blocks:
        is_item = block.kind is BlockKind.ITEM
        gap, depth = "\n" if is_item and depth else "\n\n", min(max(block.level, 1), depth + 1) * is_item
        if piece := _markdown(block, kept, depth):
            pieces += [gap, piece]
    return "".join(pieces).strip()


def tidy_markdown(source: str, title: str) -> tuple[str, dict[str, bytes], int]:
    """As she wrote it, less front matter, comments and title. With the pictures that it held, and how many it lacks."""
    text = _CODE_OR_COMMENT.sub(lambda found: "" if found["comment"] else found[0], _FRONT_MATTER.sub("", source))
    text = text.strip("\n")
    first, _end, rest = text.partition("\n")
    text = rest if rest.strip() and tidy(first.strip("# ")) == title else text
    images: dict[str, bytes] = {}
    lost = 0

    def picture(found: re.Match[str]) -> str:
        nonlocal lost
        if found[1] is None:
            return found[0]
        try:
            data = base64.b64decode((found[2] or "").partition(";base64,")[2])
        except (binascii.Error, ValueError):
            data = b""
        if data and (name := figure_name(data)) and (made := figure_bytes(data)):
            images[name] = made
            return f"![{found[1]}](images/{name})"
        lost += 1
        return found[0][1:] if re.match("https?://", found[2] or "") else found[1]

    return _PICTURE.sub(picture, text).strip("\n").rstrip(), images, lost


def in_parts(markdown: str) -> Sequence[str]:
    """Each within the length that a course allows, cut between paragraphs where there are any."""
    parts: list[list[str]] = [[]]
    length = 0
    for paragraph in markdown.split("\n\n"):
        fits = len(paragraph) <= MAX_TEXT_LENGTH
        for piece in [paragraph] if fits else wrap(paragraph, MAX_TEXT_LENGTH, replace_whitespace=False):
            if length and length + len(piece) > MAX_TEXT_LENGTH:
                parts.append([])
                length = 0
            parts[-1].append(piece)
            length += len(piece) + 2
    return ["\n\n".join(part) for part in parts]


def _markdown(block: Block, images: set[str], depth: int) -> str:
    match block.kind:
        case BlockKind.HEADING:
            return f"{'#' * min(max(block.level, 2), 6)} {as_line(block.text)}"
        case BlockKind.ITEM:
            mark = f"{block.label}." if block.label.isdecimal() else f"- {as_line(block.label)}".strip()
            return f"{'    ' * (depth - 1)}{mark} {_with_bold(block)}"
        case BlockKind.TABLE if block.rows:
            return f"{as_line(block.text)}\n\n{as_table(block.rows)}".strip()
        case BlockKind.FIGURE if block.image in images:
            return as_image(block.image, block.text)
        case BlockKind.CODE:
            fence = "`" * max(3, 1 + max(map(len, re.findall("`+", block.text)), default=0))
            return f"{fence}\n{block.text}\n{fence}"
    clock = "" if block.seconds is None else f"*{block.seconds // 60}:{block.seconds % 60:02}* "
    return clock + _with_bold(block)


def _with_bold(block: Block) -> str:
    text = as_markdown(block.text)
    terms = [re.escape(term) for term in block.strong[:20] if term[0].isalnum() and term[-1].isalnum()]
    if not terms or "$$" in text:
        return text
    return re.sub(rf"(?<![A-Za-z])(?:{'|'.join(terms)})(?![A-Za-z])", r"**\g<0>**", text)
