import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.formats.courses.bundle import check_image
from pathloom.formats.documents.glossary import split_glossary
from pathloom.formats.documents.html import read_html
from pathloom.formats.documents.markdown import read_markdown
from pathloom.formats.documents.subtitles import read_subtitles
from pathloom.formats.documents.text import read_text
from tests.formats.documents.samples import picture


def test_markdown_keeps_its_structure_and_drops_its_front_matter(read):
    got = read(
        "a.md",
        "---\ntitle: 'Cells'\ntags: [x]\n---\n## Parts {#parts}\nThe **cell\nwall** is *rigid*, as List<T> is.\n\n"
        "3. Third\n   - Inner\n\n```\nx = $a$\n```\n\n| Part | Job |\n|--|--|\n| Wall | Support |\n",
    )
    assert got.document.title == "Cells"
    assert got.outline[:5] == [
        ("heading", 2, "Parts"),
        ("paragraph", 0, "The cell wall is rigid, as List<T> is."),
        ("item", 1, "Third"),
        ("item", 2, "Inner"),
        ("code", 0, "x = $a$"),
    ]
    assert (got.blocks[1].strong, got.blocks[1].italic, got.blocks[2].label) == (("cell wall",), ("rigid",), "3")
    assert got.blocks[5].rows == (("Part", "Job"), ("Wall", "Support"))


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Let $a_1 * b_1 * c$ be $2x$.", "Let $$a_1 * b_1 * c$$ be $$2x$$."),
        ("It costs $5, or $10 with tax.", None),
        ("From $5-$10, or US$3 to US$4.", None),
        ("Pay $20 and get 5$ back.", None),
        ("A $5 fee and $n$ units.", "A $5 fee and $$n$$ units."),
        ("售价$5，成本$3。", None),
        (r"So \(x^2\) grows.", "So $$x^2$$ grows."),
        ("$$\na\n- b\n$$", "$$a - b$$"),
    ],
)
def test_formulas_get_double_dollars_and_prices_stay(read, typed, expected):
    assert read("a.md", typed).texts == [expected or typed]


def test_chinese_lines_join_without_a_space_and_bold_ends_at_a_bracket(read):
    [block] = read("a.md", "所谓**细胞（cell）**是生命的\n基本单位。").blocks
    assert (block.text, block.strong) == ("所谓细胞（cell）是生命的基本单位。", ("细胞（cell）",))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_text_is_read_in_the_encodings_that_people_save(read, encoding):
    got = read("a.txt", "第一章 细胞\r\n\r\n细胞是生命活动的基本单位。\r\n".encode(encoding))
    assert got.outline == [("heading", 1, "第一章 细胞"), ("paragraph", 0, "细胞是生命活动的基本单位。")]


def test_wrapped_text_becomes_paragraphs_and_items(read):
    got = read(
        "a.txt",
        "Costs\n=====\nA fixed cost is a cost that stays the same whatever the firm\n"
        "makes, and so it must be paid even in a month when nothing at\nall is sold.\n\n1. Rent\n2. Insurance\n",
    )
    assert [kind for kind, _level, _text in got.outline] == ["heading", "paragraph", "item", "item"]
    assert "the firm makes, and" in got.texts[1]
    assert (got.blocks[3].label, got.blocks[3].text) == ("2", "Insurance")


def test_a_page_loses_its_navigation_and_keeps_its_terms(read):
    got = read(
        "a.html",
        "<title>Site</title><nav>Home</nav><div class='menu'>Log in</div><script>x()</script><h1>Water</h1>"
        "<ul><li><a href=a>One</a><li><a href=b>Two</a><li><a href=c>Three</a></ul><p hidden>No</p>"
        "<p>A <dfn>solvent</dfn> like H<sub>2</sub>O, <math><mfrac><mi>a</mi><mn>2</mn></mfrac></math>.</p>"
        "<dl><dt>Solute<dd>What is dissolved.<dt>Is it wet?<dd>Yes.</dl><footer>© Us</footer>",
    )
    assert got.texts == ["Water", r"A solvent like H₂O, $$\frac{a}{2}$$.", "Is it wet? Yes."]
    assert got.blocks[1].strong == ("solvent",)
    assert got.glossary == [("Solute", "What is dissolved.")]


def test_a_page_is_read_in_the_encoding_that_it_declares(read):
    assert read("a.html", "<meta charset=big5><p>細胞".encode("big5")).texts == ["細胞"]


def test_cells_that_span_keep_the_others_in_their_columns(read):
    got = read("a.html", "<table><tr><td rowspan=2>a<td>b<td>c<tr><td colspan=2>d</table>")
    assert got.blocks[0].rows == (("a", "b", "c"), ("", "d", ""))


