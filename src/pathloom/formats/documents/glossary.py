"""Takes a document's glossary out of its blocks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pathloom.engine.extraction.language import CHINESE, ENGLISH, has_chinese, split_sentences
from pathloom.engine.extraction.material import Block, BlockKind, Entry
from pathloom.formats.documents.content import DEFINITION, size_of

MAX_TERM_WORDS, MAX_TERM_HAN = 7, 16
MIN_SHARE = 0.6  # of a section's text that must be entries, or it is prose under a glossary's heading

_HEADING = re.compile(
    r"(?:(?:appendix|chapter|unit|lesson|week) \w{1,3}|附录 ?\w?|第.{1,3}[章课节]|[一二三四五六七八九十]+、)?[\W\d]*"
    r"(?:(?:chapter |unit )?glossary(?: of [\w ]{1,30})?|(?:key|important|new) (?:terms?|vocabulary|definitions|words)"
    r"(?: (?:and|&) (?:concepts|definitions))?|vocabulary(?: list)?|definitions|terminology"
    r"|terms (?:and definitions|to know)"
    r"|(?:本[章课节])?(?:(?:关键|重要|主要|核心|常用)?(?:术语|词汇)(?:表|解释|[和与]定义)?|名词解释|关键词))"
    r"\W*(?:glossary|cont(?:inued|'d|’d)?|续)?[\W\d]*",
    re.IGNORECASE,
)
_TERM_COLUMN = re.compile(
    r"(?:key )?(?:term|word|concept)s?|vocabulary|(?:关键|中文)?(?:术语|名词|概念|词汇|词语)", re.I
)
_MEANING_COLUMN = re.compile(r"(?:definition|meaning|explanation)s?|what it means|定义|解释|释义|含义", re.I)
_OTHER_LANGUAGE = re.compile(r"english|chinese|英文(?:名称?)?|英语|中文", re.I)
_SEPARATOR = re.compile(r"\s*(?::\s|：|—+|\s[-–=]{1,2}\s)\s*")
_BRACKET = re.compile(r"\s*[(（]([^()（）]+)[)）]$")
_CLAUSE = re.compile(r"[。！？，.!?]$|[，。]|\b(?:is|are|was|were|we|you)\b|^(?:Note|Example|Source|Hint|See)\b")


def split_glossary(blocks: Sequence[Block], source: str) -> tuple[list[Block], list[Entry]]:
    """The blocks that stay, and the entries."""
    taken: dict[int, list[Entry]] = {}
    for at, block in enumerate(blocks):
        if at not in taken and _is_title(block):
            end = _section_end(blocks, at)
            if found := _section(blocks, range(at + 1, end)):
                taken |= found | {at: []}
        elif at not in taken and (entries := _anywhere(block)):
            taken[at] = entries
    kept = [_as_item(block) for at, block in enumerate(blocks) if at not in taken]
    return kept, [replace(entry, source=source) for at in sorted(taken) for entry in taken[at]]


def entries_of(blocks: Sequence[Block], source: str) -> list[Entry]:
    """For a file that is said to be a glossary, and so needs no heading."""
    found = _section(blocks, range(len(blocks)), min_share=0)
    return [replace(entry, source=source) for at in sorted(found) for entry in found[at]]


def _is_title(block: Block) -> bool:
    return block.kind in (BlockKind.HEADING, BlockKind.PARAGRAPH) and bool(
        len(block.text) < 60 and _HEADING.fullmatch(block.text)
    )


def _section_end(blocks: Sequence[Block], start: int) -> int:
    rank = blocks[start].level or 99
    for at in range(start + 1, len(blocks)):
        block = blocks[at]
        if _is_title(block) or (block.kind is BlockKind.HEADING and block.level <= rank and len(block.text) > 1):
            return at
    return len(blocks)


def _section(blocks: Sequence[Block], places: range, min_share: float = MIN_SHARE) -> dict[int, list[Entry]]:
    found: dict[int, list[Entry]] = {}
    for at in places:
        block = blocks[at]
        after = blocks[at + 1] if at + 1 in places else None
        if at in found or block.kind in (BlockKind.FIGURE, BlockKind.NOTE, BlockKind.CODE):
            continue
        if len(block.text) == 1 and block.text.isascii():  # the letter above an alphabetical group
            found[at] = []
        elif entries := _anywhere(block) or _rows(block, 0, 1, first=0) or _inline(block):
            found[at] = entries
        elif _is_term(block.text) and after and _explains(after, block):
            found |= {at: [_entry(block.text, after.text, block.page)], at + 1: []}
        elif block.kind is not BlockKind.HEADING and (terms := _listed(block)):
            found[at] = [_entry(term, "", block.page) for term in terms]
    sizes = {at: size_of(blocks[at]) for at in places if blocks[at].kind not in (BlockKind.FIGURE, BlockKind.NOTE)}
    return (
        found if any(found.values()) and sum(map(sizes.__getitem__, found)) >= min_share * sum(sizes.values()) else {}
    )


def _anywhere(block: Block) -> list[Entry]:
    """A definition list, or a table whose header says that it defines terms."""
    if block.level == DEFINITION:
        return [_entry(block.label, block.text, block.page)] if _is_term(block.label) else []
    header = block.rows[0] if block.rows else ()
    term, meaning, other = (
        next((at for at, cell in enumerate(header) if pattern.fullmatch(cell)), None)
        for pattern in (_TERM_COLUMN, _MEANING_COLUMN, _OTHER_LANGUAGE)
    )
    return [] if term is None or meaning is None else _rows(block, term, meaning, first=1, other=other)


def _rows(block: Block, term: int, meaning: int, *, first: int, other: int | None = None) -> list[Entry]:
    rows = [row for row in block.rows[first:] if len(row) > meaning and row[term]]
    if not rows or (not first and len(rows[0]) != 2) or sum(_is_term(row[term]) for row in rows) < 0.8 * len(rows):
        return []
    if not first and (_TERM_COLUMN.fullmatch(rows[0][0]) or _OTHER_LANGUAGE.fullmatch(rows[0][1])):
        rows = rows[1:]
    names = (f"{row[term]} ({row[other]})" if other is not None and row[other] else row[term] for row in rows)
    return [_entry(name, row[meaning], block.page) for name, row in zip(names, rows, strict=True)]


def _inline(block: Block) -> list[Entry]:
    """A term, and then its definition after a colon or a dash, or after the end of the bold."""
    if block.kind not in (BlockKind.PARAGRAPH, BlockKind.ITEM) or len(split_sentences(block.text)) > 4:
        return []
    parts = _SEPARATOR.split(block.text, maxsplit=1)
    if block.strong and block.text.startswith(block.strong[0]):
        lead = re.match(rf"({re.escape(block.strong[0])}(?:\s*[(（][^()（）]+[)）](?=\s*[:：—–]))?)(.*)", block.text)
        # "Data are the values…" is a sentence, which the extractor reads better than a glossary would.
        if lead and not re.match(r"\s*(?:(?:is|are|refers?|means?)\b|是|指)|[a-z,]", lead[2]):
            parts = [lead[1], lead[2].lstrip(" :：—–-.")]
    return [_entry(parts[0], parts[1], block.page)] if len(parts) == 2 and parts[1] and _is_term(parts[0]) else []


def _explains(block: Block, term: Block) -> bool:
    set_apart = term.kind is BlockKind.HEADING or term.strong == (term.text,) or block.level > term.level > 0
    fits = block.kind in (BlockKind.PARAGRAPH, BlockKind.ITEM) and len(split_sentences(block.text)) <= 4
    return fits and block.strong != (block.text,) and (set_apart or not (_listed(block) or _inline(block)))


def _listed(block: Block) -> list[str]:
    """Terms without definitions: one to an item, or several with commas."""
    terms = [term.strip() for term in re.split(r"[,;，；、](?![^(（]*[)）])", block.text[:2000]) if term.strip()]
    brief = all(_is_term(term) and len(_BRACKET.sub("", term).split()) <= 4 for term in terms)
    return terms if brief and len(terms) != 2 else []


def _is_term(text: str) -> bool:
    name = _BRACKET.sub("", text[:200]).rstrip(":： ")
    short = len(re.findall(r"[\u4e00-\u9fff]", name)) <= MAX_TERM_HAN and len(name.split()) <= MAX_TERM_WORDS
    return short and 1 < len(name.encode()) < 80 and any(map(str.isalpha, name)) and not _CLAUSE.search(name)


def _entry(term: str, summary: str, page: int) -> Entry:
    term = term.rstrip(":： ")
    bracket = _BRACKET.search(term)
    if not bracket or not bracket.start():
        return Entry(term, summary, page=page)
    term, other = term[: bracket.start()], re.sub(r"^(?:(?:also called|also|or),? |又称|也称|简称)", "", bracket[1])
    if has_chinese(other) != has_chinese(term) and not other.isupper():
        return Entry(term, summary, translations={CHINESE if has_chinese(other) else ENGLISH: other}, page=page)
    return Entry(term, summary, aliases=(other,), page=page)


def _as_item(block: Block) -> Block:
    if block.level != DEFINITION:
        return block
    joint = " " if block.label.endswith(("?", ":", "？", "：")) else ": "
    return replace(block, text=f"{block.label}{joint}{block.text}", level=1, label="")
