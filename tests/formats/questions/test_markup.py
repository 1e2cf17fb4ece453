import base64

import pytest

from pathloom.errors import InputError
from pathloom.formats.markdown import render_markdown
from pathloom.formats.questions.markup import Markup


def shown(markdown, inline=False):
    return render_markdown(markdown, image_url=lambda name: f"/{name}", inline=inline).replace("\n", "")


@pytest.mark.parametrize(
    ("source", "page"),
    [
        ("<b>a</b><b>b</b> <i>c </i>d", "<p><strong>ab</strong> <em>c</em> d</p>"),
        ("是<b>“细胞”</b>的", "<p>是“<strong>细胞</strong>”的</p>"),
        ("2 * 3 * 4 costs $5 _or_ [so](x)", "<p>2 * 3 * 4 costs $5 _or_ [so](x)</p>"),
        ("<p>1. No list</p><p># no heading</p>", "<p>1. No list</p><p># no heading</p>"),
        ("H<sub>2</sub>O, 10<sup>-3</sup>", "<p>H₂O, 10⁻³</p>"),
        ("a<br>b<script>alert(1)</script>", "<p>a<br>b</p>"),
        ("&lt;img src=x&gt; <a href='javascript:x'>here</a>", "<p>&lt;img src=x&gt; here</p>"),
        ("<ol><li>a</li><li>b</li></ol>", "<ol><li>a</li><li>b</li></ol>"),
        ("<ol type='I'><li>a</li><li>b</li></ol>", "<p>I. a<br>II. b</p>"),
        ("<pre>a = `b` \\(c\\)</pre>", "<pre><code>a = `b` \\(c\\)</code></pre>"),
        ("the <u>&nbsp;&nbsp;</u> sea", "<p>the _____ sea</p>"),
        (
            "<table><tr><td>a|b<tr><td>1</table>",
            "<table><thead><tr><th>a|b</th></tr></thead><tbody><tr><td>1</td></tr></tbody></table>",
        ),
    ],
)
def test_a_student_sees_what_the_author_wrote(source, page):
    assert shown(Markup().html(source)) == page


@pytest.mark.parametrize(
    ("source", "markdown"),
    [
        (r"If \(a_1<b\) and $$x &gt; 2$$", "If $$a_1<b$$ and $$x > 2$$"),
        (r"So \[ x<br>= 1 \] holds", "So\n\n$$x = 1$$\n\nholds"),
        (r'<img class="equation_image" src="/e" data-equation-content="\sqrt{2}">', r"$$\sqrt{2}$$"),
        ("<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>", r"$$\frac{1}{{x}^{2}}$$"),
    ],
)
def test_formulas_become_latex(source, markdown):
    assert Markup().html(source) == markdown


def test_an_option_has_no_blocks():
    assert shown(Markup().html("<p>a</p><ul><li>b</li></ul>", inline=True), inline=True) == "a<br>- b"


def test_an_embedded_image_is_kept(png):
    markup = Markup()
    markdown = markup.html(f'<img alt="dot" src="data:image/png;base64,{base64.b64encode(png()).decode()}">')
    ((name, data),) = markup.images.items()
    assert data == png() and shown(markdown) == f'<p><img src="/{name}" alt="dot"></p>'


@pytest.mark.parametrize(
    ("source", "data", "note"),
    [
        ("a.png", None, "not in the file"),
        ("a.png", b"words", "damaged"),
        ("a.svg", b"<svg><script/></svg>", "holds a script"),
        ("https://example.org/a.png", None, "another site"),
    ],
)
def test_an_image_that_cannot_be_kept_is_noted(source, data, note):
    markup = Markup(lambda address: data)
    assert "<img" not in shown(markup.html(f'See <img src="{source}">'))
    assert note in markup.notes[0] and not markup.images


def test_an_option_that_is_only_a_missing_image_cannot_be_offered():
    with pytest.raises(InputError, match="options is an image"):
        Markup().html('<img src="a.png">', inline=True)
