import re
from dataclasses import replace

import pytest
from django.urls import reverse

from pathloom.engine.course import Text
from pathloom.engine.venture.bots import Bot, Flaw
from pathloom.engine.venture.runs import true_market
from pathloom.engine.venture.strategies import STRATEGIES
from pathloom.formats.scenarios import built_in_scenarios
from pathloom.web.game.api import Play, run_of
from pathloom.web.teams.api import form_teams, play_team_turn
from tests.web.hosting.hosts import HOUR, graded, host, judged, map_pricing, page, played, short_campaign, url
from tests.web.school import client_of, enrol


def test_no_name_reaches_the_projector(school):
    game, bots = graded(school.klass), [Bot(style) for style in STRATEGIES.values()] + [Bot(flaw=Flaw.PRICING)]
    for number, bot in enumerate(bots):
        played(enrol(school.klass, f"zelda{number}"), game, bot=bot)
    Play.objects.update(name="Zelda and Sons")
    text = page(school.teacher, url("debrief", game)) + page(school.teacher, url("what_if", game), company=2)
    assert "zelda" not in text.lower()
    assert all(f"Company {number}:" in text for number in range(1, 6))


def test_the_market_stays_out_of_the_response_while_the_game_is_open(school):
    game = graded(school.klass, closed=False)
    size, _price = true_market(run_of(played(school.student, game, 1)))[0]
    truth = f"<b>{float(f'{size:.2g}'):,.0f}</b>"
    text = page(school.teacher, url("debrief", game))
    assert truth not in text and "ranking is still being decided" in text
    assert truth in page(school.teacher, url("debrief", game), reveal=1)


def test_a_companys_number_survives_the_section_filter(school):
    game = graded(school.klass)
    for student in (school.student, school.classmate):
        played(student, game, 1)
    text = page(school.teacher, url("debrief", game), section=school.classmate.section_id)
    assert "Company 2" in text and "Company 1" not in text


@pytest.mark.parametrize("key", built_in_scenarios())
def test_every_scenario_has_a_debrief_with_no_run_and_with_one(school, key):
    game = host(school.klass, built_in_scenarios()[key], seed=None)
    assert "Nothing to debrief yet" in page(school.teacher, url("debrief", game))
    played(school.student, game, 3, bot=Bot(flaw=Flaw.PRICING))
    assert "Best: Company 1" in page(school.teacher, url("debrief", game), reveal=1)


def test_a_team_is_one_company(school):
    game = graded(school.klass, in_teams=True)
    enrol(school.klass, "third")
    (team,) = form_teams(game)
    for _turn in range(3):
        play_team_turn(team, {each.enrolment_id: Bot() for each in team.members.all()}, now=game.opens + HOUR)
    summary = client_of(school.teacher).get(url("debrief", game)).context["debrief"].summary()
    assert (summary["companies"], summary["unfinished"]) == (1, 1)
    assert "Classmate, Student, Third" in page(school.teacher, url("game", game))


def test_a_common_mistake_leads_to_its_lesson_and_to_review_for_those_who_made_it(school):
    map_pricing(school.klass)
    game = graded(school.klass)
    judged(played(school.student, game, 2), [1], [0.2])
    judged(played(school.classmate, game, 2), [1], [1])
    text = page(school.assistant, url("debrief", game))
    assert "Charging too little" in text and "1 student, in 1 of 4 decisions" in text
    assert "Lesson on margin" in page(school.assistant, url("lesson", game, "pricing"))
    link = re.search(r'href="([^"]*who=game[^"]*)"', text)[1].replace("&amp;", "&")
    initial = client_of(school.assistant).get(link).context["form"].initial
    assert (initial["concepts"], initial["students"]) == (["margin"], [str(school.student.pk)])


def test_a_turning_point_names_the_mistake_that_set_the_bottom_apart(school):
    game = graded(school.klass)
    for number, flaw in enumerate([None, None, Flaw.DILUTION]):
        judged(played(enrol(school.klass, f"s{number}"), game, bot=Bot(flaw=flaw)), [], [], [1], [])
    judged(Play.objects.order_by("score", "-pk").first(), [], [], [0], [])
    assert "Turn 3: Charging too little" in page(school.teacher, url("debrief", game))


def test_what_if_shows_both_paths_and_changes_nothing(school):
    game = graded(school.klass)
    hers = played(school.student, game, 1)
    spent = run_of(hers).turns[0].plan.build
    query = {"company": 1, "turn": 1, "area": "build", "show": 1}
    outcome = client_of(school.teacher).get(url("what_if", game), query | {"build": spent + 1000}).context["outcome"]
    cash = next([int(re.sub(r"\D", "", x)) for x in figures] for name, *figures in outcome["figures"] if name == "Cash")
    assert cash[0] - cash[1] == 1000  # nothing is sold in the first turn
    assert "That is what they did" in page(school.teacher, url("what_if", game), **query, build=spent)
    assert Play.objects.get().score == hers.score


@pytest.mark.parametrize(
    "query",
    [
        {"area": "build", "build": "nan"},
        {"area": "build", "build": "1e99"},
        {"area": "market", "segment": "9"},
        {"company": "x", "turn": "²", "area": "?"},
        {"turn": "4", "area": "dilemma", "choice": "0"},
    ],
)
def test_a_bad_what_if_gets_the_form_back_with_its_cause(school, query):
    game = graded(school.klass)
    played(school.student, game, 1)
    assert "errorlist" in page(school.teacher, url("what_if", game), show=1, **query)


def test_runs_under_other_rules_still_have_a_debrief(school):
    game = graded(school.klass)
    judged(played(school.student, game, 2), [], [0])
    Play.objects.update(rules=999)
    assert "Best: Company 1" in page(school.teacher, url("debrief", game))
    assert "other rules" in page(school.teacher, url("what_if", game), area="build", build=7, show=1)


def test_a_scenarios_text_stays_text(school):
    scenario = short_campaign()
    segments = tuple(replace(each, title=Text("<i>them</i>")) for each in scenario.segments)
    game = host(school.klass, replace(scenario, segments=segments, currency="<i>"))
    played(school.student, game, 3)
    played(school.classmate, game, 3, bot=Bot(STRATEGIES["premium"]))
    text = page(school.teacher, url("debrief", game), reveal=1)
    assert "&lt;i&gt;them" in text and "<i>" not in text


def test_the_teachers_pages_tell_game_evidence_as_decisions_and_never_as_tasks(school):
    map_pricing(school.klass)
    game = host(school.klass)
    for student in (school.student, school.classmate, *(enrol(school.klass, f"s{n}") for n in range(8))):
        play = played(student, game, bot=Bot(flaw=Flaw.PRICING))
    school.klass.log.update(marked=0)
    assert student.log.filter(task="game:price").exists()
    text = page(school.teacher, reverse("insights:student", args=[school.klass.pk, student.pk]))
    assert re.search(rf'{reverse("game:debrief", args=[school.klass.pk, play.pk])}">Turn \d · Price<', text)
    assert "The venture" in text
    staff = [("overview",), ("tasks",), ("heat_map",), ("concept", "margin"), ("student", student.pk)]
    for name, *more in staff:
        assert "game:price" not in page(school.teacher, reverse(f"insights:{name}", args=[school.klass.pk, *more]))
    named = client_of(school.teacher).get(reverse("insights:task", args=[school.klass.pk, "game%3Aprice"]))
    assert named.status_code == 404 or not named.context["examined"].verdict.flag
    for name, *more in [("today",), ("map",), ("concept", "margin"), ("skills",)]:
        assert "game:price" not in page(student, reverse(f"learning:{name}", args=[school.klass.pk, *more]))
