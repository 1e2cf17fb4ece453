"""One turn's accounts. Every entry is a whole sum, so the books balance exactly."""

from dataclasses import replace

import numpy as np

from pathloom.engine.venture.company import Accounts, Company, commission_rate, interest_rate, mishap_bill
from pathloom.engine.venture.lanes import Figure, of_partners, of_segments
from pathloom.engine.venture.plans import Plan, research_cost, signing_cost
from pathloom.engine.venture.scenario import Effects, Scenario
from pathloom.engine.venture.trading import Trade

SEVERANCE = 0.5  # salaries
RESCUE_FEE = 0.5  # salaries
REPAYMENT = 0.1  # of the debt, each turn


def let_go(before: Company, plan: Plan) -> Figure:
    return np.maximum(before.builders - plan.builders, 0) + np.maximum(before.sellers - plan.sellers, 0)


def close_books(
    scenario: Scenario,
    before: Company,
    company: Company,
    plan: Plan,
    trade: Trade,
    effects: Effects,
    raised: Figure,
    unlucky: Figure,
) -> tuple[Company, Accounts]:
    salary = scenario.economy.salary
    sales = np.rint(trade.sold * plan.price)
    subsidy = np.rint(trade.sold * of_segments(scenario, "subsidy")[plan.segment])
    commission = np.rint(sales * commission_rate(scenario, company))
    owed = np.rint(sales * np.minimum(company.late + of_partners(scenario, "late")[before.partner], 1)) + subsidy
    collected = before.receivables + sales + subsidy - owed
    gross = sales + subsidy - trade.cost_of_sales - commission

    borrowed, early = np.maximum(plan.loan, 0) + np.rint(effects.loan * salary), np.maximum(-plan.loan, 0)
    instalment = np.ceil((before.debt - early) * REPAYMENT)
    debt = before.debt - early + borrowed
    interest = np.rint(debt * interest_rate(scenario, replace(before, interest=company.interest), debt))

    wages, research = np.rint(company.staff * salary), research_cost(scenario, plan)
    one_off = np.rint((SEVERANCE * let_go(before, plan) + effects.cost) * salary + effects.refund * before.sales)
    mishap = mishap_bill(scenario, before) * unlucky
    one_off = one_off + signing_cost(scenario, before, plan) + mishap
    expenses = wages + company.overhead + research + plan.build + plan.marketing + one_off + interest
    profit = gross - trade.write_off - expenses
    burn = trade.purchases + commission + expenses + instalment - collected
    cash = before.cash - burn + borrowed - early + raised

    saved = (cash < 0) & (before.rescued == 0) & (-cash <= (salary + owed) / 2)
    rescue, fee = -cash * saved, np.rint(RESCUE_FEE * salary) * saved
    cash, borrowed, one_off, profit, burn = (
        cash + rescue,
        borrowed + rescue + fee,
        one_off + fee,
        profit - fee,
        burn + fee,
    )

    after = replace(
        company,
        ended=before.ended + (before.turn + 1) * ((before.ended == 0) & (cash < 0)),
        rescued=before.rescued + (before.turn + 1) * saved,
        cash=cash,
        receivables=owed,
        inventory=trade.inventory,
        debt=before.debt + borrowed - early - instalment,
        paid_in=before.paid_in + raised,
        retained=before.retained + profit,
        sales=sales,
        gross=gross,
        earnings=(company.earnings + gross) / 2,
        burn=burn,
    )
    return after, Accounts(
        sales=sales,
        subsidy=subsidy,
        cost_of_sales=trade.cost_of_sales,
        commission=commission,
        wages=wages,
        overhead=company.overhead,
        research=research,
        build=plan.build,
        marketing=plan.marketing,
        one_off=one_off,
        mishap=mishap,
        write_off=trade.write_off,
        interest=interest,
        profit=profit,
        collected=collected,
        purchases=trade.purchases,
        borrowed=borrowed,
        rescue=rescue,
        repaid=early + instalment,
        raised=raised,
    )
