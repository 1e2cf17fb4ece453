import io

import pytest
from PIL import Image

from pathloom.formats.courses.bundle import check_image
from pathloom.formats.documents.reading import read_images
from tests.formats.documents.samples import A4, CHINESE_FONT, SLIDE, drawn_pdf, pasted, pdf_of

PROSE = [
    " ".join(f"Sentence {n} of part {part} says how a cell grows and then divides." for n in range(9))
    for part in range(22)
]
TABLE = "| Part | Job |\n|-|-|\n| Wall | " + "Gives support. " * 6 + "|\n| Nucleus | Holds genes |\n| Pore | Lets in |"


def lines(*texts, x=60, y=200, font="Helvetica"):
    return [(x, y + 13 * at, text, font) for at, text in enumerate(texts)]


@pytest.mark.parametrize("columns", [1, 2])
def test_paragraphs_come_back_whole_across_columns_and_pages_without_running_heads(read, columns):
    got = read("a.pdf", pdf_of("\n\n".join(PROSE), columns=columns))
    assert " ".join(got.texts) == " ".join(PROSE)
    assert all(text.endswith("divides.") for text in got.texts)
    assert len(set(PROSE) & set(got.texts)) >= len(PROSE) - 2
    assert (got.blocks[0].page, got.blocks[-1].page, got.document.slides) == (1, 3, False)


def test_headings_items_and_stress_come_from_the_fonts(read):
    got = read("a.pdf", pdf_of(f"# Cells\n## Walls\nThe **cell wall** is *rigid*.\n\n- Outer\n  - Inner\n\n{PROSE[0]}"))
    assert got.outline[:5] == [
        ("heading", 1, "Cells"),
        ("heading", 2, "Walls"),
        ("paragraph", 0, "The cell wall is rigid."),
        ("item", 1, "Outer"),
        ("item", 2, "Inner"),
    ]
    assert (got.document.title, got.blocks[2].strong, got.blocks[2].italic) == ("Cells", ("cell wall",), ("rigid",))


def test_a_bookmark_makes_a_heading_of_a_line_that_looks_like_any_other(read):
    def bookmark(canvas):
        canvas.bookmarkPage("a")
        canvas.addOutlineEntry("Osmosis", "a")

    got = read("a.pdf", drawn_pdf([bookmark, (60, 160, "2 Osmosis"), (60, 200, "Water moves through a membrane.")]))
    assert got.outline[0] == ("heading", 1, "2 Osmosis")


def test_a_broken_word_is_joined_and_a_compound_keeps_its_hyphen(read):
    page = lines(
        "The break-even point of a firm is found by each entre-",
        "preneur who wants to know the sales at which to break-",
        "even, and then stops.",
    )
    [text] = read("a.pdf", drawn_pdf(page)).texts
    assert "each entrepreneur who" in text
    assert "to break-even, and" in text


def test_ligatures_and_radicals_become_ordinary_letters(read):
    assert read("a.txt", "The ﬁrst ﬂow, ⼈⼝增⻓.").texts == ["The first flow, 人口增长."]


def test_columns_that_were_drawn_row_by_row_are_read_one_after_the_other(read):
    left, right = ([f"the {side} column goes on with line {n} of it" for n in range(4)] for side in ("left", "right"))
    rows = [mark for pair in zip(lines(*left), lines(*right, x=300), strict=True) for mark in pair]
    assert " ".join(read("a.pdf", drawn_pdf(rows)).texts) == " ".join(left + right)


@pytest.mark.parametrize(("text_x", "note_x"), [(60, 440), (200, 60)])
def test_a_note_in_the_margin_follows_the_text_beside_it(read, text_x, note_x):
    text = [f"the text of the page goes on and on beside the margin with line {n} of it" for n in range(8)]
    page = lines(*text, x=text_x) + lines("A note that stands", "in the margin.", x=note_x, y=226)
    assert read("a.pdf", drawn_pdf(page)).texts == [" ".join(text), "A note that stands in the margin."]


def test_chinese_lines_join_without_a_space(read):
    text = "细胞是生物体结构和功能的基本单位，" * 12 + "其中有DNA分子。"
    assert read("a.pdf", pdf_of(f"# 细胞\n{text}")).outline == [("heading", 1, "细胞"), ("paragraph", 0, text)]


def test_the_gap_that_is_set_between_chinese_and_latin_letters_is_no_space(read):
    page = [(60, 200, "其中有", CHINESE_FONT), (93, 200, "DNA"), (117, 200, "分子。", CHINESE_FONT)]
    assert read("a.pdf", drawn_pdf(page)).texts == ["其中有DNA分子。"]


def test_a_smaller_raised_number_is_an_exponent(read):
    page = [(60, 200, "About 10"), (101, 196, "3", "Helvetica", 6), (108, 200, "cells.")]
    assert read("a.pdf", drawn_pdf(page)).texts == ["About 10³ cells."]


