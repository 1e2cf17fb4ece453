"""A PDF's figures and slides. A figure's name says where it stands, so making it needs no second reading."""

import re
from collections.abc import Collection, Sequence
from contextlib import closing
from pathlib import Path

from pathloom.engine.extraction.material import Block, BlockKind
from pathloom.formats.documents.content import CAPTION
from pathloom.formats.documents.pdf.geometry import Box, Inset, Line, around
from pathloom.formats.documents.pdf.source import Marks, open_pdf, reading_turn
from pathloom.formats.documents.pdf.tables import MAX_RULES, clusters
from pathloom.formats.documents.pictures import MAX_SIDE, MIN_SIDE, webp

FIGURE_SCALE = 2.5  # pixels to a point
BACKDROP = 0.8  # of a page: a picture that covers more is a background or a scan


def find_figures(marks: Marks, lines: Sequence[Line], digest: str, page: int) -> list[Inset]:
    """Pictures, and drawings that have a caption below them."""

    def sizeable(box: Box) -> bool:
        return min(box.width, box.height) >= MIN_SIDE and box.width * box.height < BACKDROP * marks.width * marks.height

    def behind_prose(box: Box) -> bool:
        return sum(box.holds(line.box) and len(line.text.encode()) > 50 for line in lines) > 1

    boxes = [frame for frame, _parts in clusters(marks.pictures[:MAX_RULES], 1) if sizeable(frame)]
    captions = [line.box for line in lines if (found := CAPTION.match(line.text)) and found["figure"]]
    for caption in captions[:20]:
        above = [box for box in marks.shapes[:MAX_RULES] if box.bottom <= caption.top + 2 and box.top > 0]
        reach = caption._replace(top=caption.top - 45, right=max(caption.right, caption.left + marks.width / 4))
        drawn = [frame for frame, _parts in clusters(above, 12) if frame.touches(reach, 0) and sizeable(frame)]
        if drawn and not any(box.touches(reach, 0) for box in boxes):
            frame = around(drawn)._replace(bottom=caption.top - 1)
            labels = [line.box for line in lines if line.box.touches(frame, 8) and line.box.bottom < caption.top]
            boxes.append(around([frame, *(label for label in labels if label.width < frame.width / 2)]))
    names = (f"figure-{digest}-{page}-{'-'.join(str(max(0, round(edge))) for edge in box)}.webp" for box in boxes)
    figures = (Inset(box, Block(BlockKind.FIGURE, image=name)) for box, name in zip(boxes, names, strict=True))
    return [figure for figure in figures if not behind_prose(figure.box)]


def pdf_images(path: Path, name: str, digest: str, wanted: Collection[str]) -> dict[str, bytes]:
    images = {}
    with open_pdf(path, name) as pdf:
        for image in wanted:
            found = re.fullmatch(rf"(?:slide|figure)-{digest}-(\d+)((?:-\d+){{4}})?\.webp", image)
            if not found or not 0 < int(found[1]) <= len(pdf):
                continue
            with closing(pdf[int(found[1]) - 1]) as page, closing(page.get_textpage()) as text:
                turn = (reading_turn(page, text) - page.get_rotation()) % 360
                width, height = page.get_size()[:: -1 if turn % 180 else 1]
                box = Box(*map(int, found[2].split("-")[1:])) if found[2] else Box(0, 0, width, height)
                scale = min(MAX_SIDE / max(box.width, box.height, 1), FIGURE_SCALE if found[2] else MAX_SIDE)
                crop = (box.left, max(0, height - box.bottom), max(0, width - box.right), box.top)
                with closing(page.render(scale=scale, rotation=turn, crop=crop)) as bitmap:
                    images[image] = webp(bitmap.to_pil())
    return images
