from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.venture.bots import Bot, Flaw
from pathloom.errors import InputError
from pathloom.web.classes.api import Section, copy_class, section_removing
from pathloom.web.classes.terms import set_archived
from pathloom.web.game.api import Game, Live, Mode, Play, free_play_allowed, games_for
from pathloom.web.grades.api import override_grade
from pathloom.web.hosting.api import GradedGame, Grading, change_game, delete_game, end_game, grant_make_up, start_game
from tests.web.game.playing import begin, play_turns
from tests.web.hosting.hosts import HOUR, graded, host, map_pricing, page, played, url
from tests.web.school import client_of

TYPED = {
    "title": "Week 3",
    "players": "solo",
    "mode": "ranked",
    "timing": "dates",
    "opens": "2020-03-02T09:00",
    "closes": "2099-03-09T18:00",
}


def set_by_form(school, **typed):
    return client_of(school.teacher).post(reverse("hosting:new", args=[school.klass.pk, "software"]), TYPED | typed)


def test_a_form_sent_twice_sets_one_game_for_its_section_alone(school):
    for _click in range(2):
        set_by_form(school, sections=[school.student.section_id], graded="on", weight="2", card_percent="30")
    game = Game.objects.get()
    assert (game.mode, game.grading.weight, game.grading.card_percent, game.grading.turns) == ("ranked", 2, 30, 12)
    assert list(games_for(school.student, timezone.now())) == [game]
    assert not games_for(school.classmate, timezone.now())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"closes": "2020-03-01T09:00"}, "must open before it closes"),
        ({"closes": ""}, "ranked game needs a close"),
        ({"opens": "0001-01-01T00:00"}, "Check the year"),
        ({"graded": "on", "weight": "nan"}, "Enter a number"),
        ({"graded": "on", "turns": "13"}, "less than or equal to 12"),
    ],
)
def test_a_bad_form_names_the_cause_and_keeps_what_was_typed(school, typed, cause):
    text = set_by_form(school, **typed).text
    assert cause in text and 'value="Week 3"' in text
    assert not Game.objects.exists()


def test_fields_that_the_form_hides_do_nothing(school):
    set_by_form(school, mode="fixed", timing="live", graded="on")
    game = Game.objects.get()
    assert (game.live, game.closes, GradedGame.objects.exists()) == (Live.WAITING, None, False)


def test_only_a_ranked_game_can_be_graded(school):
    with pytest.raises(InputError, match="Only a ranked game"):
        host(school.klass, grading=Grading())
    assert not Game.objects.exists()


def test_once_somebody_has_begun_the_way_of_play_stays_and_the_rest_can_change(school):
    game = graded(school.klass, closed=False)
    played(school.student, game, 1)
    changes = {"mode": "adaptive", "players": "teams", "timing": "live", "graded": "on", "turns": "3"}
    client_of(school.teacher).post(url("edit", game), TYPED | changes)
    game = Game.objects.get()
    assert (game.mode, game.in_teams, game.live, game.seed) == (Mode.RANKED, False, Live.NO, 7)
    assert (game.title, game.grading.title, game.grading.turns, game.grading.due.year) == ("Week 3", "Week 3", 3, 2099)


def test_deleting_a_game_removes_its_runs_and_keeps_their_evidence(school):
    map_pricing(school.klass)
    game = graded(school.klass)
    played(school.student, game)
    grant_make_up(game.grading, school.classmate, until=timezone.now() + HOUR, now=timezone.now())
    evidence = school.student.log.count()
    client_of(school.teacher).post(url("delete", game))
    assert not (Game.objects.exists() or Play.objects.exists() or school.klass.assessments.exists())
    assert school.student.log.count() == evidence > 0
    assert "Turn " in page(school.teacher, reverse("insights:student", args=[school.klass.pk, school.student.pk]))


def test_a_game_with_an_override_is_not_deleted(school):
    game = graded(school.klass)
    played(school.student, game, 1)
    override_grade(school.student, game.grading, 0.5, reason="Ill", by=school.teacher.user, now=timezone.now())
    with pytest.raises(InputError, match="overrides"):
        delete_game(game)
    assert game.plays.exists()


