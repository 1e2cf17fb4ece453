"""A PDF as prose or as slides."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from itertools import groupby, islice
from pathlib import Path

import pypdfium2 as pdfium

from pathloom.errors import InputError
from pathloom.formats.documents.content import Content, list_pages, size_of, tidy
from pathloom.formats.documents.kinds import damaged
from pathloom.formats.documents.pdf import blocks
from pathloom.formats.documents.pdf.columns import arrange
from pathloom.formats.documents.pdf.geometry import Line, usual_size
from pathloom.formats.documents.pdf.images import find_figures
from pathloom.formats.documents.pdf.lines import Page, drop_running_heads, make_lines
from pathloom.formats.documents.pdf.paragraphs import Joiner, make_paragraphs
from pathloom.formats.documents.pdf.source import open_pdf, read_marks
from pathloom.formats.documents.pdf.tables import ruled_tables, tight_tables
from pathloom.formats.documents.pictures import slide_name
from pathloom.translation import gettext as _

MAX_PAGES = 3_000
SLIDE_LINES = 42  # a slide is at most this many times as high as its text is large
STAMP = 60  # characters that a scanner may print on a page

_MADE_UP_TITLE = re.compile(r"untitled|anonymous|^Microsoft |PowerPoint|^Slide \d|幻灯片|\.\w{3,4}$", re.IGNORECASE)


def read_pdf(path: Path, name: str, digest: str) -> Content:
    with open_pdf(path, name) as pdf:
        count = len(pdf)
        if count > MAX_PAGES:
            message = _("%(file)s has more than the limit of %(limit)d pages. Split it.")
            raise InputError(message % {"file": name, "limit": MAX_PAGES})
        pages = [page for number in range(1, count + 1) if (page := _read_page(pdf, number, digest))]
        outline, title = _properties(pdf)
    if not pages:
        raise damaged(name)
    body = usual_size(line for page in pages for line in page.lines if not page.in_margin(line))
    slides = sum(page.height < min(page.width, SLIDE_LINES * body) for page in pages) > len(pages) / 2
    drop_running_heads(pages, body)
    _drop_logos(pages)
    content = Content(title=title, slides=slides, notes=_unread(pages, count, name, slides))
    arranged = [arrange(page) for page in pages]
    joiner = Joiner([item for items in arranged for item in items if isinstance(item, Line)])
    parts = make_paragraphs([item for items in arranged for item in items], slides=slides)
    if slides:
        heights = {page.number: page.height for page in pages}
        by_page = groupby(parts, key=lambda part: part[0].page if isinstance(part, list) else part.block.page)
        decks = [blocks.slide_blocks(list(own), joiner, heights[number]) for number, own in by_page]
        content.blocks = list(blocks.without_overlays(decks))
        content.page_images = {page.number: slide_name(digest, page.number, "webp") for page in pages}
    else:
        content.blocks = blocks.with_whole_tables(blocks.prose_blocks(parts, joiner, body, outline))
    return content


def _read_page(pdf: pdfium.PdfDocument, number: int, digest: str) -> Page | None:
    try:
        with closing(pdf[number - 1]) as page:
            marks = read_marks(page)
    except pdfium.PdfiumError:
        return None
    lines = make_lines(marks.words, marks.shapes)
    figures = find_figures(marks, lines, digest, number)
    # A figure's labels would read as scraps of sentences; on a slide they may be all that it says.
    labelled = [figure.box for figure in figures] if marks.height > marks.width else []
    words = [word for word in marks.words if not any(box.holds(word.box) for box in labelled)]
    tables, words = ruled_tables(words, marks.rules)
    tight, words = tight_tables(words)
    tables += tight
    if len(words) < len(marks.words):
        lines = make_lines(words, marks.shapes)
    figures = [each for each in figures if not any(table.box.holds(each.box) for table in tables)]
    covered = sum(box.width * box.height for box in marks.pictures) > marks.width * marks.height / 2
    lines = [line for line in lines if line.text.strip()]
    return Page(number, marks.width, marks.height, lines, tables + figures, covered, marks.garbled)


def _properties(pdf: pdfium.PdfDocument) -> tuple[blocks.Outline, str]:
    outline: blocks.Outline = {}
    try:
        for mark in islice(pdf.get_toc(), 10 * MAX_PAGES):
            if (target := mark.get_dest()) and (page := target.get_index()) is not None:
                outline.setdefault((page + 1, blocks.outline_key(mark.get_title())), min(mark.level + 1, 6))
        title = tidy(pdf.get_metadata_value("Title"))
    except UnicodeError:
        title = ""
    return outline, "" if _MADE_UP_TITLE.search(title) else title


def _drop_logos(pages: Sequence[Page]) -> None:
    places = Counter(tuple(map(round, inset.box)) for page in pages for inset in page.insets if inset.block.image)
    for page in pages:
        small = (inset for inset in page.insets if inset.block.image and inset.box.height < page.height / 5)
        logos = [inset for inset in small if places[tuple(map(round, inset.box))] > max(2, len(pages) / 3)]
        page.insets = [inset for inset in page.insets if inset not in logos]


def _unread(pages: Sequence[Page], count: int, name: str, slides: bool) -> list[str]:
    """Notes on the pages that gave no text. Raises InputError if that is all of them."""
    sizes = {p.number: sum(len(e.text) for e in p.lines) + sum(size_of(e.block) for e in p.insets) for p in pages}
    garbled = [page.number for page in pages if page.garbled]
    scanned = [p.number for p in pages if p.pictured and not p.garbled and sizes[p.number] < (1 if slides else STAMP)]
    if not any(size for number, size in sizes.items() if number not in scanned):
        if garbled:
            message = _(
                "%(file)s has fonts that do not say which letters they draw. Export it again, or run OCR on it."
            )
        elif scanned or any(page.insets for page in pages):
            message = _("%(file)s is scanned: its pages are pictures, with no text. Run text recognition (OCR) on it.")
        else:
            message = _("%(file)s holds no text. If it shows some, that is drawn: run text recognition (OCR) on it.")
        raise InputError(message % {"file": name})
    causes = (
        (scanned, _("Pages that are scanned or only a picture, so that no text was read from them: %(pages)s.")),
        (garbled, _("Pages left out because their fonts do not say which letters they draw: %(pages)s.")),
        (sorted(set(range(1, count + 1)) - set(sizes)), _("Pages left out because they are damaged: %(pages)s.")),
    )
    return [message % {"pages": list_pages(numbers)} for numbers, message in causes if numbers]
