"""A PowerPoint deck: each slide's title, then its shapes as they are read, then the speaker's notes."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.errors import InputError
from pathloom.formats.documents.content import (
    Content,
    Span,
    bare_label,
    block_of,
    list_pages,
    plain,
    table_of,
    typed_item,
)
from pathloom.formats.documents.office.drawing import draw_slide
from pathloom.formats.documents.office.graphics import description, graphic_blocks
from pathloom.formats.documents.office.package import Part, child, number, open_package
from pathloom.formats.documents.office.shapes import EMU, FURNITURE, TITLES, Shape, paragraphs_of, shapes_of
from pathloom.formats.documents.pictures import slide_name
from pathloom.translation import gettext as _

MAX_SLIDES = 3_000


def read_slides(path: Path, name: str, digest: str) -> Content:
    with open_package(path, name) as package:
        deck, content = package.main, Content(slides=True)
        slides = [deck.target(each.get("r:id")) for each in deck.xml.findall("sldIdLst/sldId")]
        if len(slides) > MAX_SLIDES:
            message = _("%(file)s has more than the limit of %(limit)d slides. Split it.")
            raise InputError(message % {"file": name, "limit": MAX_SLIDES})
        height = number(child(deck.xml, "sldSz"), "cy", 6_858_000) / EMU
        hidden = [page for page, slide in enumerate(slides, 1) if slide.xml.get("show") in ("0", "false")]
        pages = {slide: page for page, slide in enumerate(slides, 1) if page not in hidden}
        shown = {slide: list(shapes_of(slide)) for slide in pages}
        repeats = Counter(sign for shapes in shown.values() for sign in {_sign(shape, height) for shape in shapes})
        bare = []
        for slide, page in pages.items():
            own = [each for each in shown[slide] if not _is_furniture(each, height, repeats, len(shown))]
            blocks = [*_slide(own, page, height, content), *_notes(slide, page)]
            content.blocks += blocks
            bare += [page] if blocks and not any(block.text or block.rows for block in blocks) else []
            content.page_images[page] = slide_name(digest, page, "svg")
            content.images[content.page_images[page]] = partial(_picture, path, name, slide.name)
    if bare and len(bare) == len(pages):
        message = _("%(file)s has only pictures on its slides, with no text. Export it as a PDF and run OCR on it.")
        raise InputError(message % {"file": name})
    causes = (
        (hidden, _("Hidden slides were left out: no. %(pages)s.")),
        (bare, _("Slides that have only pictures or plots, so that no text was read from them: %(pages)s.")),
    )
    content.notes = [message % {"pages": list_pages(numbers)} for numbers, message in causes if numbers]
    return content


def _picture(path: Path, name: str, slide: str) -> bytes:
    with open_package(path, name) as package:
        return draw_slide(package.part(slide))


def _text(shape: Shape) -> str:
    paragraphs = paragraphs_of(child(shape.element, "txBody"), shape)
    return plain(span for paragraph in paragraphs for span in (*paragraph.spans, Span("\n")))


def _sign(shape: Shape, height: float) -> tuple[int, int, str] | None:
    """What a logo or a typed footer has in common with itself on other slides."""
    if shape.role in TITLES or shape.frame.height > height / 5:
        return None
    picture = child(shape.element, "blipFill/blip").get("r:embed")
    if not picture and 0.08 * height < shape.frame.y + shape.frame.height / 2 < 0.88 * height:
        return None
    held = shape.part.target(picture).name if picture else re.sub(r"\d+", "#", _text(shape))
    return (round(shape.frame.x / 5), round(shape.frame.y / 5), held) if held else None


def _is_furniture(shape: Shape, height: float, repeats: Counter[tuple[int, int, str] | None], slides: int) -> bool:
    sign = _sign(shape, height)
    return shape.role in FURNITURE or (sign is not None and repeats[sign] > max(2, slides / 2))


def _slide(shapes: list[Shape], page: int, height: float, content: Content) -> Iterator[Block]:
    title = _title(shapes, height)
    if title:
        layout = title.part.related("slideLayout").xml.get("type")
        opens = page == 1 or title.role == "ctrTitle" or layout == "secHead"
        yield Block(BlockKind.HEADING, _text(title), 1 if opens else 2, page)
    for shape in _in_reading_order([shape for shape in shapes if shape is not title], 0):
        element = shape.element
        if (picture := element.find("blipFill/blip")) is not None:
            image = shape.part.package.add_figure(shape.part.target(picture.get("r:embed")), content)
            yield Block(
                BlockKind.FIGURE, description(child(element, "*/cNvPr")) if image else "", page=page, image=image
            )
        elif (table := element.find("graphic/graphicData/tbl")) is not None:
            cells = [
                [paragraphs_of(child(cell, "txBody"), shape) for cell in row.findall("tc")]
                for row in table.findall("tr")
            ]
            rows = [[[span for each in cell for span in (*each.spans, Span("\n"))] for cell in row] for row in cells]
            yield table_of(rows, page=page)
        elif element.tag == "graphicFrame":
            yield from graphic_blocks(element, shape.part, page)
        else:
            yield from _body(shape, page)


def _title(shapes: list[Shape], height: float) -> Shape | None:
    """Its placeholder, or else a short text box that has the largest letters, at the top or by itself."""
    texts = [(shape, text) for shape in shapes if any(map(str.isalpha, text := _text(shape)))]
    if title := next((shape for shape, _words in texts if shape.role in TITLES), None):
        return title
    sizes = [max(each.size for each in paragraphs_of(child(shape.element, "txBody"), shape)) for shape, _words in texts]
    candidates = [
        shape
        for (shape, text), size in zip(texts, sizes, strict=True)
        if size == max(sizes) and len(text.encode()) < 150 and len(shape.element.findall("txBody/p/r/..")) < 3
        if shape.frame.y < height / 5 or (sizes.count(size) == 1 and size >= 28)
    ]
    return min(candidates, key=lambda shape: shape.frame.y, default=None)


def _body(shape: Shape, page: int) -> Iterator[Block]:
    paragraphs = [each for each in paragraphs_of(child(shape.element, "txBody"), shape) if plain(each.spans)]
    # A theme that sets all of a long text in bold stresses nothing by it.
    all_bold = len(paragraphs) > 1 and all(span.bold for each in paragraphs for span in each.spans if span.text.strip())
    for paragraph in paragraphs:
        spans = [span._replace(bold=False) for span in paragraph.spans] if all_bold else paragraph.spans
        label, rest = typed_item(spans) or (bare_label(paragraph.marker.strip("•–")), spans)
        if paragraph.marker or paragraph.depth or rest is not spans:
            yield block_of(BlockKind.ITEM, rest, level=paragraph.depth + 1, label=label, page=page)
        else:
            yield block_of(BlockKind.PARAGRAPH, spans, page=page)


def _notes(slide: Part, page: int) -> Iterator[Block]:
    for shape in shapes_of(slide.related("notesSlide")):
        if shape.role not in FURNITURE:
            yield from (replace(each, kind=BlockKind.NOTE, level=0, label="") for each in _body(shape, page))


def _in_reading_order(shapes: list[Shape], depth: int) -> list[Shape]:
    """Cuts at the widest empty strip, across or down, so that a caption stays with its box."""
    shapes = [each for each in shapes if depth or each.element.tag in ("pic", "graphicFrame") or _text(each)]
    cuts = []
    for axis in (0, 1):
        ordered, reach = sorted(shapes, key=lambda shape: shape.frame[axis]), 0.0
        for at, shape in enumerate(ordered):
            if at and shape.frame[axis] > reach - 2:
                cuts.append((round(shape.frame[axis] - reach), axis, -at, ordered))
            reach = max(reach if at else shape.frame[axis], shape.frame[axis] + shape.frame[axis + 2])
    if not cuts or depth > 30:
        return sorted(shapes, key=lambda shape: (round(shape.frame.y / 10), shape.frame.x))
    _gap, _axis, back, ordered = max(cuts, key=lambda cut: cut[:3])
    return _in_reading_order(ordered[:-back], depth + 1) + _in_reading_order(ordered[-back:], depth + 1)