def test_an_embedded_figure_takes_its_caption_and_a_linked_one_is_noted(read):
    source = f"data:image/png;base64,{base64.b64encode(picture()).decode()}"
    got = read("a.html", f"<figure><img src='{source}' alt=x><figcaption>A leaf</figcaption></figure><img src=b.png>")
    [figure] = got.blocks
    assert figure.text == "A leaf"
    assert check_image(figure.image, got.image(figure.image)) == "image/webp"
    assert "not in the file: 1" in got.notes[0]


def test_cues_join_into_paragraphs_with_their_time(read):
    got = read(
        "a.srt",
        "1\n00:00:01,000 --> 00:00:03,000\n<i>A gene is</i>\n\n2\n00:00:03,000 --> 00:00:05,000\na unit of\n"
        "heredity.\n\n3\n00:00:06,000 --> 00:00:07,000\n[Music]\n\n"
        "4\n01:01:10,500 --> 01:01:12,000\nAlleles differ by\n42\n",
    )
    assert [(b.seconds, b.text) for b in got.blocks] == [
        (1, "A gene is a unit of heredity."),
        (3670, "Alleles differ by 42"),
    ]


def test_rolling_captions_say_each_word_once(read):
    got = read(
        "a.vtt",
        "WEBVTT\n\n00:01.000 --> 00:02.000 align:start\n \nthe<00:01.500><c> cell</c>\n\nNOTE a comment\n\n"
        "00:02.000 --> 00:02.010\nthe cell\n \n\nid\n00:02.010 --> 00:04.000\nthe cell\ndivides\n\n"
        "00:04.000 --> 00:05.000\ndivides in two\n",
    )
    assert got.texts == ["the cell divides in two"]


def test_subtitles_in_two_languages_are_parted_and_chinese_gets_its_stops(read):
    cues = "00:01.0 --> 00:02.0\n基因是单位\nA gene is\n\n00:02.0 --> 00:03.0\n它在染色体上\na unit.\n"
    assert read("a.vtt", cues).texts == ["基因是单位，它在染色体上。", "A gene is a unit."]


@pytest.mark.parametrize(
    "section",
    [
        "## Glossary\n- gene: a unit of heredity\n- locus — its place",
        "## 2.4 Key Terms\n**gene** a unit of heredity\n\n**locus**: its place",
        "## Key terms\n**gene** a unit of heredity\n**locus** its place",
        "## Glossary\n### G\n#### gene\na unit of heredity\n#### locus\nits place",
        "**Vocabulary**\n\n| Word | |\n|-|-|\n| gene | a unit of heredity |\n| locus | its place |",
        "| No. | Term | Definition |\n|-|-|-|\n| 1 | gene | a unit of heredity |\n| 2 | locus | its place |",
        "gene\n: a unit of heredity\n\nlocus\n: its place",
    ],
)
def test_a_glossary_leaves_the_blocks_however_it_is_set(read, section):
    got = read("a.md", f"# Genes\nGenes matter.\n\n{section}\n\n## Next\nMore: of the same.")
    assert got.glossary == [("gene", "a unit of heredity"), ("locus", "its place")]
    assert got.texts == ["Genes", "Genes matter.", "Next", "More: of the same."]


def test_a_bracket_after_a_term_is_its_translation_or_its_alias(read):
    one, other = read(
        "a.md", "# 术语表\n基因（gene）：遗传的单位。\n\n脱氧核糖核酸（DNA）：遗传物质。"
    ).document.glossary
    assert (one.term, one.translations, one.source) == ("基因", {"en": "gene"}, "a.md")
    assert (other.term, other.aliases) == ("脱氧核糖核酸", ("DNA",))


@pytest.mark.parametrize("chapter", ["01-sampling-and-data.md", "03-probability-topics.md"])
def test_prose_under_a_glossarys_heading_stays_prose(read, public_data, chapter):
    got = read("a.md", (public_data / "curriculum/statistics" / chapter).read_bytes())
    assert got.glossary == []
    assert {"Key Terms", "3.1 Terminology"} & set(got.texts)


_PIECES = ["\n", "\n\n", " ", "# Glossary", "**", "$", ": ", "- ", "1. ", "|", "\t", "<dl><dd>", "<dt>", "<table><td>"]


@given(st.lists(st.sampled_from([*_PIECES, "<math><msup>", "细胞", "a", "(b)", "0:01 --> 0:02\n", "---", "<br>"])))
def test_any_text_gives_blocks_on_one_line_each(pieces):
    for reader in (read_markdown, read_html, read_text, read_subtitles):
        blocks, _entries = split_glossary(reader("".join(pieces)).blocks, "a")
        assert all(block.level >= 0 and (block.kind == "code" or "\n" not in block.text) for block in blocks)
