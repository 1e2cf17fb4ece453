import pytest

from pathloom.errors import InputError
from pathloom.formats.questions import packages
from pathloom.formats.questions.reading import holds_questions
from tests.formats.questions import test_qti1 as qti1
from tests.formats.questions import test_qti2 as qti2


def manifest(*resources, order=""):
    listed = "".join(f'<resource identifier="{href}" type="{kind}" href="{href}"/>' for kind, href in resources)
    return f"<manifest><organizations>{order}</organizations><resources>{listed}</resources></manifest>"


def test_a_qti_package_gives_its_items_and_pictures_and_names_what_is_damaged_or_missing(read, png, tmp_path):
    files = {
        "imsmanifest.xml": manifest(*(("imsqti_item_xmlv2p1", f"items/{name}.xml") for name in "abc")),
        "items/a.xml": qti2.item(f'<img src="../media/红%20点.png" alt="dot"/>{qti2.CHOICE}', "A"),
        "items/b.xml": "<assessmentItem><p></assessmentItem>",
        "media/红 点.png": png(),
        "test.xml": '<assessmentTest><assessmentSection title="Week 1"><assessmentItemRef href="items/a.xml"/>'
        "</assessmentSection></assessmentTest>",
    }
    bank = read("quiz.zip", {f"export/{path}": data for path, data in files.items()})
    missing, damaged, good = bank.questions
    assert (missing.name, damaged.name, good.category) == ("items/c.xml", "items/b.xml", "Week 1")
    assert "does not hold it" in missing.left_out and "damaged XML" in damaged.left_out
    assert list(bank.images.values()) == [png()] and holds_questions(tmp_path / "upload", "quiz.zip")


def test_a_question_in_a_quiz_its_profile_copy_and_a_bank_comes_once(read):
    item = qti1.item("", qti1.choices("a", "b"), qti1.rule(qti1.equal("ia")))

    def inside(tag, ident, text=item):
        return text.replace("<item ", f'<{tag} ident="{ident}"><item ').replace("</item>", f"</item></{tag}>")

    files = {
        "imsmanifest.xml": manifest(("imsqti_xmlv1p2/imscc_xmlv1p1/assessment", "z/assessment_qti.xml")),
        "z/assessment_qti.xml": inside("assessment", "z", item.replace('"q"', '"other"')),
        "non_cc_assessments/z.xml.qti": inside("assessment", "z"),
        "non_cc_assessments/bank.xml.qti": inside("objectbank", "bank"),
    }
    assert [bool(each.task) for each in read("course.imscc", files).questions] == [True]


def test_pages_come_in_the_order_of_the_modules(read):
    listed = manifest(("webcontent", "w/a.html"), ("webcontent", "w/b.html"), order='<item identifierref="w/b.html"/>')
    bank = read("c.imscc", {"imsmanifest.xml": listed, "w/a.html": "<p>甲</p>", "w/b.html": "<p>B</p>", "w/c.pdf": "x"})
    assert list(bank.pages.items()) == [("b.html", "<p>B</p>"), ("a.html", "<p>甲</p>")]
    assert "c.pdf" in bank.notes[0]


def test_a_scorm_course_is_not_a_bank(read, tmp_path):
    read("a.zip", {"imsmanifest.xml": manifest(("webcontent", "a.html")), "a.html": "A"})
    assert not holds_questions(tmp_path / "upload", "a.zip")


def test_a_damaged_or_oversized_package_names_the_cause(read, monkeypatch):
    with pytest.raises(InputError, match=r"a\.imscc is not a zip archive, or it is damaged"):
        read("a.imscc", b"PK\x03\x04 cut short")
    monkeypatch.setattr(packages, "MAX_UNPACKED_BYTES", 100)
    with pytest.raises(InputError, match="when unpacked"):
        read("a.imscc", {"imsmanifest.xml": manifest(), "big": "0" * 100})
