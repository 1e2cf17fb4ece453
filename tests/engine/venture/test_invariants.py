import json
import math
from dataclasses import fields, replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pathloom.engine.venture.company import found
from pathloom.engine.venture.knowledge import multipliers
from pathloom.engine.venture.lanes import lane_of, side_by_side
from pathloom.engine.venture.luck import draw_luck, draw_truth
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.runs import Run, Served, play_turn, replay
from pathloom.engine.venture.simulation import advance
from pathloom.errors import InputError
from pathloom.formats.scenarios import scenario_from_json, scenario_to_json, turn_from_json, turn_to_json
from tests.engine.venture.ventures import dilemma, legal_runs, shop, step

quick = settings(max_examples=60, deadline=None)


@quick
@given(legal_runs())
def test_the_books_balance_to_the_unit_after_every_turn(run):
    before = found(run.scenario)
    for turn in run.turns:
        company, q = turn.company, turn.quarter
        assert (
            company.cash + company.receivables + company.inventory == company.debt + company.paid_in + company.retained
        )
        spent = q.commission + q.wages + q.overhead + q.research + q.build + q.marketing + q.one_off + q.interest
        assert q.profit == q.sales + q.subsidy - q.cost_of_sales - q.write_off - spent
        assert company.cash - before.cash == q.collected - q.purchases - spent + q.borrowed - q.repaid + q.raised
        assert company.customers == before.customers - q.left_behind + q.won_over - q.lost + q.new
        assert min(company.receivables, company.inventory, company.stock, company.debt, company.customers) >= 0
        before = company


@quick
@given(legal_runs())
def test_shares_sum_to_one_and_the_card_stays_in_range(run):
    for turn in run.turns:
        shares = turn.company.founder, turn.company.team, turn.company.investors
        assert sum(shares) == pytest.approx(1, abs=1e-12)
        assert min(shares) >= 0
    assert all(0 <= line <= 100 for line in vars(run.card).values())


@quick
@given(legal_runs())
def test_any_legal_decisions_replay_exactly_from_what_is_stored(run):
    scenario = scenario_from_json(json.loads(json.dumps(scenario_to_json(run.scenario))))
    stored = [turn_from_json(json.loads(json.dumps(turn_to_json(turn)))) for turn in run.turns]
    assert replay(scenario, run.seed, [(turn.served, turn.plan) for turn in stored], run.rules) == run
    assert tuple(stored) == run.turns


def test_runs_side_by_side_play_as_they_do_alone():
    scenario, seeds = shop(economy={"mishaps": 0.5}), list(range(20))
    runs = [step(Run(scenario, seed), marketing=1000 * seed) for seed in seeds]
    runs = [step(run, price=60 + run.seed, equity=500 * run.seed, sellers=run.seed % 3) for run in runs]
    before, plans = side_by_side([run.turns[0].company for run in runs]), side_by_side([x.turns[1].plan for x in runs])
    demand, worth = (each[0] for each in multipliers(scenario, draw_truth(seeds, 2)))
    after, _ = advance(scenario, before, plans, demand, worth, draw_luck(seeds, 2))
    assert [lane_of(after, lane) for lane in seeds] == [run.company for run in runs]


@given(
    st.sampled_from([each.name for each in fields(Plan)]),
    st.sampled_from([math.nan, math.inf, -math.inf, 1e18, -1e9, "3", None]),
)
def test_no_lever_takes_what_is_not_a_number_in_its_range(lever, value):
    with pytest.raises(InputError):
        step(Run(shop(), 1), **{lever: value})


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"build": 60_000, "marketing": 40_001}, "needs €1 more"),
        ({"build": 60_000, "marketing": 40_000, "sellers": 1}, "needs €3,000 more"),
        ({"build": 60_000, "marketing": 40_000, "partner": 0}, "needs €5,000 more"),
        ({"order": 5}, "cannot be changed"),
        ({"sellers": 1.5}, "whole number"),
        ({"segment": 0.5}, "whole number"),
        ({"sellers": 4}, "from 0 to 3"),
        ({"price": 251}, "from 20 to 250"),
        ({"loan": -1}, "from 0 to"),
        ({"choice": 0}, "no dilemma"),
    ],
)
def test_an_illegal_plan_is_refused_with_its_cause(changes, cause):
    with pytest.raises(InputError, match=cause):
        step(Run(shop(), 1), **changes)


def test_new_money_can_be_spent_in_the_same_turn():
    run = step(Run(shop(), 1), build=60_000, marketing=50_000, loan=10_000)
    assert run.turns[0].quarter.marketing == 50_000


def test_only_an_option_on_offer_can_be_picked():
    run = Run(shop(dilemmas=(dilemma("d", "pricing"),)), 1)
    assert step(run, Served("d", 3), choice=3).turns[0].quarter.one_off == 30_000
    for choice in (3, -1):
        with pytest.raises(InputError, match="Pick one"):
            step(run, Served("d", 2), choice=choice)


def test_only_the_next_turn_of_a_living_run_under_these_rules_can_be_played():
    run = step(Run(shop(turns=2), 1))
    plan = run.position().standing
    for other, number, cause in [
        (run, 1, "turn 2, not turn 1"),
        (run, 3, "turn 2, not turn 3"),
        (step(run), 3, "over"),
        (step(Run(shop(economy={"overhead": 1e6}), 1)), 2, "over"),
        (replace(run, rules=99), 2, "other rules"),
    ]:
        with pytest.raises(InputError, match=cause):
            play_turn(other, number, plan, None)


def test_hidden_scores_are_standard_and_differ_by_seed():
    truth = draw_truth(range(3000), 3).reshape(6, -1)
    assert np.cov(truth) == pytest.approx(np.eye(6), abs=0.08)
