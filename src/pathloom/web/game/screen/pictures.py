"""A company as its picture."""

import math
from collections.abc import Collection
from dataclasses import replace

from pathloom.engine.venture.company import Company, value_created
from pathloom.engine.venture.plans import Plan, order_cost
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Kind
from pathloom.engine.venture.score import people_served
from pathloom.engine.venture.telling import Teller
from pathloom.web.game.art import Picture
from pathloom.web.game.seats import Info

FOUNDERS = 2
MOVES_AT = (0.05, 0.25, 0.6, 1.15)  # progress toward a campaign's goals
STAFF_FITS = (0, 3, 7, 14)  # employees whom each of the smaller premises holds
LAVISH = 6  # salaries, of marketing or of stock


def picture_of(teller: Teller, run: Run, plan: Plan | None = None, infos: Collection[Info] = tuple(Info)) -> Picture:
    """With `plan`, the staff, advertising, stock and partner are those that she is about to pay for."""
    scenario, company = run.scenario, run.company
    marketing = plan.marketing if plan else run.turns[-1].plan.marketing if run.turns else scenario.start.marketing
    stage = _stage(teller, company)
    if plan:
        stock = company.inventory + order_cost(scenario, company, plan)
        company = replace(company, builders=plan.builders, sellers=plan.sellers, partner=plan.partner, inventory=stock)
    lavish = LAVISH * scenario.economy.salary
    return Picture(
        look=scenario.look,
        name=teller.name("company"),
        stage=stage,
        staff=FOUNDERS + int(company.staff),
        crowd=round(math.sqrt(people_served(scenario, company) / scenario.goals.people / 1.5), 2),
        morale=round(company.morale**1.3, 2) if Info.TEAM in infos else 0.5,
        morale_known=Info.TEAM in infos,
        quality=round(company.quality + company.pipeline * (1 - company.quality), 2),
        marketing=round(math.sqrt(marketing / lavish), 1),
        stock=round(math.sqrt(company.inventory / lavish), 1),
        partner=company.partner >= 0,
        rivals=(round(company.giant, 2), round(company.discounter, 2)) if Info.NEWS in infos else Picture.rivals,
        closed=run.bankrupt,
    )


def cover_of(teller: Teller) -> Picture:
    """A campaign shows what it can become, and a case shows where it starts."""
    start = picture_of(teller, Run(teller.scenario, 0))
    if teller.scenario.kind is Kind.CASE:
        return start
    stock = 0.6 * teller.scenario.economy.stocked
    return replace(start, stage=3, staff=12, crowd=0.7, morale=0.9, quality=0.85, marketing=0.75, stock=stock)


def _stage(teller: Teller, company: Company) -> int:
    """A case's goals are near its start, so its premises go by its staff alone."""
    scenario, housed = teller.scenario, sum(company.staff > fits for fits in STAFF_FITS)
    if scenario.kind is Kind.CASE:
        return max(housed, int(company.customers > 0))
    value = value_created(scenario, company) - scenario.start.cash
    progress = (2 * people_served(scenario, company) / scenario.goals.people + max(value, 0) / scenario.goals.value) / 3
    return int(max(housed, sum(progress >= least for least in MOVES_AT)))