def test_next_term_gets_the_games_with_new_seeds_and_the_same_wall_clock(school):
    klass, now = school.klass, timezone.now()
    klass.time_zone, klass.starts = "Europe/Berlin", date(2024, 1, 8)
    klass.save()
    dates = {"opens": datetime(2024, 1, 15, 8, tzinfo=UTC), "closes": datetime(2024, 1, 22, 8, tzinfo=UTC)}
    homework = graded(klass, sections=[school.student.section], grading=Grading(2, 25, 3), **dates)
    grant_make_up(homework.grading, school.student, until=now + HOUR, now=now)
    in_class = host(klass, title="Live", live=True)
    start_game(in_class, now=now, turn_by_turn=True)
    end_game(in_class, now=now)
    copy = copy_class(klass, school.teacher.user, name="Summer", starts=date(2024, 7, 8), now=now)
    first, second = copy.games.order_by("pk")
    assert first.opens == datetime(2024, 7, 15, 7, tzinfo=UTC)  # 9:00 in Berlin, in summer too
    assert first.seed != homework.seed and not copy.plays.exists()
    assert [(each.name, each.klass_id) for each in first.sections.all()] == [("A", copy.pk)]
    assert (first.grading.weight, first.grading.card_percent, first.grading.turns) == (2, 25, 3)
    assert (second.live, second.closes, second.last_open_turn) == (Live.WAITING, None, None)


def test_next_terms_games_have_the_closes_that_were_set_before_the_class_ended(school):
    klass, now, year = school.klass, timezone.now(), timedelta(weeks=52)
    dated, changed = (graded(klass, closed=False, title=title) for title in ("Dated", "Changed"))
    host(klass, title="Endless")
    for archived in (True, False, True, False):
        set_archived(klass, archived, now=now)
    assert set(klass.games.values_list("closes", flat=True)) == {now}
    change_game(changed, sections=None, live=False, grading=Grading(), now=now, closes=now + 5 * HOUR)
    copy = copy_class(klass, school.teacher.user, name="Next year", starts=klass.starts + year, now=now)
    closes = {"Dated": dated.closes + year, "Changed": now + 5 * HOUR + year, "Endless": None}
    assert dict(copy.games.values_list("title", "closes")) == closes
    assert copy.games.get(title="Dated").grading.due == closes["Dated"]


def test_a_section_with_a_game_cannot_be_removed(school):
    host(school.klass, sections=[school.student.section])
    section_removing.send(Section, section=school.classmate.section)
    with pytest.raises(InputError, match="The venture"):
        section_removing.send(Section, section=school.student.section)


def test_the_form_says_when_concepts_are_unmatched(school):
    text = page(school.teacher, reverse("hosting:new", args=[school.klass.pk, "software"]))
    assert "not matched to your course" in text and reverse("scenarios:mapping", args=[school.klass.pk]) in text


def test_the_tab_switches_free_play_and_shows_who_plays(school):
    client_of(school.teacher).post(reverse("hosting:free_play", args=[school.klass.pk]), {"allowed": "yes"})
    assert free_play_allowed(school.klass)
    hers = play_turns(begin(school.student, timezone.now()), timezone.now(), 1)
    play_turns(begin(school.dropped, timezone.now()), timezone.now(), 1)
    text = page(school.assistant, reverse("hosting:games", args=[school.klass.pk]))
    assert "Students who have played: 1." in text and reverse("game:debrief", args=[school.klass.pk, hers.pk]) in text


def test_a_teachers_trial_is_playable_and_leaves_no_evidence_and_no_place_on_a_board(school):
    map_pricing(school.klass)
    game, client = host(school.klass), client_of(school.teacher)
    for _click in range(2):
        assert client.post(url("try_game", game), follow=True).status_code == 200
    trial = play_turns(Play.objects.get(), timezone.now(), bot=Bot(flaw=Flaw.PRICING))
    assert trial.seed != game.seed and not school.klass.log.exists()
    for address in (
        reverse("game:report", args=[school.klass.pk, trial.pk, 3]),
        reverse("game:play", args=[school.klass.pk, trial.pk]),
    ):
        shown = client.get(address, follow=True)
        assert shown.status_code == 200 and "/map/concepts/" not in shown.text  # a page for students alone
    assert "Nobody has begun yet" in page(school.teacher, url("game", game))
    assert "Latest runs" not in page(school.teacher, reverse("hosting:games", args=[school.klass.pk]))


@pytest.mark.parametrize("in_teams", [False, True])
def test_the_briefing_of_a_graded_game_gives_its_rule(school, in_teams):
    game = graded(school.klass, closed=False, in_teams=in_teams, grading=Grading(turns=4))
    text = client_of(school.student).get(reverse("game:enter", args=[school.klass.pk, game.pk]), follow=True).text
    assert f"Full credit takes {3 if in_teams else 4} turns" in text
