import re
from io import BytesIO

import docx
import pytest
from selectolax.lexbor import LexborHTMLParser

from pathloom.formats.reports import apa
from pathloom.formats.reports.document import (
    Estimate,
    Figure,
    Heading,
    Intervals,
    Lines,
    Paragraph,
    Paths,
    Report,
    Route,
    Series,
    Shares,
    Table,
)
from pathloom.formats.reports.html import report_css, report_fragment
from pathloom.formats.reports.shapes import COLOURS
from pathloom.formats.reports.stored import report_from_json, report_to_json
from pathloom.formats.reports.word import report_docx

NAME = "创业 <b>*a* & 5%"
REPORT = Report(
    NAME,
    (
        Heading(NAME),
        Paragraph(apa.say("*M* of %(name)s", name=NAME)),
        Table(NAME, ("Scale", apa.say("*n*")), ((NAME,), (NAME, "12")), "All\x0b of them."),
        Figure("Shares", Shares((NAME,), ("1", "2"), ((1, 3),))),
        Figure("Means", Intervals("Mean", (Estimate(NAME, "", 2, 1.5, 2.5),))),
        Figure("Scree", Lines("x", "y", ("1", "2"), (Series(NAME, (1, 1)),))),
        Figure("Paths", Paths("x", "y", (Route(NAME, "0.10", "0.20"),), "0.30")),
    ),
)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        (apa.number(-0.001), "0.00"),
        (apa.number(-1234.5), "−1,234.50"),
        (apa.number(float("nan")), "—"),
        (apa.bounded(-0.456), "−.46"),
        (apa.bounded(1), "1.00"),
        (apa.p_value(0.00099), "< .001"),
        (apa.p_value(1), "> .999"),
        (apa.plain(apa.p_clause(0.0321)), "p = .032"),
    ],
)
def test_numbers_are_written_in_apa_style(written, expected):
    assert written == expected


def test_a_report_comes_back_from_json():
    assert report_from_json(report_to_json(REPORT)) == REPORT


def test_a_page_keeps_text_as_text_and_gives_each_figure_a_twin():
    page = LexborHTMLParser(report_fragment(REPORT))
    assert page.css_first("p").html == "<p><i>M</i> of 创业 &lt;b&gt;*a* &amp; 5%</p>"
    assert [each.text() for each in page.css("b")] == ["Table 1", "Figure 1", "Figure 2", "Figure 3", "Figure 4"]
    assert [NAME in each.text() for each in page.css("svg, details table")] == [True] * 8
    assert [cell.text() for cell in page.css_first("details tbody").css("td")] == ["25%", "75%", "4"]
    assert not page.css("[style], style, script")


def test_a_word_file_keeps_chinese_as_text_in_its_figures():
    document = docx.Document(BytesIO(report_docx(REPORT)))
    assert [(run.text, bool(run.italic)) for run in document.paragraphs[2].runs] == [
        ("M", True),
        (f" of {NAME}", False),
    ]
    assert [cell.text for cell in document.tables[0].rows[2].cells] == [NAME, "12"]
    assert len(document.tables) == 1 + 2 * 4  # each figure has a frame and a twin
    assert document.element.xpath("//w:txbxContent//w:t/text()").count(NAME) == 4
    around = "//w:p[w:r/w:drawing]"  # LibreOffice shifts a drawing's text if its paragraph has more lines
    assert len(document.element.xpath(f"{around}[w:pPr/w:keepNext][count(w:r/*) = 1]")) == 4
    ids = document.element.xpath("//*[local-name() = 'docPr' or local-name() = 'cNvPr']/@id")
    assert len(ids) == len(set(ids))


def test_the_page_and_the_word_file_share_their_colours():
    styled = dict(re.findall(r"\.apa-((?:series|share)\d+) \{ color: #(\w+)", report_css()))
    assert styled == {tone: colour.lower() for tone, colour in COLOURS.items() if tone[-1].isdigit()}
