"""Ways of playing. A bot reads the company and her research, as a player does, and never the truth."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from pathloom.engine.venture.books import REPAYMENT
from pathloom.engine.venture.company import Company, commission_rate, credit_left, mishap_bill, unit_cost, valuation
from pathloom.engine.venture.deals import pivot
from pathloom.engine.venture.knowledge import Knowledge, multipliers
from pathloom.engine.venture.lanes import NO_PARTNER, Figure, between, of_own, of_partners, of_segments
from pathloom.engine.venture.market import MOST_LEADS, allure, expected_orders, fit, willing
from pathloom.engine.venture.plans import EVERY_SEGMENT, Plan, make_legal
from pathloom.engine.venture.scenario import Area, Scenario


@dataclass(frozen=True)
class Style:
    markup: float = 0.81  # the price, as a share of what she thinks the middle customer would pay
    once: float = 0.1  # what she adds to that share where customers buy only once
    push: float = 2.5  # what she takes a customer to be worth, against her plain margins
    craft: float = 0.58  # the share of her means that goes into the product
    selling: float = 0.35  # her leaning to sales staff over marketing
    care: float = 1.15  # the workload at which she hires
    pace: float = 1.04
    reserve: float = 1.5  # turns of losses that she keeps in the bank
    cushion: float = 1.0  # salaries that she keeps for a dilemma, beside the cost of a mishap
    nerve: float = 0.45  # the share of the coming turn's surplus that she counts on
    pour: float = 0.45  # the most of her spare cash that goes into one turn's marketing
    stake: float = 0.13  # the most of the company that she sells in one round
    hurdle: float = 1.2  # how much larger than first guessed her segment must seem, for her to do so
    partnering: float = 1.4  # how much she makes of a partner's benefits
    upmarket: float = 0.01  # her leaning to segments with high prices
    interviews: float = 14
    cover: float = 1.5  # stock, against the demand that she expects


INFORMED = Style()
STRATEGIES = {
    "bootstrap": replace(INFORMED, markup=0.83, craft=0.5, pace=1.05, reserve=1, pour=0.55, stake=0, partnering=0),
    "blitz": replace(INFORMED, markup=0.73, craft=0.65, reserve=0.7, pour=0.55, stake=0.22, hurdle=0, partnering=0),
    "premium": replace(INFORMED, markup=0.92, craft=0.65, pace=1.06, pour=0.6, upmarket=0.12, partnering=0),
    "alliance": replace(INFORMED, craft=0.45, pace=1.05, pour=0.35, stake=0, partnering=2.5),
}


def decide(scenario: Scenario, company: Company, knowledge: Knowledge, style: Style = INFORMED) -> Plan:
    """A legal plan for each lane, with no choice in the dilemma."""
    economy, turn, salary = scenario.economy, company.turn + 1, scenario.economy.salary
    left = scenario.turns - company.turn
    demands, worths = multipliers(scenario, knowledge.mean)
    segment = _segment(scenario, company, demands, worths, style)
    demand, worth = of_own(demands, segment), of_own(worths, segment)
    placed = pivot(company, segment)
    size, lead_cost = of_segments(scenario, "size")[segment], of_segments(scenario, "lead_cost")[segment]

    quality = placed.quality + company.pipeline * (1 - placed.quality)
    usual = of_segments(scenario, "price")[segment] * worth * allure(replace(placed, quality=quality))
    cost = unit_cost(scenario, company, segment) - of_segments(scenario, "subsidy")[segment]
    price = _price(scenario, company, segment, usual, cost, style)
    margin = price * (1 - commission_rate(scenario, company)) - cost
    lifetime = margin * (1 + economy.repeat / (of_segments(scenario, "churn")[segment] + 0.1) + economy.multiple / 8)
    room = np.maximum(1 - placed.customers / (size * demand), 0)
    conversion = 0.85 * willing(price / usual) * fit(quality, of_segments(scenario, "standard")[segment]) * room
    payback = np.maximum(company.reach * conversion * lifetime / lead_cost, 0)
    pushed = style.push * payback
    marketing = np.maximum(np.sqrt(pushed) - 1, 0) * MOST_LEADS * size * demand * lead_cost
    marketing = marketing * scenario.is_open(Area.MARKETING, turn)

    gross = np.maximum(company.gross, 0) * (segment == company.segment)
    loss = company.overhead + company.staff * salary + company.debt * (REPAYMENT + 2 * company.interest) - 0.8 * gross
    # Where a sale costs more than it brings in the same turn, growth ties up cash.
    unpaid = np.maximum(unit_cost(scenario, company, segment) - price * (1 - company.late), 0)
    growth = 0.2 * placed.customers + conversion * size * (0.01 + of_partners(scenario, "reach")[company.partner])
    float_needed = unpaid * growth * demand + np.maximum(company.receivables - gross, 0) / 2
    idle_cash = company.cash - np.maximum(loss, 0) * min(1 + style.reserve, left) - float_needed
    idle_cash = idle_cash - mishap_bill(scenario, company) - style.cushion * salary * (left > 1)
    need = np.maximum((marketing + np.minimum(loss, 0)) * min(left - 1, 3) - idle_cash, 0)
    loan = equity = 0.0
    if scenario.is_open(Area.DEBT, turn):
        loan = np.minimum(need, credit_left(scenario, company))
        loan = np.where(need > 0, loan, -between(idle_cash - marketing - 2 * salary, 0, company.debt))
    if style.stake and scenario.is_open(Area.EQUITY, turn):
        keen = (demand > style.hurdle) & (payback > 1) & (left > 3) & (company.investors < 0.9 * style.stake)
        rescue = (company.cash + loan < 1.3 * loss + mishap_bill(scenario, company)) * (
            np.maximum(loss, 0) * min(left, 4) + salary
        )
        equity = np.maximum(keen * (need - loan), rescue)
        equity = np.minimum(equity, valuation(scenario, company) * style.stake / (1 - style.stake))
        equity = equity * ((equity > 3 * salary) | (rescue > 0))
    spare = np.maximum(idle_cash + loan + equity, 0)

    surplus = style.nerve * between(-loss + np.minimum(idle_cash + loan + equity, 0), 0, company.cash + loan + equity)

    means = spare / min(left, 4) + gross
    craft = style.craft * means * (1.05 - quality) * (left > 1)
    builders = np.minimum(np.floor(craft / (2 * salary)), company.builders + 2)
    builders = np.where((spare + surplus > 0) & (left > 2), np.maximum(builders, company.builders), company.builders)
    caseload = of_segments(scenario, "caseload")[segment] / (1 - of_partners(scenario, "support")[company.partner])
    sellers = np.floor(1.15 * placed.customers / (caseload * style.care))
    worthwhile = np.minimum(marketing, means) * of_segments(scenario, "selling")[segment] * style.selling
    worthwhile = np.floor(worthwhile / salary)
    sellers = np.maximum(np.maximum(sellers, worthwhile), company.sellers)
    sinking = company.cash + loan + equity < loss * min(left, 2)
    builders, sellers = builders - sinking, np.where(sinking, company.sellers - (company.workload < 1), sellers)
    build = between(craft - builders * salary, 0, (spare + surplus) / 3)
    affordable = ((spare - build) * (style.pour if left > 4 else 0.8) + surplus) * (0.6 if economy.stocked else 1)
    marketing = np.minimum(marketing, affordable / (1 + unpaid * conversion / lead_cost))

    looking = turn < scenario.launch
    plan = Plan(
        segment=segment,
        price=price,
        builders=builders,
        sellers=sellers,
        pace=style.pace if left > 2 else min(style.pace, 0.9),
        partner=_partner(scenario, company, segment, size * demand * conversion * lifetime, style),
        study=EVERY_SEGMENT if looking else segment,
        interviews=(2 if looking else left > 2) * style.interviews * (spare + surplus > 0),
        experiment=int(turn <= scenario.launch and not scenario.start.customers),
        build=build,
        marketing=marketing,
        loan=loan,
        equity=equity,
    )
    if economy.stocked:
        wanted = style.cover * expected_orders(scenario, company, plan, demand, worth)
        plan = replace(plan, order=np.maximum(wanted - company.stock, 0))
    return make_legal(scenario, company, plan)


def _price(scenario: Scenario, company: Company, segment: Figure, usual: Figure, cost: Figure, style: Style) -> Figure:
    """A markup on what customers will pay and on her cost. She clears a glut, and raises subscriptions gently."""
    economy = scenario.economy
    if not scenario.is_open(Area.PRICE, company.turn + 1):
        return company.price
    if economy.stocked:
        cost = cost * (company.stock * company.price <= 2 * company.sales)
    price = style.markup * ((0.85 + style.once * (1 - economy.repeat)) * usual + 0.5 * cost)
    price = np.maximum(price, 0.82 * style.markup * usual)
    known = (company.customers > 0) & (segment == company.segment)
    return np.where(known, np.minimum(price, company.price * (2 - 0.75 * economy.repeat)), price)


def _segment(scenario: Scenario, company: Company, demands: Any, worths: Any, style: Style) -> Figure:
    """The most promising, if it is enough better than her own to pay for the move."""
    turn = company.turn + 1
    if not scenario.is_open(Area.MARKET, turn) or turn > max(scenario.turns // 2, 1):
        return company.segment
    size, price, cost, subsidy, churn, lead_cost, standard = (
        of_segments(scenario, name)[:, None]
        for name in ("size", "price", "unit_cost", "subsidy", "churn", "lead_cost", "standard")
    )
    scale = (1 + scenario.economy.repeat / (churn + 0.1)) * np.sqrt(size / lead_cost) * fit(0.5, standard)
    promise = np.maximum(0.8 * price * worths + subsidy - cost, 1e-9) * demands**0.6 * (scale * price**style.upmarket)
    hurdle = 1 if turn < scenario.launch else 1.1 + 0.4 * (turn - scenario.launch) + 2 * bool(scenario.start.customers)
    moves = promise.max(axis=0) > hurdle * of_own(promise, company.segment)
    return np.where(moves, promise.argmax(axis=0), company.segment)


def _partner(scenario: Scenario, company: Company, segment: Figure, prize: Figure, style: Style) -> Figure:
    """`prize` is what the whole segment would be worth as leads."""
    left = scenario.turns - company.turn - 1
    if not style.partnering or left < 2 or not scenario.is_open(Area.PARTNERS, company.turn + 1):
        return company.partner
    fee, reach, commission, saving, support = (
        of_partners(scenario, name)[:, None] for name in ("fee", "reach", "commission", "saving", "support")
    )
    costs = company.sales / company.price * of_segments(scenario, "unit_cost")[segment]
    looking_after = company.customers / of_segments(scenario, "caseload")[segment] * scenario.economy.salary
    benefit = style.partnering * (0.25 * reach * prize + saving * costs + support * looking_after)
    signing = np.arange(NO_PARTNER, len(scenario.partners))[:, None] != company.partner
    fee = np.roll(fee, 1, axis=0) * signing  # going without comes first, and so wins a tie
    gain = np.roll((benefit - commission * company.sales) * left, 1, axis=0) - fee
    return np.where(2 * fee > np.maximum(company.cash, 0), -np.inf, gain).argmax(axis=0) + NO_PARTNER
