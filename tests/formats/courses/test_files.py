import io
import stat
import tarfile
import zipfile

import pytest

from pathloom.errors import InputError
from pathloom.formats.courses import files
from pathloom.formats.courses.reading import read_course


def zipped(contents):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, text in contents.items():
            member = zipfile.ZipInfo(path)
            member.external_attr = (stat.S_IFLNK if text is None else stat.S_IFREG) << 16
            archive.writestr(member, text or "", zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def tarred(contents):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for path, text in contents.items():
            member = tarfile.TarInfo(path)
            data = (text or "").encode()
            member.size, member.type = len(data), tarfile.SYMTYPE if text is None else tarfile.REGTYPE
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


both_kinds = pytest.mark.parametrize("pack", [zipped, tarred])


@pytest.fixture
def upload(tmp_path):
    def read(data):
        (tmp_path / "upload").write_bytes(data)
        return read_course(tmp_path / "upload", name="mine")

    return read


@both_kinds
@pytest.mark.parametrize("top", ["", "./", "课程 2027/", "downloads/money/", "money\\"])
def test_an_archive_reads_as_its_folder_does(pack, top, documented, make_folder, upload):
    clutter = {"__MACOSX/course.yaml": "junk", f"{top}tasks/._all.yaml": "junk", f"{top}.DS_Store": "junk"}
    packed = pack({top + path: text for path, text in documented.items()} | clutter)
    assert upload(packed) == read_course(make_folder(documented))


@both_kinds
@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ({"course.yaml": "", "../a.md": ""}, "leads outside"),
        ({"course.yaml": "", "images\\..\\..\\a.png": ""}, "leads outside"),
        ({"course.yaml": "", "/a.md": ""}, "leads outside"),
        ({"course.yaml": "", "lessons/a.md": None}, "lessons/a.md is a link"),
        ({"course.yaml": "", "./course.yaml": ""}, "there twice"),
        ({"a/course.yaml": "", "b/course.yaml": ""}, "several courses: a/, b/"),
        ({"notes.md": ""}, "no course.yaml"),
    ],
)
def test_a_bad_archive_names_the_cause(pack, contents, cause, upload):
    with pytest.raises(InputError, match=f"^mine: .*{cause}"):
        upload(pack(contents))


@both_kinds
@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MAX_ARCHIVE_BYTES", 50, "An archive can have at most"),
        ("MAX_UNPACKED_BYTES", 50_000, "when unpacked"),
        ("MAX_FILES", 1, "at most 1 files"),
        ("MAX_FILE_BYTES", 50_000, "a.md is larger"),
    ],
)
def test_an_archive_past_a_limit_is_refused(pack, limit, value, cause, upload, monkeypatch):
    monkeypatch.setattr(files, limit, value)
    with pytest.raises(InputError, match=cause):
        upload(pack({"course.yaml": "title: T", "a.md": "a" * 60_000}))


@both_kinds
def test_an_archive_cut_short_is_never_half_read(pack, documented, upload):
    data = pack(documented)
    for length in [*range(0, len(data), 41), len(data) - 4]:
        with pytest.raises(InputError, match="damaged"):
            upload(data[:length])


def test_a_folder_may_be_named_by_its_parent_or_its_top_file(documented, make_folder):
    parent = make_folder({f"money/{path}": text for path, text in documented.items()})
    assert read_course(parent) == read_course(parent / "money" / "course.yaml") == read_course(parent / "money")


def test_a_link_out_of_a_folder_is_refused(documented, make_folder):
    folder = make_folder(documented)
    (folder / "tasks" / "more.yaml").symlink_to(make_folder({"private.yaml": ""}) / "private.yaml")
    with pytest.raises(InputError, match=r"tasks/more\.yaml is a link"):
        read_course(folder)


def test_a_missing_path_is_named(tmp_path):
    with pytest.raises(InputError, match="nowhere: There is no such file"):
        read_course(tmp_path / "nowhere")
