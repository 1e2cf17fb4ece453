import os
import sys
from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.tracing import models
from pathloom.engine.tracing.logistic import Logistic
from pathloom.engine.tracing.tracer import Fitted
from pathloom.web.classes.api import copy_class
from pathloom.web.imports.models import Upload
from pathloom.web.imports.undoing import hide_upload
from pathloom.web.learning.api import Batch, Source, append, new_batch
from pathloom.web.training import contests
from pathloom.web.training.contests import sweep_contests
from pathloom.web.training.judging import hold_contest, result_of
from pathloom.web.training.models import Contest, Edition, Status
from pathloom.web.training.tracing import trial
from pathloom.web.training.tracing.trial import TracingTrial
from tests.web.school import build_school, client_of
from tests.web.training.cohorts import begin, contest, row, seat, serving, simulate, uneven


def page(school, name="model"):
    return client_of(school.teacher).get(reverse(f"training:{name}", args=[school.klass.pk])).text


def post(school, name, **data):
    return client_of(school.teacher).post(reverse(f"training:{name}", args=[school.klass.pk]), data, follow=True).text


@pytest.fixture
def won(school):
    simulate(school.klass)
    contest(school.klass)
    return serving(school.klass)


def test_a_model_takes_over_when_tasks_differ_in_difficulty_and_the_page_says_why(school, won):
    assert won.name in ("logistic", "task-mean")
    assert "240 answers by 10 students whom it had never seen" in page(school)
    assert "Won" in page(school, "comparison")


@pytest.mark.parametrize("seed", range(3))
def test_the_network_stays_when_it_is_the_truth(school, seed):
    simulate(school.klass, truth=None, seed=seed)
    assert contest(school.klass).status == Status.DONE
    assert serving(school.klass) is None
    assert "No other model has predicted" in page(school)


def test_too_few_answers_bring_no_contest_and_a_message_with_how_many_it_takes(school):
    simulate(school.klass, students=12)
    sweep_contests(timezone.now())
    text = post(school, "run")
    assert not Contest.objects.exists()
    assert "It takes 20 students" in text and "500 answers" in text and "are 12 such students, with 288 answers" in text


def test_a_contest_is_queued_once_and_again_only_when_the_answers_have_grown_by_half(school):
    simulate(school.klass)
    for _ in range(2):
        sweep_contests(timezone.now())
    assert list(DBTaskResult.objects.values_list("queue_name", flat=True)) == ["training"]
    assert "under way" in post(school, "run")
    contest(school.klass)
    simulate(school.klass, students=14, seed=1)
    sweep_contests(timezone.now())
    assert Contest.objects.count() == 1
    simulate(school.klass, students=1, seed=2)
    sweep_contests(timezone.now())
    assert Contest.objects.count() == 2


def test_the_same_answers_again_replace_nobody(school, won):
    assert result_of(contest(school.klass)).winner is None
    assert serving(school.klass) == won


def test_neither_a_fit_nor_the_networks_tables_see_the_held_out_students(school, monkeypatch):
    students, seen = simulate(school.klass), []
    estimate = trial.estimate_tables
    monkeypatch.setattr(trial, "estimate_tables", lambda *given: seen.append(len(given[1])) or estimate(*given))
    before = TracingTrial(school.course.pk, timezone.now())
    task, now = school.klass.content.tasks[0], timezone.now()
    for student in students[::3]:
        append(student, [row(task, 0, now, f"more {n}") for n in range(5)], now=now)
    after = TracingTrial(school.course.pk, timezone.now())
    assert after.fit("logistic") == before.fit("logistic")
    assert after.facts["held_answers"] == before.facts["held_answers"] + 50
    after.score(None)
    assert seen == [20]


def test_held_results_second_tries_marked_work_and_venture_decisions_are_neither_fitted_nor_scored(school):
    task, now = school.klass.content.tasks[0], timezone.now()
    kinds = [
        {"batch": new_batch(), "source": Source.TEST},
        {"follow_up": True},
        {"source": Source.WORK},
        {"source": Source.GAME, "context": "game:1"},
        {"source": Source.GAME, "context": "client:start"},  # another game's result, which alone counts
    ]
    for student in simulate(school.klass):
        append(student, [row(task, 1, now, f"kind {n}", **kind) for n, kind in enumerate(kinds)], now=now)
    facts = result_of(contest(school.klass)).facts
    assert (facts["fitted_answers"], facts["held_answers"]) == (20 * 25, 10 * 25)


def test_next_terms_class_starts_with_the_winner_and_another_teachers_course_does_not(school, won):
    now = timezone.now()
    next_term = copy_class(school.klass, school.teacher.user, name="Autumn", starts=now.date(), now=now)
    post(school, "pin", model="default")
    assert (serving(school.klass), serving(next_term), serving(school.other_class)) == (None, won, None)


def test_a_fit_that_raises_or_gives_nan_leaves_the_incumbent_and_shows(school, won, monkeypatch):
    fit = models.fit

    def faulty(name, *given):
        if name == "task-mean":
            raise MemoryError
        return Fitted(Logistic({"constant": float("nan")})) if name == "logistic" else fit(name, *given)

    monkeypatch.setattr(models, "fit", faulty)
    contest(school.klass)
    assert serving(school.klass) == won
    assert "These failed, and were left out: Task difficulty and practice, Task averages." in page(school)
    assert page(school, "comparison").count("Failed") == 2


