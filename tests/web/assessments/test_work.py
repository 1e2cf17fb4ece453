from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.assessments import api, submissions
from pathloom.web.assessments.api import Status, Takes
from pathloom.web.assessments.rubrics import change_criterion, remove_criterion
from pathloom.web.learning.api import learner_of, replay_log
from tests.web.assessments.setups import DAY, mark, republish, result, set_work, without_concept
from tests.web.school import client_of


@pytest.fixture
def work(school, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return set_work(school.klass)


def url(name, work, *more):
    return reverse(f"assessments:{name}", args=[work.klass_id, work.pk, *more])


def upload(client, work, name, data, **fields):
    return client.post(url("my_work", work), {"file": SimpleUploadedFile(name, data), **fields}, follow=True)


def stored(folder):
    return [file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()]


def typed_marks(work, points, **fields):
    return {**{f"criterion{each.pk}": mark for each, mark in zip(work.criteria.all(), points, strict=True)}, **fields}


def logged(student):
    return list(student.log.answers().order_by("sequence").values_list("concepts", "score", "source"))


def test_an_upload_comes_back_only_as_a_download(school, work):
    client = client_of(school.student)
    upload(client, work, "计划.html", b"<h1>Plan</h1>")
    response = client.get(reverse("assessments:file", args=[school.klass.pk, work.submissions.get().pk]))
    assert b"".join(response.streaming_content) == b"<h1>Plan</h1>"
    assert response["Content-Type"] == "application/octet-stream"
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''%E8%AE%A1%E5%88%92.html"


def test_handing_in_again_keeps_or_replaces_the_file(school, work, tmp_path, django_capture_on_commit_callbacks):
    client = client_of(school.student)
    with django_capture_on_commit_callbacks(execute=True):
        upload(client, work, "one.pdf", b"one")
        client.post(url("my_work", work), {"text": "With a note"})
    assert stored(tmp_path) == [b"one"]
    with django_capture_on_commit_callbacks(execute=True):
        upload(client, work, "two.pdf", b"two", text="With a note")
    assert stored(tmp_path) == [b"two"]
    assert list(work.submissions.values_list("text", "file_name")) == [("With a note", "two.pdf")]


def test_a_file_past_the_limit_is_refused_and_her_text_kept(school, work, tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MAX_FILE_BYTES", 1000**2)
    monkeypatch.setattr("pathloom.web.ui.uploads.MAX_FILE_BYTES", 1000**2)
    page = upload(client_of(school.student), work, "film.mp4", bytes(1000**2 + 1), text="My long essay").text
    assert 'role="alert">That file is too large. The limit is 1 MB.' in page and "My long essay" in page
    assert not stored(tmp_path) and not work.submissions.exists()


def test_nothing_is_not_a_submission(school, work):
    assert "nothing to hand in" in client_of(school.student).post(url("my_work", work), {"text": "  "}).text
    assert not work.submissions.exists()


def test_late_work_is_flagged_until_an_extension_covers_it(school, work):
    api.submit_work(work, school.student, text="Plan", now=work.due)
    api.submit_work(work, school.student, text="Plan", now=work.due + DAY)
    assert not result(work, school.student).late
    api.submit_work(work, school.student, text="Better plan", now=work.due + DAY)
    assert result(work, school.student).late
    api.grant_extension(work, school.student, until=work.due + 2 * DAY, now=timezone.now())
    assert not result(work, school.student).late


def test_work_that_takes_nothing_late_refuses_it(school):
    work = set_work(school.klass, due_in=-DAY, takes_late=False)
    with pytest.raises(InputError, match="due date has passed"):
        api.submit_work(work, school.student, text="Plan", now=timezone.now())


def test_work_on_paper_is_never_missing(school):
    work = set_work(school.klass, due_in=-DAY, takes=Takes.NOTHING)
    assert result(work, school.student).final_share is None
    mark(work, school.student, [3, 4])
    assert result(work, school.student).final_share == pytest.approx(0.7)


def test_each_criterion_enters_the_log_and_marking_again_replaces_it(school, work):
    mark(work, school.student, [6, 0])
    mark(work, school.student, [3, 4])
    mark(work, school.student, [3, 4], comment="Only the comment is new")
    assert logged(school.student) == [(["costs", "margin"], 0.5, "work"), (["pitch"], 1, "work")]
    assert school.student.log.count() == 4
    assert learner_of(school.student) == replay_log(school.student).learner
    assert learner_of(school.student).beliefs["pitch"].answers == 1


def test_marked_work_is_closed_until_the_marks_are_taken_back(school, work, tmp_path):
    client = client_of(school.student)
    client.post(url("my_work", work), {"text": "Plan"})
    mark(work, school.student, [3, 4])
    page = upload(client, work, "new.pdf", b"new", text="Second thoughts").text
    assert "has been marked" in page and "Second thoughts" in page and not stored(tmp_path)
    client_of(school.teacher).post(url("unmark", work, school.student.pk))
    assert logged(school.student) == [] and not learner_of(school.student).beliefs
    client.post(url("my_work", work), {"text": "Second thoughts"})
    assert work.submissions.get().text == "Second thoughts"


def test_she_sees_marks_and_comment_only_once_returned(school, work):
    client = client_of(school.student)
    client.post(url("my_work", work), {"text": "Plan"})
    mark(work, school.student, [4.5, 4], comment="<b>Sound</b>", give_back=False)

    def pages():
        others = [reverse(name, args=[school.klass.pk]) for name in ("assessments:mine", "grades:mine")]
        return " ".join(client.get(each).text for each in [url("my_work", work), *others])

    secrets = ["85%", "<b>4.5</b>", "&lt;b&gt;Sound"]
    assert [each for each in secrets if each in pages()] == []
    client_of(school.assistant).post(url("return", work))
    assert all(each in pages() for each in secrets)


def test_an_assistant_marks_one_after_another_and_a_double_submit_counts_once(school, work):
    for student in (school.student, school.classmate):
        api.submit_work(work, student, text="Plan", now=timezone.now())
    client, fields = client_of(school.assistant), typed_marks(work, [5, "2.0"], seen=1, next="")
    for _ in range(2):
        assert client.post(url("mark", work, school.classmate.pk), fields).url == url("mark", work, school.student.pk)
    assert school.classmate.log.count() == 2
    assert client.post(url("mark", work, school.student.pk), fields).url == url("work", work)
    assert result(work, school.student).status is Status.MARKED
    assert 'value="2.0" required id="id_criterion' in (page := client.get(url("mark", work, school.student.pk)).text)
    assert page.count(" checked") == 1


def test_marks_for_a_version_that_she_has_replaced_are_not_saved(school, work):
    api.submit_work(work, school.student, text="First", now=timezone.now())
    api.submit_work(work, school.student, text="Second", now=timezone.now())
    fields = typed_marks(work, [5, "2.0"], seen=1, comment="My comment")
    page = client_of(school.teacher).post(url("mark", work, school.student.pk), fields).text
    assert "handed in again" in page and "Second" in page and "My comment" in page
    assert logged(school.student) == []


def test_a_rubric_with_marks_changes_only_in_wording(school, work):
    mark(work, school.student, [3, 2])
    costing, pitch = work.criteria.all()
    for change in (
        lambda: change_criterion(costing, "Costing", points=12, levels=(), concepts=["costs", "margin"]),
        lambda: api.add_criterion(work, "Style", points=2),
        lambda: remove_criterion(pitch),
    ):
        with pytest.raises(InputError, match="only its wording"):
            change()
    words = {"title": "Delivery", "level0": "Superb", "level1": "Fine", "level2": "Weak", "points0": 99}
    client_of(school.teacher).post(url("criterion", work, pitch.pk), words)
    pitch.refresh_from_db()
    assert (pitch.title, pitch.levels, pitch.concepts) == (
        "Delivery",
        [[4, "Superb"], [2, "Fine"], [0, "Weak"]],
        ["pitch"],
    )
    assert result(work, school.student).share == 0.5


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Give the criterion its points"),
        ({"points0": 3}, "needs both"),
        ({"points0": 3, "level0": "Good", "points1": 3, "level1": "Also good"}, "different points"),
    ],
)
def test_a_criterion_that_cannot_be_marked_says_why(school, work, fields, message):
    assert message in client_of(school.teacher).post(url("new_criterion", work), {"title": "Style", **fields}).text
    assert work.criteria.count() == 2


def test_a_rubric_outlives_its_concept(school, work):
    assert "The rubric of “Plan”" in republish(school.klass, without_concept("pitch"))
    mark(work, school.student, [6, 4])
    client = client_of(school.student)
    assert "100%" in client.get(url("my_work", work)).text
    assert client.get(reverse("learning:today", args=[school.klass.pk])).status_code == 200


@pytest.mark.parametrize(
    ("name", "content", "late"), [("a.pdf", b"plan", False), ("b.pdf", b"plan", False), ("a.pdf", b"plon", True)]
)
def test_only_a_file_with_other_contents_makes_work_late(
    school, work, tmp_path, django_capture_on_commit_callbacks, name, content, late
):
    api.submit_work(work, school.student, file=SimpleUploadedFile("a.pdf", b"plan"), now=work.due - DAY)
    with django_capture_on_commit_callbacks(execute=True):
        api.submit_work(work, school.student, file=SimpleUploadedFile(name, content), now=work.due + DAY)
    assert result(work, school.student).late is late
    submission = work.submissions.get()
    assert (submission.file_name, Path(submission.file.path).read_bytes()) == (name, content)
    assert len(stored(tmp_path)) == 1
