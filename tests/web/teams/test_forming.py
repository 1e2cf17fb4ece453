from datetime import timedelta
from random import Random

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.game.api import Live, Play, Player
from pathloom.web.teams.api import disband_teams, enter_team, form_teams, move_student, name_company, read_table, say
from pathloom.web.teams.forming import team_sizes
from tests.web.school import client_of, enrol
from tests.web.teams.teaming import seated, skip_to, team_game

NOW = timezone.now()


def sizes(game):
    return [team.members.enrolled().count() for team in game.teams.all()]


def drop(student):
    student.dropped = NOW
    student.save()


@pytest.fixture
def game(school):
    return team_game(school.klass, NOW)


def test_any_class_of_three_or_more_divides_into_teams_of_three_to_five():
    for size in (3, 4, 5):
        for students in range(3, 120):
            found = team_sizes(students, size)
            assert sum(found) == students and 3 <= min(found) <= max(found) <= min(5, min(found) + 1)
    assert [team_sizes(11, 5), team_sizes(7, 3), team_sizes(2, 4), team_sizes(0, 4)] == [[4, 4, 3], [4, 3], [2], []]


def test_teams_stay_within_sections_and_leave_out_staff_and_the_dropped(school, game):
    for place in range(9):
        enrol(school.klass, f"s{place}", section=(school.student if place < 7 else school.classmate).section)
    form_teams(game, by_section=True, rng=Random(1))
    found = [sorted(team.members.values_list("enrolment__section__name", flat=True)) for team in game.teams.all()]
    assert sorted(map("".join, found)) == ["AAAA", "AAAA", "BBB"]


def test_a_game_for_one_section_gets_teams_from_that_section(school):
    game = team_game(school.klass, NOW, everyone=False)
    game.sections.add(school.student.section)
    form_teams(game)
    assert [each.enrolment for each in game.team_members.all()] == [school.student]


def test_forming_again_places_only_newcomers_and_fills_teams_with_the_last_two(school, game):
    seated(game, NOW)
    assert form_teams(game) == [] and sizes(game) == [5]


def test_a_class_that_just_walks_in_never_leaves_anybody_alone(school, game):
    for place in range(17):
        enter_team(game, enrol(school.klass, f"s{place}"), now=NOW)
        assert place < 2 or 3 <= min(sizes(game)) <= max(sizes(game)) <= 5
    for member in game.team_members.all():
        assert enter_team(game, member.enrolment, now=NOW).team.play.players.filter(enrolment=member.enrolment)


def test_a_latecomer_joins_the_smallest_team_and_never_splits_one_that_is_playing(school, game):
    full, small = seated(game, NOW, 5), seated(game, NOW, 4, "wxyz")
    game.teams.update(arranged=False)
    skip_to(full, 2, NOW)
    skip_to(small, 2, NOW)
    assert enter_team(game, school.student, now=NOW).team == small[0].team
    enter_team(game, school.classmate, now=NOW)
    assert sizes(game) == [5, 5, 1]


def test_only_those_who_came_are_players(school, game):
    form_teams(game)
    enter_team(game, school.student, now=NOW)
    assert [each.enrolment for each in Player.objects.filter(game=game)] == [school.student]


def test_a_dropped_members_role_passes_on_and_her_seat_can_be_filled(school, game):
    members = seated(game, NOW, 5)
    drop(members[1].enrolment)
    assert read_table(members[0].team_id, NOW).holder("product") == members[0]
    assert enter_team(game, school.student, now=NOW).seat == 1
    members[1].enrolment.dropped = None
    members[1].enrolment.save()
    assert enter_team(game, members[1].enrolment, now=NOW).team != members[0].team


def test_a_moved_student_plays_her_new_teams_run_and_a_full_team_takes_nobody(game):
    full, other = seated(game, NOW, 5), seated(game, NOW, 3, "xyz")
    skip_to(full, 2, NOW)
    with pytest.raises(InputError, match="full"):
        move_student(game, other[0].enrolment, full[0].team.number, now=NOW)
    move_student(game, full[0].enrolment, other[0].team.number, now=NOW)
    enter_team(game, full[0].enrolment, now=NOW)
    assert sizes(game) == [4, 4] and game.players.get(enrolment=full[0].enrolment).play == other[0].team.play