@pytest.mark.parametrize("ruled", [True, False])
def test_a_table_keeps_its_cells_and_its_caption(read, ruled):
    got = read("a.pdf", pdf_of(f"{PROSE[0]}\n\nTable 1.1 Parts\n\n{TABLE}\n\n{PROSE[1]}", ruled=ruled))
    assert got.texts == [PROSE[0], "Table 1.1 Parts", PROSE[1]]
    assert got.blocks[1].rows == (
        ("Part", "Job"),
        ("Wall", ("Gives support. " * 6).strip()),
        ("Nucleus", "Holds genes"),
        ("Pore", "Lets in"),
    )


def test_a_glossary_with_hanging_lines_gives_its_entries(read):
    meaning = "a unit of heredity that " + "is passed on and " * 9 + "kept"
    got = read("a.pdf", pdf_of(f"{PROSE[0]}\n\n## Glossary\n**gene** {meaning}\n\n**locus** its place"))
    assert got.glossary == [("gene", meaning), ("locus", "its place")]


@pytest.mark.parametrize("drawn", [False, True])
def test_a_figure_is_cut_from_its_page_and_takes_its_caption(read, drawn):
    def disc(canvas):
        canvas.setFillColor("teal")
        canvas.ellipse(60, 500, 260, 600, stroke=0, fill=1)

    got = read("a.pdf", drawn_pdf([disc if drawn else pasted(60, 500, 200, 100), (60, 356, "Figure 2.1 A leaf.")]))
    [figure] = got.blocks
    image = Image.open(io.BytesIO(got.image(figure.image))).convert("RGB")
    assert (figure.kind, figure.text) == ("figure", "Figure 2.1 A leaf.")
    assert image.width / image.height == pytest.approx(2, abs=0.2)
    assert image.getpixel((image.width // 2, image.height // 2)) == pytest.approx((0, 128, 128), abs=6)


def deck(*slides):
    pages = [
        [(40, 45, title, "Helvetica-Bold", 28), (40, 390, f"Biology 101, slide {page}", "Helvetica", 9)]
        + [(50, 120 + 30 * at, f"• {text}", "Helvetica", 18) for at, text in enumerate(bullets)]
        for page, (title, *bullets) in enumerate(slides, 1)
    ]
    return drawn_pdf(*pages, size=SLIDE)


def test_slides_have_titles_and_pictures_and_a_slide_uncovered_in_steps_counts_once(read):
    got = read("a.pdf", deck(["Cells", "Small"], ["Walls", "Rigid"], ["Walls", "Rigid", "Porous"]))
    assert [(b.page, b.kind, b.text) for b in got.blocks] == [
        (1, "heading", "Cells"),
        (1, "item", "Small"),
        (3, "heading", "Walls"),
        (3, "item", "Rigid"),
        (3, "item", "Porous"),
    ]
    name = got.document.page_images[3]
    assert check_image(name, got.image(name)) == "image/webp"
    assert Image.open(io.BytesIO(got.image(name))).size == (1280, 720)


def test_an_images_name_is_the_same_for_the_same_file_and_differs_between_files(read):
    one, copy, other = (read(f"{n}.pdf", deck([title, "Small"])) for n, title in enumerate(["Cells", "Cells", "Genes"]))
    assert one.document.page_images == copy.document.page_images != other.document.page_images
    assert read_images(other.path, "b.pdf", [one.document.page_images[1]]) == {}


def test_a_page_on_its_side_is_read_and_a_watermark_is_not(read):
    def turn(canvas):
        canvas.translate(A4[0], 0)
        canvas.rotate(90)
        canvas.drawString(100, 400, "Water moves through a membrane.")
        canvas.rotate(30)
        canvas.drawString(300, 100, "DRAFT")

    assert read("a.pdf", drawn_pdf([turn])).texts == ["Water moves through a membrane."]


def test_scanned_pages_among_others_are_named(read):
    got = read("a.pdf", drawn_pdf(lines("Water moves."), *[[pasted(0, 0, *A4)]] * 2))
    assert got.texts == ["Water moves."]
    assert got.notes == ["Pages that are scanned or only a picture, so that no text was read from them: 2–3."]


def test_a_table_without_rules_or_gutters_as_a_browser_prints_it_keeps_its_cells(read):
    header = [(72, 187, "Term", "Helvetica-Bold"), (170, 187, "Meaning", "Helvetica-Bold")]
    cells = [*lines("Rescission", "Duress"), *lines("The unwinding of a contract", "Unlawful pressure", x=112)]
    got = read("a.pdf", drawn_pdf([(60, 150, "Two more terms follow."), *header, *sorted(cells, key=lambda c: c[1])]))
    assert got.glossary == [("Rescission", "The unwinding of a contract"), ("Duress", "Unlawful pressure")]
