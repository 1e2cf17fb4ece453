"""A report as a Word file. Import it late: python-docx and lxml would weigh on every web worker."""

from datetime import datetime
from io import BytesIO
from xml.sax.saxutils import escape

from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from docx.shared import Cm, Pt, RGBColor

from pathloom.formats.lesson_plan.word import LONGEST_PROPERTY, blank_document, xml_safe
from pathloom.formats.reports.apa import plain, runs, say
from pathloom.formats.reports.document import Bullets, Figure, Heading, Paragraph, Report, Table
from pathloom.formats.reports.drawing import LETTER, draw, text_width
from pathloom.formats.reports.shapes import chart_xml
from pathloom.formats.reports.twins import twin_of
from pathloom.translation import gettext as _

TEXT_WIDTH = 9638  # twentieths of a point, between the margins
CELL_MARGIN = 50
WIDEST_STUB = 44  # letters
KEPT_WHOLE = 16  # rows of a table that stays on one page
_RULE = '<w:{} w:val="single" w:sz="6" w:space="0" w:color="000000"/>'


def report_docx(report: Report, *, now: datetime | None = None) -> bytes:
    document = _blank()
    about = document.core_properties
    about.title = xml_safe(plain(report.title))[:LONGEST_PROPERTY]
    about.author = about.comments = about.last_modified_by = ""
    about.created = about.modified = now or datetime.now().astimezone()
    parts = [_paragraph(report.title, "Title"), report.subtitle and _paragraph(report.subtitle, "Subtitle")]
    next_id = 1
    for place, block in report.numbered():
        match block:
            case Heading():
                parts.append(_paragraph(block.text, f"Heading{block.level}"))
            case Paragraph():
                parts.append(_paragraph(block.text, "Warning" if block.warning else "Normal"))
            case Bullets():
                parts += [_paragraph(item, "ListBullet", '<w:contextualSpacing w:val="0"/>') for item in block.items]
            case Table():
                parts += [_caption(_("Table %(number)d") % {"number": place}, block.title), _table(block)]
                parts.append(_note(block.note))
            case Figure():
                drawing = draw(block.chart)
                picture = chart_xml(drawing, plain(block.title), next_id)
                next_id += len(drawing.shapes) + 2
                caption = _caption(_("Figure %(number)d") % {"number": place}, block.title)
                parts.append(
                    _together(
                        f"{caption}<w:p><w:pPr><w:keepNext/></w:pPr><w:r>{picture}</w:r></w:p>{_note(block.note)}"
                    )
                )
                parts.append(_paragraph(_("The numbers of Figure %(number)d") % {"number": place}, "Caption"))
                parts += [_table(twin_of(block)), _note("")]
    # python-docx takes seconds to add thousands of cells one by one.
    for part in filter(None, parts):
        for element in list(parse_xml(xml_safe(f"<w:body {nsdecls('w')}>{part}</w:body>"))):
            document.element.body[-1].addprevious(element)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _blank() -> Document:
    document = blank_document()
    styles = document.styles
    for name, size in (("Warning", 11), ("Cell", 9), ("Note", 9), ("Label", 11)):
        style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.base_style, style.font.size = styles["Normal"], Pt(size)
    for name, size in (
        ("Normal", 11),
        ("Title", 20),
        ("Subtitle", 11),
        ("Heading 1", 14),
        ("Heading 2", 12),
        ("Caption", 11),
    ):
        style = styles[name]
        style.element.get_or_add_rPr()._remove_rFonts()  # a theme's font would win over a named one
        style.font.name, style.font.size, style.font.color.rgb = "Times New Roman", Pt(size), RGBColor(0, 0, 0)
    for name, before, after in (("Cell", 1.5, 1.5), ("Note", 4, 12), ("Label", 10, 2), ("Caption", 0, 5)):
        spacing = styles[name].paragraph_format
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1
    styles["Label"].font.bold = styles["Caption"].font.italic = True
    styles["Label"].paragraph_format.keep_with_next = styles["Caption"].paragraph_format.keep_with_next = True
    styles["Warning"].paragraph_format.left_indent = Cm(0.6)
    styles["Warning"].font.color.rgb = RGBColor(0x74, 0x52, 0x0A)
    return document


