"""The forecast that a player gives before a key commitment. It is evidence alone, and never touches the run."""

import math
from dataclasses import dataclass
from enum import StrEnum

from pathloom.engine.venture.company import MONTHS_A_TURN, commission_rate, interest_rate, unit_cost, valuation
from pathloom.engine.venture.deals import offer_in
from pathloom.engine.venture.plans import Plan, funds, research_cost, signing_cost
from pathloom.engine.venture.runs import Position
from pathloom.engine.venture.telling import Teller
from pathloom.translation import gettext as _


class Topic(StrEnum):
    """Each is also the key of its concept."""

    DILUTION = "dilution"
    BREAK_EVEN = "break-even"
    RUNWAY = "runway"


@dataclass(frozen=True)
class Forecast:
    topic: Topic
    level: int
    question: str
    givens: list[tuple[str, str]]
    unit: str
    hints: list[str]
    # These stay on the server until she has answered.
    answer: float
    tolerance: float
    working: str

    def is_right(self, number: float) -> bool:
        return abs(number - self.answer) <= self.tolerance


def topics_due(position: Position, plan: Plan) -> list[Topic]:
    """What this plan commits her to, the weightiest first. Each can be posed at every level."""
    company, standing, salary = position.company, position.standing, position.scenario.economy.salary
    due = []
    if _round(position, plan):
        due.append(Topic.DILUTION)
    repriced = position.turn == position.scenario.launch or abs(plan.price / company.price - 1) >= 0.15
    if repriced and position.turn >= position.scenario.launch and _margin(position, plan) >= 0.1 * plan.price:
        due.append(Topic.BREAK_EVEN)
    hires = plan.builders + plan.sellers - company.staff
    more = hires * salary + plan.build + plan.marketing - standing.build - standing.marketing
    burn = _running_costs(position, plan) - company.gross
    steady = company.receivables + company.inventory <= company.cash / 2  # or profit says little about the cash
    lasts = _opening_cash(position, plan) / burn if burn >= salary / 4 else math.inf
    if (more >= salary / 2 or plan.loan > 0 or position.turn == 1) and 0 < lasts <= 16 and steady:
        due.append(Topic.RUNWAY)
    return due


def pose(teller: Teller, position: Position, plan: Plan, topic: Topic, level: int) -> Forecast:
    """A higher level gives rawer figures. The topic must be due."""
    return {Topic.DILUTION: _dilution, Topic.BREAK_EVEN: _break_even, Topic.RUNWAY: _runway}[topic](
        teller, position, plan, level
    )


def _dilution(teller: Teller, position: Position, plan: Plan, level: int) -> Forecast:
    (money, pre_money), founder = _round(position, plan)[0], round(100 * position.company.founder, 1)
    kept = pre_money / (pre_money + money)
    givens = [(_("New money"), teller.money(money))]
    if level == 1:
        givens.append((_("Valuation after the money"), teller.money(pre_money + money)))
        question, answer = _("What share of the company does this money buy?"), 100 * (1 - kept)
    else:
        givens.append((_("Valuation before the money"), teller.money(pre_money)))
        question, answer = _("What share of the company will you own after this round alone?"), founder * kept
        if level == 2:
            givens.append((_("Your share now"), f"{founder:g}%"))
        else:
            givens.append((_("Everybody else's share now"), f"{100 - founder:.4g}%"))
    values = {
        "money": teller.money(money),
        "post": teller.money(pre_money + money),
        "sold": f"{1 - kept:.1%}",
        "was": f"{founder:g}%",
        "kept": f"{kept:.1%}",
        "now": f"{founder * kept:.1f}%",
    }
    working = _("%(money)s of %(post)s is %(sold)s. Your %(was)s shrinks to %(kept)s of itself, which is %(now)s.")
    hints = [
        _("The investor's share is her money over the valuation after the money."),
        _("Everybody who held shares before keeps the same fraction of what they had."),
    ]
    # Tight enough that dividing by the pre-money valuation is wrong for any round that matters.
    return Forecast(Topic.DILUTION, level, question, givens, "%", hints, answer, 0.55, working % values)


