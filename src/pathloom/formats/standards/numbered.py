"""Standards in a document: numbered statements under headings, in English or Chinese."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pathloom.engine.course import CrossLink, Standard
from pathloom.engine.extraction.language import has_chinese
from pathloom.engine.extraction.levels import level_of
from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.formats.standards.grades import grades_in_title
from pathloom.formats.standards.table import layout_of, read_statements

_NUMBER = re.compile(
    r"(?:(?:Standard|Outcome|Objective|LO)\s+)?(?:"
    r"(?P<bracketed>[(（](?:\d{1,2}|[a-z]|[ivx]{2,4}|[一二三四五六七八九十]{1,2})[)）]|[①-⑳])\s*"
    r"|(?P<code>(?=[\w.-]*\d)(?:[A-Z][A-Za-z]*[.-]?|\d{1,2}[.-](?=[A-Z\d]))[A-Za-z\d]+(?:[.-][A-Za-z\d]+)*|[A-Z]\d)"
    r"(?:[.:：)、．]?(?:\s+[-–—:]?\s*|$)|[.:：)、．]?(?=[\u4e00-\u9fff]))"
    r"|(?P<plain>\d{1,3}|[A-Za-z]|[ivx]{2,4}|[IVX]{2,4}|[一二三四五六七八九十]{1,2})(?:[.):]\s+|[、．）]\s*|\.(?=[\u4e00-\u9fff]))"
    r")"
)
_BARE = re.compile(r"(\d{1,2})\s+")  # a number only if the next line's code goes on from it
_DOTTED = re.compile(r"(?<=\s)\d{1,2}(?:\.\d{1,2})+(?=\s+[A-Z\u4e00-\u9fff])")
_NOTE = re.compile(r"\[((?:Clarification|Assessment Boundary)[^\[\]]*)\]")
_REFERENCE = re.compile(r"[(（\[](?:see(?: also)?|links? to|related(?: to)?|参见|见):?\s*([^()（）\[\]]+)[)）\]]", re.I)
_CODES = re.compile(r"[A-Za-z\d]+(?:[.-][A-Za-z\d]+)+")
_HEADING, _PLAIN = 0, 10  # ranks: any heading stands above any paragraph


@dataclass(frozen=True)
class _Open:
    """Something that later lines may stand under."""

    key: str
    rank: int
    shape: str  # of its number: lines of one shape are siblings
    code: str
    is_title: bool


def read_numbered(document: Document) -> list[Standard]:
    """With keys of the document's own, for `finish`. Headings with no statement under them are dropped."""
    read: dict[str, Standard] = {}
    statements: list[str] = []
    above: list[_Open] = []
    lines = list(_lines(document))
    for block, after in zip(lines, [*lines[1:], Block(BlockKind.HEADING)], strict=False):
        key = str(len(read))
        if block.kind is BlockKind.TABLE:
            parent = next((each.key for each in reversed(above) if each.rank < _PLAIN), "")
            for each in _in_table(block):
                own = replace(each, key=f"{key} {each.key}", parent=f"{key} {each.parent}" if each.parent else parent)
                read[own.key] = own
                statements.append(own.key)
            continue
        number, text = _split(block)
        following = _split(after)[0]
        if not number and (bare := _BARE.match(text)) and _extends(following, bare[1]):
            number, text = bare[1], text[bare.end() :]
        is_heading = block.kind is BlockKind.HEADING
        if not text or not (is_heading or number or (block.kind is BlockKind.ITEM and level_of(text))):
            continue
        shape = _shape(number) if number else f"•{block.level}"
        rank = _HEADING + block.level if is_heading else _PLAIN
        rank = _close_by_code(above, rank, shape, number) or _close(above, rank, shape, number)
        code = _full_code(number, above[-1].code if above else "")
        standard = _statement(key, text, code, above[-1].key if above else "")
        titular = is_heading or (len(text) < 40 and not level_of(text))
        read[key] = replace(standard, grades=grades_in_title(text) if titular else ())
        above.append(_Open(key, rank, shape, code, titular))
        # A line without a full stop looks like a heading. With a number, and no prose under it, it is a statement.
        heads_prose = after.kind is not BlockKind.HEADING and not following
        if not is_heading or (number and (level_of(text) or (_is_whole(number) and not heads_prose))):
            statements.append(key)
    wanted: set[str] = set()
    for key in statements:
        while key and key not in wanted:
            wanted.add(key)
            key = read[key].parent
    return [each for each in read.values() if each.key in wanted]


def title_of(document: Document) -> str:
    """A statement that was taken for the only heading is no title."""
    found = _NUMBER.match(document.title)
    return "" if found and _is_whole(found["code"] or "") and document.title[0].isdigit() else document.title


def _lines(document: Document) -> Iterator[Block]:
    """A number alone on its line belongs to the next, and a table without a header is read as lines."""
    waiting = ""
    for block in document.blocks:
        if block.kind is BlockKind.TABLE and not _in_table(block):
            yield from (Block(BlockKind.PARAGRAPH, " ".join(filter(None, row))) for row in block.rows)
        elif block.kind is BlockKind.TABLE:
            yield block
        elif block.kind in (BlockKind.HEADING, BlockKind.PARAGRAPH, BlockKind.ITEM):
            for at, text in enumerate(_statements_in(block.text, block.label)):
                line = replace(block, text=f"{waiting} {text}".strip(), label="" if at else block.label)
                waiting = text if _NUMBER.fullmatch(text) else ""
                if not waiting:
                    yield line