def test_a_contest_whose_worker_died_fails_and_is_tried_again_later(school, won):
    begin(school.klass)
    sweep_contests(timezone.now() + timedelta(minutes=2))
    assert serving(school.klass) == won
    assert "failed or was interrupted" in page(school)
    sweep_contests(timezone.now() + timedelta(minutes=8))
    assert Contest.objects.first().status == Status.WAITING


@pytest.mark.parametrize(("failures", "minutes"), [(1, 1), (2, 2), (5, 16), (11, 1024), (12, 1440), (40, 1440)])
def test_the_pause_doubles_with_each_failure_in_a_row_up_to_a_day(school, failures, minutes):
    simulate(school.klass)
    now, earlier = timezone.now(), [Status.FAILED, Status.DONE]
    place = begin(school.klass).seat
    Contest.objects.all().delete()
    for status in earlier + [Status.FAILED] * failures:
        place.contests.create(status=status, size=1, seen=now)
    sweep_contests(now + timedelta(minutes=minutes, seconds=-1))
    assert Contest.objects.first().status == Status.FAILED
    sweep_contests(now + timedelta(minutes=minutes))
    assert Contest.objects.first().status == Status.WAITING


def test_a_contest_runs_in_a_process_of_its_own(transactional_db, monkeypatch):
    klass, name = build_school().klass, connection.settings_dict["NAME"]
    simulate(klass)
    server = os.environ.get("DATABASE_URL", "sqlite:///").rpartition("/")[0]
    monkeypatch.setenv("DATABASE_URL", f"{server}/{name}")
    contests.supervise(begin(klass).pk)
    assert Contest.objects.get().status == Status.DONE and serving(klass)


def test_a_killed_process_fails_its_contest_at_once(school, won, monkeypatch):
    monkeypatch.setattr(contests, "COMMAND", [sys.executable, "-c", "import os; os._exit(137)"])
    monkeypatch.setattr(contests.connection, "close", lambda: None)
    contests.supervise(begin(school.klass).pk)
    assert Contest.objects.first().status == Status.FAILED
    assert serving(school.klass) == won


@pytest.mark.parametrize("harm", [lambda path: path.delete(), lambda path: path.write_bytes(path.read_bytes()[:-9])])
def test_the_network_stands_in_for_a_damaged_champion_until_a_new_contest(school, won, harm):
    harm(won.path)
    assert "its file was damaged or missing" in page(school)
    assert serving(school.klass) is None
    sweep_contests(timezone.now())
    assert Contest.objects.first().status == Status.WAITING


def test_a_damaged_pinned_model_leaves_the_champion_serving(school, won):
    other = Edition.objects.get(name="bkt")
    post(school, "pin", model=other.pk)
    other.path.write_bytes(b"not a model")
    assert "its file was damaged or missing" in page(school)
    assert serving(school.klass) == won
    assert "nothing has changed" in post(school, "pin", model=other.pk)


def test_a_pin_outlasts_a_contest_and_rolling_back_goes_one_step_at_a_time(school, won):
    post(school, "pin", model=won.pk)
    simulate(school.klass, students=120, seed=1, truth=lambda task, ability: 1 - uneven(task, ability))
    contest(school.klass)
    later = seat(school.klass).champion
    assert later.number == 2 and serving(school.klass) == won
    assert f'name="model" value="{won.pk}"' in post(school, "unpin")
    assert serving(school.klass) == later
    for _ in range(2):
        text = post(school, "pin", model=won.pk, back=1)
    assert text.count("Teacher rolled back") == 1 and "Roll back to “The course map”" in text
    assert "Roll back to" not in post(school, "pin", model="default", back=1)
    assert serving(school.klass) is None


def test_another_courses_model_cannot_be_pinned(school, won):
    address = reverse("training:pin", args=[school.other_class.pk])
    assert client_of(school.other_teacher).post(address, {"model": won.pk}).status_code == 404


def test_undoing_an_import_retires_and_deletes_what_was_fitted_on_it(school, django_capture_on_commit_callbacks):
    batch = Batch.objects.create(visible=True)
    simulate(school.klass, batch=batch, source=Source.IMPORT)
    contest(school.klass)
    won = serving(school.klass)
    with django_capture_on_commit_callbacks(execute=True):
        hide_upload(Upload(batch=batch), school.klass, now=timezone.now())
    assert serving(school.klass) is None and not won.path.exists()
    assert not Edition.objects.filter(retired="").exists()
    assert "answers that it had learnt from were removed" in page(school)


def test_an_import_undone_during_a_contest_voids_it(school, monkeypatch):
    batch = Batch.objects.create(visible=True)
    simulate(school.klass, batch=batch, source=Source.IMPORT)
    held, prepared = begin(school.klass), TracingTrial(school.course.pk, timezone.now())
    hide_upload(Upload(batch=batch), school.klass, now=timezone.now())
    monkeypatch.setitem(contests.JOBS, "tracing", replace(trial.TRACING, prepare=lambda *_given: prepared))
    hold_contest(held, timezone.now)
    assert serving(school.klass) is None and not Edition.objects.exists()
