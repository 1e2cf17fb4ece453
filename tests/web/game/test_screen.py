import re

import pytest
from django.utils import timezone

from pathloom.engine.venture.scenario import Area, Start
from pathloom.web.game.api import Game, Info, Live, Mode, Play, Seat, run_of, save_draft, screen_context
from tests.web.game.screens import Screen, business, set_business, text_of
from tests.web.school import practise


@pytest.fixture
def screen(school):
    return Screen(school.student)


@pytest.fixture
def dilemma(school):
    return Screen(school.student, business(script={1: "gift"}))


def tabs(page):
    return re.findall(r'role="tab" id="g-tab-(\w+)"', page)


def test_areas_open_one_after_another(screen):
    assert tabs(screen.page()) == ["market", "research", "build"]
    screen.end_turn()
    assert tabs(screen.page()) == ["market", "research", "build", "price", "marketing", "equity"]
    assert screen.page().count('class="g-new"') == 3


def test_a_draft_projects_the_cash_and_is_there_when_she_comes_back(screen):
    reply = screen.do("draft", build="70000", segment="1")
    assert "€500k" in reply["parts"]["bottom"]  # 600,000 less 30,000 and 70,000
    assert re.search(r'name="build" value="70000"', screen.page())
    assert re.search(r'name="segment" value="1"[^>]* checked', screen.page())
    assert screen.play.turns == 0


def test_the_scene_is_sent_only_when_it_changes(screen):
    screen.end_turn()
    drawn = screen.do("draft")["drawn"]
    assert "scene" not in screen.do("draft", interviews="3", drawn=drawn)["parts"]
    assert "balloon" in screen.do("draft", marketing="60000", drawn=drawn)["parts"]["scene"]


@pytest.mark.parametrize("typed", ["", "NaN", "inf", "1e400", "lots", "-5", "2.5", "99999999"])
def test_a_bad_number_is_refused_on_committing_and_harmless_in_a_draft(screen, typed):
    assert "parts" in screen.do("draft", build=typed, segment=typed, study=typed)
    assert "Product budget" in screen.do("commit", build=typed)["problem"]
    assert screen.play.turns == 0


def test_overspending_is_warned_of_and_refused(school):
    screen = Screen(school.student, business(start=Start(cash=40_000)))
    assert "needs €5,000 more" in screen.do("draft", build="45000")["parts"]["bottom"]
    assert "needs €5,000 more" in screen.do("commit", build="45000")["problem"]
    assert "bankrupt this quarter" in screen.do("draft", build="30000")["parts"]["bottom"]
    assert screen.play.turns == 0


def test_a_commit_sent_twice_counts_once_and_leads_to_the_same_report(screen):
    replies = [screen.do("commit", turn=1, build=build) for build in (1000, 2000)]
    assert replies == [{"go": screen.url("report", 1)}] * 2
    assert [turn.plan.build for turn in run_of(screen.play).turns] == [1000]


def test_a_tab_left_on_an_earlier_turn_is_told_to_load_again(screen):
    screen.end_turn(build=1000)
    assert screen.do("draft", turn=1, build=5000) == {"reload": True}
    assert screen.desk().plan["build"] == 1000


def test_a_draft_that_arrives_during_the_commit_leaves_the_judged_plan_alone(screen):
    player = screen.play.players.get()
    late = Seat(Play.objects.get(), player, timezone.now())
    plan = late.read_plan({"build": "5000"}, draft=True)
    screen.end_turn(build=1000)
    save_draft(late, plan)
    assert screen.desk().plan["build"] == 1000


def test_a_dilemma_shows_its_terms_and_odds_as_text_and_must_be_answered(dilemma):
    page = dilemma.page()
    assert "Brings in €150,000 25% chance: ▼ Morale −10" in text_of(page)
    assert "&lt;b&gt;Take it&lt;/b&gt;" in page
    assert "Pick one" in dilemma.do("commit")["problem"]


def test_a_hint_stays_on_the_server_until_she_opens_it_and_is_then_recorded(dilemma):
    assert "Money is useful." not in dilemma.page()
    assert "Money is useful." in dilemma.do("hint:dilemma")["parts"]["hint-dilemma"]
    dilemma.do("hint:dilemma")
    assert "Money is useful." in dilemma.page()
    assert "problem" in dilemma.do("hint:equity")
    dilemma.end_turn(choice=1)
    assert dilemma.student.log.get(task="game:dilemma:gift").hints == 1