def _statements_in(text: str, label: str) -> list[str]:
    """Lines that were typed with no blank one between them arrive as one paragraph."""
    ends = re.finditer(r"[。；：]\s*|[.;:\]]\s+|\n\s*", text)
    first = _NUMBER.match(text)
    starts = [0]
    for end in ends:
        found = _NUMBER.match(text, end.end())
        if found and end.start() >= (first.end() if first else 0) and not text.endswith(("e.g", "i.e"), 0, end.start()):
            following = text[found.end() : found.end() + 1]
            if following.isupper() or has_chinese(following) or "\n" in end[0]:
                starts.append(end.end())
    last = (first["code"] or first["plain"] or "") if first else label
    for found in _DOTTED.finditer(text) if last else ():  # with no full stop between them, only the count tells
        stem, _dot, end_number = found[0].rpartition(".")
        if found.start() in starts or last == (stem if end_number == "1" else f"{stem}.{int(end_number) - 1}"):
            starts.append(found.start())
            last = found[0]
    starts = sorted(set(starts))
    return [" ".join(text[start:end].split()) for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]


def _in_table(block: Block) -> list[Standard]:
    if len(block.rows) < 2:
        return []
    header = block.rows[0]
    rows = [(at, [*row, *[""] * len(header)]) for at, row in enumerate(block.rows[1:])]
    layout = layout_of(header, rows)
    return read_statements(header, rows, layout)[0] if layout else []


def _split(block: Block) -> tuple[str, str]:
    """The number and the text. A list's own number gives way to a code in the text."""
    found = _NUMBER.match(block.text)
    if found and (found["code"] or not block.label):
        return found["bracketed"] or found["code"] or found["plain"], block.text[found.end() :].strip()
    return block.label.rstrip(".、．") if any(map(str.isalnum, block.label)) else "", block.text


def _shape(number: str) -> str:
    for pattern, mark in (("[a-z]+", "a"), ("[A-Z]+", "A"), (r"\d+", "1"), ("[①-⑳]", "①"), ("[一-龥]+", "一")):
        number = re.sub(pattern, mark, number)
    return number.replace("（", "(").replace("）", ")")


def _extends(number: str, code: str) -> bool:
    return bool(code) and number.startswith((f"{code}.", f"{code}-"))


def _close_by_code(above: list[_Open], rank: int, shape: str, number: str) -> int:
    """2.10 stands under 2 and beside 2.9, however each is set. Returns its rank, or 0 if no code tells."""
    for at in reversed(range(len(above) if _is_whole(number) else 0)):
        other = above[at]
        beside = other.shape == shape and other.code.rpartition(".")[0] == number.rpartition(".")[0] != ""
        if beside or _extends(number, other.code):
            del above[at if beside else at + 1 :]
            return other.rank if beside else max(rank, min(other.rank + 1, _PLAIN))
    return 0


def _close(above: list[_Open], rank: int, shape: str, number: str) -> int:
    """Leaves open only what this line stands under, and returns its rank."""
    if rank < _PLAIN:
        while above and above[-1].rank >= rank:
            above.pop()
        return rank
    sibling = next((at for at, each in enumerate(above) if _is_peer(each, shape)), len(above))
    del above[sibling:]
    # A whole code stands under no other statement, unless it goes on from that one's. A bullet holds only bullets.
    while above and above[-1].rank == _PLAIN and number:
        other = above[-1]
        strangers = _is_whole(number) and not number.startswith(other.code)
        strangers = strangers and (_is_whole(other.code) or not other.is_title)
        if not strangers and not other.shape.startswith("•"):
            break
        above.pop()
    return rank


def _is_peer(other: _Open, shape: str) -> bool:
    return other.shape == shape and (other.rank == _PLAIN or _is_whole(shape))


def _is_whole(number: str) -> bool:
    return bool(re.search(r"\w[.-]\w|[A-Z]\d", number))


def _full_code(number: str, parent: str) -> str:
    """Item (2) under 1.3 is 1.3(2), and item a is 1.3.a."""
    if not number or _is_whole(number) or not parent:
        return number
    return parent + number if not number[0].isalnum() or number[0] in "①②③④⑤⑥⑦⑧⑨⑩" else f"{parent}.{number}"


def _statement(key: str, text: str, code: str, parent: str) -> Standard:
    cited = [(found[0], _CODES.findall(found[1])) for found in _REFERENCE.finditer(text)]
    links = tuple(CrossLink("isRelatedTo", target) for _words, targets in cited for target in targets)
    notes = "\n".join(_NOTE.findall(text))
    for words, targets in cited:
        text = text.replace(words, "") if targets else text
    text = re.sub(r" (?=[.。]$)", "", " ".join(_NOTE.sub("", text).split()))
    return Standard(key, text or notes or code, code, parent=parent, links=links, notes=notes)
