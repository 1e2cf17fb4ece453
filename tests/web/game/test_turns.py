from dataclasses import replace
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.venture.bots import Bot, Flaw
from pathloom.engine.venture.runs import replay
from pathloom.errors import InputError
from pathloom.web.classes.api import create_class
from pathloom.web.courses.api import adopt_built_in_course
from pathloom.web.game import turns
from pathloom.web.game.api import (
    AlreadyCommitted,
    Desk,
    Game,
    Live,
    Mode,
    Move,
    Play,
    Proposal,
    commit_turn,
    run_of,
    served_of,
)
from pathloom.web.learning.api import LogRow, learner_of, replay_log, standing_of
from pathloom.web.scenarios.api import confirm_mapping
from tests.web.game.playing import begin, play_turns, set_game
from tests.web.school import client_of, enrol

NOW = timezone.now()


@pytest.fixture
def founder(school):
    teacher = school.teacher.user
    return enrol(create_class(teacher, adopt_built_in_course(teacher, now=NOW), name="Founders", now=NOW), "founder")


def stored():
    return [list(model.objects.order_by("pk").values()) for model in (Play, Move, Desk, LogRow)]


def next_plan(play):
    return Bot().plan(run_of(play).position(served_of(play)))


def commit(play, number, plan):
    return commit_turn(play, number, plan, [Proposal(play.players.get(), plan)], now=NOW)


def test_an_adaptive_run_replays_from_its_seed_its_dilemmas_and_its_plans(founder):
    play = play_turns(begin(founder, NOW, mode=Mode.ADAPTIVE), NOW)
    run = run_of(Play.objects.get(pk=play.pk))
    assert sum(turn.served is not None for turn in run.turns) == len(run.turns) - 1
    assert replay(play.scenario, play.seed, [(turn.served, turn.plan) for turn in run.turns], play.rules) == run


def test_bad_pricing_lowers_her_mastery_brings_dilemmas_on_it_and_leaves_her_grade_alone(founder):
    play = play_turns(begin(founder, NOW, mode=Mode.ADAPTIVE), NOW, 8, Bot(flaw=Flaw.PRICING, overprices=True))
    standing = standing_of(founder, NOW)
    assert standing.concept("pricing").state == "weak"
    served = [turn.served for turn in run_of(play).turns if turn.served]
    assert any("pricing" in play.scenario.dilemma_by_key[each.key].concepts for each in served)
    assert not standing.learner.progress
    assert replay_log(founder).learner == learner_of(founder)
    assert {(row.source, row.variant["rules"]) for row in founder.log.all()} == {("game", 1)}


def test_playing_a_case_again_leaves_no_second_answer_to_the_same_question(founder):
    play_turns(begin(founder, NOW, "cash-crunch"), NOW, 2)
    first = founder.log.count()
    play_turns(begin(founder, NOW, "cash-crunch"), NOW, 2)
    assert founder.log.count() == first > 0


def test_a_case_cannot_be_rehearsed_while_it_is_set_as_a_ranked_game(founder):
    game = set_game(founder.klass, NOW, "cash-crunch", mode=Mode.RANKED)
    briefing, client = reverse("game:briefing", args=[founder.klass_id, "cash-crunch"]), client_of(founder)
    assert briefing not in client.get(reverse("game:home", args=[founder.klass_id])).text
    client.post(briefing, {"name": ""})
    assert not Play.objects.exists()
    Game.objects.filter(pk=game.pk).update(live=Live.ENDED)
    client.post(briefing, {"name": ""})
    assert Play.objects.exists()


def test_a_second_window_is_told_that_its_plan_was_not_the_one_played(founder):
    play, client = play_turns(begin(founder, NOW), NOW, 1), client_of(founder)
    played = run_of(play).turns[0].plan.build
    for build, told in ((played, False), (played + 1000, True)):
        reply = client.post(
            reverse("game:act", args=[play.klass_id, play.pk]), {"do": "commit", "turn": 1, "build": build}
        )
        assert ("with another plan" in client.get(reply.json()["go"]).text) == told


def test_only_mapped_decisions_leave_evidence(school):
    bot = Bot(flaw=Flaw.PRICING, overprices=True)
    play = play_turns(begin(school.student, NOW), NOW, 3, bot)
    assert not school.student.log.exists()
    hers = school.klass.content.concepts[0].key
    confirm_mapping(school.klass, {"pricing": hers})
    play_turns(play, NOW, 6, bot)
    assert {tuple(row.concepts) for row in school.student.log.all()} == {(hers,)}


@pytest.mark.parametrize(
    ("number", "changes"),
    [
        (3, {"marketing": float("nan")}),
        (3, {"build": 1e9}),
        (3, {"choice": 9}),
        (3, {"equity": 1000}),
        (2, {}),
        (4, {}),
    ],
)
def test_an_illegal_commit_changes_nothing(founder, number, changes):
    play = play_turns(begin(founder, NOW), NOW, 2)
    plan, before = replace(next_plan(play), **changes), stored()
    with pytest.raises(InputError):
        commit(play, number, plan)
    assert stored() == before


def test_of_two_commits_at_once_one_is_played_and_the_other_changes_nothing(founder, monkeypatch):
    play = play_turns(begin(founder, NOW), NOW, 2)
    plan, judge, after_first = next_plan(play), turns.judge, []

    def overtaken(*arguments):
        monkeypatch.setattr(turns, "judge", judge)
        commit(Play.objects.get(pk=play.pk), 3, replace(plan, price=99))
        after_first.extend(stored())
        return judge(*arguments)

    monkeypatch.setattr(turns, "judge", overtaken)
    with pytest.raises(AlreadyCommitted):
        commit(play, 3, plan)
    assert stored() == after_first
    assert run_of(Play.objects.get(pk=play.pk)).turns[2].plan.price == 99


@pytest.mark.parametrize(
    "fields",
    [{"live": Live.PAUSED}, {"live": Live.WAITING}, {"last_open_turn": 0}, {"closes": NOW - timedelta(minutes=1)}],
)
def test_a_game_that_is_held_or_closed_takes_no_turn(founder, fields):
    play = begin(founder, NOW, game=set_game(founder.klass, NOW, **fields))
    with pytest.raises(InputError):
        commit(play, 1, next_plan(play))
    assert not Move.objects.exists()
