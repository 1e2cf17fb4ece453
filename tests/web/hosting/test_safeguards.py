"""Nothing loses a run, changes a mark or shows a name unless the teacher means it."""

from dataclasses import replace

from django.urls import reverse
from django.utils import timezone

from pathloom.web.game.api import Game, Live, Mode, Play
from pathloom.web.hosting.api import Grading, grant_make_up, start_game
from pathloom.web.hosting.setting import preview_games
from tests.web.game.playing import begin
from tests.web.hosting.hosts import HOUR, graded, host, judged, map_pricing, page, played, url
from tests.web.hosting.test_marks import mark
from tests.web.hosting.test_setting import TYPED
from tests.web.school import client_of, enrol


def running(school):
    game = host(school.klass, live=True, mode=Mode.RANKED, grading=Grading())
    start_game(game, now=timezone.now())
    return game


def test_a_game_with_make_ups_stays_in_the_grade(school):
    game, now = graded(school.klass), timezone.now()
    hers = grant_make_up(game.grading, school.student, until=now + HOUR, now=now)
    assert "has make-ups" in client_of(school.teacher).post(url("edit", game), TYPED).text
    assert Play.objects.get() == hers
    assert "1 make-up is deleted" in page(school.teacher, url("delete", game))


def test_a_later_close_reopens_a_played_game_only_when_confirmed(school):
    game, client, typed = graded(school.klass), client_of(school.teacher), TYPED | {"graded": "on"}
    played(school.student, game, 1)
    text = client.post(url("edit", game), typed).text
    assert "would reopen" in text and "give a make-up" in text and Game.objects.get().closes == game.closes
    client.post(url("edit", game), typed | {"reopen": "on"})
    assert Game.objects.get().closes.year == 2099


def test_ending_the_class_ends_its_open_games_and_they_count(school):
    live, dated = running(school), graded(school.klass, closed=False, title="Dated")
    waiting = host(school.klass, live=True, mode=Mode.RANKED, grading=Grading(), title="Never begun")
    for game in (live, dated):
        judged(played(school.student, game, 2), [1], [1])
    client_of(school.teacher).post(reverse("classes:archive", args=[school.klass.pk]))
    assert mark(school.student) == 0.5 and Game.objects.get(pk=waiting.pk).live == Live.WAITING
    assert "Stopped after 2 of 4" in page(
        school.teacher, reverse("insights:student", args=[school.klass.pk, school.student.pk])
    )
    assert "Final grade" in page(school.student, reverse("grades:mine", args=[school.klass.pk]))


def test_ending_early_offers_to_grade_on_the_turns_played(school):
    game = running(school)
    judged(played(school.student, game, 2), [1], [1])
    assert 'value="end:2"' in page(school.teacher, url("game", game))
    client_of(school.teacher).post(url("control", game), {"step": "end:2"})
    assert mark(school.student) == 1


def test_no_decision_that_mattered_earns_nothing_and_the_teacher_is_told(school):
    game = graded(school.klass)
    judged(played(school.student, game), [], [], [], [])
    judged(played(school.classmate, game), [1, 1], [1, 1], [1], [])
    assert (mark(school.student), mark(school.classmate)) == (0, 1)
    assert "1 student's mark rests on fewer than 5" in page(school.teacher, url("game", game))


def test_the_projector_drops_the_lobbys_names_at_the_start(school):
    game, client = host(school.klass, live=True, mode=Mode.RANKED), client_of(school.teacher)
    hers = begin(enrol(school.klass, "zorp"), timezone.now(), game=game)
    assert "plan is saved" not in page(
        hers.players.get().enrolment, reverse("game:play", args=[game.klass_id, hers.pk])
    )
    assert "Zorp" in client.get(url("projector", game), {"names": "shown"}).text
    start_game(game, now=timezone.now())
    assert "Zorp" not in client.get(url("projected_board", game)).text


def test_her_debrief_has_her_number_and_rank_and_no_classmates_name(school):
    game = graded(school.klass)
    theirs, hers = played(school.classmate, game, 1), played(school.student, game, 1)
    Play.objects.filter(pk=theirs.pk).update(score=99.9)
    text = page(school.student, reverse("game:debrief", args=[game.klass_id, hers.pk]))
    assert "Company 2, in place 2 of 2" in text and "99.9" in text and "Classmate" not in text


def test_a_game_that_keeps_its_scenarios_title_has_it_in_her_language(school):
    game = host(school.klass, title="Rotabird: software by subscription")
    school.student.user.course_language = "zh-hans"
    school.student.user.save()
    assert "Rotabird：" in page(school.student, reverse("learning:today", args=[school.klass.pk]))
    game.title = "Week 3"
    assert game.title_in("zh-hans") == "Week 3"


def test_the_lobbys_link_brings_a_newcomer_into_the_class_and_the_game(school):
    game, newcomer = host(school.klass, live=True), enrol(school.klass, "new")
    client = client_of(newcomer)
    newcomer.delete()
    link = client_of(school.teacher).get(url("projector", game)).context["link"]
    goal = reverse("game:enter", args=[game.klass_id, game.pk])
    assert client.post(link, {"section": school.student.section_id}).url == goal
    assert client.get(link).url == goal and client.get(goal).status_code == 200
    elsewhere = client.get(link.partition("?")[0], {"next": "//elsewhere.invalid/"})
    assert elsewhere.url == reverse("classes:home", args=[game.klass_id])


def test_the_dashboard_tells_games_from_tasks_and_says_who_erred(school):
    map_pricing(school.klass)
    judged(played(school.student, graded(school.klass)), [0], [0], [], [])
    assert "1 student erred on it" in page(
        school.teacher, reverse("insights:concept", args=[school.klass.pk, "margin"])
    )
    her_page = client_of(school.teacher).get(reverse("insights:student", args=[school.klass.pk, school.student.pk]))
    assert (her_page.context["answers"], her_page.context["played"]) == (0, school.student.log.count())


def test_the_publish_preview_names_a_game_that_loses_a_concept(school):
    map_pricing(school.klass)
    host(school.klass)
    content = school.klass.content
    draft = replace(content, concepts=tuple(each for each in content.concepts if each.key != "margin"))
    assert list(preview_games(school.klass.course, content)) == []
    assert ["The venture" in each.text for each in preview_games(school.klass.course, draft)] == [True]
