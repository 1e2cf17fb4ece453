import subprocess
import sys

import pytest

from pathloom.errors import InputError
from pathloom.formats import unpacking
from pathloom.formats.documents.reading import read_images
from pathloom.formats.intake import Member, Refusal, Role, expand, read_source
from tests.formats.documents.samples import picture, zip_of


@pytest.fixture
def put(tmp_path):
    def put(name, data):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return tmp_path / name, name

    return put


@pytest.fixture
def unpack(put, tmp_path):
    return lambda data, name="all.zip": list(expand(*put(name, data), tmp_path / "into"))


def test_a_zip_gives_its_files_in_natural_order_without_clutter(unpack):
    names = [
        "c/ch10.md",
        "c/ch2.md",
        "c/第十一章.md",
        "c/第二章.md",
        "c/第十章.md",
        "__MACOSX/c/._ch2.md",
        "c/~$a.docx",
    ]
    found = unpack(zip_of({name: name for name in [*names, "c/.DS_Store"]}))
    assert [each.name for each in found] == ["ch2.md", "ch10.md", "第二章.md", "第十章.md", "第十一章.md"]
    assert found[0].path.read_text() == "c/ch2.md"


def test_files_of_one_name_are_told_apart_by_their_folders(unpack):
    found = unpack(zip_of({"c/w1/notes.md": "a", "c/w2/notes.md": "b", "c/w3.zip": zip_of({"quiz.txt": "c"})}))
    assert [each.name for each in found] == ["w1/notes.md", "w2/notes.md", "quiz.txt"]


@pytest.mark.parametrize(("name", "encoding"), [("细胞.md", "gbk"), ("细胞.md", "utf-8"), ("Übung.md", "cp850")])
def test_names_that_do_not_state_their_encoding_are_read(unpack, name, encoding):
    written = name.encode(encoding)
    stand_in = "x" * len(written)
    assert [each.name for each in unpack(zip_of({stand_in: "a"}).replace(stand_in.encode(), written))] == [name]


def test_the_other_files_go_on_past_a_bad_one(unpack, tmp_path):
    found = unpack(zip_of({"../out.md": "a", "bad.zip": "PK\3\4", "good.md": "b", "scan.png": picture()}))
    assert [type(each) for each in found] == [Member, Refusal, Refusal, Refusal]
    for refusal, cause in zip(found[1:], ["leads outside", "bad.zip is damaged", "scan.png"], strict=True):
        assert cause in refusal.message
    assert not list(tmp_path.rglob("out.md"))


@pytest.mark.parametrize(("limit", "value"), [("MAX_FILES", 3), ("MAX_UNPACKED_BYTES", 1500)])
def test_the_limits_count_archives_within_the_archive(unpack, monkeypatch, limit, value):
    monkeypatch.setattr(unpacking, limit, value)
    inner = zip_of({"a.md": "a" * 1000})
    [refusal] = unpack(zip_of({"1.zip": inner, "2.zip": inner}))
    assert (refusal.name, "past the limit" in refusal.message) == ("all.zip", True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"", "is empty"), (b"Rar!\x1a", "RAR"), (zip_of({}), "holds no files"), (zip_of({"a": "b"})[:-9], "is damaged")],
    ids=["empty", "rar", "no files", "cut short"],
)
def test_an_archive_that_gives_nothing_says_why(unpack, data, cause):
    [refusal] = unpack(data)
    assert cause in refusal.message


@pytest.mark.parametrize("marker", ["imsmanifest.xml", "quiz/imsmanifest.xml", "[Content_Types].xml"])
def test_a_package_stays_whole(unpack, tmp_path, marker):
    assert unpack(zip_of({marker: "x", "quiz/a.xml": "y"})) == [Member(tmp_path / "all.zip", "all.zip")]


def test_a_page_in_a_zip_keeps_the_pictures_beside_it(unpack):
    [member] = unpack(zip_of({"a/leaf.md": "![A leaf](../img/a%20b.png)", "img/a b.png": picture()}))
    [figure] = read_source(*member).documents[0].blocks
    assert figure.text == "A leaf"
    assert list(read_images(*member, [figure.image])) == [figure.image]


def test_a_folder_is_read_as_a_zip_is_and_its_links_are_not_followed(tmp_path, put):
    (tmp_path / "f").mkdir()
    put("f/a.md", "Words.")
    (tmp_path / "f/b.md").symlink_to(put("other.md", "Not hers.")[0])
    member, refusal = expand(tmp_path / "f", "f", tmp_path / "into")
    assert (member.name, refusal.name) == ("a.md", "b.md")


@pytest.mark.parametrize(
    ("name", "text", "role"),
    [
        ("a.txt", "A cell is the unit of life.", Role.MATERIAL),
        ("a.txt", "::Q:: Is a cell alive? {T}", Role.QUESTIONS),
        ("a.csv", "code,statement\nB.1,Describe a cell.", Role.STANDARDS),
        ("a.csv", "term,definition\ncell,the unit of life", Role.KNOWLEDGE),
        ("a.csv", "question,A,B,answer\nWhich lives?,cell,rock,A", Role.QUESTIONS),
        ("a.jsonl", '{"term": "cell", "summary": "the unit of life"}', Role.KNOWLEDGE),
    ],
)
def test_a_files_role_is_recognised(put, name, text, role):
    got = read_source(*put(name, text))
    held = [got.documents, got.standards, got.knowledge.entries, got.bank]
    assert got.role is role
    assert [bool(each) for each in held] == [each is role for each in Role]


def test_a_document_can_be_given_as_standards_or_as_a_glossary(put):
    listed = put("s.md", "1. Describe the parts of a cell.\n2. Explain how a cell divides.")
    assert [each.code for each in read_source(*listed, Role.STANDARDS).standards] == ["1", "2"]
    entries = read_source(
        *put("g.txt", "cell: the unit of life\ngene: a unit of heredity"), Role.KNOWLEDGE
    ).knowledge.entries
    assert [entry.term for entry in entries] == ["cell", "gene"]
    with pytest.raises(InputError, match="holds no glossary"):
        read_source(*listed, Role.KNOWLEDGE)


def test_a_cartridges_pages_are_material(public_data):
    got = read_source(public_data / "curriculum/questions/common-cartridge/allyworkshop.imscc", "ally.imscc")
    assert len({document.name for document in got.documents}) >= 10


def test_importing_it_loads_no_reader():
    code = "import sys, pathloom.formats.intake; print({'pypdfium2', 'selectolax', 'rdflib', 'PIL'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
