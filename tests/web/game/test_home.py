from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.classes.api import copy_class
from pathloom.web.game.api import Mode, Play, allow_free_play, free_play_allowed
from tests.web.game.playing import begin, play_turns
from tests.web.game.screens import Screen, business, map_concepts, set_business, text_of
from tests.web.school import client_of


def url(school, route, *more):
    return reverse(route, args=[school.klass.pk, *more])


def read(school, route="game:home", who=None):
    return text_of(client_of(who or school.student).get(url(school, route)).text)


def test_free_play_comes_with_a_mapping_until_the_teacher_says_otherwise(school):
    assert "No game is open" in read(school)
    map_concepts(school.klass)
    assert "Campaigns" in read(school)
    allow_free_play(school.klass, False)
    client_of(school.student).post(url(school, "game:briefing", "software"))
    assert not Play.objects.exists()
    now = timezone.now()
    assert not free_play_allowed(copy_class(school.klass, school.teacher.user, name="Next", starts=now.date(), now=now))


def test_the_game_is_told_in_the_language_that_she_reads_the_course_in(school):
    map_concepts(school.klass)
    school.student.user.course_language = "zh-hans"
    school.student.user.save()
    assert "Rotabird：订阅制软件" in read(school) and "中文由模型翻译" in read(school)
    briefing = client_of(school.student).get(url(school, "game:briefing", "software")).text
    assert "你和特奥端了两个夏天的盘子" in briefing and "Ingrid" not in briefing


def test_a_free_run_is_adaptive_named_and_started_once(school):
    map_concepts(school.klass)
    for who in (school.student, school.student, school.classmate):
        page = client_of(who).post(url(school, "game:briefing", "software"), {"name": " <i>Zed  & Co"}, follow=True)
        assert "<h1>&lt;i&gt;Zed &amp; Co</h1>" in page.text and "<i>Zed" not in page.text
    first, second = Play.objects.all()
    assert first.mode == Mode.ADAPTIVE and first.seed != second.seed


@pytest.mark.parametrize("key", built_in_scenarios())
def test_every_built_in_scenario_shows_each_of_its_pages(school, key):
    screen = Screen(school.student, built_in_scenarios()[key])
    assert "How you are scored" in screen.client.get(url(school, "game:briefing", key)).text
    assert 'role="tab"' in screen.page()
    play_turns(screen.play, timezone.now())
    assert "See your debrief" in screen.page("report", screen.play.turns)
    assert "The market as it really was" in screen.page()


def test_a_set_game_is_due_for_its_sections_until_she_has_played_it(school):
    game = set_business(school.klass, business(turns=2), everyone=False, closes=timezone.now() + timedelta(days=1))
    game.sections.set([school.student.section])
    assert "Week 3" in read(school, "learning:today") and "Week 3" in read(school)
    assert "Week 3" not in read(school, "learning:today", school.classmate) + read(school, who=school.classmate)
    assert client_of(school.classmate).post(url(school, "game:enter", game.pk)).status_code == 404
    for _click in range(2):
        client_of(school.student).post(url(school, "game:enter", game.pk))
    play_turns(game.plays.get(), timezone.now())
    assert "Week 3" not in read(school, "learning:today")


def test_a_closed_game_cannot_be_begun(school):
    game = set_business(school.klass, closes=timezone.now())
    assert "has closed" in client_of(school.student).post(url(school, "game:enter", game.pk)).text
    assert not Play.objects.exists()


def test_her_best_score_leaves_out_replays_and_unfinished_runs(school):
    map_concepts(school.klass)
    now = timezone.now()
    for fields in ({"score": 61}, {"score": 48}, {"score": 90, "replay": True}, {"score": 80, "finished": None}):
        Play.objects.filter(pk=begin(school.student, now).pk).update(**{"finished": now} | fields)
    assert "Your best: 61" in read(school)


def test_she_may_give_up_only_a_run_that_is_her_own_idea(school):
    free = Screen(school.student)
    set_run = Screen(school.student, game=set_business(school.klass))
    assert [each.client.post(each.url("give_up")).status_code for each in (free, set_run)] == [302, 404]
    assert Play.objects.get() == set_run.play
