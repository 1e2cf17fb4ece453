"""Lesson plans as a Word file. Import it late: python-docx and lxml would weigh on every web worker."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from io import BytesIO

import docx
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.table import Table
from docx.text.paragraph import Paragraph

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan import wording
from pathloom.formats.lesson_plan.drawing import draw_theme
from pathloom.formats.lesson_plan.plan import Plan, plan_of
from pathloom.formats.lesson_plan.shapes import map_xml
from pathloom.translation import comma_list, course_words, pgettext
from pathloom.translation import gettext as _

IDS_A_MAP = 10_000
LONGEST_PROPERTY = 255
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def lesson_plans(themes: Sequence[Theme], *, now: datetime | None = None) -> bytes:
    """A DOCX with each theme's plan, each from a new page."""
    document = blank_document()
    about = document.core_properties
    about.title = xml_safe("; ".join(theme.title for theme in themes))[:LONGEST_PROPERTY]
    about.author = about.comments = ""
    about.created = about.modified = now or datetime.now().astimezone()
    for place, plan in enumerate(map(plan_of, themes)):
        _say(document, plan.theme.title, "Title").paragraph_format.page_break_before = place > 0
        _opening(document, plan)
        _map(document, plan, first_id=1 + place * IDS_A_MAP)
        for write in (_sequence, _bridges, _standards, _assumed, _resources, _scores):
            write(document, plan)
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def _opening(document: Document, plan: Plan) -> None:
    _say(document, " · ".join([*plan.facts, comma_list(map(course_words, plan.subjects))]), "Subtitle")
    for heading, text in ((_("Driving question"), plan.theme.question), (_("What groups hand in"), plan.theme.product)):
        if text:
            _say(document, heading, "Heading 1")
            _say(document, text)


def _map(document: Document, plan: Plan, first_id: int) -> None:
    _say(document, _("Map"), "Heading 1")
    picture = document.add_paragraph()
    picture.alignment, picture.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
    description = _("The theme's concepts and their links. The concepts are listed under it.")
    picture.add_run().element.append(parse_xml(xml_safe(map_xml(draw_theme(plan.theme), description, first_id))))
    _say(document, wording.map_key(), "Caption")
    rows = ((each.name, course_words(each.subject), course_words(each.summary)) for each in plan.theme.concepts)
    _table(document, {_("Concept"): 4.5, _("Subject"): 3, _("What it is"): 9.5}, rows)


def _sequence(document: Document, plan: Plan) -> None:
    _say(document, _("Sequence"), "Heading 1")
    rows = (
        (str(number), each.name, each.step.activity, str(each.step.minutes))
        for number, each in enumerate(plan.stages, 1)
    )
    columns = {_("Step"): 1.6, _("Concept"): 3.7, _("What students do"): 9.4, _("Minutes"): 2.3}
    _table(document, columns, [*rows, ("", _("In all"), "", str(plan.minutes))])


def _bridges(document: Document, plan: Plan) -> None:
    if plan.bridges:
        _say(document, _("Bridges between subjects"), "Heading 1")
    for bridge in plan.bridges:
        _say(document, f"{bridge.number}. {bridge.sentence}", "Heading 2")
        subjects = " – ".join(course_words(end.subject) for end in bridge.ends)
        origin = _say(document, f"{subjects} · {wording.origin_name(bridge.link.origin)}", "Caption")
        origin.paragraph_format.keep_with_next = bool(bridge.link.reason or bridge.quotations)
        if bridge.link.reason:
            _say(document, course_words(bridge.link.reason))
        for passage in bridge.quotations:
            place = wording.place_of(passage)
            _say(document, f"“{passage.text}”" + (place and f" ({place})"), "Quote")


def _standards(document: Document, plan: Plan) -> None:
    if not plan.targets:
        return
    _say(document, _("Standards covered"), "Heading 1")
    rows = (
        (
            "\n".join(filter(None, [each.covered.standard.code, course_words(each.covered.standard.statement)])),
            wording.level_name(each.covered.standard.level),
            each.concepts if each.covered.stated else f"{each.concepts}\n({_('Matched by wording')})",
        )
        for each in plan.targets
    )
    _table(document, {pgettext("of a curriculum", "Standard"): 9.5, _("Literacy level"): 2.8, _("Through"): 4.7}, rows)


