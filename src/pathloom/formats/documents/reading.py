"""The one reader of material, whatever its format."""

import hashlib
import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from pathloom.engine.extraction.material import Block, BlockKind, Document
from pathloom.errors import InputError
from pathloom.formats.decoding import decode_text
from pathloom.formats.documents.content import CAPTION, Content, size_of
from pathloom.formats.documents.glossary import split_glossary
from pathloom.formats.documents.html import declared_encoding, read_html
from pathloom.formats.documents.kinds import Kind, kind_of
from pathloom.formats.documents.markdown import read_markdown
from pathloom.formats.documents.subtitles import TIMING, read_subtitles
from pathloom.formats.documents.text import read_text
from pathloom.translation import gettext as _

MAX_CHARACTERS = 20_000_000
MAX_TITLE = 150


def read_document(path: Path, name: str) -> tuple[Document, list[str]]:
    """With notes on what was left out. `name` stands for the file in messages. Raises InputError with the cause."""
    content = _read(path, name, kind_of(path, name))
    return _document(content, name), content.notes


def read_images(path: Path, name: str, wanted: Collection[str]) -> dict[str, bytes]:
    """Figures and slides, by their names in the document. A name that is not this file's is passed over."""
    if not wanted:
        return {}
    kind = kind_of(path, name)
    if kind is Kind.PDF:
        from pathloom.formats.documents.pdf.images import pdf_images

        return pdf_images(path, name, _digest(path), wanted)
    makers = _read(path, name, kind).images
    return {image: data for image in wanted if image in makers and (data := makers[image]())}


def read_page(markup: str, name: str) -> Document:
    """A page that has no file of its own, and so no images."""
    content = read_html(markup)
    content.blocks = [replace(block, image="") for block in content.blocks]
    return _document(content, name)


def _read(path: Path, name: str, kind: Kind) -> Content:
    # These readers are loaded late, since their libraries would weigh on a web worker.
    if kind is Kind.PDF:
        from pathloom.formats.documents.pdf.reading import read_pdf

        return read_pdf(path, name, _digest(path))
    if kind is Kind.DOCX:
        from pathloom.formats.documents.office.word import read_word

        return read_word(path, name)
    if kind is Kind.PPTX:
        from pathloom.formats.documents.office.slides import read_slides

        return read_slides(path, name, _digest(path))
    data = path.read_bytes()
    if kind is Kind.HTML:
        return read_html(declared_encoding(data) or decode_text(data, name))
    text = decode_text(data, name)
    if kind is Kind.MARKDOWN:
        return read_markdown(text)
    if TIMING.search(text, 0, 300 if kind is Kind.TEXT else len(text)):
        return read_subtitles(text)
    if kind is Kind.SUBTITLES:
        raise InputError(_("%(file)s has no line of times, such as 00:00:01,000 --> 00:00:04,000.") % {"file": name})
    return read_text(text)


def _document(content: Content, name: str) -> Document:
    blocks = _with_captions(
        [block for block in content.blocks if block.text or block.rows or block.image or block.label]
    )
    size = sum(map(size_of, blocks))
    if not size:
        raise InputError(_("%(file)s holds no text.") % {"file": name})
    if size > MAX_CHARACTERS:
        message = _("%(file)s has more than the limit of %(limit)d million characters. Split it.")
        raise InputError(message % {"file": name, "limit": MAX_CHARACTERS // 10**6})
    title = _title(blocks, content) or re.sub(r"[_\s]+", " ", PurePosixPath(name).stem)
    blocks, glossary = split_glossary(blocks, name)
    return Document(name, title[:MAX_TITLE], tuple(blocks), tuple(glossary), content.slides, content.page_images)


def _title(blocks: Sequence[Block], content: Content) -> str:
    """The opening heading if it stands above all others, since a file's properties are often a template's."""
    headings = [block for block in blocks if block.kind is BlockKind.HEADING]
    if not headings or headings[0] not in blocks[:5]:
        return content.title
    first = headings[0]
    alone = all(other.level > first.level for other in headings[1:])
    if content.slides or (alone and first.level == 1):
        return first.text
    return content.title or (first.text if alone or list(blocks[:2]) == headings[:2] else "")


def _with_captions(blocks: Sequence[Block]) -> list[Block]:
    """Joins "Figure 2.1 …" to the picture beside it, and "Table 2.1 …" to its table."""
    joined: list[Block] = []
    for block in blocks:
        both = joined and joined[-1].page == block.page
        if both and (one := _captioned(joined[-1], block) or _captioned(block, joined[-1])):
            joined[-1] = one
        else:
            joined.append(block)
    return joined


def _captioned(subject: Block, caption: Block) -> Block | None:
    found = caption.kind is BlockKind.PARAGRAPH and CAPTION.match(caption.text)
    if not found or CAPTION.match(subject.text):
        return None
    if subject.kind is not (BlockKind.FIGURE if found["figure"] else BlockKind.TABLE):
        return None
    return replace(subject, text=caption.text)


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:16]
