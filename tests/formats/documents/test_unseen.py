import pytest

from pathloom.formats.documents.reading import read_document


@pytest.mark.parametrize("name", ["a.html", "a.md"])
@pytest.mark.parametrize(
    "unseen",
    [
        "<!-- zebra -->",
        "Seen <!-- zebra --> too.",
        "<!--\nzebra\n\nzebra\n-->",
        "<p hidden>zebra</p>",
        '<p style="DISPLAY : none">zebra</p>',
        '<p style="visibility:hidden">zebra</p>',
        '<aside class="notes">zebra</aside>',
    ],
)
def test_what_a_reader_of_the_page_cannot_see_is_left_out(tmp_path, name, unseen):
    (tmp_path / name).write_text(f"<p>Costs rise.</p>\n\n{unseen}\n")
    document, _notes = read_document(tmp_path / name, name)
    assert "Costs rise." in repr(document) and "zebra" not in repr(document)
