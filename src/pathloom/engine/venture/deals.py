"""What takes effect as a turn begins: the dilemma's choice, new shares, and a change of segment."""

from dataclasses import replace

import numpy as np

from pathloom.engine.venture.company import MOST_STAFF, Company, valuation
from pathloom.engine.venture.lanes import Figure, between, of_segments
from pathloom.engine.venture.scenario import Effects, Scenario

NOTHING = Effects()
LARGEST_MARKET = 3  # times a segment's guessed size; a dilemma brings no customers beyond it
PIVOT_KEEPS_CUSTOMERS = 0.1
PIVOT_KEEPS_PRODUCT = 0.75


def with_twist(effects: Effects, twist: Effects, happens: Figure) -> Effects:
    return Effects(**{name: x + getattr(twist, name) * happens for name, x in vars(effects).items()})


def offer_in(scenario: Scenario, company: Company, effects: Effects) -> tuple[Figure, Figure]:
    """The money and the pre-money valuation of a dilemma's investor."""
    pre_money = np.rint(valuation(scenario, company) * np.maximum(1 + effects.valuation, 0.2))
    return np.rint(effects.investment * scenario.economy.salary), pre_money


def close_deals(
    scenario: Scenario, before: Company, company: Company, equity: Figure, effects: Effects
) -> tuple[Company, Figure]:
    """Her own round and then the dilemma, both priced on the company as it was. Also gives the money raised."""
    if np.any(equity):
        company = sell_shares(company, equity, valuation(scenario, before))
    if effects is NOTHING:
        return company, equity
    money, pre_money = offer_in(scenario, before, effects)
    return apply_effects(scenario, sell_shares(company, money, pre_money, effects.preference), effects), equity + money


def sell_shares(company: Company, money: Figure, pre_money: Figure, preference: Figure = 0) -> Company:
    """The cap table after a round. The money reaches the books with the rest of the turn's."""
    kept = pre_money / (pre_money + money)
    return replace(
        company,
        founder=company.founder * kept,
        team=company.team * kept,
        investors=company.investors * kept + (1 - kept),
        preference=company.preference + money * (1 + preference),
    )


def pivot(company: Company, segment: Figure) -> Company:
    moves = segment != company.segment
    if not np.any(moves):
        return company
    kept = 1 - moves * (1 - PIVOT_KEEPS_CUSTOMERS)
    return replace(
        company,
        segment=segment,
        customers=np.rint(company.customers * kept),
        buzz=company.buzz * kept,
        earnings=company.earnings * kept,
        quality=company.quality * (1 - moves * (1 - PIVOT_KEEPS_PRODUCT)),
    )


def apply_effects(scenario: Scenario, company: Company, effects: Effects) -> Company:
    """All but the money, the time and the research, which the turn itself accounts for."""
    salary, kept = scenario.economy.salary, 1 - effects.options
    most = np.maximum(company.customers, LARGEST_MARKET * of_segments(scenario, "size")[company.segment])
    return replace(
        company,
        founder=company.founder * kept,
        team=company.team * kept + effects.options,
        investors=company.investors * kept,
        veto=np.minimum(company.veto + effects.veto, 1),
        customers=np.rint(between(company.customers * (1 + effects.customers), 0, most)),
        buzz=company.buzz + effects.buzz * salary,
        quality=between(company.quality + effects.quality, 0, 0.99),
        morale=between(company.morale + effects.morale, 0, 1),
        reputation=between(company.reputation + effects.reputation, 0.2, 2),
        insight=np.minimum(company.insight + effects.insight, 1),
        builders=between(company.builders + effects.builders, 0, MOST_STAFF),
        sellers=between(company.sellers + effects.sellers, 0, MOST_STAFF),
        giant=between(company.giant + effects.rivals, 0, 1),
        discounter=between(company.discounter + effects.rivals, 0, 1),
        overhead=np.maximum(company.overhead + np.rint(effects.overhead * salary), 0),
        interest=between(company.interest + effects.interest, 0, 0.3),
        late=between(company.late + effects.late, 0, 1),
        commission=company.commission + effects.commission,
        cost_factor=_scaled(company.cost_factor, effects.unit_cost),
        churn_factor=_scaled(company.churn_factor, effects.churn),
        reach=_scaled(company.reach, effects.reach),
        appeal=_scaled(company.appeal, effects.appeal),
    )


def _scaled(factor: Figure, change: Figure) -> Figure:
    return between(factor * (1 + change), 0.2, 4)
