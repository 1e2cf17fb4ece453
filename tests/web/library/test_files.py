import io
import zipfile
from dataclasses import replace
from urllib.parse import unquote

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.course import Resource, Text
from pathloom.errors import InputError
from pathloom.formats.courses import writing
from pathloom.formats.courses.reading import read_course
from pathloom.web.authoring.api import delete_course, publish_draft, replace_draft
from pathloom.web.courses.api import Course, change_draft, draft_bundle, files_folder, publish, read_draft
from pathloom.web.library import serving
from pathloom.web.library.api import file_url
from tests.web.library.shelf import MP4, SRT
from tests.web.school import client_of
from tests.web.studio.building import upload

DIGITS = b"0123456789"


def keep(shelf, name, data=DIGITS):
    (shelf.folder / name).write_bytes(data)
    resource = Resource(name.replace(".", "-"), Text(name), ("costs",), file=name)
    change_draft(shelf.course, lambda draft: replace(draft, resources=(*draft.resources, resource)), now=timezone.now())
    return file_url(shelf.course, resource)


def download(shelf):
    return b"".join(shelf.client.get(reverse("authoring:download", args=[shelf.course.pk])).streaming_content)


def test_ranges_follow_the_standard_and_a_videos_are_bounded(shelf, monkeypatch):
    monkeypatch.setattr(serving, "MAX_RANGE", 4)
    monkeypatch.setattr(serving, "CHUNK", 3)
    video, document = keep(shelf, "a.mp4"), keep(shelf, "a.pdf")

    def get(url, asked, **headers):
        response = shelf.client.get(url, headers={"Range": asked, **headers})
        return response.status_code, response.get("Content-Range"), response.getvalue()

    tag = shelf.client.head(video)["ETag"]
    assert get(video, "bytes=2-3", if_range=tag) == (206, "bytes 2-3/10", b"23")
    assert get(video, "bytes=1-") == (206, "bytes 1-4/10", b"1234")
    assert get(document, "bytes=1-") == (206, "bytes 1-9/10", b"123456789")
    assert get(video, "bytes=-3") == get(video, "bytes=7-99") == (206, "bytes 7-9/10", b"789")
    assert get(video, "bytes=10-") == (416, "bytes */10", b"")
    assert get(video, "bytes=3-2") == get(video, "bytes=2-3", if_range='"old"') == (200, None, DIGITS)
    assert get(video, "", if_none_match=tag)[0] == 304


def test_only_editors_and_those_whom_a_guard_admits_get_a_file_and_never_as_a_page(shelf, school, monkeypatch):
    monkeypatch.setattr(serving, "_guards", [lambda user, course, name: name == "a.pdf"])
    student = client_of(school.student)
    document, page = keep(shelf, "a.pdf"), keep(shelf, "a.html")
    assert student.get(document)["Content-Disposition"].startswith("inline")
    assert student.get(page).status_code == 404
    assert shelf.client.get(page.replace("a.html", ".derived")).status_code == 404
    served = shelf.client.get(page)
    assert (served["Content-Type"], served["X-Content-Type-Options"]) == ("application/octet-stream", "nosniff")
    assert served["Content-Disposition"].startswith("attachment") and "sandbox" in served["Content-Security-Policy"]


def test_a_file_is_saved_under_its_title_once_she_may_read_that(shelf, school, monkeypatch):
    monkeypatch.setattr(serving, "_guards", [lambda user, course, name: True])
    (shelf.folder / "a.pdf").write_bytes(DIGITS)
    resource = Resource("chapter", Text("第一章/市场"), ("costs",), file="a.pdf")
    change_draft(shelf.course, lambda draft: replace(draft, resources=(resource,)), now=timezone.now())
    student, titled = client_of(school.student), "inline; filename*=utf-8''第一章-市场.pdf"

    def saved_as(client):
        return unquote(client.get(file_url(shelf.course, resource))["Content-Disposition"])

    assert (saved_as(shelf.client), saved_as(student)) == (titled, 'inline; filename="a.pdf"')
    publish(Course.objects.get(pk=shelf.course.pk), by=school.teacher.user, now=timezone.now())
    assert saved_as(student) == titled


def test_files_and_captions_travel_with_a_download_and_a_copy(shelf, django_capture_on_commit_callbacks):
    (talk,) = shelf.add({"talk.mp4": MP4, "talk.srt": SRT}).values()
    preview = shelf.client.post(reverse("authoring:upload"), {"file": upload("course.zip", download(shelf))}).url
    shelf.client.post(preview)
    shelf.client.post(reverse("authoring:new"), {"title": "Copy", "source": shelf.course.pk})
    for course in Course.objects.order_by("-pk")[:2]:
        folder = files_folder(course.pk)
        assert folder != shelf.folder and read_draft(course).resources[-1] == talk
        assert (folder / talk.file).read_bytes() == MP4 and b"Rent" in (folder / f"{talk.file}.vtt").read_bytes()
        with django_capture_on_commit_callbacks(execute=True):
            delete_course(course)
        assert not folder.entries(deep=True)
    assert (shelf.folder / talk.file).read_bytes() == MP4


def test_an_imported_file_never_changes_what_a_name_holds(shelf, tmp_path):
    keep(shelf, "a.pdf")
    writing.write_course(draft_bundle(shelf.course), tmp_path / "out")
    (tmp_path / "out/files/a.pdf").write_bytes(b"a new edition")
    replace_draft(shelf.course, read_course(tmp_path / "out"), now=timezone.now())
    assert (shelf.folder / shelf.resources()["a.pdf"].file).read_bytes() == b"a new edition"
    assert (shelf.folder / "a.pdf").read_bytes() == DIGITS


def test_files_that_do_not_fit_a_download_are_named_and_a_missing_one_stops_publishing(shelf, monkeypatch, tmp_path):
    keep(shelf, "small.pdf")
    keep(shelf, "large.mp4", bytes(9000))
    monkeypatch.setattr(writing, "MAX_ARCHIVE_BYTES", writing.ROOM_FOR_TEXT + 5000)
    (tmp_path / "c.zip").write_bytes(packed := download(shelf))
    assert "large.mp4" in zipfile.ZipFile(io.BytesIO(packed)).read("README.txt").decode()
    bundle = read_course(tmp_path / "c.zip")
    assert bundle.files.sizes == {"small.pdf": 10}
    assert bundle.left_out == ["files/large.mp4, which the resource “large.mp4” needs, is not there."]

    (shelf.folder / "large.mp4").delete()
    assert shelf.found(state="missing") == ["large.mp4"]
    with pytest.raises(InputError, match="Its file is missing"):
        publish_draft(shelf.course, by=shelf.teacher, now=timezone.now())
