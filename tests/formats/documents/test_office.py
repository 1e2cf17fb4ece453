import io
from xml.etree import ElementTree

import pptx
import pytest
from PIL import Image
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.enum.shapes import MSO_CONNECTOR, MSO_SHAPE
from pptx.util import Pt

from pathloom.formats.courses.bundle import check_image
from tests.formats.documents.samples import docx_of, files_of, picture, pptx_of, saved, zip_of

NAMES = 'xmlns="urn:w" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
DIAGRAM = (
    '<dataModel><ptLst><pt modelId="0" type="doc"/><pt modelId="2"><t><p><r><t>Nucleus</t></r></p></t></pt>'
    '<pt modelId="1"><t><p><r><t>Cell</t></r></p></t></pt></ptLst>'
    '<cxnLst><cxn srcId="1" destId="2"/><cxn srcId="0" destId="1"/></cxnLst></dataModel>'
)


def links(targets):
    listed = (f'<Relationship Id="{kind}" Type="x/{kind}" Target="{target}"/>' for kind, target in targets.items())
    return f"<Relationships>{''.join(listed)}</Relationships>"


def word(body, **parts):
    """A Word file written out, for what python-docx cannot make."""
    files = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": links({"officeDocument": "word/document.xml"}),
        "word/document.xml": f"<document {NAMES}><body>{body}</body></document>",
        "word/_rels/document.xml.rels": links({kind: kind for kind in parts}),
    }
    return zip_of(files | {f"word/{kind}": data for kind, data in parts.items()})


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{text}</t></r>"


def paragraph(text, setting="", look=""):
    return f"<p><pPr>{setting}</pPr>{run(text, look)}</p>"


def test_a_word_file_reads_as_its_markdown_does(read):
    text = "# Cells\n## Walls\nThe **cell wall** is *rigid*.\n\n- Outer\n  - Inner\n\n| A | B |\n|-|-|\n| c | d |"
    assert read("a.docx", docx_of(text)).blocks == read("a.md", text).blocks


def test_styles_count_by_what_they_inherit_whatever_they_are_called(read):
    styles = (
        '<styles><style styleId="1"><name val="heading 1"/></style>'
        '<style styleId="a"><name val="章名"/><basedOn val="1"/></style>'
        '<style styleId="b"><name val="Abschnitt"/><pPr><outlineLvl val="1"/></pPr></style>'
        '<style styleId="c"><name val="toc 1"/></style><style styleId="d"><rPr><b/></rPr></style></styles>'
    )
    body = "".join(paragraph(text, f'<pStyle val="{style}"/>') for style, text in zip("cab", "xyz", strict=True))
    body += (
        "<p>" + run("A ") + run("ge", '<rStyle val="d"/>') + run("ne", "<b/>") + run(" acts.", '<b val="0"/>') + "</p>"
    )
    got = read("a.docx", word(body, styles=styles))
    assert got.outline == [("heading", 1, "y"), ("heading", 2, "z"), ("paragraph", 0, "A gene acts.")]
    assert got.blocks[2].strong == ("gene",)


def test_a_line_that_is_only_large_or_bold_is_a_heading(read):
    body = (
        paragraph("Cells", look='<sz val="36"/>') + paragraph("Walls", look="<b/>") + paragraph("They hold the cell.")
    )
    assert [level for _kind, level, _text in read("a.docx", word(body)).outline] == [1, 2, 0]


def test_items_get_the_numbers_that_word_prints(read):
    levels = [("decimal", "%1."), ("decimal", "%1.%2"), ("chineseCounting", "（%3）"), ("lowerRoman", "%4)")]
    numbering = (
        '<numbering><abstractNum abstractNumId="0">'
        + "".join(
            f'<lvl ilvl="{n}"><numFmt val="{form}"/><lvlText val="{text}"/></lvl>'
            for n, (form, text) in enumerate(levels)
        )
        + '</abstractNum><num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="0"/>'
        '<lvlOverride ilvl="0"><startOverride val="7"/></lvlOverride></num></numbering>'
    )
    items = [(1, 0), (1, 1), (1, 1), (1, 2), (1, 3), (1, 0), (1, 1), (2, 0), (2, 0)]
    body = "".join(paragraph("x", f'<numPr><ilvl val="{at}"/><numId val="{own}"/></numPr>') for own, at in items)
    labels = [block.label for block in read("a.docx", word(body, numbering=numbering)).blocks]
    assert labels == ["1", "1.1", "1.2", "一", "i", "2", "2.1", "7", "8"]


def test_tracked_changes_are_accepted_and_hidden_text_and_field_codes_dropped(read):
    body = f"<p>{run('It is ')}<del>{run('old')}</del><ins>{run('new')}</ins>{run('!', '<vanish/>')}"
    got = read("a.docx", word(f"{body}<r><instrText>PAGE</instrText></r><hyperlink>{run('.')}</hyperlink></p>"))
    assert got.texts == ["It is new."]
    assert "Tracked changes" in got.notes[0]


def test_a_text_box_is_read_once_and_so_are_a_footnote_and_smartart(read):
    box = f"<drawing><txbxContent>{paragraph('Boxed.')}</txbxContent></drawing>"
    both = f"<AlternateContent><Choice>{box}</Choice><Fallback>{box}</Fallback></AlternateContent>"
    body = f'<p>{run("Main.")}<r>{both}<footnoteReference id="2"/><drawing><relIds r:dm="data"/></drawing></r></p>'
    notes = f'<footnotes><footnote id="2">{paragraph("Below.")}</footnote></footnotes>'
    got = read("a.docx", word(body, footnotes=notes, data=DIAGRAM))
    assert got.texts == ["Main.", "Boxed.", "Below.", "Cell", "Nucleus"]
    assert [block.level for block in got.blocks[3:]] == [1, 2]


