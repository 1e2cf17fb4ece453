"""One turn's decisions, and what the rules allow."""

import math
from dataclasses import dataclass, replace

import numpy as np

from pathloom.engine.venture.company import MOST_STAFF, Company, credit_left, unit_cost, valuation
from pathloom.engine.venture.lanes import NO_PARTNER, Figure, between, of_partners, of_segments
from pathloom.engine.venture.scenario import Area, Scenario
from pathloom.errors import InputError
from pathloom.translation import gettext as _

EVERY_SEGMENT = -1
NO_CHOICE = -1
MOST_INTERVIEWS = 30
MOST_HIRES = 3  # of each kind in a turn
HIRING_FEE = 0.3  # salaries


@dataclass(frozen=True)
class Plan:
    segment: Figure
    price: Figure
    builders: Figure = 0  # how many to employ
    sellers: Figure = 0
    pace: Figure = 1.0
    partner: Figure = NO_PARTNER
    study: Figure = EVERY_SEGMENT  # where the interviews and the experiment go
    interviews: Figure = 0
    experiment: Figure = 0  # 0 or 1
    build: Figure = 0
    order: Figure = 0  # units
    marketing: Figure = 0
    loan: Figure = 0  # below 0, an early repayment
    equity: Figure = 0  # money raised
    choice: Figure = NO_CHOICE  # a place in the dilemma's list


LEVERS = {
    Area.MARKET: ("segment",),
    Area.RESEARCH: ("study", "interviews", "experiment"),
    Area.BUILD: ("build",),
    Area.PRICE: ("price",),
    Area.STOCK: ("order",),
    Area.MARKETING: ("marketing",),
    Area.TEAM: ("builders", "sellers", "pace"),
    Area.PARTNERS: ("partner",),
    Area.DEBT: ("loan",),
    Area.EQUITY: ("equity",),
    Area.DILEMMA: ("choice",),
}
AREA_OF = {lever: area for area, levers in LEVERS.items() for lever in levers}
SLIDERS = ("interviews", "build", "price", "order", "marketing", "builders", "sellers", "pace", "loan", "equity")
IN_HUNDREDTHS = ("price", "pace")  # every other lever is a whole number
SPENDING = ("interviews", "build", "order", "marketing")


def lever_name(lever: str) -> str:
    return {
        "segment": _("Customers to serve"),
        "study": _("Customers to study"),
        "interviews": _("Interviews"),
        "experiment": _("Pre-order experiment"),
        "build": _("Product budget"),
        "price": _("Price"),
        "order": _("Stock to order"),
        "marketing": _("Marketing budget"),
        "builders": _("Product staff"),
        "sellers": _("Sales and support staff"),
        "pace": _("Pace of work"),
        "partner": _("Partner"),
        "loan": _("Borrow or repay"),
        "equity": _("Raise from investors"),
        "choice": _("Dilemma"),
    }[lever]


def idle_plan(company: Company) -> Plan:
    """Change nothing, and spend nothing new. It is always affordable."""
    return Plan(company.segment, company.price, company.builders, company.sellers, company.pace, company.partner)


def limits(scenario: Scenario, company: Company, segment: Figure) -> dict[str, tuple[Figure, Figure]]:
    """The lowest and highest value of each lever that is open in the coming turn, if she serves this segment."""
    step, salary = scenario.step, scenario.economy.salary
    usual = of_segments(scenario, "price")[segment]
    budget = np.ceil(np.maximum(5 * salary, 1.5 * company.gross + company.cash / 2) / (10 * step)) * 10 * step
    ranges = {
        "segment": (0, len(scenario.segments) - 1),
        "study": (EVERY_SEGMENT, len(scenario.segments) - 1),
        "interviews": (0, MOST_INTERVIEWS),
        "experiment": (0, 1),
        "build": (0, budget),
        "price": (np.ceil(usual * 20) / 100, np.floor(usual * 250) / 100),
        "order": (0, np.ceil(np.maximum(8 * salary, 4 * company.sales) / usual / 100) * 100),
        "marketing": (0, budget),
        "builders": (0, np.minimum(company.builders + MOST_HIRES, MOST_STAFF)),
        "sellers": (0, np.minimum(company.sellers + MOST_HIRES, MOST_STAFF)),
        "pace": (0.8, 1.3),
        "partner": (NO_PARTNER, len(scenario.partners) - 1),
        "loan": (-company.debt, credit_left(scenario, company)),
        "equity": (0, valuation(scenario, company) / 2),
    }
    return {lever: ends for lever, ends in ranges.items() if scenario.is_open(AREA_OF[lever], company.turn + 1)}


def research_cost(scenario: Scenario, plan: Plan) -> Figure:
    economy = scenario.economy
    return np.rint(plan.interviews * economy.interview_cost + plan.experiment * economy.experiment_cost)


