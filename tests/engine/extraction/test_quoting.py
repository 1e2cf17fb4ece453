import html
import re

from hypothesis import given
from hypothesis import strategies as st

from pathloom.engine.extraction.quoting import as_image, as_markdown, as_table
from pathloom.formats.markdown import render_markdown

PIECES = [*"\\`*_[]()<>#+-=|!~&:. \n", "1.", "2)", "---", "    ", "a", "细胞", "&amp;", "<b>", "$5", "http://x.test"]


def shown(markdown):
    return render_markdown(markdown, image_url=lambda name: f"/{name}")


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_reads_as_it_did(text):
    assert html.unescape(re.sub(r"</?p>|<br>", " ", shown(as_markdown(text)))).split() == text.split()


def test_formulas_and_paragraphs_are_kept():
    assert as_markdown("a_1 is $$x_1 *\n y$$, for $5\n\n\n# two") == "a\\_1 is $$x_1 * y$$, for $5\n\n\\# two"


def test_a_bar_or_a_short_row_does_not_shift_a_tables_cells():
    page = shown(as_table([["a|b", "$$P(A|B)$$", "c"], ["d"]]))
    assert (page.count("<th>"), page.count("<td>"), page.count("<math")) == (3, 3, 1)
    assert "<th>a|b</th>" in page


def test_an_image_may_have_any_name_and_description():
    assert '<img src="/图 (1).png"' in shown(as_image("图 (1).png", "a ](b)\nc"))
