from html.parser import HTMLParser
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.tasks.plain_text import escape_markdown
from pathloom.formats.markdown import render_markdown


class Page(HTMLParser):
    def __init__(self, markdown, **options):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(render_markdown(markdown, image_url=lambda name: f"/media/{quote(name)}", **options))
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    @property
    def tags(self):
        return [tag for tag, _attributes in self.elements]

    def values(self, attribute):
        return [attributes[attribute] for _tag, attributes in self.elements if attribute in attributes]


@pytest.mark.parametrize(
    ("markdown", "displays"),
    [
        ("So $$x$$ is small.", ["inline"]),
        ("$$x$$ and $$y$$", ["inline", "inline"]),
        ("$$x$$", ["block"]),
        ("Then\n$$\nx\n- y\n$$\nfollows.", ["block"]),
        ("> $$x\n> + y$$", ["block"]),
        ("| a |\n| - |\n| $$x$$ |", ["inline"]),
        ("`$$x$$`\n\n    $$y$$", []),
        (r"\$\$x\$\$", []),
    ],
)
def test_a_formula_is_displayed_only_when_it_stands_alone(markdown, displays):
    assert Page(markdown).values("display") == displays


def test_a_formula_becomes_mathml_untouched_by_markdown():
    page = Page(r"$$\frac{a_1 * b_2 * c}{\sqrt{2}} < \$1,200 + 5% \cdot x$$")
    assert {"math", "mfrac", "msub", "msqrt"} <= set(page.tags)
    assert page.text == "a1*b2*c2<$1,200+5%·x"


@pytest.mark.parametrize("latex", [r"\frac{", r"\left( x", "{" * 1500 + "}" * 1500, r"\def\a{\a\a}\a"])
def test_a_formula_that_cannot_be_typeset_shows_its_source(latex):
    page = Page(f"$${latex}$$")
    assert (page.tags, page.text) == (["code"], latex)


@pytest.mark.parametrize(
    "text", ["From $5 to $10, or $x$.", "An open $$ sign", "<script>go()</script> <b onclick=go()>a</b> <!-- b -->"]
)
def test_dollar_signs_and_raw_html_stay_text(text):
    page = Page(text)
    assert (page.tags, page.text.strip()) == (["p"], text)


def test_html_inside_a_formula_stays_text():
    page = Page(r"$$\text{<img/src=x>}$$")
    assert (page.tags, page.text) == (["math", "mrow", "mtext"], "<img/src=x>")


def test_tables_align_without_a_style_attribute():
    page = Page("| a | b |\n| --: | --- |\n| 1 | 2 |")
    assert (page.values("align"), page.values("style")) == (["right", "right"], [])


def test_only_the_courses_own_images_load():
    page = Page("![A chart](images/图%201.png) ![far](https://example.org/a.png) ![b](//c/d) ![e](images/../f.png)")
    assert (page.values("src"), page.values("alt")) == (["/media/%E5%9B%BE%201.png"], ["A chart"])
    assert page.values("href") == ["https://example.org/a.png"]


def test_links_and_formulas_carry_no_script_or_style():
    page = Page(
        r"[a](javascript:go()) [b](data:image/png;base64,AA) $$\href{javascript:go()}{c} \style{color:red}{d}$$"
    )
    assert page.values("href") + page.values("style") == []


def test_inline_text_has_no_blocks():
    page = Page("1. **$$x$$**\n", inline=True)
    assert (page.tags, page.values("display")) == (["strong", "math", "mrow", "mi"], ["inline"])


def test_a_lesson_cannot_add_a_second_top_heading():
    assert Page("# One\n## Two").tags == ["h2", "h2"]


@given(st.lists(st.sampled_from([*"\\`*_[]()<>&$|~#+=-!.1a \n", "$$", "&amp;", "<1@a.org>", "1.", "2)"]), max_size=12))
def test_escaped_text_renders_as_it_was_typed(pieces):
    typed = "".join(pieces)
    page = Page(escape_markdown(typed))
    assert page.text.split() == typed.split()
    assert set(page.tags) <= {"p"}
