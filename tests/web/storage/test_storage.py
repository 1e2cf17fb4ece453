import io
import threading
import time
import zipfile
from datetime import timedelta

import pytest
from botocore.exceptions import ReadTimeoutError
from django.core.files import File
from django.core.files.storage import default_storage
from django.db import connection
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.courses.api import Course, files_folder, read_draft
from pathloom.web.library.api import captions_url, file_url, texts_of
from pathloom.web.outages import StorageOutage, outage_behind
from pathloom.web.storage.api import Stored, holding, lasting_files, site_storage, sweep_leftovers
from pathloom.web.storage.location import read_storage
from tests.web.library.shelf import MP4, SRT, Shelf

MB = 1024**2


@pytest.fixture(params=["folder", "bucket"])
def storage(request, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"
    return request.getfixturevalue("bucket") if request.param == "bucket" else site_storage()


def calls_to(bucket):
    calls = []
    watch(bucket, "before-parameter-build", lambda model, params, **_: calls.append((model.name, params.get("Range"))))
    return calls


def watch(bucket, event, handler):
    for each in (bucket, bucket.hasty):
        each.bucket.meta.client.meta.events.register(f"{event}.s3", handler)


def test_a_folder_and_a_bucket_behave_alike(storage):
    folder, now = Stored("library") / 1, timezone.now()
    file, inner, neighbour = folder / "第1章 100%+a&b.tar.gz", folder / ".derived" / "empty", Stored("library/10/other")
    assert not file.exists() and file.glance() is None and folder.entries() == {}
    for missing in (file.read_bytes, file.open, lambda: file.copy_to(inner), lambda: default_storage.open(file.key)):
        with pytest.raises(FileNotFoundError):
            missing()
    with file.local() as path:
        assert not path.exists()

    file.write_bytes(b"9876543210")
    first = file.entry()
    file.save(io.BytesIO(b"0123456789"))
    file.copy_to(neighbour)
    inner.write_bytes(b"")
    assert file.entry().tag != first.tag and inner.read_bytes() == b"" and not folder.exists()
    assert {name: entry.size for name, entry in folder.entries().items()} == {file.name: 10}
    assert set(folder.entries(deep=True)) == {file.name, ".derived/empty"}
    with file.open() as opened, file.local() as path:
        assert (opened.seek(-3, io.SEEK_END), opened.read(2), opened.read(), opened.read()) == (7, b"78", b"9", b"")
        assert (path.name, path.read_bytes()) == (file.name, b"0123456789")

    folder.delete_older(now - timedelta(minutes=1))
    assert file.exists()
    folder.delete_older(now + timedelta(minutes=1), but={inner})
    assert not file.exists() and inner.exists()
    file.delete()
    folder.delete_folder()
    assert lasting_files(storage) == {neighbour.key: 10} and neighbour.read_bytes() == b"0123456789"


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(storage):
    class Torn(io.BytesIO):
        def read(self, *size):
            super().read(5)
            raise OSError("No space left on device")

    Stored("a").write_bytes(b"old")
    with pytest.raises(OSError):
        Stored("a").save(File(Torn(b"a new edition")))
    assert Stored("a").read_bytes() == b"old" and list(storage.entries("", deep=True)) == ["a"]


def test_what_is_deleted_during_a_backup_is_kept_only_until_it_ends_or_has_died(storage):
    Stored("work/essay").write_bytes(b"first")
    with holding(storage) as kept:
        Stored("work").delete_folder()
        sweep_leftovers(timezone.now())
        assert lasting_files(storage) == {} and storage.read(f"{kept}/work/essay") == b"first"
    assert storage.entries("", deep=True) == {}
    for name in (".holds/killed", ".parts/half", "work/essay"):
        Stored(name).write_bytes(b"left")
    Stored("work/essay").delete()
    sweep_leftovers(timezone.now() + timedelta(hours=2))
    assert storage.entries("", deep=True) == {}


def test_a_missing_bucket_is_not_taken_for_a_missing_file_and_idle_sweeps_ask_nothing(bucket):
    calls, now = calls_to(bucket), timezone.now()
    for seconds in range(0, 60, 5):
        assert Stored("imports").older(now - timedelta(days=1, seconds=-seconds)) == []
    assert len(calls) == 1
    bucket.bucket.delete()
    with pytest.raises(OSError, match="NoSuchBucket") as raised:  # a missing file would retire its model
        Stored("models/a").read_bytes()
    assert not isinstance(raised.value, FileNotFoundError) and outage_behind(raised.value)


def test_a_silent_bucket_is_waited_for_once_and_used_again_when_it_answers(school, bucket, monkeypatch):
    monkeypatch.setattr("pathloom.web.storage.bucket.PROBE_SECONDS", 0.01)
    shelf, is_back, waits = Shelf(school), threading.Event(), []
    url = file_url(shelf.course, *shelf.add({"talk.mp4": MP4}).values())
    shelf.client.raise_request_exception = False

    def silence(context, **_):
        if not is_back.is_set():
            if threading.current_thread() is threading.main_thread():
                waits.append(context["client_config"].read_timeout)
            raise ReadTimeoutError(endpoint_url="")

    watch(bucket, "before-call", silence)
    assert [shelf.client.get(url).status_code for _ in range(3)] == [503] * 3
    with pytest.raises(StorageOutage):
        Stored("work/essay").write_bytes(b"late")
    assert waits == [5]
    is_back.set()
    deadline = time.monotonic() + 30
    while (response := shelf.client.get(url)).status_code == 503 and time.monotonic() < deadline:
        time.sleep(0.01)
    assert response.content == MP4


def test_a_library_works_from_a_bucket_and_a_range_fetches_no_more(school, bucket, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "unused"
    shelf = Shelf(school)
    (talk,) = shelf.add({"talk.mp4": MP4, "talk.srt": SRT}).values()
    course = shelf.course
    assert "Now the margin" in shelf.client.get(captions_url(course, talk)).text
    assert texts_of(course, read_draft(course)) == {talk.key: "Rent is one of the costs.\nNow the margin."}
    packed = shelf.client.get(reverse("authoring:download", args=[course.pk])).getvalue()
    assert zipfile.ZipFile(io.BytesIO(packed)).read(f"files/{talk.file}") == MP4
    outside, depths = len(connection.atomic_blocks), []
    bucket.bucket.meta.client.meta.events.register(
        "before-call.s3.CopyObject", lambda **_: depths.append(len(connection.atomic_blocks))
    )
    shelf.client.post(reverse("authoring:new"), {"title": "Copy", "source": course.pk})
    assert set(depths) == {outside}
    assert (files_folder(Course.objects.latest("pk").pk) / talk.file).read_bytes() == MP4

    long = bytes(range(256)) * (6 * MB // 256)
    (shelf.folder / talk.file).write_bytes(long)
    calls = calls_to(bucket)
    response = shelf.client.get(file_url(course, talk), headers={"Range": f"bytes={3 * MB + 1}-"})
    assert response.status_code == 206 and response.content == long[3 * MB + 1 : 5 * MB + 1]
    fetched = [asked for name, asked in calls if name == "GetObject"]
    assert fetched == [f"bytes={3 * MB + 1}-{4 * MB}", f"bytes={4 * MB + 1}-{5 * MB}"]

    shelf.add({f"{number}.mp4": MP4 + bytes(number) for number in (1, 2, 3)})
    calls.clear()
    assert len(shelf.found()) == 5 and [name for name, _range in calls].count("ListObjectsV2") == 2 >= len(calls) - 1
    assert not settings.MEDIA_ROOT.exists()


def test_the_storage_is_named_as_people_type_it():
    def options(typed):
        return read_storage({"PATHLOOM_STORAGE": typed}).get("OPTIONS")

    assert options(" ") is None and options("/mnt/shared/ ") == {"location": "/mnt/shared"}
    assert options("S3://uni//pathloom/2027/") == {"bucket_name": "uni", "location": "pathloom/2027"}
    assert options("s3://uni") == {"bucket_name": "uni", "location": ""}
    for typed in ("files", "https://s3.example.edu/uni", "s3://key:secret@uni", "s3://uni/../other", "s3://"):
        with pytest.raises(InputError, match="PATHLOOM_STORAGE") as raised:
            options(typed)
        assert "key:secret" not in str(raised.value)
