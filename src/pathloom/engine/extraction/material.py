"""What a teacher brings, whatever format it came in. All text is plain; a formula stands between $$ and $$."""

from dataclasses import dataclass, field
from enum import StrEnum


class BlockKind(StrEnum):
    HEADING = "heading"  # a slide's title too
    PARAGRAPH = "paragraph"
    ITEM = "item"  # of a list, or a slide's bullet
    TABLE = "table"
    FIGURE = "figure"  # its text is the caption or description
    NOTE = "note"  # a speaker's
    CODE = "code"


@dataclass(frozen=True)
class Block:
    kind: BlockKind
    text: str = ""
    level: int = 0  # a heading's rank or an item's depth, from 1
    page: int = 0  # or slide, from 1; 0 where a file has no pages
    strong: tuple[str, ...] = ()  # what the author set in bold, or marked as a defined term
    italic: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()  # a table's, its header first
    image: str = ""  # a figure's name under the course's images/
    label: str = ""  # an item's number as printed, such as "2.1"
    seconds: int | None = None  # into a recording


@dataclass(frozen=True)
class Entry:
    """A term from a glossary, an encyclopedia or an existing graph."""

    term: str
    summary: str = ""
    aliases: tuple[str, ...] = ()
    translations: dict[str, str] = field(default_factory=dict)  # of the term, by language code
    subject: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    source: str = ""  # the file's name
    page: int = 0


@dataclass(frozen=True)
class Triple:
    """A statement of an existing graph, in its own words: terms, and a relation such as "broader" or "requires"."""

    head: str
    relation: str
    tail: str
    qualifiers: dict[str, str] = field(default_factory=dict)
    source: str = ""


@dataclass(frozen=True)
class Knowledge:
    entries: tuple[Entry, ...] = ()
    triples: tuple[Triple, ...] = ()


@dataclass(frozen=True)
class Document:
    name: str  # the file's, unique among a course's
    title: str
    blocks: tuple[Block, ...]  # in reading order, without the glossary's entries
    glossary: tuple[Entry, ...] = ()
    slides: bool = False
    page_images: dict[int, str] = field(default_factory=dict)  # each slide's picture, named as a figure's is
    subject: str = ""  # where the teacher gave one
