from dataclasses import replace

import pytest

from pathloom.engine.venture.motions import Motion, carried, judged_plan, own_plan, shortfall, team_plan
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Area
from pathloom.formats.scenarios import built_in_scenarios


@pytest.fixture
def position():
    """Everything is open, there is 100,000 in the bank, and the second segment pays ten times the first's 100."""
    scenario = built_in_scenarios()["software"]
    segments = tuple(replace(each, price=price) for each, price in zip(scenario.segments, (100, 1000), strict=False))
    start = replace(scenario.start, cash=100_000)
    return Run(replace(scenario, segments=segments, start=start, opens=dict.fromkeys(scenario.opens, 1)), 1).position()


def build(seat, amount, firm=False):
    return Motion(seat, Area.BUILD, {"build": amount}, 0, firm)


def test_the_lead_outranks_a_later_proposal_and_otherwise_the_latest_stands(position):
    assert team_plan(position, [build(1, 5000, firm=True), build(2, 9000)]).build == 5000
    assert team_plan(position, [build(0, 5000), build(2, 9000)]).build == 9000
    assert team_plan(position, []) == position.standing


@pytest.mark.parametrize(("votes", "winner"), [({0: 1, 1: 2, 2: 2}, 2), ({2: 1, 0: 2}, 2), ({4: 0, 3: 1, 1: 2}, 2)])
def test_most_votes_win_and_a_tie_goes_to_the_first_seat(votes, winner):
    motions = [Motion(seat, Area.DILEMMA, {"choice": choice}, 0) for seat, choice in votes.items()]
    assert carried(motions)[Area.DILEMMA].values == {"choice": winner}


def test_a_pivot_carries_a_price_along_and_its_proposer_is_judged_on_what_she_meant(position):
    price, pivot = Motion(2, Area.PRICE, {"price": 120}, 0, True), Motion(0, Area.MARKET, {"segment": 1}, 1, True)
    plan = team_plan(position, [price, pivot])
    hers = own_plan(position, plan, [price])
    assert [(plan.segment, plan.price), (hers.segment, hers.price)] == [(1, 1200), (0, 120)]


def test_proposals_can_overspend_together(position):
    marketing = Motion(2, Area.MARKETING, {"marketing": 55_000}, 0)
    assert shortfall(position, team_plan(position, [build(1, 50_000), marketing])) == 5000


def test_a_teammates_overspending_does_not_cut_the_budget_that_she_is_judged_on(position):
    hers, marketing = build(1, 50_000), Motion(2, Area.MARKETING, {"marketing": 55_000}, 0)
    played = position.nearest_legal(team_plan(position, [hers, marketing]))
    judged = judged_plan(position, played, [hers])
    assert played.build < judged.build == 50_000 and judged.marketing == pytest.approx(50_000, abs=5)
