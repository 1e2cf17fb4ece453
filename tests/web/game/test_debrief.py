from dataclasses import replace
from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone
from django.utils.html import strip_tags

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.runs import true_market
from pathloom.engine.venture.scenario import Start
from pathloom.web.game.api import Game, Mode, Play, Player, Proposal, commit_turn, run_of, served_of
from tests.web.game.playing import play_turns
from tests.web.game.screens import Screen, business, set_business, text_of
from tests.web.school import client_of

SHORT = {"turns": 3, "script": {2: "gift"}}


@pytest.fixture
def finished(school):
    return Screen(school.student, business(**SHORT)).finish(choice=1)


def is_told(screen):
    size = f"{float(f'{true_market(run_of(screen.play))[0][0]:.2g}'):,.0f}"
    told = f"Really {size}" in text_of(screen.page("debrief"))
    assert ("See what would have happened" in screen.page("what_if")) == told
    assert (screen.client.post(screen.url("replay")).status_code == 302) == told
    return told


def test_a_debrief_names_the_mistake_with_its_lesson_and_its_what_if(finished):
    page = finished.page("debrief")
    assert "Quarter 2 · Dilemma Pay for a party." in text_of(page)
    assert "/concepts/margin/" in page and "what-if/?turn=2&amp;choice=0" in page
    assert "What this run showed" in page and is_told(finished)
    assert "room to improve on Margin; this explains Costs, which Margin builds on." in strip_tags(page)


def test_par_is_the_bots_score_in_her_market_and_matching_it_wins_every_star(school, finished):
    copycat = Screen(school.classmate, business(**SHORT))
    play_turns(copycat.play, timezone.now(), bot=SimpleNamespace(plan=Bot()))
    par = f"Reach par: {copycat.play.score:.0f}"
    assert f"Star won: {par}" in text_of(copycat.page("debrief"))
    assert f"Star still to win: {par}" in text_of(finished.page("debrief"))


def test_what_if_shows_the_changed_cash_and_stores_nothing(finished):
    run, rows = run_of(finished.play), finished.student.log.count()
    cash = run.turns[1].company.cash
    page = text_of(finished.page("what_if", turn=2, choice=0))
    assert f"€{cash:,.0f} €{cash + 150_000 + 80_000:,.0f}" in page
    assert run_of(finished.play) == run and finished.student.log.count() == rows


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"price": "NaN"}, "must be a number"),
        ({"segment": "7"}, "no such option"),
        ({"choice": "-1"}, "no such option"),
        ({"build": "1e12"}, "nearest plan"),
        ({"price": "-3"}, "nearest plan"),
    ],
)
def test_what_if_explains_a_change_that_cannot_be(finished, change, words):
    assert words in finished.page("what_if", turn=2, **change)


def test_a_run_in_play_reveals_nothing_to_her_but_staff_may_look(school):
    screen = Screen(school.student)
    screen.end_turn()
    assert not is_told(screen)
    page = client_of(school.assistant).get(screen.url("debrief")).text
    assert "Unfinished, after 1 quarter" in page and "/concepts/" not in page


@pytest.mark.parametrize(("mode", "once_all_have_played"), [(Mode.RANKED, False), (Mode.FIXED, True)])
def test_a_set_games_truth_waits_while_it_could_help_somebody(school, mode, once_all_have_played):
    game = set_business(school.klass, business(turns=2), mode=mode)
    screen = Screen(school.student, game=game).finish()
    assert not is_told(screen)
    other = Screen(school.classmate, game=game)
    assert not is_told(screen)
    other.finish()
    assert is_told(screen) == once_all_have_played
    Game.objects.update(closes=timezone.now() - timedelta(seconds=1))
    assert is_told(screen)


def test_a_bankruptcy_gets_an_autopsy_and_a_replay_that_leaves_no_evidence(school):
    screen = Screen(school.student, business(start=Start(cash=100_000), **SHORT))
    screen.end_turn(interviews=5)
    screen.finish(choice=1)
    original, rows = run_of(screen.play), school.student.log.count()
    assert original.bankrupt and rows and "The autopsy" in screen.page()
    assert len({screen.client.post(screen.url("replay"), {"turn": 2}).url for _click in range(2)}) == 1

    screen.play = Play.objects.get(replay=True)
    assert run_of(screen.play) == original.until(1) and screen.play.dilemma == "gift"
    assert "Quarter 1 is in the books" in screen.page("report", 1)
    assert run_of(screen.finish(choice=1).play) == original
    assert "A replay" in screen.page() and school.student.log.count() == rows


def test_each_member_of_a_team_sees_her_own_verdicts(school):
    screen = Screen(school.student, business(turns=1, script={1: "gift"}, opens={}))
    play, now = screen.play, timezone.now()
    Play.objects.update(in_team=True)
    players = [play.players.get(), Player.objects.create(play=play, enrolment=school.classmate)]
    position = run_of(play).position(served_of(play))
    plans = [replace(position.standing, choice=choice) for choice in (0, 1)]
    commit_turn(play, 1, plans[0], [Proposal(*pair) for pair in zip(players, plans, strict=True)], now=now)
    assert "Pay for a party" not in screen.page("debrief", student=school.classmate.pk)
    assert "Pay for a party" in client_of(school.classmate).get(screen.url("debrief")).text
    assert (
        "Pay for a party" in client_of(school.teacher).get(screen.url("debrief"), {"student": school.classmate.pk}).text
    )
