"""Small PDF, Word and PowerPoint files for tests and benchmarks. Each builder gives the file's bytes.

`pdf_of`, `docx_of` and `pptx_of` take Markdown: headings, paragraphs, lists, tables, bold and italic.
"""

import io
import re
import zipfile
from html import escape
from typing import NamedTuple

from markdown_it import MarkdownIt
from PIL import Image

CHINESE_FONT = "STSong-Light"  # one that every PDF reader knows, so it need not be on the machine
A4, SLIDE = (595, 842), (720, 405)


class Part(NamedTuple):
    kind: str  # "heading", "paragraph", "item" or "table"
    level: int
    runs: list  # of (text, bold, italic); a table's rows of text


def parts_of(markdown):
    parts, depth, heading, rows = [], 0, 0, None
    for token in MarkdownIt("commonmark", {"html": False}).enable("table").disable("escape").parse(markdown):
        depth += token.nesting * ("_list_" in token.type)
        if token.type.startswith("heading"):
            heading = int(token.tag[1]) * (token.nesting > 0)
        elif token.type == "table_open":
            parts.append(Part("table", 0, rows := []))
        elif token.type == "table_close":
            rows = None
        elif token.type == "tr_open":
            rows.append([])
        elif token.type == "inline" and rows is not None:
            rows[-1].append("".join(text for text, _bold, _italic in _runs(token)))
        elif token.type == "inline":
            parts.append(
                Part("heading" if heading else "item" if depth else "paragraph", heading or depth, _runs(token))
            )
    return parts


def _runs(inline):
    runs, bold, italic = [], 0, 0
    for token in inline.children:
        bold += token.nesting * (token.tag == "strong")
        italic += token.nesting * (token.tag == "em")
        if text := " " if token.type.endswith("break") else token.content:
            runs.append((text, bool(bold), bool(italic)))
    return runs


def picture(colour="teal", size=(120, 80)):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, "PNG")
    return buffer.getvalue()


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def files_of(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def saved(document):
    """Of python-docx or python-pptx."""
    buffer = io.BytesIO()
    document.save(buffer)
    return buffer.getvalue()


def _register_chinese():
    from reportlab.pdfbase import cidfonts, pdfmetrics

    pdfmetrics.registerFont(cidfonts.UnicodeCIDFont(CHINESE_FONT))
    pdfmetrics.registerFontFamily(CHINESE_FONT, *[CHINESE_FONT] * 4)


def pdf_of(markdown, *, columns=1, running_head="A course reader", ruled=True, password=None):
    """Typeset on A4 pages, each with a running head and its number."""
    from reportlab import platypus
    from reportlab.lib.styles import ParagraphStyle

    _register_chinese()
    chinese = len(re.findall(r"[\u4e00-\u9fff]", markdown)) > len(markdown) / 10
    font, bold_font = (CHINESE_FONT,) * 2 if chinese else ("Times-Roman", "Helvetica-Bold")
    body = ParagraphStyle("", fontName=font, fontSize=10, leading=13, spaceAfter=6, wordWrap="CJK" if chinese else None)
    width, story = (A4[0] - 100) / columns, []
    for kind, level, runs in parts_of(markdown):
        if kind == "table":
            cells = [[platypus.Paragraph(escape(cell), body) for cell in row] for row in runs]
            grid = [("GRID", (0, 0), (-1, -1), 0.5, "black")] * ruled + [("VALIGN", (0, 0), (-1, -1), "TOP")]
            widths = [(width - 20) / len(runs[0])] * len(runs[0])
            story.append(platypus.Table(cells, widths, style=grid, repeatRows=1, spaceAfter=10, splitInRow=1))
            continue
        text = "".join("<b>" * b + "<i>" * i + escape(each) + "</i>" * i + "</b>" * b for each, b, i in runs)
        style = body
        if kind == "heading":
            size = max(20 - 2.5 * level, 11.5)
            style = ParagraphStyle("", body, fontName=bold_font, fontSize=size, leading=1.2 * size, spaceBefore=10)
        elif kind == "item":
            style = ParagraphStyle("", body, leftIndent=16 * level, bulletIndent=16 * level - 12, spaceAfter=2)
        story.append(platypus.Paragraph(text, style, bulletText="•" if kind == "item" else None))

    def furnish(canvas, document):
        canvas.setFont("Helvetica", 8)
        canvas.drawString(56, A4[1] - 35, running_head if document.page > 1 else "")
        canvas.drawCentredString(A4[0] / 2, 30, str(document.page))

    buffer = io.BytesIO()
    frames = [platypus.Frame(50 + at * width, 60, width, A4[1] - 120, rightPadding=12) for at in range(columns)]
    pages = [platypus.PageTemplate(frames=frames, onPage=furnish)]
    platypus.BaseDocTemplate(buffer, pagesize=A4, pageTemplates=pages, encrypt=password, invariant=True).build(story)
    return buffer.getvalue()


def drawn_pdf(*pages, size=A4):
    """Each page is a list of (x, y from the top, text[, font[, size]]), or of functions that draw on the canvas."""
    from reportlab.pdfgen.canvas import Canvas

    _register_chinese()
    buffer = io.BytesIO()
    canvas = Canvas(buffer, pagesize=size, invariant=True)

    def write(x, y, text, font="Helvetica", points=10):
        canvas.setFont(font, points)
        canvas.drawString(x, size[1] - y, text)

    for page in pages:
        for mark in page:
            mark(canvas) if callable(mark) else write(*mark)
        canvas.showPage()
    canvas.save()
    return buffer.getvalue()


def pasted(x, y, width, height, colour="teal"):
    """A picture for `drawn_pdf`, placed by its lower left corner as PDF has it."""
    from reportlab.lib.utils import ImageReader

    return lambda canvas: canvas.drawImage(ImageReader(io.BytesIO(picture(colour))), x, y, width, height)


def scanned_pdf():
    return drawn_pdf([pasted(0, 0, *A4, "white")])


def docx_of(markdown):
    import docx

    document = docx.Document()
    for kind, level, runs in parts_of(markdown):
        if kind == "table":
            for row, texts in zip(document.add_table(len(runs), len(runs[0])).rows, runs, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
            continue
        styles = {"heading": f"Heading {level}", "item": f"List Bullet {min(level, 3)}".removesuffix(" 1")}
        paragraph = document.add_paragraph(style=styles.get(kind))
        for text, bold, italic in runs:
            run = paragraph.add_run(text)
            run.bold, run.italic = bold or None, italic or None
    return saved(document)


def pptx_of(markdown):
    """Each heading starts a slide. Items are its bullets, and paragraphs its speaker's notes."""
    import pptx
    from pptx.util import Pt

    deck = pptx.Presentation()
    for kind, level, runs in parts_of(markdown):
        if kind == "heading":
            slide = deck.slides.add_slide(deck.slide_layouts[0 if level == 1 else 1])
            slide.shapes.title.text = "".join(text for text, _bold, _italic in runs)
        elif kind == "table":
            shape = slide.shapes.add_table(len(runs), len(runs[0]), Pt(40), Pt(320), Pt(640), Pt(30 * len(runs)))
            for cell, text in zip(shape.table.iter_cells(), (text for row in runs for text in row), strict=True):
                cell.text = text
        else:
            frame = slide.placeholders[1].text_frame if kind == "item" else slide.notes_slide.notes_text_frame
            paragraph = frame.add_paragraph() if frame.text else frame.paragraphs[0]
            paragraph.level = max(level - 1, 0)
            for text, bold, italic in runs:
                run = paragraph.add_run()
                run.text, run.font.bold, run.font.italic = text, bold or None, italic or None
    return saved(deck)
