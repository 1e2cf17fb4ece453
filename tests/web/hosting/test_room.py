import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.classes.api import students_of
from pathloom.web.game.api import Game, Live, Mode, Play, start_play
from pathloom.web.hosting.board import board_of
from tests.web.game.playing import begin, play_turns
from tests.web.hosting.hosts import host, page, played, url
from tests.web.school import client_of, enrol


def step(who, game, name, **more):
    client_of(who).post(url("control", game), {"step": name, **more})


def play_to(play, turn):
    return play_turns(Play.objects.get(pk=play.pk), timezone.now(), turn)


def test_the_class_starts_together_is_held_paused_and_ended(school):
    game = host(school.klass, live=True)
    hers = begin(school.student, timezone.now(), game=game)
    with pytest.raises(InputError, match="not started"):
        play_to(hers, 1)
    step(school.teacher, game, "start", turn_by_turn="on")
    play_to(hers, 1)
    with pytest.raises(InputError, match="open the next turn"):
        play_to(hers, 2)
    for _click in range(2):
        step(school.assistant, game, "open:2")
    assert Game.objects.get().last_open_turn == 2
    step(school.teacher, game, "pause")
    with pytest.raises(InputError, match="paused"):
        play_to(hers, 2)
    step(school.teacher, game, "resume")
    late = begin(school.classmate, timezone.now(), game=game)
    assert play_to(late, 2).turns == 2
    step(school.teacher, game, "open:")
    play_to(hers, 3)
    step(school.teacher, game, "end")
    with pytest.raises(InputError, match="closed"):
        play_to(hers, 4)
    step(school.teacher, game, "reopen")
    step(school.teacher, game, "resume")
    assert play_to(hers, 4).finished


@pytest.mark.parametrize("name", ["start", "resume", "pause", "open:2", "open:99", "open:²", "open:-1", "", "x"])
def test_a_stale_or_bad_step_leaves_an_ended_game_ended(school, name):
    game = host(school.klass, live=True)
    for each in ("start", "end", name):
        step(school.teacher, game, each)
    game.refresh_from_db()
    assert (game.live, game.last_open_turn) == (Live.ENDED, None)


def test_an_assistant_cannot_end_a_game(school):
    game = host(school.klass, live=True)
    for each in ("start", "end"):
        step(school.assistant, game, each)
    assert Game.objects.get().live == Live.RUNNING


def test_a_leaderboard_shares_places_and_leaves_out_the_dropped(school):
    game, now = host(school.klass, live=True, mode=Mode.RANKED), timezone.now()
    others = [enrol(school.klass, name) for name in ("ana", "ben", "cy")]
    standings = zip(
        [school.student, school.classmate, school.dropped, *others[:2]], [50, 70, 99, 70.04, 45], strict=True
    )
    for student, score in standings:
        Play.objects.filter(pk=begin(student, now, game=game).pk).update(score=score, turns=int(score > 45))
    board = board_of(game, students_of(school.klass))
    assert [(each.name, each.rank) for each in board.tiles] == [
        ("Ana", 1),
        ("Classmate", 1),
        ("Student", 3),
        ("Ben", None),
    ]
    assert board.absent == ["Cy"]


def test_hidden_names_stay_out_of_the_response_until_they_are_shown_again(school):
    game, client = host(school.klass, in_teams=True), client_of(school.teacher)
    start_play(
        school.klass, [school.student], game.version_id, seed=7, mode="fixed", now=game.opens, game=game, name="Zorp"
    )
    assert "Zorp" not in client.get(url("projector", game)).text
    client.get(url("projected_board", game), {"names": "shown"})
    assert all(name in client.get(url("projector", game)).text for name in ("Zorp", "Student"))
    client.get(url("projected_board", game), {"names": "hidden"})
    for route in ("projector", "projected_board"):
        text = client.get(url(route, game)).text
        assert "Company 1" in text and not re.search(r"Zorp|Classmate|\bStudent\b", text)


def test_a_name_leads_to_her_debrief(school):
    game = host(school.klass)
    hers = played(school.student, game, 1)
    assert f'href="{reverse("game:debrief", args=[school.klass.pk, hers.pk])}">Student<' in page(
        school.teacher, url("game", game)
    )


def test_a_poll_sends_nothing_until_something_changes(school):
    game, client = host(school.klass), client_of(school.teacher)
    hers = played(school.student, game, 1)
    headers = {"Board-Stamp": client.get(url("board", game)).context["stamp"]}
    assert client.get(url("board", game), headers=headers).status_code == 204
    play_to(hers, 2)
    assert "Turn 3 / 4" in client.get(url("board", game), headers=headers).text


@pytest.mark.parametrize("route", ["game", "debrief", "export"])
def test_queries_do_not_grow_with_the_class(school, route):
    game, client, counts = host(school.klass), client_of(school.teacher), []
    for size in (1, 4):
        for number in range(size):
            played(enrol(school.klass, f"s{size}-{number}"), game, 1)
        client.get(url(route, game))
        with CaptureQueriesContext(connection) as queries:
            client.get(url(route, game))
        counts.append(len(queries))
    assert counts[0] == counts[1]