def test_a_moved_students_verdicts_stay_with_the_run_in_which_she_earned_them(game):
    ahead, behind = seated(game, NOW), seated(game, NOW, 3, "xyz")
    skip_to(ahead, 3, NOW)
    skip_to(behind, 2, NOW)
    move_student(game, ahead[0].enrolment, behind[0].team.number, now=NOW)
    assert game.players.get(enrolment=ahead[0].enrolment).play == behind[0].team.play
    assert ahead[0].team.play.players.get(enrolment=ahead[0].enrolment).desks.count() == 2


def test_two_full_teams_swap_members_once_however_often_the_form_is_sent(school, game):
    first, second = seated(game, NOW, 5), seated(game, NOW, 5, "vwxyz")
    address = reverse("teams:move", args=[school.klass.pk, game.pk, first[1].enrolment_id])
    for _click in range(2):
        client_of(school.teacher).post(address, {"swap": f"2:{second[3].enrolment_id}"})
    places = {each.enrolment: (each.team.number, each.seat) for each in game.team_members.all()}
    assert (places[first[1].enrolment], places[second[3].enrolment], sizes(game)) == ((2, 3), (1, 1), [5, 5])


def test_nobody_is_moved_or_placed_after_the_close(school, game):
    members = seated(game, NOW)
    game.closes = NOW - timedelta(seconds=1)
    game.save()
    with pytest.raises(InputError, match="closed"):
        move_student(game, members[0].enrolment, None, now=NOW)
    client_of(school.teacher).post(reverse("teams:manage", args=[school.klass.pk, game.pk]), {"size": 4})
    assert sizes(game) == [3]


def test_breaking_up_spares_teams_that_have_played(game):
    playing, _waiting = seated(game, NOW), seated(game, NOW, 3, "xyz")
    skip_to(playing, 2, NOW)
    assert disband_teams(game) == 1 and list(Play.objects.all()) == [playing[0].team.play]


def test_a_closed_game_or_a_solo_one_seats_nobody(school):
    for fields in ({"live": Live.ENDED}, {"closes": NOW - timedelta(seconds=1)}, {"in_teams": False}):
        game = team_game(school.klass, NOW, **fields)
        with pytest.raises(InputError):
            enter_team(game, school.student, now=NOW)
        assert sizes(game) == []


def test_the_companys_name_reaches_its_run(game):
    team = seated(game, NOW)[0].team
    name_company(team, "  Night   Shift ")
    assert Play.objects.get().name == "Night Shift"
    with pytest.raises(InputError):
        name_company(team, "x" * 41)


def test_the_teacher_forms_teams_and_moves_a_student(school, game):
    client, ids = client_of(school.teacher), [school.klass.pk, game.pk]
    for place in range(6):
        enrol(school.klass, f"s{place}")
    assert "Made 2 teams" in client.post(reverse("teams:manage", args=ids), {"size": 4}, follow=True).text
    other = game.teams.exclude(members__enrolment=school.student).get()
    client.post(reverse("teams:move", args=[*ids, school.student.pk]), {"team": other.number})
    assert other.members.count() == 5


def test_the_list_of_teams_takes_no_more_queries_for_more_teams(school, game, django_assert_max_num_queries):
    for place in range(40):
        enrol(school.klass, f"s{place}")
    form_teams(game, size=3)
    client = client_of(school.teacher)
    with django_assert_max_num_queries(16):
        assert "Team 14" in client.get(reverse("teams:manage", args=[school.klass.pk, game.pk])).text


def test_staff_read_the_chat_as_text_and_can_remove_a_message(school, game):
    member = seated(game, NOW)[0]
    say(member, "<b>hello</b>", now=NOW)
    client, ids = client_of(school.assistant), [school.klass.pk, game.pk, member.team_id]
    assert "&lt;b&gt;hello" in client.get(reverse("teams:team", args=ids)).text
    url = reverse("teams:remove_message", args=[*ids, member.team.messages.get().pk])
    assert "hello" not in client.post(url, follow=True).text
