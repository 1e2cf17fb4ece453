"""What a reader makes of a file, and how styled text becomes a block."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.translation import comma_list

WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"  # Chinese characters and their punctuation
MAX_MARKED = 100  # characters; a longer stretch of bold is a warning or a quotation, not a term

_INVISIBLE = re.compile(
    r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ue000-\uf8ff\ufeff\ufffe\uffff\ud800-\udfff]"
)
# Ligatures, and the radicals that a PDF's font may give in place of the characters that look the same.
_LOOKALIKE = re.compile(r"[\ufb00-\ufb06\u2e80-\u2fdf]")
_SIMPLIFIED_RADICALS = str.maketrans(
    "⺠⻄⻅⻆⻉⻋⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻬⻮⻰⻳", "民西见角贝车长门青韦页风飞食马骨鬼鱼鸟卤麦黄齐齿龙龟"
)
_WIDE_BREAK = re.compile(rf"(?<=[{WIDE}]) ?\n ?(?=[{WIDE}“”])|(?<=[“”]) ?\n ?(?=[{WIDE}])")
_ENDS = ' .,;:!?"“”‘’—–-。，；：！？、'
_ITEM = re.compile(
    r"(?:[•◦▪▫■□●○◆◇►▶➢➤✓✔❖‣⁃·§\ue000-\uf8ff]\s*|[-–*+]\s+"
    r"|(?P<label>(?:\d{1,3}(?:\.\d{1,3})*[.)]|\d{1,2}(?:\.\d{1,2})+(?=\s+[^a-z\d\s])|[a-z][.)]|[A-Z]\)"
    r"|\((?:\d{1,3}|[a-z]|[ivx]{1,4})\))(?=\s)"
    r"|\d{1,3}(?:[、．）]|\.(?=[\u4e00-\u9fff]))(?!\d)|（[\d一二三四五六七八九十]{1,3}）|[一二三四五六七八九十]{1,3}、|[①-⑳])\s*)(?=\S)"
)
CAPTION = re.compile(
    r"(?:(?P<figure>Fig(?:ure|\.)|FIGURE|图)|Table|TABLE|表) ?\d+(?:[.\-–]\d+)*(?![.\-–]?\d|,| [a-z]|[所中是给显展])"
)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


@dataclass
class Content:
    """A definition list's entry is an item with the level `DEFINITION`, and its term as `label`."""

    blocks: list[Block] = field(default_factory=list)
    title: str = ""
    notes: list[str] = field(default_factory=list)
    slides: bool = False
    page_images: dict[int, str] = field(default_factory=dict)
    images: dict[str, Callable[[], bytes | None]] = field(default_factory=dict)  # made only when they are wanted


DEFINITION = -1


def tidy(text: str) -> str:
    """On one line. Chinese takes no space where a line was broken."""
    text = _INVISIBLE.sub("", text)
    if not text.isascii():
        text = _LOOKALIKE.sub(
            lambda found: unicodedata.normalize("NFKC", found[0]).translate(_SIMPLIFIED_RADICALS), text
        )
        text = _WIDE_BREAK.sub("", re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFC", text)))
    return " ".join(text.split())


def plain(spans: Iterable[Span]) -> str:
    return tidy("".join(span.text for span in spans))


def block_of(kind: BlockKind, spans: Sequence[Span], **fields: Any) -> Block:
    if kind is BlockKind.HEADING:
        return Block(kind, plain(spans), **fields)
    return Block(kind, plain(spans), strong=marked(spans, "bold"), italic=marked(spans, "italic"), **fields)


def marked(spans: Sequence[Span], style: str) -> tuple[str, ...]:
    """The stretches in a style. A space between two of them does not part them."""
    styled, last = [], False
    for span in spans:
        last = getattr(span, style) if span.text.strip() else last and "\t" not in span.text
        styled.append((last, span))
    stretches = (plain(span for _on, span in run) for on, run in groupby(styled, key=lambda each: each[0]) if on)
    trimmed = (text.strip(_ENDS) for text in stretches)
    return tuple(dict.fromkeys(text for text in trimmed if len(text) <= MAX_MARKED and any(map(str.isalpha, text))))


def table_of(rows: Iterable[Sequence[Sequence[Span]]], **fields: Any) -> Block:
    """Rows are made equally long, and empty ones dropped."""
    kept = [row for row in rows if any(plain(cell) for cell in row)]
    width = max(map(len, kept), default=0)
    texts = tuple((*map(plain, row), *[""] * (width - len(row))) for row in kept)
    strong = dict.fromkeys(text for row in kept[1:] for cell in row for text in marked(cell, "bold"))
    return Block(BlockKind.TABLE, rows=texts, strong=tuple(strong), **fields)


def size_of(block: Block) -> int:
    """In characters."""
    return len(block.text) + len(block.label) + sum(len(cell) for row in block.rows for cell in row)


def typed_item(spans: Sequence[Span]) -> tuple[str, list[Span]] | None:
    """The number and the rest of a line that starts with a typed bullet or number."""
    text = "".join(span.text for span in spans)
    found = _ITEM.match(text, len(text) - len(text.lstrip()))
    if not found:
        return None
    rest, cut = [], found.end()
    for span in spans:
        if cut < len(span.text):
            rest.append(span._replace(text=span.text[max(cut, 0) :]))
        cut -= len(span.text)
    return bare_label(found["label"] or ""), rest


def bare_label(printed: str) -> str:
    return printed.strip(" \t.()（）、．")


def list_pages(numbers: Sequence[int]) -> str:
    """With each run of pages as its first and last."""
    runs = [
        [number for _at, number in run] for _gap, run in groupby(enumerate(numbers), lambda each: each[1] - each[0])
    ]
    return comma_list(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs[:20]) + (
        ", …" if runs[20:] else ""
    )
