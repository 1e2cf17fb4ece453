"""The company between turns, and the record of one turn. The player may see every figure here."""

from dataclasses import dataclass

import numpy as np

from pathloom.engine.venture.lanes import NO_PARTNER, Figure, between, of_partners, of_segments
from pathloom.engine.venture.scenario import Scenario

MONTHS_A_TURN = 3
MOST_STAFF = 20  # of each kind


@dataclass(frozen=True)
class Company:
    turn: int  # turns played
    ended: Figure  # the turn in which the cash ran out, or 0

    # The balance sheet, in whole units of money: cash + receivables + inventory = debt + paid_in + retained
    cash: Figure
    receivables: Figure
    inventory: Figure
    debt: Figure
    paid_in: Figure
    retained: Figure

    # The cap table; the three shares sum to one
    founder: Figure
    team: Figure
    investors: Figure
    preference: Figure  # what investors take first from a sale
    veto: Figure

    segment: Figure  # a place in the scenario's list, as is `partner`
    partner: Figure
    price: Figure
    customers: Figure
    stock: Figure  # units
    quality: Figure  # 0 to 1
    pipeline: Figure  # built, and shipping at the start of the next turn
    insight: Figure  # 0 to 1: how well the builders know their customers
    buzz: Figure  # marketing that has yet to take effect
    reputation: Figure
    builders: Figure  # employees; one founder builds too, and the other sells
    sellers: Figure  # they also look after customers
    pace: Figure
    morale: Figure

    giant: Figure  # 0 to 1; takes customers from a weak product
    discounter: Figure  # takes them from a dear one
    market_mood: Figure  # logarithms, with 0 as usual
    investor_mood: Figure

    # The latest turn
    sales: Figure
    gross: Figure  # sales and subsidy, less their cost and commission
    earnings: Figure  # a running mean of `gross`
    churn: Figure
    burn: Figure  # the fall in cash, before new funding
    workload: Figure  # above 1, customers are neglected

    # What dilemmas have left behind
    overhead: Figure
    interest: Figure
    late: Figure
    commission: Figure = 0.0
    cost_factor: Figure = 1.0
    churn_factor: Figure = 1.0
    reach: Figure = 1.0
    appeal: Figure = 1.0

    rescued: Figure = 0  # the turn in which the bank covered a shortfall, which it does once

    @property
    def assets(self) -> Figure:
        return self.cash + self.receivables + self.inventory

    @property
    def staff(self) -> Figure:
        return self.builders + self.sellers


@dataclass(frozen=True)
class Accounts:
    """Of one turn."""

    # Profit and loss
    sales: Figure
    subsidy: Figure
    cost_of_sales: Figure
    commission: Figure
    wages: Figure
    overhead: Figure
    research: Figure
    build: Figure
    marketing: Figure
    one_off: Figure  # hiring, letting go, signing a partner, a dilemma, a mishap; below 0 it is income
    mishap: Figure  # its part of `one_off`
    write_off: Figure
    interest: Figure
    profit: Figure

    # Cash
    collected: Figure
    purchases: Figure
    borrowed: Figure
    rescue: Figure  # the shortfall that the bank covered; with its fee, a part of `borrowed`
    repaid: Figure
    raised: Figure


@dataclass(frozen=True)
class Quarter(Accounts):
    """What happened in one turn."""

    new: Figure
    lost: Figure
    left_behind: Figure  # by a pivot
    won_over: Figure  # by a dilemma; below 0, driven away
    from_marketing: Figure  # these four are shares of the new customers
    from_selling: Figure
    from_referrals: Figure
    from_partner: Figure
    sold: Figure
    missed: Figure  # sales lost for want of stock
    resigned: Figure
    twisted: Figure  # the chosen option's twist happened


