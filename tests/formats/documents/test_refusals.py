import pytest

from pathloom.errors import InputError
from pathloom.formats.documents import kinds
from pathloom.formats.documents.pdf import reading as pdf_reading
from tests.formats.documents.samples import drawn_pdf, pdf_of, picture, scanned_pdf, zip_of

OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".ljust(1024, b"\0")
PAGE = [(60, 200, "Water moves.")]


def word(xml):
    link = '<R><R Id="a" Type="x/officeDocument" Target="word/document.xml"/></R>'
    return zip_of({"[Content_Types].xml": "<T/>", "_rels/.rels": link, "word/document.xml": xml})


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.pdf", scanned_pdf, "is scanned"),
        ("a.pdf", lambda: pdf_of("Secret.", password="x"), "is encrypted with a password"),
        ("a.pdf", lambda: drawn_pdf(PAGE)[:300], "is damaged"),
        ("a.pdf", lambda: drawn_pdf([]), "holds no text"),
        ("a.pdf", lambda: b"<!DOCTYPE html><p>Log in", "is not a PDF file"),
        ("a.docx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "is encrypted with a password"),
        ("a.doc", lambda: OLD_OFFICE, "old format"),
        ("a.pptx", lambda: OLD_OFFICE, "old format"),
        ("a.doc", lambda: rb"{\rtf1 Hello}", "Save it as DOCX"),
        ("a.docx", lambda: word("<document/>")[:-30], "is damaged"),
        ("a.docx", lambda: word("<document><body>"), "is damaged"),
        ("a.docx", lambda: word('<!DOCTYPE d [<!ENTITY e "x">]><document/>'), "is damaged"),
        ("a.docx", lambda: word(f"<document><body>{'<a>' * 5000}{'</a>' * 5000}</body></document>"), "is damaged"),
        ("a.docx", lambda: word("<document/>"), "holds no text"),
        ("a.pptx", lambda: zip_of({"a.txt": "x"}), "is not a PPTX file"),
        ("a.md", lambda: b"", "is empty"),
        ("a.md", lambda: b" \n", "holds no text"),
        ("a.txt", picture, "is not text"),
        ("a.srt", lambda: b"Just words.", "no line of times"),
        ("a.mp4", lambda: b"\0\0\0 ftyp", "is not material"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(read, name, make, cause):
    with pytest.raises(InputError, match=f"^{name} .*{cause}"):
        read(name, make())


def test_content_counts_for_more_than_a_wrong_extension(read):
    assert read("a.docx", drawn_pdf(PAGE)).texts == ["Water moves."]
    assert read("a.doc", word("<document><body><p><r><t>Water moves.</t></r></p></body></document>")).texts == [
        "Water moves."
    ]


@pytest.mark.parametrize(
    ("module", "limit", "name", "make"),
    [
        (kinds, "MAX_XML_BYTES", "a.docx", lambda: word(" " * 1000)),
        (kinds, "MAX_UNPACKED_BYTES", "a.docx", lambda: word(" " * 1000)),
        (kinds, "MAX_TEXT_BYTES", "a.md", lambda: "Words."),
        (kinds, "MAX_FILE_BYTES", "a.pdf", lambda: drawn_pdf(PAGE)),
        (pdf_reading, "MAX_PAGES", "a.pdf", lambda: drawn_pdf(PAGE, PAGE)),
    ],
)
def test_a_file_past_a_limit_is_refused(read, monkeypatch, module, limit, name, make):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(InputError, match="than the limit"):
        read(name, make())
