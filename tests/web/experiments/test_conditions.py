from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.answers import Reason
from pathloom.errors import InputError
from pathloom.web.assessments.api import Status
from pathloom.web.classes.api import Factor, conditions_in, students_of
from pathloom.web.experiments.api import end_experiment
from pathloom.web.experiments.uptake import uptake_of
from pathloom.web.game import plays
from pathloom.web.game.api import Mode, Seat
from pathloom.web.grades.grading import grade_of
from pathloom.web.hosting.board import board_of
from pathloom.web.learning.api import learner_of, next_serving, replay_log, start_round
from pathloom.web.teams.api import enter_team, form_teams, move_student
from tests.web.clients.games import Game as OtherGame
from tests.web.experiments.setups import DAY, by_arm, crowd, draft, start
from tests.web.game.playing import begin, play_turns, set_game
from tests.web.hosting.hosts import HOUR, graded, host, played, short_campaign
from tests.web.rest.clients import send, token_client
from tests.web.school import client_of, enrol, practise, serve
from tests.web.suggestions.stock import stock


def page(who, route, *more):
    return client_of(who).get(reverse(route, args=[who.klass_id, *more]))


def test_the_no_game_arm_has_no_way_into_a_game_until_the_experiment_ends(school):
    klass, now = school.klass, timezone.now()
    students = crowd(klass, 1)
    solo, live = host(klass, title="Homework game"), host(klass, title="Live game", live=True)
    team = set_game(klass, now, in_teams=True, title="Team game")
    under_way = {each.pk: begin(each, now) for each in students}
    experiment = start(draft(klass))
    [barred], [playing], _adaptive = by_arm(experiment)

    today = page(barred, "learning:today").text
    assert "different ways of teaching" in today and "/game/" not in today
    assert all(title in page(playing, "learning:today").text for title in ("Homework game", "Live game", "Team game"))
    run, client = under_way[barred.pk].pk, client_of(barred)
    closed = [("game:home",), ("game:briefing", "software"), ("game:enter", solo.pk), ("game:enter", live.pk)]
    closed += [("game:play", run), ("game:act", run), ("teams:enter", team.pk), ("teams:act", team.pk)]
    for route, *more in closed:
        response = client.post(reverse(route, args=[klass.pk, *more]))
        assert response.status_code == 403 and "costs you no marks" in response.text, route
    with pytest.raises(InputError, match="no game"):
        begin(barred, now, game=solo)
    assert barred.user.name not in board_of(live, students_of(klass)).absent
    assert playing.user.name in board_of(live, students_of(klass)).absent
    server = OtherGame(school.teacher)
    assert server.log(sid=barred.user.username).status_code == 403 and not barred.log.exists()
    assert server.post("/next-task", sid=barred.user.username).status_code == 403
    assert server.log(sid=playing.user.username).status_code == 200

    end_experiment(experiment, now=timezone.now())
    today = page(barred, "learning:today").text
    assert "Homework game" in today and "different ways of teaching" not in today
    assert page(barred, "game:play", run).status_code == 200
    assert server.log(sid=barred.user.username).status_code == 200


@pytest.mark.parametrize("mode", [Mode.FIXED, Mode.ADAPTIVE, Mode.RANKED])
def test_her_arm_decides_how_a_run_is_dealt_and_hinted_even_under_way(school, monkeypatch, mode):
    klass, now, dealt = school.klass, timezone.now(), []
    monkeypatch.setattr("pathloom.web.game.seats.concept_map", lambda klass: {"pricing": "margin"})
    runs = {each.pk: begin(each, now, mode=mode) for each in (school.student, school.classmate)}
    deal = plays.deal_adaptive
    monkeypatch.setattr(plays, "deal_adaptive", lambda *given: dealt.append(1) or deal(*given))
    experiment = start(draft(klass, arms=[("Fixed", {"game": "fixed"}), ("Adaptive", {"game": "adaptive"})]))
    for [student], adaptive in zip(by_arm(experiment), (False, True), strict=True):
        dealt.clear()
        play = play_turns(runs[student.pk], now, 1)
        begin(student, now, mode=mode)
        assert len(dealt) == (2 if adaptive and mode != Mode.RANKED else 0)
        assert bool(Seat(play, play.players.get(), now).masteries) == adaptive


def test_teams_stay_within_an_arm_and_leave_out_the_one_with_no_game(school):
    klass, now = school.klass, timezone.now()
    crowd(klass, 7)
    game = set_game(klass, now, in_teams=True)
    experiment = start(draft(klass))
    barred, fixed, adaptive = by_arm(experiment)
    teams = form_teams(game)
    members = [{each.enrolment for each in team.members.all()} for team in teams]
    assert sorted(members, key=lambda team: fixed[0] not in team) == [set(fixed), set(adaptive)]
    of_fixed = game.teams.get(members__enrolment=fixed[0]).number
    for student, cause in ((adaptive[0], "another arm"), (barred[0], "no game")):
        with pytest.raises(InputError, match=cause):
            move_student(game, student, of_fixed, now=now)
    late = [enrol(klass, f"late-{n}") for n in range(3)]
    arms = conditions_in(klass, Factor.GAME)
    for student in (each for each in late if arms[each.pk] != "off"):
        team = enter_team(game, student, now=now).team
        assert {arms[each.enrolment_id] for each in team.members.all()} == {arms[student.pk]}


