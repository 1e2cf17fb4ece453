"""One turn, from the plan to the next turn's weather."""

from dataclasses import replace

import numpy as np

from pathloom.engine.venture.books import close_books
from pathloom.engine.venture.company import Company, Quarter
from pathloom.engine.venture.deals import NOTHING, close_deals, pivot
from pathloom.engine.venture.lanes import Figure, between, of_segments
from pathloom.engine.venture.luck import Luck
from pathloom.engine.venture.market import BUZZ_NOW, interest_in, price_shock
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.scenario import Effects, Scenario
from pathloom.engine.venture.staff import at_work, build, energy_of, settle_morale
from pathloom.engine.venture.trading import trade

RULES = 1  # raise this, and keep the old rules for stored runs, when a seed and its decisions would play differently


def advance(
    scenario: Scenario,
    before: Company,
    plan: Plan,
    demand: Figure,
    worth: Figure,
    luck: Luck,
    effects: Effects = NOTHING,
) -> tuple[Company, Quarter]:
    """Play a legal plan. `demand` and `worth` are the truth about its segment, as multiples of the first guess."""
    shipped = before.quality + before.pipeline * (1 - before.quality)
    staff = {"builders": plan.builders, "sellers": plan.sellers, "pace": plan.pace}
    company = pivot(replace(before, quality=shipped, price=plan.price, **staff), plan.segment)
    left_behind = before.customers - company.customers
    company, raised = close_deals(scenario, before, company, plan.equity, effects)
    company = replace(company, buzz=company.buzz + plan.marketing + _launch_buzz(scenario, before))

    energy, sellers = energy_of(company, plan, effects.focus), at_work(before.sellers, company.sellers)
    interest = interest_in(
        scenario, company, demand, worth / price_shock(scenario, before, plan), sellers=sellers, energy=energy
    )
    sales = trade(scenario, before, company, plan, interest, demand, luck)
    unlucky = (luck.mishap < scenario.economy.mishaps) & (before.turn > 0)
    company, accounts = close_books(scenario, before, company, plan, sales, effects, raised, unlucky)
    had, missed = company.customers, sales.wanted - sales.sold
    company = replace(
        build(scenario.economy, before, company, plan, energy, luck.build),
        turn=before.turn + 1,
        partner=plan.partner,  # a new partner starts, and an old one stops, after this turn
        customers=had - sales.lost + sales.new,
        churn=np.where(had > 0, sales.lost / np.maximum(had, 1), before.churn),
        workload=interest.workload,
        stock=sales.stock,
        buzz=company.buzz * (1 - BUZZ_NOW),
        reputation=1 + (company.reputation - 0.1 * missed / np.maximum(sales.wanted, 1) - 1) * 0.75,
    )
    company, resigned = settle_morale(before, company, plan, (sales.new - sales.lost) / (had + 1))
    leads = np.maximum(interest.leads, 1e-9)
    return _move_world(scenario, company, luck), Quarter(
        **vars(accounts),
        new=sales.new,
        lost=sales.lost,
        left_behind=left_behind,
        won_over=had - before.customers + left_behind,
        from_marketing=interest.marketing / leads,
        from_selling=interest.selling / leads,
        from_referrals=interest.referrals / leads,
        from_partner=interest.partner / leads,
        sold=sales.sold,
        missed=missed,
        resigned=resigned,
        twisted=False,
    )


def _launch_buzz(scenario: Scenario, before: Company) -> float:
    """Anything new is news for a while."""
    launching = before.turn + 1 == scenario.launch and not scenario.start.customers
    return 1.5 * scenario.economy.salary * launching


def _move_world(scenario: Scenario, company: Company, luck: Luck) -> Company:
    """Rivals grow faster the more of the segment she holds. Moods last for a few turns."""
    economy = scenario.economy
    noticed = economy.rivalry * (0.02 + 0.15 * company.customers / of_segments(scenario, "size")[company.segment])
    return replace(
        company,
        giant=between(company.giant + noticed * (1 + luck.giant), 0, 1),
        discounter=between(company.discounter + noticed * (1 + luck.discounter), 0, 1),
        market_mood=0.6 * company.market_mood + economy.volatility * luck.market,
        investor_mood=between(0.6 * company.investor_mood + 0.15 * luck.investors, -0.5, 0.6),
    )
