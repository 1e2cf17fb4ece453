import pytest

from pathloom.engine.settings import Settings
from pathloom.engine.venture.dealing import deal_adaptive, deal_fixed, fixed_sequence
from pathloom.engine.venture.runs import Run, Served
from tests.engine.venture.ventures import dilemma, shop, step

DECK = tuple(dilemma(f"{concept}{n}", concept) for concept in "abcd" for n in range(3))


def test_fixed_play_deals_the_same_whatever_she_decides_and_never_twice():
    dealt = []
    for price in (60, 120):
        run = Run(shop(dilemmas=DECK), 4)
        while not run.over:
            run = step(run, deal_fixed(run), choice=0, price=price)
        dealt.append([turn.served.key for turn in run.turns])
    assert dealt[0] == dealt[1]
    assert len(set(dealt[0])) == 8
    assert {key[0] for key in dealt[0][:4]} == set("abcd")
    assert fixed_sequence(run.scenario, 5) != fixed_sequence(run.scenario, 4)


@pytest.mark.parametrize(
    ("mastery", "answers", "settings", "level"),
    [
        (0.2, 3, Settings(), 1),
        (0.2, 2, Settings(), 2),
        (0.4, 3, Settings(), 2),
        (0.4, 3, Settings(low=0.45), 1),
        (0.8, 3, Settings(), 3),
    ],
)
def test_adaptive_play_deals_the_weakest_concept_at_the_thresholds_level(mastery, answers, settings, level):
    masteries = {"a": (0.9, 5), "b": (mastery, answers), "c": (0.95, 9)}
    served = deal_adaptive(Run(shop(dilemmas=DECK), 4), masteries, settings)
    assert (served.key[0], served.level) == ("b", level)


def test_a_shown_weakness_comes_before_an_unmet_concept_but_not_twice_running():
    masteries, run = {"a": (0.1, 0), "b": (0.45, 4), "c": (0.9, 4), "d": (0.8, 4)}, Run(shop(dilemmas=DECK), 4)
    for _ in range(4):
        run = step(run, deal_adaptive(run, masteries, Settings()), choice=0)
    assert [turn.served.key[0] for turn in run.turns] == list("badb")


def test_a_dilemma_from_an_earlier_run_gives_way_to_a_new_one():
    run = Run(shop(dilemmas=DECK), 4)
    assert deal_adaptive(run, {"b": (0.2, 5)}, Settings(), known={"b0", "b2"}).key == "b1"


def test_a_scripted_turn_brings_its_dilemma_in_either_kind_of_play():
    run = Run(shop(dilemmas=DECK, script={1: "d2"}), 4)
    assert deal_fixed(run) == deal_adaptive(run, {"a": (0.1, 5)}, Settings()) == Served("d2")
