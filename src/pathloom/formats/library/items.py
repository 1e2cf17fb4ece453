"""One file that a teacher adds, read as what it is. The heavy readers are loaded when they are needed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.errors import InputError
from pathloom.formats.decoding import decode_text
from pathloom.formats.documents.kinds import SUFFIXES, Kind, kind_of, read_head, suffix_of
from pathloom.formats.documents.reading import read_document, read_images
from pathloom.formats.library.decks import DECK, Slide, write_deck
from pathloom.formats.library.pictures import read_picture
from pathloom.formats.library.texts import markdown_of, plain_text, shown_blocks, tidy_markdown
from pathloom.formats.library.videos import read_video
from pathloom.formats.questions.reading import holds_questions
from pathloom.translation import gettext as _

WORDS_A_MINUTE = 200
DOWNLOADS = (".xlsx", ".ods", ".csv", ".tsv")  # taken only where she names the file, since they may hold marks


@dataclass(frozen=True)
class Item:
    """A text has a `body`. Anything else has a `file` to keep, under a name with this `suffix`."""

    title: str
    body: str = ""
    images: dict[str, bytes] = field(default_factory=dict)
    file: Path | None = None
    suffix: str = ""
    minutes: int = 0
    blocks: Sequence[Block] = ()
    notes: Sequence[str] = ()


def read_item(path: Path, name: str, scratch: Path, *, named: bool = False) -> Item:
    """What has to be made is written into the folder `scratch`. Raises InputError with the cause."""
    if video := read_video(path, name):
        minutes = whole_minutes(video.seconds / 60)
        return Item(title_of(name), file=path, suffix=video.suffix, minutes=minutes, notes=video.notes)
    if picture := read_picture(path, name):
        (scratch / "picture").write_bytes(picture[0])
        return Item(title_of(name), file=scratch / "picture", suffix=picture[1])
    if named and suffix_of(name) in DOWNLOADS:
        return Item(title_of(name), file=path, suffix=suffix_of(name))
    if SUFFIXES.get(suffix_of(name), Kind.TEXT) is Kind.TEXT and holds_questions(path, name):
        message = _("%(file)s is a question bank, which holds answers. Add it in the studio.")
        raise InputError(message % {"file": name})
    if suffix_of(name) not in SUFFIXES and not read_head(path, name).startswith((b"%PDF-", b"PK\x03\x04")):
        message = _("%(file)s is not a text, PDF, Word or PowerPoint file, a picture or a video.")
        raise InputError(message % {"file": name})
    kind = kind_of(path, name)
    if kind is Kind.PDF:
        return _pdf(path, name)
    document, notes = read_document(path, name)
    return _deck(path, document, notes, scratch) if kind is Kind.PPTX else _text(path, document, notes, kind)


def title_of(name: str) -> str:
    stem = PurePosixPath(unquote(name).replace("\\", "/")).stem
    words = " ".join(re.sub(r"[_+]|(?<=\w\w)-(?=\w\w)" if " " not in stem else "_", " ", stem).split())
    words = "".join(filter(str.isprintable, words))
    return (words[:1].upper() + words[1:] if words.islower() else words) or _("Untitled")


def whole_minutes(minutes: float) -> int:
    return max(1, round(minutes)) if minutes > 0 else 0


def reading_minutes(blocks: Sequence[Block]) -> int:
    """Two Chinese characters count as a word."""
    words = sum(len(re.findall(r"[\u3400-\u9fff]{1,2}|[^\W\u3400-\u9fff]+", plain_text(each))) for each in blocks)
    return whole_minutes(words / WORDS_A_MINUTE)


def _title(document: Document) -> str:
    from_name = re.sub(r"[_\s]+", " ", PurePosixPath(document.name).stem)
    return title_of(document.name) if document.title == from_name else document.title


def _pdf(path: Path, name: str) -> Item:
    from pathloom.formats.documents.pdf.source import open_pdf

    with open_pdf(path, name):  # refuses one that is damaged or locked
        pass
    try:
        document, _notes = read_document(path, name)
    except InputError:
        note = _("Its text cannot be read, as with a scan, so students find it by its title, summary and keywords.")
        return Item(title_of(name), file=path, suffix=".pdf", notes=[note])
    blocks = shown_blocks(document)
    return Item(_title(document), file=path, suffix=".pdf", minutes=reading_minutes(blocks), blocks=blocks)


def _deck(path: Path, document: Document, notes: list[str], scratch: Path) -> Item:
    blocks = shown_blocks(document)
    drawn = read_images(path, document.name, set(document.page_images.values()))
    pictures = {page: drawn[image] for page, image in document.page_images.items() if image in drawn}
    lines: dict[int, list[str]] = {page: [] for page in sorted(pictures)}
    for block in blocks:
        lines.get(block.page, []).extend(plain_text(block).splitlines())
    write_deck(scratch / "deck", _title(document), [Slide(page, tuple(own)) for page, own in lines.items()], pictures)
    if any(block.kind is BlockKind.NOTE for block in document.blocks):
        notes.append(_("Students get the slides without the speaker's notes."))
    minutes = reading_minutes(blocks)
    return Item(_title(document), file=scratch / "deck", suffix=DECK, minutes=minutes, blocks=blocks, notes=notes)


def _text(path: Path, document: Document, notes: list[str], kind: Kind) -> Item:
    title, blocks = _title(document), shown_blocks(document)
    if kind is Kind.MARKDOWN:
        body, images, lost = tidy_markdown(decode_text(path.read_bytes(), document.name), title)
        if lost:
            notes.append(_("Pictures that it lacks: %(count)d. Zip it together with them.") % {"count": lost})
    else:
        images = read_images(path, document.name, {block.image for block in blocks if block.image})
        titled = blocks[1:] and blocks[0].kind is BlockKind.HEADING and blocks[0].text == title
        body = markdown_of(blocks[1:] if titled else blocks, images)
    return Item(title, body, images, minutes=reading_minutes(blocks), blocks=blocks, notes=notes)