def order_cost(scenario: Scenario, company: Company, plan: Plan) -> Figure:
    return np.rint(plan.order * unit_cost(scenario, company, plan.segment))


def signing_cost(scenario: Scenario, company: Company, plan: Plan) -> Figure:
    """Of new staff and a new partner."""
    hires = np.maximum(plan.builders - company.builders, 0) + np.maximum(plan.sellers - company.sellers, 0)
    fee = of_partners(scenario, "fee")[plan.partner] * (plan.partner != company.partner)
    return np.rint(hires * HIRING_FEE * scenario.economy.salary + fee)


def outlay(scenario: Scenario, company: Company, plan: Plan) -> Figure:
    """What must be paid before the turn's income arrives. Wages fall due after it, so they can still sink her."""
    extras = research_cost(scenario, plan) + signing_cost(scenario, company, plan)
    return plan.build + plan.marketing + order_cost(scenario, company, plan) + extras


def funds(company: Company, plan: Plan) -> Figure:
    return company.cash + plan.loan + plan.equity


def check_plan(scenario: Scenario, company: Company, plan: Plan, offered: list[int]) -> Plan:
    """The plan in its stored form. An illegal one raises InputError, with the cause."""
    checked = check_levers(scenario, company, plan, offered)
    if (short := outlay(scenario, company, checked) - funds(company, checked)) > 0:
        message = _("This plan needs %(short)s more than you have. Spend less, or find more money.")
        raise InputError(message % {"short": f"{scenario.currency}{short:,.0f}"})
    return checked


def check_levers(scenario: Scenario, company: Company, plan: Plan, offered: list[int]) -> Plan:
    """The same, except that it may overspend."""
    values = {lever: _number(lever, value) for lever, value in vars(plan).items()}
    known = 0 <= values["segment"] < len(scenario.segments)
    open_levers = limits(scenario, company, values["segment"] if known else company.segment)
    idle = idle_plan(company)
    for lever, value in values.items():
        if lever == "choice":
            if value not in (offered or [NO_CHOICE]):
                raise InputError(_("Pick one of the dilemma's options.") if offered else _("There is no dilemma."))
        elif lever not in open_levers:
            if value != _number(lever, getattr(idle, lever)):
                raise InputError(_("“%(lever)s” cannot be changed in this turn.") % {"lever": lever_name(lever)})
        elif not open_levers[lever][0] <= value <= open_levers[lever][1]:
            low, high = (f"{end + 0.0:,.12g}" for end in open_levers[lever])
            named = {"lever": lever_name(lever), "low": low, "high": high}
            raise InputError(_("“%(lever)s” must be from %(low)s to %(high)s.") % named)
    return Plan(**values)


def make_legal(scenario: Scenario, company: Company, plan: Plan) -> Plan:
    """The nearest legal plan: levers within their limits, and spending cut back to the funds. Works on lanes."""
    turn = company.turn + 1
    segment = plan.segment if scenario.is_open(Area.MARKET, turn) else company.segment
    values = {}
    for lever, (low, high) in limits(scenario, company, segment).items():
        value = getattr(plan, lever)
        if lever in SLIDERS:
            value = np.rint(value * 100) / 100 if lever in IN_HUNDREDTHS else np.rint(value)
            value = between(value, low, high)
        values[lever] = value
    if "loan" in values:
        values["loan"] = np.maximum(values["loan"], -np.maximum(company.cash, 0))
    plan = replace(idle_plan(company), **values, choice=plan.choice)
    spending, available = outlay(scenario, company, plan), np.maximum(funds(company, plan), 0)
    if not np.any(spending > available):
        return plan
    lumps = signing_cost(scenario, company, plan) + plan.experiment * scenario.economy.experiment_cost
    fits = spending <= available
    kept = fits | (lumps + 2 <= available)  # 2 covers the rounding of the costs
    share = np.where(fits, 1, between((available - lumps * kept - 2) / np.maximum(spending - lumps, 1), 0, 1))
    return replace(
        plan,
        **{lever: np.floor(getattr(plan, lever) * share) for lever in SPENDING},
        experiment=plan.experiment * kept,
        builders=np.where(kept, plan.builders, np.minimum(plan.builders, company.builders)),
        sellers=np.where(kept, plan.sellers, np.minimum(plan.sellers, company.sellers)),
        partner=np.where(kept, plan.partner, company.partner),
    )


def _number(lever: str, value: object) -> float:
    if not isinstance(value, int | float) or not -1e15 < value < 1e15:  # NaN fails the comparison
        raise InputError(_("“%(lever)s” must be a number.") % {"lever": lever_name(lever)})
    if lever in IN_HUNDREDTHS:
        return round(value * 100) / 100
    if value != math.floor(value):
        raise InputError(_("“%(lever)s” must be a whole number.") % {"lever": lever_name(lever)})
    return int(value)
