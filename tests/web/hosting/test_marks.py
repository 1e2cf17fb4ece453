import csv
import io

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.game.api import Desk, Mode, Play, Player, games_for
from pathloom.web.grades.api import grade_of, override_grade, set_rule
from pathloom.web.hosting.api import Grading, end_game, grant_make_up, open_turns, start_game
from tests.web.game.playing import play_turns
from tests.web.hosting.hosts import HOUR, graded, host, judged, page, played, url
from tests.web.school import client_of


def mark(student, later=0):
    return grade_of(student, timezone.now() + later * HOUR).work.share


def sheet(who, address):
    data = b"".join(client_of(who).get(address, {"format": "csv"}).streaming_content).decode("utf-8-sig")
    return {row["Username"]: row for row in csv.DictReader(io.StringIO(data))}


def test_the_mark_is_the_mean_of_the_decisions_that_mattered_and_a_missed_game_is_zero(school):
    judged(played(school.student, graded(school.klass)), [1, 0.5], [1], [0], [1])
    assert mark(school.student) == 2.5 / 4
    assert mark(school.classmate) == 0


def test_the_teachers_mix_and_unplayed_turns(school):
    hers = played(school.student, graded(school.klass, grading=Grading(card_percent=25)), 3)
    judged(hers, [1], [1], [0.4])
    Play.objects.update(score=60)
    assert mark(school.student) == pytest.approx((0.75 * 0.8 + 0.25 * 0.6) * 3 / 4)
    assert "56.2%" in page(school.student, url("my_mark", hers.game))


def test_turns_after_a_bankruptcy_are_not_asked_for(school):
    judged(played(school.student, graded(school.klass), 2), [1], [0])
    Play.objects.update(bankrupt=True, finished=timezone.now())
    assert mark(school.student) == 0.5


def test_a_bankruptcy_excuses_none_of_the_first_half(school):
    judged(played(school.student, graded(school.klass), 1), [1])
    Play.objects.update(bankrupt=True, finished=timezone.now())
    assert mark(school.student) == 0.5


def test_turns_that_the_teacher_never_opened_are_not_asked_for(school):
    game, now = host(school.klass, live=True, mode=Mode.RANKED, grading=Grading()), timezone.now()
    start_game(game, now=now)
    open_turns(game, 2)
    judged(played(school.student, game, 2), [1], [0.8])
    assert mark(school.student) is None
    end_game(game, now=now)
    assert mark(school.student) == 0.9


def test_she_sees_no_mark_before_the_close_and_a_classmate_does_not_move_it(school):
    game = graded(school.klass, closed=False)
    judged(played(school.student, game), [0.37], [], [], [])
    for address in (reverse("grades:mine", args=[school.klass.pk]), url("my_mark", game)):
        assert "37%" not in page(school.student, address)
    assert "(37%)" in page(school.teacher, reverse("grades:gradebook", args=[school.klass.pk]))
    played(school.classmate, game)
    assert (mark(school.student), mark(school.student, later=2)) == (None, pytest.approx(0.37))


def test_in_a_team_each_is_marked_on_her_own_proposals_with_a_turn_in_four_to_spare(school):
    game = graded(school.klass, in_teams=True)
    ours = played(school.student, game)
    mate = Player.objects.create(play=ours, game=game, enrolment=school.classmate)
    first = Desk.objects.earliest("number")
    Desk.objects.create(player=mate, number=1, plan=first.plan)
    Desk.objects.filter(number=4).delete()
    judged(ours, [1], [1], [0.4], student=school.student)
    judged(ours, [0.6], student=school.classmate)
    assert (mark(school.student), mark(school.classmate)) == pytest.approx((0.8, 0.6 / 3))


def test_a_game_for_another_section_is_not_in_her_grade(school):
    game = graded(school.klass, sections=[school.student.section])
    assert (mark(school.student), mark(school.classmate)) == (0, None)
    assert client_of(school.classmate).get(url("my_mark", game)).status_code == 404


