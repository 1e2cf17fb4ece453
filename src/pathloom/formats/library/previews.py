"""Thumbnails and text, made from the files that a course keeps."""

from collections.abc import Collection, Iterable
from contextlib import closing
from pathlib import Path

from pathloom.engine.course import PICTURE_SUFFIXES, VIDEO_SUFFIXES
from pathloom.engine.extraction.material import Block
from pathloom.formats.documents.pictures import figure_bytes, webp
from pathloom.formats.documents.reading import read_document
from pathloom.formats.library.decks import DECK, read_deck
from pathloom.formats.library.texts import plain_text, shown_blocks
from pathloom.formats.library.videos import poster_frame

SIDE = 480  # pixels

Pieces = list[tuple[int, str]]  # a file's text, by the page or second at which each piece starts


def pieces_of(blocks: Iterable[Block]) -> Pieces:
    return [(block.seconds or block.page, text) for block in blocks if (text := plain_text(block))]


def read_pieces(path: Path) -> Pieces:
    """Raises InputError with the cause."""
    if path.suffix.lower() == DECK:
        return [(slide.number, line) for slide in read_deck(path)[1] for line in slide.lines]
    return pieces_of(shown_blocks(read_document(path, path.name)[0]))


def make_thumbnails(path: Path, pages: Collection[int]) -> dict[int, bytes | None]:
    """WebP, by page from 1. A picture or a video has the one page. Raises InputError for a damaged PDF."""
    suffix = path.suffix.lower()
    if suffix in VIDEO_SUFFIXES:
        return {1: (frame := poster_frame(path)) and figure_bytes(frame, SIDE)}
    if suffix in PICTURE_SUFFIXES:
        return {1: figure_bytes(path.read_bytes(), SIDE)}
    if suffix != ".pdf":
        return {}
    from pathloom.formats.documents.pdf.source import open_pdf

    made: dict[int, bytes | None] = {}
    with open_pdf(path, path.name) as pdf:
        for number in pages:
            with (
                closing(pdf[min(number, len(pdf)) - 1]) as page,
                closing(page.render(scale=SIDE / max(*page.get_size(), 1))) as bitmap,
            ):
                made[number] = webp(bitmap.to_pil(), SIDE)
    return made