def test_a_graded_game_costs_the_no_game_arm_nothing_even_after_the_end(school):
    klass, now = school.klass, timezone.now()
    arms = [("Without", {"game": "off"}), ("With", {})]
    earlier = graded(klass, title="Earlier", opens=now - 9 * DAY, closes=now - 8 * DAY)
    game = graded(klass, scenario=short_campaign(3))
    played(school.student, game, 1), played(school.classmate, game, 1)
    experiment = start(draft(klass, arms=arms), now=now - 2 * HOUR)
    [barred], [playing] = by_arm(experiment)
    end_experiment(experiment, now=now)

    def item(student, of):
        return grade_of(student, now).items[str(of.grading.pk)]

    assert (item(barred, game).result.status, item(barred, game).share) == (Status.EXCUSED, None)
    assert item(playing, game).result.status == Status.DONE
    assert item(barred, earlier).share == 0
    assert "Excused" in page(barred, "hosting:my_mark", game.pk).text


@pytest.mark.parametrize("usually_adaptive", [True, False])
def test_the_tutor_follows_her_arm_on_the_site_and_through_both_apis(school, usually_adaptive):
    klass, now = school.klass, timezone.now()
    klass.numbers = {"adaptive": usually_adaptive}
    klass.save()
    experiment = start(draft(klass, Factor.PRACTICE))
    server = OtherGame(school.teacher)
    for [student], fixed in zip(by_arm(experiment), (True, False), strict=True):
        assert "Take the placement check" in page(student, "learning:today").text
        placement = start_round(student, now=now, reason=Reason.PLACEMENT)
        assert next_serving(student, placement, now=now).reason == Reason.PLACEMENT
        practise(student, "pitch", [False])  # an adaptive tutor stays with the concept in hand
        concept = "costs" if fixed else "pitch"
        serving = next_serving(student, start_round(student, now=now), now=now, rng=Random(0))
        assert (serving.concept, serving.reason == Reason.FIXED_ORDER) == (concept, fixed)
        assert send(token_client(student), "students/me/next-task").status_code == 200
        assert student.servings.get(round=None).concept == concept
        assert server.post("/next-task", sid=student.user.username).json()["next_concept"] == concept
    end_experiment(experiment, now=now)
    for [student] in by_arm(experiment):
        assert learner_of(student) == replay_log(student).learner
        told = server.post("/next-task", sid=student.user.username).json()
        assert told["next_concept"] == ("pitch" if usually_adaptive else "costs")


def test_another_game_is_advised_by_her_arm_of_the_game(school):
    experiment = start(draft(school.klass, arms=[("Fixed", {"game": "fixed"}), ("Adaptive", {"game": "adaptive"})]))
    server = OtherGame(school.teacher)
    told = [server.log("pitch-single", "False", sid=each.user.username).json() for [each] in by_arm(experiment)]
    assert [each["next_concept"] for each in told] == ["costs", "pitch"]


def test_suggestions_reach_only_the_arm_that_has_them(school):
    stock(school.klass, each=1)
    experiment = start(draft(school.klass, Factor.SUGGESTIONS))
    for [student], given in zip(by_arm(experiment), (False, True), strict=True):
        for route in ("learning:today", "reading:library", "suggestions:mine", "suggestions:list"):
            assert ("/for-you/resources/" in page(student, route).text) == given, route
        assert ("This may help" in page(student, "learning:task", serve(student, "costs-1").pk).text) == given


def test_a_class_with_no_experiment_asks_nothing_about_one(school):
    client, server, serving = client_of(school.student), OtherGame(school.teacher), serve(school.student, "costs-1")
    with CaptureQueriesContext(connection) as queries:
        client.post(reverse("learning:answer", args=[school.klass.pk, serving.pk]), {"attempt": 1, "unknown": 1})
        client.get(reverse("learning:round", args=[school.klass.pk, serving.round_id]))
        server.log(sid="student")
    assert school.student.log.count() == 2
    assert not [each for each in queries if "experiments_" in each["sql"]]


def test_uptake_counts_what_each_arm_did_while_it_ran(school):
    now = timezone.now()
    students = crowd(school.klass, 13)
    practise(students[0], "costs", [True], now=now - 3 * DAY)
    experiment = start(draft(school.klass), now=now - DAY)
    barred, fixed, _adaptive = by_arm(experiment)
    practise(barred[1], "costs", [True])
    play_turns(begin(fixed[0], now), now, 1)
    rows = dict(uptake_of(experiment, timezone.now()).rows)
    assert rows["Practised"] == ["1 (20%)", "0 (0%)", "0 (0%)"]
    assert rows["Played the game"] == ["0 (0%)", "1 (20%)", "0 (0%)"]
    fewer = uptake_of(experiment, timezone.now(), {each.pk for each in students} - {fixed[1].pk})
    assert dict(fewer.rows)["Played the game"] == ["0 (0%)", "–", "0 (0%)"]


@pytest.mark.parametrize("usually_adaptive", [True, False])
def test_every_arm_of_practice_has_the_one_task_check_that_earns_the_grade(school, monkeypatch, usually_adaptive):
    monkeypatch.setattr("pathloom.engine.tutoring.tutor._Turn.is_presumed", lambda turn, concept: True)
    monkeypatch.setattr("pathloom.engine.tutoring.tutor.LUCKY", 1)
    klass, now = school.klass, timezone.now()
    klass.numbers = {"adaptive": usually_adaptive}
    klass.save()
    experiment = start(draft(klass, Factor.PRACTICE))

    def reasons():
        return {next_serving(her, start_round(her, now=now), now=now).reason for [her] in by_arm(experiment)}

    assert reasons() == {Reason.CONFIRM}
    end_experiment(experiment, now=now)
    school.student.servings.update(closed=now)
    school.classmate.servings.update(closed=now)
    assert reasons() == {Reason.CONFIRM if usually_adaptive else Reason.FIXED_ORDER}
