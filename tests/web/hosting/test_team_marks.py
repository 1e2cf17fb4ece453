"""A mark in a team follows the student, wherever she sits."""

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.venture.bots import Bot
from pathloom.web.hosting.marks import marks_of
from pathloom.web.teams.api import enter_team, form_teams, move_student, play_team_turn
from tests.web.hosting.hosts import graded, page, short_campaign, url
from tests.web.teams.teaming import seated
from tests.web.teams.test_forming import drop


@pytest.fixture
def game(school):
    return graded(school.klass, scenario=short_campaign(8), closed=False, in_teams=True)


def play(team, turns, *students):
    for _turn in range(turns):
        play_team_turn(team, {each.pk: Bot() for each in students}, now=timezone.now())


def figures(game, student):
    mark = marks_of(game.grading, [student])[0][student.pk]
    return mark.played, mark.asked, mark.decisions, mark.share


def test_moves_there_and_back_leave_her_mark_and_a_turn_played_twice_counts_once(school, game):
    now = timezone.now()
    ours, theirs = seated(game, now)[0], seated(game, now, 3, "xyz")[0]
    her = ours.enrolment
    play(ours.team, 6, her)
    before = figures(game, her)
    assert before[:2] == (6, 6) and before[3] > 0
    move_student(game, her, theirs.team.number, now=now)
    play(theirs.team, 2, her)
    assert figures(game, her) == before
    assert "earlier team" in page(school.teacher, url("mark", game, her.pk))
    assert reverse("game:play", args=[game.klass_id, ours.team.play_id]) not in page(
        her, reverse("game:home", args=[game.klass_id])
    )
    for number in (None, ours.team.number):
        move_student(game, her, number, now=now)
        assert figures(game, her) == before
    play(ours.team, 1, her)
    assert figures(game, her)[0] == 7


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize("by_staff", [False, True])
def test_dropped_and_added_again_she_keeps_her_mark_and_her_team_if_it_has_room(school, game, size, by_staff):
    now = timezone.now()
    member = seated(game, now, size)[0]
    her = member.enrolment
    play(member.team, 4, her)
    before = figures(game, her)
    drop(her)
    move_student(game, school.student, member.team.number, now=now)
    her.dropped = None
    her.save()
    if by_staff:
        form_teams(game)
    assert (enter_team(game, her, now=now).team == member.team) == (size == 3)
    assert figures(game, her) == before


def test_a_late_joiner_starts_afresh_and_one_moved_in_late_is_asked_only_for_the_turns_since(school, game):
    now = timezone.now()
    member = seated(game, now)[0]
    play(member.team, 4, member.enrolment)
    assert enter_team(game, school.student, now=now).team.play.turns == 0
    move_student(game, school.classmate, member.team.number, now=now)
    play(member.team, 3, school.classmate)
    assert figures(game, school.classmate)[:2] == (3, 3)  # three quarters of the four that were left