def found(scenario: Scenario) -> Company:
    """The company before its first turn."""
    start, economy = scenario.start, scenario.economy
    place = next((n for n, each in enumerate(scenario.segments) if each.key == start.segment), 0)
    segment = scenario.segments[place]
    price = start.price or segment.price
    cash, receivables, debt, sales = (float(round(x)) for x in (start.cash, start.receivables, start.debt, start.sales))
    stock = float(round(start.stock)) if economy.stocked else 0.0
    inventory = float(round(stock * segment.unit_cost))
    gross = float(round(sales / price * (price + segment.subsidy - segment.unit_cost)))
    spending = economy.overhead + economy.salary * (start.builders + start.sellers) + start.marketing + start.build
    return Company(
        turn=0,
        ended=0,
        cash=cash,
        receivables=receivables,
        inventory=inventory,
        debt=debt,
        paid_in=cash + receivables + inventory - debt,
        retained=0.0,
        founder=1 - start.team_share - start.investor_share,
        team=start.team_share,
        investors=start.investor_share,
        preference=0.0,
        veto=0.0,
        segment=place,
        partner=NO_PARTNER,
        price=price,
        customers=float(round(start.customers)),
        stock=stock,
        quality=start.quality,
        pipeline=0.0,
        insight=0.0,
        buzz=1.5 * start.marketing,
        reputation=1.0,
        builders=start.builders,
        sellers=start.sellers,
        pace=start.pace,
        morale=start.morale,
        giant=start.giant,
        discounter=start.discounter,
        market_mood=0.0,
        investor_mood=0.0,
        sales=sales,
        gross=gross,
        earnings=gross,
        churn=start.churn or segment.churn,
        burn=float(round(spending + debt * economy.interest - gross)),
        workload=start.customers / segment.caseload / (1 + start.sellers),
        overhead=float(round(economy.overhead)),
        interest=economy.interest,
        late=economy.late,
    )


def unit_cost(scenario: Scenario, company: Company, segment: Figure) -> Figure:
    saving = of_partners(scenario, "saving")[company.partner]
    return of_segments(scenario, "unit_cost")[segment] * company.cost_factor * (1 - saving)


def commission_rate(scenario: Scenario, company: Company) -> Figure:
    return np.minimum(company.commission + of_partners(scenario, "commission")[company.partner], 0.9)


def mishap_bill(scenario: Scenario, company: Company) -> Figure:
    """What a mishap would cost in the coming turn: half of a quarter's pay and rent."""
    return np.rint((company.overhead + company.staff * scenario.economy.salary) / 2)


def business_worth(scenario: Scenario, company: Company) -> Figure:
    """A multiple of recent gross profit, higher for a good product whose customers stay."""
    staying = between(1.3 - 2 * company.churn, 0.1, 1.3)
    return np.maximum(company.earnings, 0) * scenario.economy.multiple * staying * (0.5 + 0.7 * company.quality)


def value_created(scenario: Scenario, company: Company) -> Figure:
    """What a sale would leave the founders and the team. Lenders and investors get their money back first, and
    investors then take their share of the rest, so raising money adds nothing until it is put to work."""
    left = business_worth(scenario, company) + company.assets - company.debt - company.preference
    return left * (1 - company.investors)


def valuation(scenario: Scenario, company: Company) -> Figure:
    """Investors' offer before their money. They pay less when they can see that the company cannot wait."""
    promise = scenario.economy.idea_value * (0.4 + 0.6 * company.quality) + 2 * business_worth(scenario, company)
    patience = between(0.6 + 0.1 * company.cash / np.maximum(company.burn, 1), 0.6, 1)
    unit = 10 * scenario.step
    return np.maximum(np.rint(promise * patience * (1 + company.investor_mood) / unit), 1) * unit


def credit_left(scenario: Scenario, company: Company) -> Figure:
    return np.maximum(np.floor((_credit_line(scenario, company) - company.debt) / scenario.step), 0) * scenario.step


def interest_rate(scenario: Scenario, company: Company, debt: Figure) -> Figure:
    """On all of this debt. It rises with the share of her credit that she uses, to three times the best rate."""
    used = np.minimum(debt / _credit_line(scenario, company), 1)
    return company.interest * (1 + 2 * used * used)


def _credit_line(scenario: Scenario, company: Company) -> Figure:
    economy = scenario.economy
    return economy.credit * np.maximum(company.earnings, 0) + 2 * economy.salary + company.inventory / 2
