from dataclasses import replace

import pytest

from pathloom.engine.venture.company import valuation
from pathloom.engine.venture.forecasts import Topic, pose, topics_due
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.telling import Teller
from tests.engine.venture.ventures import shop, step


def asked(topic, level, **changes):
    position = Run(shop(), 1).position()
    plan = position.check(replace(position.standing, **changes))
    assert topic in topics_due(position, plan)
    return pose(Teller(shop()), position, plan, topic, level)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_runway_is_cash_over_a_months_loss(level):
    # 100,000 less a hiring fee of 3,000; costs of 20,000 + 10,000 + 40,000 against a gross profit of 40,000
    forecast = asked(Topic.RUNWAY, level, sellers=1, marketing=40_000)
    assert forecast.answer == pytest.approx(9.7)
    assert forecast.is_right(10)
    assert not forecast.is_right(3.2)  # in quarters
    assert not forecast.is_right(4.2)  # forgetting the income


@pytest.mark.parametrize("level", [1, 2, 3])
def test_break_even_is_fixed_costs_over_the_margin(level):
    forecast = asked(Topic.BREAK_EVEN, level, price=70, marketing=5000)
    assert forecast.answer == 500
    assert not forecast.is_right(25_000 / 70)


def test_dilution_divides_by_the_valuation_after_the_money():
    money = valuation(shop(), Run(shop(), 1).company) / 4
    assert [asked(Topic.DILUTION, level, equity=money).answer for level in (1, 2, 3)] == pytest.approx([20, 56, 56])
    assert not asked(Topic.DILUTION, 2, equity=money).is_right(70 * 0.75)


def test_a_turn_with_no_commitment_asks_for_nothing():
    position = step(Run(shop(), 1)).position()
    assert topics_due(position, position.standing) == []


def test_break_even_is_not_asked_of_a_price_below_cost():
    position = Run(shop(), 1).position()
    assert Topic.BREAK_EVEN not in topics_due(position, replace(position.standing, price=20))