@pytest.mark.parametrize(("mode", "suggested"), [(Mode.ADAPTIVE, 1), (Mode.RANKED, 1), (Mode.FIXED, 0)])
def test_a_hint_on_a_weak_concept_is_suggested_except_in_fixed_play(school, mode, suggested):
    practise(school.student, "margin", [False] * 3)
    screen = Screen(school.student, business(script={1: "gift"}), mode=mode)
    assert screen.page().count("A hint may help here") == suggested
    assert "Money is useful." not in screen.page()


@pytest.mark.parametrize(("mode", "allowed"), [(Mode.ADAPTIVE, 2), (Mode.RANKED, 1)])
def test_the_mentor_links_to_the_lesson_and_has_few_requests(school, mode, allowed):
    screen = Screen(school.student, business(script={1: "gift"}, opens={}), mode=mode)
    for request in range(1, allowed + 1):
        for _sent in range(2):
            assert "/concepts/margin/" in screen.do(f"mentor:{request}", choice=1)["parts"]["advice"]
    assert "no more time" in screen.do(f"mentor:{allowed + 1}", choice=1)["problem"]
    assert len(screen.desk().advice) == allowed


def test_a_plan_that_the_mentor_cannot_read_costs_no_request(dilemma):
    assert "problem" in dilemma.do("mentor:1")
    assert dilemma.desk().advice == []


def test_the_report_reviews_a_mistake_and_links_to_its_lesson(dilemma):
    dilemma.end_turn(choice=1)
    page = dilemma.page("report", 1)
    assert "Dilemma Could be better Pay for a party." in text_of(page)
    assert "/concepts/margin/" in page
    assert dilemma.client.get(dilemma.url("report", 2)).status_code == 404


def test_the_books_on_the_screen_add_up(screen):
    screen.end_turn(build=20_000, interviews=10)
    screen.end_turn(marketing=10_000, equity=50_000, price=100)
    seat = Seat(screen.play, screen.play.players.get(), timezone.now())
    loss, flow, balance, _shares = screen_context(seat)["statements"]

    def amounts(statement):
        return [(int(re.sub(r"[€,]", "", row.cells[0]).replace("−", "-")), row.total) for row in statement.rows]

    assert sum(amount for amount, total in amounts(loss) if not total) == amounts(loss)[-1][0]
    assert sum(amount for amount, _total in amounts(flow)[:-1]) == run_of(screen.play).company.cash
    assert len({amount for amount, total in amounts(balance) if total}) == 1


@pytest.mark.parametrize(
    ("held", "words"),
    [({"live": Live.WAITING}, "not started"), ({"live": Live.PAUSED}, "paused"), ({"last_open_turn": 0}, "next turn")],
)
def test_a_held_game_shows_why_keeps_her_draft_and_tells_the_poll_when_it_goes_on(school, held, words):
    game = set_business(school.klass, **held)
    screen = Screen(school.student, game=game)
    assert words in screen.page() and not tabs(screen.page())
    assert screen.do("commit", build=3000) == {"reload": True} and screen.play.turns == 0
    before = screen.client.get(screen.url("state")).json()
    Game.objects.update(live=Live.RUNNING, last_open_turn=None)
    assert screen.client.get(screen.url("state")).json() != before
    assert 'name="build" value="3000"' in screen.page()


def test_a_poll_takes_one_query_beyond_her_membership(screen, django_assert_max_num_queries):
    with django_assert_max_num_queries(5):  # her session, her account, her enrolment, the class, the run
        screen.client.get(screen.url("state"))


def test_a_seat_shows_and_sets_only_what_is_hers(screen):
    seat = Seat(screen.play, screen.play.players.get(), timezone.now(), areas=[Area.BUILD], infos=[Info.PRODUCT])
    context = screen_context(seat)
    assert [panel.area for panel, _setting, _facts in context["panels"]] == [Area.BUILD]
    assert not (context["gauges"] or context["statements"] or context["news"] or context["parts"]["bottom"].strip())
    plan = seat.read_plan({"build": "2000", "interviews": "9"})
    assert (plan.build, plan.interviews) == (2000, 0)


def test_the_seed_reaches_no_page(screen):
    screen.end_turn()
    assert str(screen.play.seed) not in screen.page() + screen.page("report", 1) + str(screen.do("draft"))
