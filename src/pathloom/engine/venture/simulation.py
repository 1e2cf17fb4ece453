"""The rules of one turn."""

from dataclasses import replace

import numpy as np

from pathloom.engine.venture.company import Company, Quarter, commission_rate, unit_cost, valuation
from pathloom.engine.venture.deals import apply_effects, pivot, sell_shares
from pathloom.engine.venture.lanes import Figure, between, of_partners, of_segments, stretch
from pathloom.engine.venture.luck import Luck
from pathloom.engine.venture.market import BUZZ_NOW, interest_in
from pathloom.engine.venture.plans import Plan, order_cost, research_cost, signing_cost
from pathloom.engine.venture.scenario import Effects, Scenario

RULES = 1  # raise this, and keep the old rules for stored runs, when a seed and its decisions would play differently

NOTHING = Effects()
SEVERANCE = 0.5  # salaries
REPAYMENT = 0.1  # of the debt, each turn
AGEING = 0.93  # what is left of a product's quality after a turn, as expectations rise
QUITTING_MORALE = 0.3
TIME_FOR_INTERVIEW, TIME_FOR_EXPERIMENT, TIME_FOR_ROUND = 0.008, 0.1, 0.15  # shares of the team's turn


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
    economy, turn = scenario.economy, before.turn + 1
    shipped = before.quality + before.pipeline * (1 - before.quality)
    company = replace(before, quality=shipped, price=plan.price, builders=plan.builders, sellers=plan.sellers)
    company = pivot(company, plan.segment)
    left_behind = before.customers - company.customers
    company, raised = _close_deals(scenario, before, company, plan, effects)
    company = replace(company, buzz=company.buzz + plan.marketing)

    distraction = TIME_FOR_INTERVIEW * plan.interviews + TIME_FOR_EXPERIMENT * plan.experiment + effects.focus
    energy = plan.pace * (0.55 + 0.6 * company.morale)
    energy = energy * np.maximum(1 - distraction - TIME_FOR_ROUND * (plan.equity > 0), 0.15)
    builders, sellers = _at_work(before.builders, company.builders), _at_work(before.sellers, company.sellers)
    insight = np.minimum(company.insight + plan.interviews / 40, 1)
    work = np.sqrt((builders - 0.5) * (0.25 + plan.build / economy.salary))  # a founder builds for half of her time
    work = work * economy.build_rate * energy * (0.7 + 0.6 * insight) * stretch(economy.volatility * luck.build)

    interest = interest_in(scenario, company, demand, worth, sellers=sellers, energy=energy)
    leads = np.maximum(interest.leads, 1e-9)
    keen = leads * interest.conversion * stretch(economy.volatility * luck.sales) * (turn >= scenario.launch)
    keen = np.floor(np.minimum(keen, of_segments(scenario, "size")[plan.segment] * demand / 2) + luck.rounding)
    churn = np.minimum(interest.churn * stretch(economy.volatility * luck.churn), 1)
    lost = np.floor(company.customers * churn + luck.rounding)
    wanted = keen + np.rint((company.customers - lost) * economy.repeat)

    if economy.stocked:
        purchases, shelf = order_cost(scenario, before, plan), before.stock + plan.order
        sold = np.minimum(wanted, shelf)
        new = np.rint(keen * sold / np.maximum(wanted, 1))
        stock = np.floor((shelf - sold) * (1 - economy.spoilage))
        each = (before.inventory + purchases) / np.maximum(shelf, 1)
        inventory = np.floor(each * stock)
        cost_of_sales = np.floor(each * sold)
        write_off = before.inventory + purchases - cost_of_sales - inventory
    else:
        sold, new, stock, inventory, write_off = wanted, keen, 0.0, 0.0, 0.0
        purchases = cost_of_sales = np.rint(sold * unit_cost(scenario, company, plan.segment))

    sales, subsidy = np.rint(sold * plan.price), np.rint(sold * of_segments(scenario, "subsidy")[plan.segment])
    commission = np.rint(sales * commission_rate(scenario, company))
    owed = np.rint(sales * np.minimum(company.late + of_partners(scenario, "late")[before.partner], 1)) + subsidy
    let_go = np.maximum(before.builders - plan.builders, 0) + np.maximum(before.sellers - plan.sellers, 0)
    one_off = np.rint((SEVERANCE * let_go + effects.cost) * economy.salary + effects.refund * before.sales)
    one_off = one_off + signing_cost(scenario, before, plan)
    borrowed = np.maximum(plan.loan, 0) + np.rint(effects.loan * economy.salary)
    early = np.maximum(-plan.loan, 0)
    instalment = np.ceil((before.debt - early) * REPAYMENT)
    loan_cost = np.rint((before.debt - early + borrowed) * company.interest)
    wages, research = np.rint(company.staff * economy.salary), research_cost(scenario, plan)
    expenses = commission + wages + company.overhead + research + plan.build + plan.marketing + one_off + loan_cost
    profit = sales + subsidy - cost_of_sales - write_off - expenses
    collected = before.receivables + sales + subsidy - owed
    burn = purchases + expenses + instalment - collected
    cash = before.cash - burn + borrowed - early + raised
    gross = sales + subsidy - cost_of_sales - commission

    customers = company.customers - lost + new
    morale = _morale(company, plan, interest.workload, let_go / (2 + before.staff), customers, cash, burn)
    quits = morale < QUITTING_MORALE
    builder_quits = quits * (company.builders > company.sellers)
    seller_quits = quits * (company.builders <= company.sellers) * (company.sellers > 0)
    noticed = economy.rivalry * (0.02 + 0.15 * customers / of_segments(scenario, "size")[plan.segment])
    after = replace(
        company,
        turn=turn,
        ended=before.ended + turn * ((before.ended == 0) & (cash < 0)),
        cash=cash,
        receivables=owed,
        inventory=inventory,
        debt=before.debt + borrowed - early - instalment,
        paid_in=before.paid_in + raised,
        retained=before.retained + profit,
        partner=plan.partner,  # a new partner starts, and an old one stops, after this turn
        customers=customers,
        stock=stock,
        quality=company.quality * AGEING,
        pipeline=work / (1 + work),
        insight=insight * 0.75,
        buzz=company.buzz * (1 - BUZZ_NOW),
        reputation=1 + (company.reputation - 0.1 * (wanted - sold) / np.maximum(wanted, 1) - 1) * 0.75,
        builders=company.builders - builder_quits,
        sellers=company.sellers - seller_quits,
        pace=plan.pace,
        morale=morale,
        giant=between(company.giant + noticed * (1 + luck.giant), 0, 1),
        discounter=between(company.discounter + noticed * (1 + luck.discounter), 0, 1),
        market_mood=0.6 * before.market_mood + economy.volatility * luck.market,
        investor_mood=between(0.6 * before.investor_mood + 0.15 * luck.investors, -0.5, 0.6),
        sales=sales,
        gross=gross,
        earnings=(company.earnings + gross) / 2,
        churn=np.where(company.customers > 0, lost / np.maximum(company.customers, 1), before.churn),
        burn=burn,
        workload=interest.workload,
    )
    quarter = Quarter(
        new=new,
        lost=lost,
        left_behind=left_behind,
        from_marketing=interest.marketing / leads,
        from_selling=interest.selling / leads,
        from_referrals=interest.referrals / leads,
        from_partner=interest.partner / leads,
        sold=sold,
        missed=wanted - sold,
        resigned=builder_quits | seller_quits,
        twisted=False,
        sales=sales,
        subsidy=subsidy,
        cost_of_sales=cost_of_sales,
        commission=commission,
        wages=wages,
        overhead=company.overhead,
        research=research,
        build=plan.build,
        marketing=plan.marketing,
        one_off=one_off,
        write_off=write_off,
        interest=loan_cost,
        profit=profit,
        collected=collected,
        purchases=purchases,
        borrowed=borrowed,
        repaid=early + instalment,
        raised=raised,
    )
    return after, quarter