def _break_even(teller: Teller, position: Position, plan: Plan, level: int) -> Forecast:
    cost, fee, subsidy = _per_sale(position, plan)
    margin, fixed = _margin(position, plan), _running_costs(position, plan)
    givens = _cost_lines(teller, position, plan) if level == 3 else [(_("Fixed costs a quarter"), teller.money(fixed))]
    if level == 1:
        givens.append((_("Left from each sale after its own costs"), teller.price(margin)))
    else:
        lines = [(_("Price"), plan.price), (_("Funder pays for each sale"), subsidy), (_("Unit cost"), cost)]
        givens += [(name, teller.price(x)) for name, x in (*lines, (_("Commission on each sale"), fee)) if x]
    answer = math.ceil(fixed / margin)
    values = {"margin": teller.price(margin), "fixed": teller.money(fixed), "answer": f"{answer:,}"}
    working = _("Each sale leaves %(margin)s. It takes %(answer)s of them to cover %(fixed)s.") % values
    hints = [
        _("Work out what one sale leaves after the costs that come with it."),
        _("Divide the quarter's fixed costs by what one sale leaves."),
    ]
    question = _("At this price, how many sales a quarter would cover your costs?")
    return Forecast(
        Topic.BREAK_EVEN, level, question, givens, _("sales"), hints, answer, max(0.04 * answer, 1), working
    )


def _runway(teller: Teller, position: Position, plan: Plan, level: int) -> Forecast:
    cash, costs, gross = _opening_cash(position, plan), _running_costs(position, plan), position.company.gross
    monthly = (costs - gross) / MONTHS_A_TURN
    givens = [(_("Cash, after new funding and one-off costs"), teller.money(cash))]
    if level == 1:
        givens.append((_("Costs less gross profit, a month"), teller.money(monthly)))
    else:
        givens += _cost_lines(teller, position, plan) if level == 3 else [(_("Costs a quarter"), teller.money(costs))]
        givens.append((_("Gross profit a quarter"), teller.money(gross)))
    answer = cash / monthly
    values = {"monthly": teller.money(monthly), "cash": teller.money(cash), "answer": f"{answer:.1f}"}
    working = _("You lose %(monthly)s a month, so %(cash)s lasts %(answer)s months.") % values
    hints = [
        _("What drains the bank is costs less gross profit. A quarter has three months."),
        _("Divide the cash by what you lose in one month."),
    ]
    question = _("If these figures stayed as they are, how many months would your cash last?")
    return Forecast(
        Topic.RUNWAY, level, question, givens, _("months"), hints, answer, max(0.06 * answer, 0.55), working
    )


def _round(position: Position, plan: Plan) -> list[tuple[float, float]]:
    """Money and pre-money valuation of each round in the plan that sells 1% or more, in the order of closing."""
    scenario, company = position.scenario, position.company
    rounds = [(plan.equity, valuation(scenario, company))]
    if position.dilemma:
        rounds.append(offer_in(scenario, company, position.dilemma.choices[plan.choice].effects))
    return [(float(money), float(pre_money)) for money, pre_money in rounds if money >= pre_money / 99]


def _per_sale(position: Position, plan: Plan) -> tuple[float, float, float]:
    scenario, company = position.scenario, position.company
    cost, fee = unit_cost(scenario, company, plan.segment), commission_rate(scenario, company) * plan.price
    return round(float(cost), 2), round(float(fee), 2), round(scenario.segments[plan.segment].subsidy, 2)


def _margin(position: Position, plan: Plan) -> float:
    cost, fee, subsidy = _per_sale(position, plan)
    return plan.price + subsidy - cost - fee


def _costs(position: Position, plan: Plan) -> list[tuple[str, float]]:
    company, debt = position.company, position.company.debt + plan.loan
    return [
        (_("Founders' pay and rent, a quarter"), company.overhead),
        (_("Wages, a quarter"), round((plan.builders + plan.sellers) * position.scenario.economy.salary)),
        (_("Product and marketing budgets, a quarter"), plan.build + plan.marketing),
        (_("Interest, a quarter"), round(float(debt * interest_rate(position.scenario, company, debt)))),
    ]


def _cost_lines(teller: Teller, position: Position, plan: Plan) -> list[tuple[str, str]]:
    return [(name, teller.money(amount)) for name, amount in _costs(position, plan) if amount]


def _running_costs(position: Position, plan: Plan) -> float:
    return sum(amount for _name, amount in _costs(position, plan))


def _opening_cash(position: Position, plan: Plan) -> float:
    scenario, company = position.scenario, position.company
    return float(funds(company, plan) - research_cost(scenario, plan) - signing_cost(scenario, company, plan))
