"""All or nothing, whatever happens while an import is being written."""

import os
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Answer
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, students_of
from pathloom.web.courses.api import Course, courses_of
from pathloom.web.imports import writing
from pathloom.web.imports.api import Status, Upload, cancel_upload, confirm_upload
from pathloom.web.imports.jobs import sweep_uploads
from pathloom.web.jobs.api import recover_jobs
from pathloom.web.learning import batches
from pathloom.web.learning.api import Batch, LogRow, Source, append, learner_of, replay_log
from pathloom.web.learning.states import read_state
from tests.web.imports.uploading import imported, previewed, run_jobs
from tests.web.school import client_of, practise

BOTH_WAYS = pytest.mark.parametrize("options", [{}, {"class_name": "Last year"}], ids=["into a class", "new class"])


class Killed(BaseException):
    """Nothing catches it, so nothing cleans up."""


def kill():
    raise Killed


@pytest.fixture
def midway(monkeypatch):
    """Has something happen, so many times, when two of the log's three answers are written."""
    monkeypatch.setattr(batches, "ROWS_AT_ONCE", 1)
    real, events = writing.new_answers, []

    def answers(*args, **options):
        for place, answer in enumerate(real(*args, **options)):
            if place == 2 and events:
                events.pop()()
            yield answer

    monkeypatch.setattr(writing, "new_answers", answers)
    return lambda event, times=1: events.extend([event] * times)


def seen(school):
    client = client_of(school.teacher)
    roster = client.get(reverse("classes:roster", args=[school.klass.pk])).context
    classes = client.get(reverse("classes:list")).context["places"]
    shown = [roster["page"], roster["staff"], roster["dropped"], classes, courses_of(school.teacher.user)]
    return [list(each) for each in shown], LogRow.objects.answers().count(), learner_of(school.student)


def stored():
    return [model.objects.count() for model in (User, Class, Course, LogRow)]


def restart():
    recover_jobs(timezone.now() + timedelta(minutes=1))
    run_jobs()


def test_an_import_ends_with_warm_states_and_no_file(school, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        upload = imported(school)
    assert upload.status == Status.DONE and not upload.path.exists()
    states = school.klass.states.exclude(stamp="").order_by("pk")
    assert list(states.values_list("enrolment__user__name", "answers")) == [("Student", 2), ("007", 1)]


@BOTH_WAYS
def test_a_killed_import_shows_nothing_and_is_finished_by_the_next_worker(school, midway, options):
    before = seen(school)
    midway(kill)
    with pytest.raises(Killed):
        imported(school, **options)
    assert LogRow.objects.count() == 2 and seen(school) == before
    restart()
    assert (Upload.objects.get().status, LogRow.objects.count(), LogRow.objects.answers().count()) == ("done", 3, 3)
    assert User.objects.filter(name="007").count() == 1


@BOTH_WAYS
@pytest.mark.parametrize("status", [Status.FAILED, Status.CANCELLED])
def test_a_stopped_import_leaves_nothing_and_the_file_can_be_imported_again(
    school, midway, options, status, django_capture_on_commit_callbacks
):
    before = seen(school), stored()
    midway(lambda: 1 / 0 if status == Status.FAILED else cancel_upload(Upload.objects.get()))
    with django_capture_on_commit_callbacks(execute=True):
        upload = imported(school, **options)
    assert upload.status == status and not upload.path.exists()
    assert (seen(school), stored()) == before
    assert imported(school, **options).summary["new_answers"] == LogRow.objects.answers().count() == 3


def test_a_file_that_kills_its_worker_every_time_is_given_up(school, midway):
    before = stored()
    midway(kill, times=20)
    for step in (lambda: imported(school), *[restart] * 19):
        with pytest.raises(Killed):
            step()
    restart()
    assert "stopped several times" in Upload.objects.get(status=Status.FAILED).error and stored() == before


def test_a_worker_that_was_taken_for_dead_writes_no_more(school, midway):
    midway(restart)
    assert imported(school).status == Status.DONE
    assert LogRow.objects.count() == 3


def test_two_imports_at_once_do_not_double(school, midway):
    second = previewed(school)
    midway(lambda: (confirm_upload(second), run_jobs()))
    imported(school)
    assert Upload.objects.get(pk=second.pk).status == Status.QUEUED
    sweep_uploads(timezone.now())
    run_jobs()
    assert Upload.objects.get(pk=second.pk, status=Status.DONE).summary["known_answers"] == 3
    assert (LogRow.objects.count(), students_of(school.klass).count()) == (3, 3)


def test_answers_given_during_an_import_are_kept(school, midway):
    midway(lambda: practise(school.student, "costs", [True, False]))
    imported(school)
    assert sorted(school.student.log.answers().values_list("sequence", flat=True)) == [1, 2, 3, 4]
    assert learner_of(school.student) == replay_log(school.student).learner
    assert learner_of(school.student).beliefs["costs"].answers == 3


def test_a_class_that_ends_meanwhile_gets_nothing(school, midway):
    midway(lambda: Class.objects.update(archived=True))
    assert "has ended" in imported(school).error and not LogRow.objects.exists()


def test_a_preview_that_nobody_confirms_loses_its_file_after_a_day(school):
    old, fresh = previewed(school, now=timezone.now() - timedelta(hours=25)), previewed(school)
    with old.path.local() as path:
        os.utime(path, (old.uploaded.timestamp(),) * 2)
    for _sweep in range(2):
        sweep_uploads(timezone.now())
    assert list(Upload.objects.values_list("status", flat=True)) == [Status.PREVIEW, Status.CANCELLED]
    assert (old.path.exists(), fresh.path.exists()) == (False, True)


def test_an_answer_that_began_before_some_rows_were_written_starts_again(school, monkeypatch):
    def read_and_be_overtaken(student):
        monkeypatch.undo()
        state = read_state(student)
        rows = [batches.Batched(student.pk, "old", Answer("t", ("costs",), 1, 0), 0)]
        batch, now = Batch.objects.create(), timezone.now()
        batches.write_batch(batch, school.klass, rows, source=Source.IMPORT, now=now, pace=batches.Pace())
        return state

    monkeypatch.setattr("pathloom.web.learning.log.read_state", read_and_be_overtaken)
    append(school.student, [LogRow(key="live", concepts=["costs"], occurred=timezone.now())], now=timezone.now())
    assert dict(school.student.log.values_list("key", "sequence")) == {"old": 1, "live": 2}
