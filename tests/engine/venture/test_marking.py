from dataclasses import replace

import pytest

from pathloom.engine.venture.bots import Bot
from pathloom.engine.venture.classroom import fair_seed
from pathloom.engine.venture.dealing import deal_fixed
from pathloom.engine.venture.judging import Verdict, judge
from pathloom.engine.venture.marking import Soundness, soundness_of
from pathloom.engine.venture.plans import NO_CHOICE
from pathloom.engine.venture.runs import Run, play_turn
from pathloom.engine.venture.scenario import Area
from pathloom.formats.scenarios import built_in_scenarios


def verdict(score, stakes, area=Area.PRICE, **more):
    return Verdict(area, (), score, 0, stakes, counts=False, **more)


def test_decisions_weigh_by_their_stakes_up_to_five_points():
    found = soundness_of({1: [verdict(1, 40), verdict(0, 3), verdict(0, 0.2)]}, 4)
    assert found == Soundness(2, 5 / 8)


def test_a_lever_left_alone_weighs_a_fifth_if_that_was_right_and_fully_if_not():
    assert soundness_of({1: [verdict(1, 5, acted=False), verdict(0, 3, acted=False)]}, 4).share == 1 / 4


def test_of_the_last_turn_only_the_dilemma_counts():
    assert soundness_of({4: [verdict(0, 2), verdict(1, 2, Area.DILEMMA)]}, 4) == Soundness(1, 1)


def test_no_decision_earns_nothing():
    assert soundness_of({1: []}, 4) == Soundness(0, 0)


def idle(position):
    return position.nearest_legal(replace(position.standing, choice=next(iter(position.offered), NO_CHOICE)))


def share_of(scenario, bot):
    run, verdicts = Run(scenario, fair_seed(scenario, range(9))), {}
    while not run.over:
        position = run.position(deal_fixed(run))
        plan = bot(position)
        verdicts[position.turn] = judge(position, plan)
        run = play_turn(run, position.turn, plan, position.served)
    return soundness_of(verdicts, scenario.turns).share


@pytest.mark.parametrize("key", built_in_scenarios())
def test_leaving_all_alone_fails_and_informed_play_does_far_better(key):
    scenario = built_in_scenarios()[key]
    left_alone = share_of(scenario, idle)
    assert left_alone < 0.5 and share_of(scenario, Bot()) > left_alone + 0.25
