"""The terse, model-written slide decks in decks/, as documents and as PowerPoint files.

A deck opens with the concepts that its teacher would accept, and their other names after "=". Then "#" starts a slide,
"-" or "1." a bullet, "|" a table's row and ">" a speaker's note.
"""

import re
from dataclasses import replace
from pathlib import Path

from pathloom.engine.course import Concept, Course, Text, Unit
from pathloom.engine.extraction.keys import slug
from pathloom.engine.extraction.material import Block, BlockKind, Document

DECKS = sorted((Path(__file__).parent / "decks").glob("*.txt"))


def accepted_course(deck):
    """Names alone: no definitions, passages or relations."""
    names = [each.split(" = ") for each in _lines(deck)[0].removeprefix("Accepted: ").split("; ")]
    concepts = tuple(Concept(slug(name), Text(name), "deck", aliases=tuple(aliases)) for name, *aliases in names)
    return Course(Text(deck.stem), units=(Unit("deck", Text(deck.stem)),), concepts=concepts)


def deck_document(deck):
    return slides(f"{deck.stem}.pptx", "\n".join(_lines(deck)[1:]))


def slides(name, text):
    blocks, page = [], 0
    for line in filter(str.strip, text.splitlines()):
        indent, mark, words = re.fullmatch(r"( *)(?:([#>|-]|\d+\.) )?(.*)", line).groups()
        page += mark == "#"
        if mark == "|":
            above = blocks.pop() if blocks[-1].rows else Block(BlockKind.TABLE, page=page)
            blocks.append(replace(above, rows=(*above.rows, tuple(cell.strip() for cell in words.split("|")))))
        else:
            kind = {"#": BlockKind.HEADING, ">": BlockKind.NOTE, None: BlockKind.PARAGRAPH}.get(mark, BlockKind.ITEM)
            label = mark if mark and mark[0].isdigit() else ""
            blocks.append(Block(kind, words, 1 + len(indent) // 2, page, label=label))
    pictures = {number: f"slide-{number}.png" for number in range(1, page + 1)}
    return Document(name, blocks[0].text, tuple(blocks), slides=True, page_images=pictures)


def write_pptx(document, path):
    from pptx import Presentation
    from pptx.util import Inches

    deck = Presentation()
    for page in document.page_images:
        title, *blocks = [block for block in document.blocks if block.page == page]
        texts = [block for block in blocks if block.kind in (BlockKind.ITEM, BlockKind.PARAGRAPH)]
        slide = deck.slides.add_slide(deck.slide_layouts[0 if page == 1 else 1 if texts else 5])
        slide.shapes.title.text = title.text
        for place, block in enumerate(texts):
            frame = slide.placeholders[1].text_frame
            paragraph = frame.add_paragraph() if place else frame.paragraphs[0]
            paragraph.text, paragraph.level = block.text, block.level - 1
            if block.label:
                settings = paragraph._p.get_or_add_pPr()
                settings.append(settings.makeelement(settings.tag.replace("pPr", "buAutoNum"), type="arabicPeriod"))
        for block in blocks:
            if block.kind is BlockKind.NOTE:
                slide.notes_slide.notes_text_frame.text = block.text
            elif block.rows:
                size = len(block.rows), len(block.rows[0])
                table = slide.shapes.add_table(*size, Inches(0.5), Inches(2), Inches(9), Inches(3)).table
                for cell, text in zip(table.iter_cells(), (text for row in block.rows for text in row), strict=True):
                    cell.text = text
    deck.save(path)


def _lines(deck):
    return deck.read_text(encoding="utf-8").splitlines()