def _paragraph(text: str, style: str, settings: str = "", look: str = "") -> str:
    words = "".join(
        f'<w:r><w:rPr>{"<w:i/>" * italic}{look}</w:rPr><w:t xml:space="preserve">{escape(part)}</w:t></w:r>'
        for part, italic in runs(text)
    )
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/>{settings}</w:pPr>{words}</w:p>'


def _caption(name: str, title: str) -> str:
    return _paragraph(name, "Label") + _paragraph(plain(title), "Caption")


def _note(note: str) -> str:
    return _paragraph(note and f"{say(_('*Note.*'))} {note}", "Note")


def _together(paragraphs: str) -> str:
    """In one unseen cell. LibreOffice ignores "keep with next" before a drawing."""
    margins = "".join(f'<w:{side} w:w="0" w:type="dxa"/>' for side in ("left", "right"))
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{TEXT_WIDTH}" w:type="dxa"/><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>'
        f'<w:tblGrid><w:gridCol w:w="{TEXT_WIDTH}"/></w:tblGrid>'
        f"<w:tr><w:trPr><w:cantSplit/></w:trPr><w:tc>{paragraphs}</w:tc></w:tr></w:tbl>"
    )


def _table(table: Table) -> str:
    """Ruled only above, below and under its headings, which repeat on every page."""
    widths, half_points = _layout(table)
    size = f'<w:sz w:val="{half_points}"/>'
    rows = []
    for place, texts in enumerate([table.header, *table.rows]):
        spans = len(texts) < len(widths)
        keep = "<w:keepNext/>" * (spans or not place or len(table.rows) <= KEPT_WHOLE)
        cells = ""
        for at, text in enumerate(texts):
            settings = f'<w:tcW w:w="{TEXT_WIDTH if spans else widths[at]}" w:type="dxa"/>'
            settings += f'<w:gridSpan w:val="{len(widths)}"/>' * spans
            settings += (
                "" if place else f'<w:tcBorders>{_RULE.format("bottom")}</w:tcBorders><w:vAlign w:val="bottom"/>'
            )
            side = f'<w:jc w:val="{"left" if at < table.stubs else "right"}"/>'
            words = _paragraph(text, "Cell", keep + side, "<w:b/>" + size if spans else size)
            cells += f"<w:tc><w:tcPr>{settings}</w:tcPr>{words}</w:tc>"
        rows.append(f"<w:tr><w:trPr><w:cantSplit/>{'' if place else '<w:tblHeader/>'}</w:trPr>{cells}</w:tr>")
    margins = "".join(f'<w:{side} w:w="{CELL_MARGIN}" w:type="dxa"/>' for side in ("left", "right"))
    grid = "".join(f'<w:gridCol w:w="{width}"/>' for width in widths)
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{TEXT_WIDTH}" w:type="dxa"/>'
        f'<w:tblBorders>{_RULE.format("top")}{_RULE.format("bottom")}</w:tblBorders><w:tblLayout w:type="fixed"/>'
        f"<w:tblCellMar>{margins}</w:tblCellMar></w:tblPr><w:tblGrid>{grid}</w:tblGrid>{''.join(rows)}</w:tbl>"
    )


def _layout(table: Table) -> tuple[list[int], int]:
    """The columns' widths, and the largest type, in half points, at which no number wraps."""
    rows = [row for row in table.rows if len(row) == len(table.header)]
    needs, wishes = [], []
    for at, heading in enumerate(table.header):
        longest_word = min(max(map(text_width, plain(heading).split()), default=0) / LETTER + 1, 14)
        letters = max([longest_word, *(text_width(row[at]) / LETTER for row in rows)]) + 1.5
        needs.append(min(letters, 16) if at < table.stubs else letters)
        wishes.append(min(letters, WIDEST_STUB) - needs[-1] if at < table.stubs else 0)
    half_points = max(11, min(18, int(TEXT_WIDTH / sum(needs) / 5)))  # a digit is half as wide as it is tall
    spare = max(TEXT_WIDTH / (5 * half_points) - sum(needs), 0)
    granted = min(1, spare / max(sum(wishes), 1))
    shares = [need + granted * wish for need, wish in zip(needs, wishes, strict=True)]
    return [round(TEXT_WIDTH * share / sum(shares)) for share in shares], half_points
