"""Lost files, doubled learners, and pages that must stay true through them."""

from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.tracing.logistic import Logistic
from pathloom.formats import models as files
from pathloom.web.classes.api import Role, add_member, copy_class
from pathloom.web.imports.api import import_log
from pathloom.web.learning.api import Source, append
from pathloom.web.training import store
from pathloom.web.training.jobs import JOBS
from pathloom.web.training.judging import result_of
from pathloom.web.training.models import Contest, Edition
from pathloom.web.training.tracing.forecasts import Forecaster
from pathloom.web.training.tracing.trial import TRACING, TracingTrial
from tests.web.imports.uploading import run_jobs
from tests.web.school import client_of
from tests.web.training.cohorts import contest, row, seat, serving, simulate
from tests.web.training.test_contests import page, post
from tests.web.training.test_serving import BY_HAND, TASKS, answer, install


@pytest.fixture
def won(school):
    simulate(school.klass)
    contest(school.klass)
    return seat(school.klass).champion


def another_class(school):
    now = timezone.now()
    return copy_class(school.klass, school.teacher.user, name="Autumn", starts=now.date(), now=now)


def test_a_winner_lost_while_it_is_being_judged_is_replaced_by_that_contest(school, won, monkeypatch):
    class Losing(TracingTrial):
        calls = 0

        def score(self, model):
            self.calls += 1
            if self.calls == len(self.entrants) + 2:  # the last, after the network and the entrants
                won.path.delete()
                store.open_model("tracing", won.pk, timezone.now(), afresh=True)
            return super().score(model)

    monkeypatch.setitem(JOBS, "tracing", replace(TRACING, prepare=Losing))
    assert result_of(contest(school.klass)).incumbent == "default"
    assert serving(school.klass).number == 2


@pytest.mark.parametrize(("version", "parts"), [(2, {}), (1, {"kind": "new"}), (1, {"kind": "logistic", "new": 1})])
def test_an_intact_file_of_another_release_keeps_its_place_and_its_pins(school, won, monkeypatch, version, parts):
    post(school, "pin", model=won.pk)
    good = won.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(files, "FORMAT", version)
        won.path.write_bytes(files.pack(parts))
    assert "cannot be opened at present" in page(school)
    won.path.write_bytes(good)
    assert "A teacher pinned it" in page(school) and serving(school.klass) == won


def test_a_damaged_winner_is_set_aside_and_the_one_before_serves(school, won, django_capture_on_commit_callbacks):
    later = Edition.objects.get(name="bkt")
    store.crown(seat(school.klass), later, timezone.now())
    later.path.write_bytes(b"torn")
    with django_capture_on_commit_callbacks(execute=True):
        assert serving(school.klass) == won
    assert later.damaged_path.read_bytes() == b"torn" and seat(school.klass).champion == won
    assert "It won an earlier comparison" in page(school)


def test_the_reason_for_a_stand_in_outlasts_a_pin(school, won):
    won.path.delete()
    page(school)
    post(school, "pin", model="default")
    assert "stands in until another model earns its place" in post(school, "unpin")


def test_comparing_again_takes_a_new_answer(school, won):
    assert "nothing new" in post(school, "run") and Contest.objects.count() == 1
    simulate(school.klass, students=1, seed=1)
    assert "under way" in post(school, "run")


def test_one_account_in_two_classes_has_one_loss(school):
    other, now = another_class(school), timezone.now()
    for student in simulate(school.klass):
        answer(add_member(other, student.user, Role.STUDENT, now=now), *[("costs-1", 1)] * 5)
    trial = TracingTrial(school.course.pk, now)
    assert len(trial.score(None).losses) == trial.facts["held_students"] == 10
    assert trial.facts["held_answers"] == 10 * 29


def test_a_log_in_two_classes_has_each_learner_on_one_side(school, tmp_path):
    log, now = tmp_path / "log.csv", timezone.now()
    lines = (f"learner{who},q{n},costs,{(who + n) % 2}" for who in range(31) for n in range(6))
    log.write_text("\n".join(["user_id,problem_id,skill,correct", *lines]))
    other = another_class(school)
    import_log(school.klass, school.teacher.user, log, now=now)
    run_jobs()
    once = TracingTrial(school.course.pk, now).facts
    import_log(other, school.teacher.user, log, now=now)
    run_jobs()
    twice = TracingTrial(school.course.pk, now).facts
    assert twice["held_answers"] == 2 * once["held_answers"] > 0
    assert twice["held_students"] + twice["fitted_students"] == 31


def test_venture_decisions_are_no_evidence_for_a_model_that_does_not_read_them(school, won):
    post(school, "pin", model=Edition.objects.get(name="bkt").pk)
    now, key = timezone.now(), school.klass.content.concepts_by_unit["people"][0].key
    task = replace(TASKS["costs-1"], concepts=(key,))
    answer(school.student, *[("costs-1", 1)] * 10)
    append(
        school.student, [row(task, 1, now, f"g{n}", source=Source.GAME, context="game:1") for n in range(4)], now=now
    )
    unread, read = (Forecaster(school.klass, unit, now).outlooks([school.student])[0] for unit in ("people", "money"))
    assert (unread.on_unit, unread.chance, read.on_unit) == (0, None, 10) and read.chance


def test_an_untried_unit_flags_nobody(school):
    install(school.klass, Logistic({"constant": -2.0}))
    answer(school.student, *[("costs-1", 1)] * 10)
    text = page(school, "forecast")
    assert "mostly reflects results so far" in text and "Likely to miss" not in text


def test_a_failure_on_her_is_not_called_a_lack_of_evidence(school):
    install(school.klass, Logistic({"constant": float("nan")}))
    answer(school.student, *[("costs-1", 1)] * 10)
    text = client_of(school.teacher).get(reverse("training:student", args=[school.klass.pk, school.student.pk])).text
    assert "The model failed" in text and "Not enough evidence" not in text
    assert "The model failed" in page(school, "forecast")


def test_there_is_no_export_while_forecasts_are_pending(school, monkeypatch):
    install(school.klass, BY_HAND)
    answer(school.student, *[("costs-1", 1)] * 10)
    monkeypatch.setattr(Forecaster.outlooks, "__defaults__", (-1,))
    text = client_of(school.teacher).get(reverse("training:export", args=[school.klass.pk]), follow=True).text
    assert "Export them when all are ready" in text and "<button disabled>" in text