def test_an_equation_becomes_latex(read):
    square = f"<sSup><e>{run('𝑥')}</e><sup>{run('2')}</sup></sSup>"
    body = f"<p><oMath><f><num>{square}</num><den><rad><deg/><e>{run('n')}</e></rad></den></f></oMath></p>"
    assert read("a.docx", word(body)).texts == [r"$$\frac{x^{2}}{\sqrt{n}}$$"]


@pytest.mark.parametrize(("mark", "pages"), [("<lastRenderedPageBreak/>", [1, 2, 3]), ("", [0, 0, 0])])
def test_pages_are_known_only_where_word_noted_their_ends(read, mark, pages):
    body = f'<p><r><t>a.</t><br type="page"/></r></p><p><r>{mark}<t>b.</t></r></p><p><r>{mark}<t>c.</t></r></p>'
    assert [block.page for block in read("a.docx", word(body)).blocks] == pages


def test_a_word_figure_takes_its_caption_and_is_made_small(read):
    body = '<p><r><drawing><blip r:embed="image"/></drawing></r></p>' + paragraph("图1-2 叶片")
    got = read("a.docx", word(body, image=picture(size=(2560, 100))))
    [figure] = got.blocks
    assert figure.text == "图1-2 叶片"
    assert Image.open(io.BytesIO(got.image(figure.image))).size == (1280, 50)


def test_a_deck_gives_titles_bullets_tables_and_notes(read):
    text = "# Cells\n## Walls\n- A **wall**\n  - Rigid\n\nSay why.\n\n| Part | Job |\n|-|-|\n| Wall | Support |"
    got = read("a.pptx", pptx_of(text))
    assert got.outline == [
        ("heading", 1, "Cells"),
        ("heading", 2, "Walls"),
        ("item", 1, "A wall"),
        ("item", 2, "Rigid"),
        ("table", 0, ""),
        ("note", 0, "Say why."),
    ]
    assert (got.blocks[2].strong, got.blocks[2].page, got.blocks[4].rows[1]) == (("wall",), 2, ("Wall", "Support"))
    assert (got.document.slides, got.document.title, list(got.document.page_images)) == (True, "Cells", [1, 2])


def test_a_hidden_slide_is_named_and_the_others_keep_their_numbers(read):
    deck = pptx.Presentation(io.BytesIO(pptx_of("## One\n## Two\n## Three")))
    deck.slides[1].element.set("show", "0")
    got = read("a.pptx", saved(deck))
    assert [(block.page, block.text) for block in got.blocks] == [(1, "One"), (3, "Three")]
    assert got.notes == ["Hidden slides were left out: no. 2."]


def test_a_chart_gives_its_data(read):
    deck, data = pptx.Presentation(), CategoryChartData()
    data.categories = ["May", "June"]
    data.add_series("Sales", [3.1, 40])
    deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_chart(XL_CHART_TYPE.LINE, 0, 0, Pt(400), Pt(300), data)
    assert read("a.pptx", saved(deck)).blocks[0].rows == (("", "Sales"), ("May", "3.1"), ("June", "40"))


def test_smartart_on_a_slide_gives_its_outline(read):
    files = files_of(pptx_of("## Parts"))
    slide, related = "ppt/slides/slide1.xml", "ppt/slides/_rels/slide1.xml.rels"
    files[slide] = files[slide].replace(
        b"</p:spTree>", b'<p:graphicFrame><relIds r:dm="d"/></p:graphicFrame></p:spTree>'
    )
    files[related] = files[related].replace(b"</Rel", b'<Relationship Id="d" Target="../d.xml"/></Rel')
    assert read("a.pptx", zip_of(files | {"ppt/d.xml": DIAGRAM})).outline[1:] == [
        ("item", 1, "Cell"),
        ("item", 2, "Nucleus"),
    ]


@pytest.fixture
def drawn(read):
    deck = pptx.Presentation()
    shapes = deck.slides.add_slide(deck.slide_layouts[6]).shapes
    group = shapes.add_group_shape()
    for x, text in [(400, "Right <script> & co"), (40, "Left")]:
        group.shapes.add_shape(MSO_SHAPE.OVAL, Pt(x), Pt(200), Pt(280), Pt(80)).text = text
    shapes.add_connector(MSO_CONNECTOR.STRAIGHT, Pt(320), Pt(240), Pt(400), Pt(240))
    shapes.add_picture(io.BytesIO(picture()), Pt(40), Pt(420))
    shapes.add_textbox(Pt(40), Pt(20), Pt(600), Pt(50)).text = "细胞"
    return read("a.pptx", saved(deck))


def test_a_slide_without_placeholders_is_read_by_position(drawn):
    assert [(block.kind, block.text) for block in drawn.blocks] == [
        ("heading", "细胞"),
        ("paragraph", "Left"),
        ("paragraph", "Right <script> & co"),
        ("figure", ""),
    ]


def test_a_slides_picture_has_its_text_shapes_and_images_in_the_themes_colours(drawn):
    name = drawn.document.page_images[1]
    data = drawn.image(name)
    svg = ElementTree.fromstring(data)
    assert check_image(name, data) == "image/svg+xml"
    assert [each.text for each in svg.findall(".//{*}tspan")] == ["Right <script> & co", "Left", "细胞"]
    assert [each.get("fill") for each in svg.findall(".//{*}path")] == ["#4f81bdff", "#4f81bdff", "none"]
    assert svg.find("{*}g").get("transform").startswith("translate(540.0 240.0)")
    assert svg.find(".//{*}image").get("href").startswith("data:image/webp;base64,")