def offer_in(scenario: Scenario, company: Company, effects: Effects) -> tuple[Figure, Figure]:
    """The money and the pre-money valuation of a dilemma's investor."""
    pre_money = np.rint(valuation(scenario, company) * np.maximum(1 + effects.valuation, 0.2))
    return np.rint(effects.investment * scenario.economy.salary), pre_money


def _close_deals(
    scenario: Scenario, before: Company, company: Company, plan: Plan, effects: Effects
) -> tuple[Company, Figure]:
    raised = plan.equity
    if np.any(raised):
        company = sell_shares(company, raised, valuation(scenario, before))
    if effects is not NOTHING:
        money, pre_money = offer_in(scenario, before, effects)
        company = apply_effects(scenario, sell_shares(company, money, pre_money, effects.preference), effects)
        raised = raised + money
    return company, raised


def _at_work(had: Figure, has: Figure) -> Figure:
    """A founder, those who stay, and newcomers at half strength."""
    return 1 + (has + np.minimum(had, has)) / 2


def _morale(
    company: Company, plan: Plan, workload: Figure, let_go: Figure, customers: Figure, cash: Figure, burn: Figure
) -> Figure:
    growth = between((customers - company.customers) / (company.customers + 1), -0.2, 0.2)
    worry = between(1 - cash / np.maximum(2 * burn, 1), 0, 1)
    strain = (plan.pace - 0.8) * (plan.pace - 0.8)
    mood = 0.8 - 2.2 * strain - 0.35 * between(workload - 0.9, 0, 1.5) + 0.6 * growth - 0.25 * worry
    return between(company.morale + 0.4 * (mood - company.morale) - 0.5 * let_go, 0, 1)
