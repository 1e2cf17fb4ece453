import json
from datetime import timedelta
from itertools import groupby

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from pathloom.formats.adaptive_config import read_config
from pathloom.web.clients.api import apply_config
from pathloom.web.clients.models import Player
from pathloom.web.learning.api import standing_of
from tests.web.school import practise


def configure(school, low=0.3, high=0.7, /, **actions):
    document = {"thresholds": {"low": low, "high": high}, "actions": actions}
    apply_config(school.klass, read_config(json.dumps(document).encode(), "test.json"))


def test_a_new_player_starts_on_the_first_concept_with_the_priors_chance(player):
    advice = player.post("/next-task").json()
    assert (advice["next_concept"], advice["next_level"], advice["weak"], advice["band"]) == ("costs", 1, [], "start")
    assert advice["next_diff"] == pytest.approx(0.3 * 0.85 + 0.7 * 0.25)


def test_the_chance_is_that_of_the_next_task_and_follows_her_mastery(school, player):
    advice = player.log("pitch-text", "False").json()
    mastery = standing_of(school.student, timezone.now()).concept(advice["next_concept"]).mastery
    assert advice["next_diff"] == pytest.approx(mastery * 0.85 + (1 - mastery) * 0.25, abs=1e-4)


def test_a_player_who_never_uses_the_site_is_taken_through_the_course(player):
    told = player.play([True] * 30)
    learning = [each["next_concept"] for each in told if not each["finished"]]
    assert [key for key, _run in groupby(learning)] == ["costs", "margin", "break-even", "pitch"]
    assert told[-1]["finished"] and all(each["next_task"] and "test" not in each["next_task"] for each in told)


def test_practice_on_the_site_counts_in_the_game(school, player):
    player.log("costs-1")
    practise(school.student, "costs", [True] * 5)
    assert player.post("/next-task").json()["next_concept"] == "margin"


def test_a_failure_leads_back_to_its_weak_prerequisite(player):
    for key in ("costs-1", "costs-2", "costs-3", "costs-4", "margin-1", "margin-2", "margin-3"):
        advice = player.log(key, "False").json()
    assert advice["next_concept"] == "costs" and sorted(advice["weak"]) == ["costs", "margin"]


def test_weak_concepts_need_three_answers_and_come_weakest_first(player):
    for key, correct in [
        ("costs-1", "0"),
        ("costs-2", "0"),
        ("costs-3", "1"),
        ("pitch-single", "0"),
        ("pitch-text", "0"),
    ]:
        advice = player.log(key, correct).json()
    assert advice["weak"] == ["costs"]
    assert player.log("pitch-ordering", "0").json()["weak"] == ["pitch", "costs"]


def test_a_closed_unit_is_not_suggested(school, player):
    later = [(timezone.now() + timedelta(days=9)).date().isoformat(), ""]
    school.klass.unit_days = {"money": later}
    school.klass.save()
    assert {each["next_concept"] for each in player.play([True] * 8)} == {"pitch"}
    school.klass.unit_days["people"] = later
    school.klass.save()
    advice = player.log().json()
    assert (advice["next_task"], advice["next_diff"], advice["finished"]) == (None, None, False)


@pytest.mark.parametrize(("low", "high", "band"), [(0.8, 0.9, "low"), (0.2, 0.9, "mid"), (0.2, 0.5, "high")])
def test_the_message_follows_the_classs_thresholds_and_wording(school, player, low, high, band):
    configure(school, low, high, **{each: {"msg": f"说 <{each}>"} for each in ("low", "mid", "high")})
    *early, last = player.play([True, True, False])
    assert {each["band"] for each in early} == {"start"}
    assert 0.5 < last["mastery"] < 0.8 and (last["band"], last["message"]) == (band, f"说 <{band}>")


@pytest.mark.parametrize(("diff", "level"), [("easier", 1), ("same", 2), ("harder", 3), (3, 3), ("medium", 2)])
def test_a_bands_diff_sets_the_level_of_the_next_task(school, player, diff, level):
    configure(school, low={"diff": diff})
    for key in ("costs-1", "costs-5", "costs-3"):
        advice = player.log(key, "False").json()
    assert (advice["band"], advice["next_level"]) == ("low", level)
    assert school.klass.content.task_by_key[advice["next_task"]].level == level


def test_the_cached_memory_gives_what_a_replay_gives(player):
    advice = player.post("/next-task").json()
    for correct in [True, True, True, True, False, False, False, True, False, False, True, True]:
        advice = player.log(advice["next_task"], correct).json()
    cached = Player.objects.get().learner
    Player.objects.update(basis="stale")
    assert player.post("/next-task").json()["next_task"] == advice["next_task"]
    player.log("pitch-text")
    assert Player.objects.get().learner["progress"].items() >= cached["progress"].items()


def test_an_answer_does_not_read_her_log_again(player):
    player.play([True, False, True])
    with CaptureQueriesContext(connection) as queries:
        player.log(idempotency_key="k")
    assert not [each for each in queries if 'FROM "learning_logrow"' in each["sql"]]


def test_the_usual_message_promises_a_level_only_for_the_same_concept(player):
    replies = player.play([False] * 8 + [True] * 14)
    moved_on = [each for each in replies if each["band"] != "start" and each["next_concept"] != each["concept"]]
    assert moved_on
    assert not any(word in each["message"] for each in moved_on for word in ("easier", "harder", "same level"))
