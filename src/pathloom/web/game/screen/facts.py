"""What stands beside each area's levers, and changes as they move."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from pathloom.engine.venture.books import REPAYMENT, SEVERANCE
from pathloom.engine.venture.company import Company, commission_rate, credit_left, interest_rate, unit_cost, valuation
from pathloom.engine.venture.deals import PIVOT_KEEPS_CUSTOMERS, PIVOT_KEEPS_PRODUCT, pivot, sell_shares
from pathloom.engine.venture.forecasts import Topic
from pathloom.engine.venture.knowledge import Estimate, estimates
from pathloom.engine.venture.market import BUZZ_NOW, allure, willing
from pathloom.engine.venture.outlook import Outlook
from pathloom.engine.venture.plans import HIRING_FEE, Plan, order_cost, research_cost
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.staff import TIME_FOR_EXPERIMENT, TIME_FOR_INTERVIEW, TIME_FOR_ROUND
from pathloom.web.game.forecasting import open_topics
from pathloom.web.game.screen.figures import Fact, count, points, rough, spread
from pathloom.web.game.seats import Info, Seat

Facts = Iterator[tuple[Info | None, Fact]]  # each with the kind of information that it belongs to


def facts_of(seat: Seat, area: Area, plan: Plan, view: Outlook) -> list[Fact]:
    found = _BY_AREA[area](seat, plan, view) if area in _BY_AREA else ()
    return [fact for info, fact in found if info is None or info in seat.infos]


def _market(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    company = seat.position.company
    if plan.segment != company.segment:
        if company.customers:
            yield None, Fact(_("Customers lost"), f"{1 - PIVOT_KEEPS_CUSTOMERS:.0%}", _("This is a pivot"), "bad")
        yield None, Fact(_("Product to rebuild"), f"{1 - PIVOT_KEEPS_PRODUCT:.0%}", _("Of its quality so far"))


def _research(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    time = TIME_FOR_INTERVIEW * plan.interviews + TIME_FOR_EXPERIMENT * plan.experiment
    yield None, Fact(_("Cost"), seat.teller.money(research_cost(seat.play.scenario, plan)))
    yield None, Fact(_("Team's time"), f"{time:.0%}", _("Taken from building and selling"))


def _build(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    segment, shipped = seat.play.scenario.segments[plan.segment], _on_sale(seat, plan).quality
    yield Info.PRODUCT, Fact(_("Quality now"), points(shipped), _("Out of 100"))
    if seat.number < seat.play.scenario.turns:
        yield Info.PRODUCT, Fact(_("Next quarter"), spread(view.quality, points), _("Work ships a quarter later"))
    yield None, Fact(_("Customers expect"), points(segment.standard), _("That wins two in three"))


def _price(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    teller = seat.teller
    price = estimates(seat.play.scenario, seat.position.knowledge, plan.segment)[1]
    worth = float(allure(_on_sale(seat, plan)))
    going = Estimate(*(end * worth for end in (price.low, price.likely, price.high)))
    accepting = Estimate(*(willing(plan.price / end) for end in (going.low, going.likely, going.high)))
    note = _("For your product, half would pay %s") % spread(going, teller.about)
    yield Info.MARKET, Fact(_("Would accept it"), spread(accepting, "{:.0%}".format), note)
    yield None, _margin(seat, plan)
    yield Info.CUSTOMERS, Fact(_("Likely demand"), spread(view.demand, rough), _("Sales this quarter"))


def _stock(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    scenario, company, teller = seat.play.scenario, seat.position.company, seat.teller
    shelf = company.stock + plan.order
    if shelf < view.demand.low and Info.CUSTOMERS in seat.infos:
        yield None, Fact(_("To sell"), count(shelf), _("Likely to sell out"), "bad")
    else:
        yield None, Fact(_("To sell"), count(shelf), _("With %s in stock") % count(company.stock))
    spoils = _("%s of unsold stock spoils") % f"{scenario.economy.spoilage:.0%}"
    yield Info.CUSTOMERS, Fact(_("Likely demand"), spread(view.demand, rough), spoils)
    each = _("%s each") % teller.price(round(float(unit_cost(scenario, company, plan.segment)), 2))
    yield None, Fact(_("Paid now"), teller.money(order_cost(scenario, company, plan)), each)


def _marketing(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    company, last = seat.position.company, seat.run.turns[-1].quarter if seat.run.turns else None
    capped = seat.play.scenario.economy.stocked and company.stock + plan.order < view.demand.likely
    note = _("Limited by your stock") if capped else _("This quarter, from all sources")
    yield Info.CUSTOMERS, Fact(_("New customers"), spread(view.new, rough), note)
    if last and company.buzz and (won := last.new * last.from_marketing) >= 1:
        acted = company.buzz * BUZZ_NOW / (1 - BUZZ_NOW)  # of all that she has spent, what took effect in that turn
        yield Info.CUSTOMERS, Fact(_("Cost to win one"), seat.teller.about(acted / won), _("Last quarter"))
    yield None, _margin(seat, plan)
    if company.customers:
        yield Info.CUSTOMERS, Fact(_("Churn"), f"{company.churn:.0%}", _("Left last quarter"))


def _team(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    money, salary = seat.teller.money, seat.play.scenario.economy.salary
    costs = {"hire": money(HIRING_FEE * salary), "fire": money(SEVERANCE * salary)}
    note = _("%(hire)s to hire, %(fire)s to let go") % costs
    yield None, Fact(_("Wages a quarter"), money((plan.builders + plan.sellers) * salary), note)
    over = view.workload.likely > 1
    note = _("Customers are neglected") if over else _("Of what they can handle")
    yield Info.TEAM, Fact(_("Support workload"), f"{view.workload.likely:.0%}", note, "bad" * over)
    note = _("Now %s, out of 100") % points(seat.position.company.morale)
    yield Info.TEAM, Fact(_("Morale after"), points(view.morale.likely), note)


def _partners(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    if plan.partner != seat.position.company.partner:
        yield None, Fact(_("Takes effect"), _("Next quarter"))


def _debt(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    company, money = seat.position.company, seat.teller.money
    debt = company.debt + plan.loan
    credit = _("The bank offers %s more") % money(credit_left(seat.play.scenario, company))
    yield None, Fact(_("You would owe"), money(debt), credit)
    rate = float(interest_rate(seat.play.scenario, company, debt))
    note = _("%s a year; it rises as you borrow more") % f"{4 * rate:.0%}"
    yield None, Fact(_("Interest a quarter"), money(debt * rate), note)
    share = _("%s of the debt") % f"{REPAYMENT:.0%}"
    yield None, Fact(_("Repayment a quarter"), money(debt * REPAYMENT), share)


def _equity(seat: Seat, plan: Plan, view: Outlook) -> Facts:
    company = seat.position.company
    offer = valuation(seat.play.scenario, company)
    yield None, Fact(_("Valuation on offer"), seat.teller.money(offer), _("Before the money"))
    if not plan.equity:
        yield None, Fact(_("Your share"), f"{company.founder:.1%}")
    elif Topic.DILUTION in open_topics(seat):
        yield None, Fact(_("Your share now"), f"{company.founder:.1%}", _("Work out what would be left"))
    else:
        after = sell_shares(company, plan.equity, offer).founder
        yield None, Fact(_("Your share after"), f"{after:.1%}", _("Now %s") % f"{company.founder:.1%}")
    yield None, Fact(_("Team's time"), f"{TIME_FOR_ROUND * bool(plan.equity):.0%}", _("For a round of any size"))


def _on_sale(seat: Seat, plan: Plan) -> Company:
    """The company with the product that this turn's customers will see."""
    company = seat.position.company
    return pivot(replace(company, quality=company.quality + company.pipeline * (1 - company.quality)), plan.segment)


def _margin(seat: Seat, plan: Plan) -> Fact:
    scenario, company, price = seat.play.scenario, seat.position.company, seat.teller.price
    cost, subsidy = float(unit_cost(scenario, company, plan.segment)), scenario.segments[plan.segment].subsidy
    margin = round(float(plan.price * (1 - commission_rate(scenario, company))) + subsidy - cost, 2)
    if margin < 0:
        return Fact(_("Each sale loses"), price(-margin), _("Unit cost %s") % price(round(cost, 2)), "bad")
    note = _("Unit cost %(cost)s, funder adds %(subsidy)s") if subsidy else _("Unit cost %(cost)s")
    return Fact(_("Each sale leaves"), price(margin), note % {"cost": price(round(cost, 2)), "subsidy": price(subsidy)})


_BY_AREA: dict[Area, Callable[[Seat, Plan, Outlook], Facts]] = {
    Area.MARKET: _market,
    Area.RESEARCH: _research,
    Area.BUILD: _build,
    Area.PRICE: _price,
    Area.STOCK: _stock,
    Area.MARKETING: _marketing,
    Area.TEAM: _team,
    Area.PARTNERS: _partners,
    Area.DEBT: _debt,
    Area.EQUITY: _equity,
}