def test_a_make_up_is_hers_alone_in_a_new_market_and_replaces_the_zero(school):
    game, now = graded(school.klass), timezone.now()
    for _click in range(2):
        hers = grant_make_up(game.grading, school.student, until=now + HOUR, now=now)
    assert hers.seed != game.seed and Play.objects.count() == 1
    assert hers.game in games_for(school.student, now) and hers.game not in games_for(school.classmate, now)
    assert "Make-up" not in page(school.teacher, reverse("hosting:games", args=[school.klass.pk]))
    assert (mark(school.student), mark(school.student, later=2), mark(school.classmate)) == (None, 0, 0)
    judged(play_turns(hers, now), [1], [0.5], [], [])
    assert mark(school.student) == 0.75


def test_a_make_up_replaces_her_run_only_once_she_plays_it_and_until_it_is_withdrawn(school):
    game, now = graded(school.klass), timezone.now()
    judged(played(school.student, game, 2), [1], [1])
    second = grant_make_up(game.grading, school.student, until=now + HOUR, now=now)
    assert mark(school.student, later=2) == 0.5
    judged(play_turns(second, now, 1), [1])
    assert mark(school.student, later=2) == 0.25
    assert client_of(school.assistant).post(url("mark", game, school.student.pk), {"remove": ""}).status_code == 403
    client_of(school.teacher).post(url("mark", game, school.student.pk), {"remove": ""})
    assert mark(school.student) == 0.5


def test_no_make_up_while_the_game_is_open(school):
    game, now = graded(school.klass, closed=False), timezone.now()
    with pytest.raises(InputError, match="not closed"):
        grant_make_up(game.grading, school.student, until=now + 9 * HOUR, now=now)


def test_the_gradebook_weighs_overrides_and_exports_a_game_as_marked_work(school):
    set_rule(school.klass, practice=0, tests=0, work=100)
    first, second = graded(school.klass, grading=Grading(weight=3)), graded(school.klass, title="Second")
    judged(played(school.student, first), [0.8], [], [], [])
    override_grade(school.classmate, first.grading, None, reason="Ill", by=school.teacher.user, now=timezone.now())
    override_grade(school.classmate, second.grading, 0.9, reason="Oral", by=school.teacher.user, now=timezone.now())
    rows = sheet(school.teacher, reverse("grades:export", args=[school.klass.pk]))
    assert [float(rows["student"][name]) for name in ("Grade (%)", "Game: The venture", "Game: Second")] == [60, 80, 0]
    assert (float(rows["classmate"]["Grade (%)"]), rows["classmate"]["Game: The venture"]) == (90, "Excused")
    assert url("my_mark", first) in page(school.student, reverse("grades:mine", args=[school.klass.pk]))
    assert "counts as 90%" in page(school.classmate, url("my_mark", second))
    assert f"weight{first.grading.pk}" in page(school.teacher, reverse("grades:rule", args=[school.klass.pk]))


def test_the_games_own_export_has_a_row_for_each_student(school):
    game = graded(school.klass)
    hers = played(school.student, game, 2)
    judged(hers, [1], [0.5])
    Play.objects.update(name="=1+1")
    rows = sheet(school.assistant, url("export", game))
    assert [rows[who]["Status"] for who in rows] == ["Not started", "Unfinished"]
    found = [float(rows["student"][name]) for name in ("Score", "Their average mark (%)", "Grade (%)")]
    assert found == [round(hers.score, 1), 75, 37.5]
    assert not rows["student"]["Company"].startswith("=")


def test_the_pages_of_tests_and_work_leave_a_graded_game_alone(school):
    grading, client = graded(school.klass).grading, client_of(school.teacher)
    assert client.post(reverse("assessments:delete", args=[school.klass.pk, grading.pk])).status_code == 404
    assert "The venture" not in page(school.teacher, reverse("assessments:list", args=[school.klass.pk]))
