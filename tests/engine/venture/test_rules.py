from dataclasses import replace

import numpy as np
import pytest

from pathloom.engine.venture.company import valuation, value_created
from pathloom.engine.venture.knowledge import Signal, estimates
from pathloom.engine.venture.runs import Run, Served, true_market
from pathloom.engine.venture.scenario import Area, Effects
from tests.engine.venture.ventures import dilemma, shop, step


def after(turns, scenario=None, **first):
    run = step(Run(scenario or shop(), 3), **first)
    for _ in range(turns - 1):
        run = step(run)
    return run


def test_a_round_dilutes_everybody_by_the_money_over_the_valuation_after_it():
    run = Run(shop(), 3)
    money = valuation(run.scenario, run.company) / 4  # a fifth of the company
    company = step(run, equity=money).company
    assert (company.founder, company.team, company.investors) == pytest.approx((0.56, 0.24, 0.2))


def test_money_that_is_raised_and_left_in_the_bank_adds_nothing_to_the_score():
    plain, rich = after(1), after(1, equity=200_000)
    assert value_created(rich.scenario, rich.company) < value_created(plain.scenario, plain.company)
    assert rich.card.total < plain.card.total


def test_investors_offer_less_to_a_company_that_cannot_wait():
    safe = replace(Run(shop(), 3).company, burn=25_000)
    assert valuation(shop(), replace(safe, cash=0)) == pytest.approx(0.6 * valuation(shop(), safe), rel=0.01)


def test_a_loan_costs_interest_at_once_and_a_tenth_of_itself_from_the_next_turn():
    scenario = shop(economy={"interest": 0.02, "credit": 0})  # the bank lends two salaries, and no more
    first, second = (turn.quarter for turn in after(2, scenario, loan=10_000).turns)
    assert (first.interest, first.repaid, second.interest, second.repaid) == (300, 0, 300, 1000)
    assert after(1, scenario, loan=20_000).turns[0].quarter.interest == 1200


def test_building_pays_off_a_turn_later():
    assert after(1, build=20_000).company.quality == after(1).company.quality
    assert after(2, build=20_000).company.quality > after(2).company.quality


def test_marketing_goes_on_working_after_it_has_stopped():
    assert step(after(1, marketing=30_000), marketing=0).turns[1].quarter.from_marketing > 0.2


def test_a_partner_starts_the_turn_after_signing():
    first, second = (turn.quarter for turn in after(2, partner=0).turns)
    assert (first.one_off, first.commission, first.from_partner) == (5000, 0, 0)
    assert (second.one_off, second.commission) == (0, round(second.sales / 10))
    assert second.from_partner > 0


def test_a_higher_price_wins_fewer_customers_and_loses_more():
    cheap, dear = (after(1, price=price).turns[0].quarter for price in (60, 160))
    assert dear.new < cheap.new
    assert dear.lost > cheap.lost


def test_a_sharp_rise_costs_customers_whom_the_same_price_would_have_kept():
    sudden, settled = (after(1, shop(start={"price": was}), price=100).turns[0].quarter for was in (50, 95))
    assert sudden.lost > settled.lost
    assert sudden.new < settled.new


def test_neglected_customers_leave():
    crowded = shop(start={"customers": 1500, "sales": 150_000})
    assert after(2, crowded).company.churn > 1.3 * after(2, crowded, sellers=3).company.churn


def test_a_pivot_leaves_nine_in_ten_customers_behind():
    assert after(1, segment=1).turns[0].quarter.left_behind == 450


def test_a_long_crunch_ends_in_resignations():
    run = after(6, shop(start={"cash": 1e6, "builders": 3}), pace=1.3)
    assert run.company.builders == 3 - sum(turn.quarter.resigned for turn in run.turns) < 3


def test_stock_limits_sales_and_what_is_left_spoils():
    scenario = shop(economy={"stocked": True, "spoilage": 0.5}, opens={Area.STOCK: 1})
    short, long = after(1, scenario, order=100), after(1, scenario, order=800)
    wanted = long.turns[0].quarter.sold
    assert (short.turns[0].quarter.sold, short.turns[0].quarter.missed) == (100, wanted - 100)
    assert (long.turns[0].quarter.purchases, long.company.stock) == (16_000, (800 - wanted) // 2)


def test_a_profitable_company_can_run_out_of_cash():
    run = after(1, shop(economy={"late": 1}, start={"cash": 0}), price=80)
    assert run.turns[0].quarter.profit > 0
    assert run.bankrupt
    assert run.card.total < 5


def test_the_bank_covers_one_small_shortfall_for_a_fee():
    idle = shop(start={"customers": 0, "sales": 0, "cash": 17_000}, opens={Area.PRICE: 8})
    run = after(1, idle)
    assert (run.bankrupt, run.company.cash, run.company.debt, run.card.survival) == (False, 0, 3000 + 5000, 50)
    assert step(run).bankrupt
    assert after(1, replace(idle, start=replace(idle.start, cash=14_999))).bankrupt


def test_a_twist_happens_as_often_as_the_player_is_told():
    usual = dilemma("d", "pricing")
    risky = replace(usual.choices[0], chance=0.3, twist=Effects(cost=1))
    scenario = shop(dilemmas=(replace(usual, choices=(risky, *usual.choices[1:])),))
    quarters = [step(Run(scenario, seed), Served("d"), choice=0).turns[0].quarter for seed in range(300)]
    assert {(each.twisted, each.one_off) for each in quarters} == {(False, 0), (True, 10_000)}
    assert np.mean([each.twisted for each in quarters]) == pytest.approx(0.3, abs=0.07)


def test_the_likely_range_holds_the_truth_four_times_in_five_and_narrows_with_research():
    held = []
    for seed in range(250):
        run = step(Run(shop(), seed), study=1, interviews=10, experiment=1)
        ranges = estimates(run.scenario, run.position().knowledge, 1)
        held += [each.low <= truth <= each.high for each, truth in zip(ranges, true_market(run)[1], strict=True)]
    assert np.mean(held) == pytest.approx(0.8, abs=0.05)
    blind = estimates(run.scenario, run.position(signals=[Signal.SALES]).knowledge, 1)
    assert [each.likely for each in blind] == [10_000, 100]
    assert all(new.high / new.low < (old.high / old.low) ** 0.5 for new, old in zip(ranges, blind, strict=True))