def _assumed(document: Document, plan: Plan) -> None:
    if plan.theme.assumed:
        _say(document, _("What students must already know"), "Heading 1")
    for member in plan.theme.assumed:
        _say(document, f"{member.name} ({course_words(member.subject)})", "List Bullet")


def _resources(document: Document, plan: Plan) -> None:
    if plan.sources:
        _say(document, _("Resources"), "Heading 1")
    for source in plan.sources:
        paragraph, minutes = _say(document, source.reading.title, "List Bullet"), source.reading.minutes
        if about := " · ".join(filter(None, [source.concepts, wording.duration(minutes) if minutes else ""])):
            paragraph.add_run(xml_safe(f" ({about})"))
        if source.url:
            paragraph.add_run("\n")
            _link(paragraph, xml_safe(source.url))


def _scores(document: Document, plan: Plan) -> None:
    _say(document, _("Scores"), "Heading 1")
    rows = (
        (score.name, _("No standards") if score.share is None else f"{score.share:.0%}", score.meaning)
        for score in wording.scores_of(plan.theme)
    )
    _table(document, {_("Score"): 4, _("Value"): 2.5, _("What it measures"): 10.5}, rows)


def blank_document() -> Document:
    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    styles = document.styles
    for language in styles.element.iter(qn("w:lang")):
        language.set(qn("w:eastAsia"), "zh-CN")  # or Word would choose a Japanese font for Chinese
    for language in document.settings.element.iter(qn("w:themeFontLang")):
        language.set(qn("w:eastAsia"), "zh-CN")
    styles["Normal"].font.name, styles["Normal"].font.size = "Calibri", Pt(10.5)
    styles["Normal"].paragraph_format.space_after = Pt(6)
    styles["Heading 1"].paragraph_format.space_before = Pt(16)
    styles["Heading 1"].paragraph_format.space_after = Pt(4)
    styles["Heading 2"].font.size = Pt(11)
    styles["Quote"].paragraph_format.left_indent = Cm(0.8)
    styles["Caption"].font.bold = styles["Subtitle"].font.italic = False
    for name in ("Caption", "Subtitle"):
        styles[name].font.color.rgb = RGBColor(0x56, 0x5F, 0x73)
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    number = OxmlElement("w:fldSimple", {qn("w:instr"): "PAGE"})
    run = footer.add_run("1").element
    run.addprevious(number)
    number.append(run)
    return document


def xml_safe(text: str) -> str:
    return _NOT_XML.sub(" ", text)


def _say(document: Document, text: str, style: str | None = None) -> Paragraph:
    return document.add_paragraph(xml_safe(text), style)


def _table(document: Document, columns: dict[str, float], rows: Iterable[Sequence[str]]) -> Table:
    """`columns` gives each heading its width in centimetres. The headings repeat on every page."""
    table = document.add_table(0, len(columns), "Table Grid")
    table.autofit = False
    for column, width in zip(table.columns, columns.values(), strict=True):
        column.width = Cm(width)
    for place, texts in enumerate([list(columns), *rows]):
        row = table.add_row()
        settings = row._tr.get_or_add_trPr()
        settings.extend(OxmlElement(name) for name in ("w:cantSplit", "w:tblHeader")[: 1 if place else 2])
        for cell, text in zip(row.cells, texts, strict=True):
            paragraph = cell.paragraphs[0]
            paragraph.add_run(xml_safe(text)).bold = not place or None
            paragraph.paragraph_format.space_before = paragraph.paragraph_format.space_after = Pt(3)
            if not place:
                paragraph.paragraph_format.keep_with_next = True
                shade = OxmlElement("w:shd", {qn("w:val"): "clear", qn("w:fill"): "EAEDFC"})
                cell._tc.get_or_add_tcPr().append(shade)
    return table


def _link(paragraph: Paragraph, url: str) -> None:
    target = paragraph.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    run, link = paragraph.add_run(url), OxmlElement("w:hyperlink", {qn("r:id"): target})
    run.underline, run.font.color.rgb = True, RGBColor(0x3D, 0x4F, 0xC4)
    run.element.addprevious(link)
    link.append(run.element)
