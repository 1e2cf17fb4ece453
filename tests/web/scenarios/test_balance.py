from dataclasses import replace

import pytest
from django.urls import reverse
from django_tasks_db.models import DBTaskResult

from pathloom.engine.venture.balance import Balance, DilemmaBalance, Extreme
from pathloom.engine.venture.plans import SLIDERS
from pathloom.engine.venture.scenario import Kind
from pathloom.web.scenarios import reports
from pathloom.web.scenarios.findings import findings_of
from pathloom.web.scenarios.models import Report
from tests.web.scenarios.editing import SMALL, Editor, run_jobs
from tests.web.school import person

FAIR = Balance(
    key="",
    seeds=100,
    informed_beats_random=0.9,
    informed_beats_idle=0.8,
    strategy_win_shares={"bootstrap": 0.4, "blitz": 0.4, "premium": 0.15, "alliance": 0.05},
    mean_scores={"informed": 70, "idle": 40},
    bankrupt_shares={"informed": 0.02, "random": 0.6},
    extremes=[Extreme("price", "highest", 0.1, 50)],
    dilemmas=[DilemmaBalance("angel", {"accept": 0.6, "decline": 0.4}, 2, 0.6)],
)
ONE_WAY = {"strategy_win_shares": {"bootstrap": 0, "blitz": 0, "premium": 0.1, "alliance": 0.9}}
SHORTCUT = {"extremes": [Extreme("marketing", "highest", 0.7, 75)]}
ONE_ANSWER = {"dilemmas": [DilemmaBalance("angel", {"accept": 1, "decline": 0}, 2, 1)]}


@pytest.fixture(autouse=True)
def few_seeds(monkeypatch):
    monkeypatch.setattr(reports, "SEEDS", 8)


def missed(kind, **changes):
    found = findings_of(replace(SMALL, kind=kind), replace(FAIR, **changes))
    return [" ".join([each.question, *(text for text, _page in each.advice)]) for each in found if not each.met]


def stage(editor):
    return editor.client.get(editor.url("balance_stage")).json()["stage"]


@pytest.mark.parametrize(
    ("kind", "changes", "words"),
    [
        (Kind.CAMPAIGN, {"informed_beats_idle": 0.79}, "Does skill win?"),
        (Kind.CAMPAIGN, ONE_WAY, "Partners give too much"),
        (Kind.CAMPAIGN, SHORTCUT, "Marketing always pays"),
        (Kind.CAMPAIGN, ONE_ANSWER, "depend on the situation"),
        (Kind.CAMPAIGN, {"bankrupt_shares": {"informed": 0.2, "random": 1}}, "more cash"),
        (Kind.CASE, {"mean_scores": {"informed": 70, "idle": 68}}, "call for action"),
        (Kind.CASE, {"dilemmas": [DilemmaBalance("angel", {"accept": 1}, 0.1, 1)]}, "Do the dilemmas matter?"),
    ],
)
def test_each_fault_misses_its_own_aim_and_gets_its_advice(kind, changes, words):
    assert missed(kind) == []
    (finding,) = missed(kind, **changes)
    assert words in finding


def test_a_case_may_have_one_way_out():
    assert missed(Kind.CASE, **ONE_WAY, **SHORTCUT, **ONE_ANSWER) == []


@pytest.mark.parametrize("lever", SLIDERS)
def test_both_ends_of_every_slider_have_advice_of_their_own(lever):
    low, high = (missed(Kind.CAMPAIGN, extremes=[Extreme(lever, end, 1, 99)]) for end in ("lowest", "highest"))
    assert low != high and not low[0].endswith("?") and not high[0].endswith("?")


def test_a_check_is_one_job_on_the_training_queue_and_is_not_repeated(editor):
    assert "Balance not checked" in editor.read("scenario")
    for _ in range(2):
        assert "Waiting for its turn" in editor.press("measure")
    assert [job.queue_name for job in DBTaskResult.objects.all()] == ["training"]
    run_jobs()
    page = editor.press("measure")
    assert "Does skill win?" in page and "Simulated" in page and "An angel calls" in page
    assert not DBTaskResult.objects.exists()
    assert "of simulated companies" in editor.read("dilemma", "angel")


def test_a_job_that_runs_again_plays_nothing(editor, monkeypatch):
    editor.press("measure")
    run_jobs()
    monkeypatch.setattr(reports, "measure_balance", lambda *given: 1 / 0)
    reports.measure_scenario.call(Report.objects.get().pk)
    assert stage(editor) == "done"


def test_a_failure_shows_and_can_be_tried_again(editor, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(reports, "measure_balance", lambda *given: 1 / 0)
        editor.press("measure")
        run_jobs()
    assert "The check failed" in editor.read("balance") and "Balance check failed" in editor.read("scenario")
    editor.press("measure")
    run_jobs()
    assert stage(editor) == "done"


def test_new_words_keep_a_report_and_new_numbers_put_it_out_of_date(editor):
    editor.press("measure")
    run_jobs()
    editor.open("story").save({"title": "Other", "currency": "$"})
    editor.open("option", "angel", "accept").save({"text": "Yes"})
    assert stage(editor) == "done"
    editor.open("start").save({"start.cash": "1"})
    editor.press("remove_dilemmas", key="angel")
    page = editor.read("balance")
    assert "Out of date." in page and "Does skill win?" in page
    assert "Balance out of date" in editor.client.get(reverse("scenarios:list")).text


def test_a_report_holds_none_of_her_words_and_serves_whoever_has_the_same_numbers(editor):
    editor.press("measure")
    run_jobs()
    assert "Tills" not in str(Report.objects.values().get())
    assert stage(Editor(person("colleague", is_teacher=True))) == "done"


def test_another_release_measures_anew(editor, monkeypatch):
    editor.press("measure")
    run_jobs()
    monkeypatch.setattr(reports, "RELEASE", "next")
    assert stage(editor) == "unasked"
    editor.press("measure")
    run_jobs()
    assert stage(editor) == "done"
