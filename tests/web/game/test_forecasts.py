from collections import Counter
from itertools import pairwise

import pytest

from pathloom.engine.venture.scenario import Kind, Start
from pathloom.web.game.api import Mode, run_of
from tests.web.game.screens import Screen, business, text_of
from tests.web.school import practise

PRICE = {"price": 110}  # each sale leaves 90, so 334 of them cover 30,000


def at_launch(student, **options):
    screen = Screen(student, **options)
    assert not screen.end_turn()
    return screen


@pytest.fixture
def screen(school):
    return at_launch(school.student)


def tries(screen):
    rows = screen.student.log.filter(task__startswith="game:forecast").order_by("sequence")
    return list(rows.values_list("concepts", "marked", "attempts", "follow_up", "hints"))


def test_the_turn_waits_for_the_forecast_and_its_answer_stays_on_the_server(screen):
    for deed in ("commit", "commit", "nudge:1", "nudge:2"):
        question = screen.question(deed, **PRICE)
        assert "how many sales" in question and "334" not in question
    assert "334" not in screen.question("answer:1", answer="10", **PRICE)
    assert "dialog" in screen.do("commit", **PRICE) and screen.play.turns == 1
    assert "It takes 334 of them" in screen.question("answer:2", answer="334 sales", **PRICE)
    assert "go" in screen.do("commit", **PRICE)
    assert tries(screen) == [(["break-even"], 0, 1, False, 2), (["break-even"], 1, 2, True, 2)]


def test_a_try_sent_twice_or_unreadable_uses_no_second_try(screen):
    screen.do("commit", **PRICE)
    assert "problem" in screen.do("answer:1", answer="many")
    assert "problem" in screen.do("answer:1", answer=" ")
    for _sent in range(2):
        assert "one more try" in screen.question("answer:1", answer="1,200")
    assert len(tries(screen)) == 1


def test_not_knowing_shows_the_working_and_she_may_then_change_the_plan(screen):
    screen.do("commit", **PRICE)
    assert "It takes 334 of them" in screen.question("pass:1")
    screen.do("answer:2", answer="334")
    assert "go" in screen.do("commit", price=150, equity=50_000)
    assert run_of(screen.play).turns[-1].plan.price == 150
    assert tries(screen) == [(["break-even"], 0, 1, False, 0)]


def test_the_question_follows_her_plan_until_her_first_try(screen):
    screen.do("commit", **PRICE)
    assert "Price €120" in screen.question(price=120)
    screen.do("answer:1", answer="1")
    assert "Price €120" in screen.question(price=130)


def test_an_answer_without_a_question_is_refused(screen):
    assert all("problem" in screen.do(deed, answer="3") for deed in ("answer:1", "pass:1", "nudge:1", "other"))


def test_a_right_forecast_leaves_the_run_as_a_wrong_one_does(school):
    runs = []
    for student, deed in ((school.student, "answer:1"), (school.classmate, "pass:1")):
        screen = at_launch(student, mode=Mode.RANKED)
        for each in ("commit", deed, "commit"):
            screen.do(each, answer="334", **PRICE)
        runs.append(run_of(screen.play))
    assert runs[0] == runs[1] and len(runs[0].turns) == 2


def test_her_share_after_a_round_shows_only_once_she_has_forecast_it(screen):
    assert "Your share after" not in screen.do("draft", equity=50_000)["parts"]["facts-equity"]
    assert "What share" in screen.question(equity=50_000)
    screen.do("pass:1")
    assert "Your share after" in screen.do("draft", equity=50_000)["parts"]["facts-equity"]


@pytest.mark.parametrize(
    ("mode", "asked"),
    [(Mode.RANKED, ("break-even", 1)), (Mode.ADAPTIVE, ("break-even", 1)), (Mode.FIXED, ("break-even", 2))],
)
def test_a_weak_concept_is_asked_more_easily_except_in_fixed_play(school, mode, asked):
    practise(school.student, "break-even", [False] * 4)
    screen = at_launch(school.student, mode=mode)
    screen.do("commit", **PRICE)
    assert (screen.desk().forecast["topic"], screen.desk().forecast["level"]) == asked


def test_a_round_of_funding_is_asked_about_before_even_a_weak_concept(school):
    practise(school.student, "break-even", [False] * 4)
    screen = at_launch(school.student, mode=Mode.ADAPTIVE)
    screen.do("commit", equity=50_000, **PRICE)
    assert screen.desk().forecast["topic"] == "dilution"


def test_a_campaign_of_constant_commitments_asks_five_times_and_varies_the_topic(school):
    screen = Screen(school.student)
    while not screen.play.finished:
        odd = screen.play.turns % 2
        screen.end_turn(price=(80, 120)[odd], marketing=(0, 10_000)[odd], equity=20_000)
    desks = screen.play.players.get().desks.filter(forecast__done=True).order_by("number")
    turns, topics = zip(*desks.values_list("number", "forecast__topic"), strict=True)
    assert len(turns) == 5 and max(Counter(topics).values()) == 2
    assert all(later - earlier > 1 for earlier, later in pairwise(turns))


def test_no_forecast_asks_for_the_runway_that_the_screen_shows(school):
    case = business(kind=Kind.CASE, start=Start(cash=120_000))
    screen = Screen(school.student, case)
    assert "Runway 12 months" in text_of(screen.page())
    assert "go" in screen.do("commit")
    assert "how many months" in Screen(school.classmate, case).question(build=30_000)
