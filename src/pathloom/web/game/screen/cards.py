"""What she knows: the figures at the top, the score card, the segments and the projection of cash."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.engine.venture.company import unit_cost, value_created
from pathloom.engine.venture.knowledge import Estimate, Knowledge, estimates, knowledge_from
from pathloom.engine.venture.outlook import Outlook
from pathloom.engine.venture.plans import Plan, funds, outlay
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.score import LINES, people_served
from pathloom.engine.venture.summary import SHORT_RUNWAY, runway
from pathloom.engine.venture.telling import Teller
from pathloom.web.game.screen.charts import draw_chart
from pathloom.web.game.screen.figures import Fact, Say, count, points, rough, short_money, spread
from pathloom.web.game.seats import Info, Seat

LINE_INFO = {"survival": Info.CASH, "value": Info.CASH, "team": Info.TEAM}  # what a line of the score gives away
LONG_RUNWAY = 36  # months
TURNS_BEHIND = 4  # in the projection
AXIS = 2.2  # times the first guess's range


@dataclass(frozen=True)
class ScoreLine:
    name: str
    icon: str
    rule: str
    weight: float  # a share of the total
    points: float
    standing: str

    @property
    def share(self) -> float:
        return self.points / 100


@dataclass(frozen=True)
class Range:
    """An estimate on an axis that stays put. Places and widths are percentages."""

    label: str
    text: str
    now: tuple[str, str]
    was: tuple[str, str]
    likely: str
    truth: str = ""
    truth_text: str = ""


@dataclass(frozen=True)
class SegmentCard:
    title: str
    story: str
    ranges: list[Range]
    facts: list[Fact]


@dataclass(frozen=True)
class Projection:
    chart: SafeString
    rows: list[tuple[int, str, str, str]]  # quarter, low, likely, high
    cash: str  # after this turn
    warning: str


def gauges(seat: Seat) -> list[Fact]:
    company, found = seat.run.company, []
    if Info.CASH in seat.infos:
        months = runway(company)
        if months is None or months > LONG_RUNWAY:
            lasts = Fact(_("Runway"), _("No burn lately") if months is None else _("3+ years"))
        else:
            short = months < SHORT_RUNWAY
            lasts = Fact(
                _("Runway"),
                _("%s months") % f"{months:.{int(short)}f}",
                pgettext("running out of cash", "Short") * short,
                "bad" * short,
            )
        found += [Fact(_("Cash"), short_money(seat.teller)(company.cash)), lasts]
    if Info.CUSTOMERS in seat.infos:
        found.append(Fact(_("Customers"), count(company.customers)))
    return found


def score_lines(teller: Teller, run: Run, infos: Collection[Info] = tuple(Info)) -> list[ScoreLine]:
    scenario, company, goals, card = run.scenario, run.company, run.scenario.goals, run.card
    trading = _("Rescued by the bank in quarter %d") % company.rescued if company.rescued else _("Still trading")
    lines = {
        "survival": (
            _("Survival"),
            "shield",
            _("Never run out of cash, and end with a quarter's fixed costs in the bank, beyond any debt."),
            _("Closed in quarter %d") % company.ended if run.bankrupt else trading,
        ),
        "customers": (
            _("Customers"),
            "people",
            _("Serve %s people through your customers.") % count(goals.people),
            _("%s people served") % count(people_served(scenario, company)),
        ),
        "value": (
            pgettext("of a company", "Value"),
            "coins",
            _("Create %s of value for the founders and the team, after lenders and investors.")
            % teller.money(goals.value),
            _("%s created") % short_money(teller)(value_created(scenario, company)),
        ),
        "control": (
            _("Control"),
            "pie",
            _("Keep your shares and your say."),
            _("You own %s") % f"{company.founder:.0%}",
        ),
        "team": (
            _("Team"),
            "heart",
            _("End with high morale. A larger team counts for a little more."),
            _("Morale %(morale)s, staff %(staff)d") % {"morale": points(company.morale), "staff": company.staff},
        ),
    }
    weights = {key: getattr(goals, f"{key}_weight") for key in LINES}
    return [
        ScoreLine(name, icon, rule, weights[key] / sum(weights.values()), getattr(card, key), standing)
        for key, (name, icon, rule, standing) in lines.items()
        if weights[key] and (key not in LINE_INFO or LINE_INFO[key] in infos)
    ]


def segment_ranges(
    teller: Teller, place: int, now: Knowledge, was: Knowledge | None = None, truth: tuple[float, float] | None = None
) -> list[Range]:
    """Its size and its price, against what she knew before or, by default, the first guess."""
    scenario, unlearnt = teller.scenario, knowledge_from(teller.scenario, [])
    guess, old, new = (estimates(scenario, each, place) for each in (unlearnt, was or unlearnt, now))
    return [
        _range(label, say, guess[row], old[row], new[row], truth[row] if truth else None)
        for row, (label, say) in enumerate(((_("How many"), rough), (_("Half would pay"), teller.about)))
    ]


def segment_cards(seat: Seat) -> list[SegmentCard]:
    teller, position, cards = seat.teller, seat.position, []
    for place, segment in enumerate(position.scenario.segments):
        facts = [
            Fact(_("Unit cost"), teller.price(round(float(unit_cost(position.scenario, position.company, place)), 2))),
            *[Fact(_("Funder adds"), teller.price(segment.subsidy))] * bool(segment.subsidy),
            Fact(_("Quality expected"), points(segment.standard)),
            Fact(_("Cost of a lead"), teller.about(segment.lead_cost)),
            Fact(_("Usual churn"), f"{segment.churn:.0%}"),
            Fact(_("One person supports"), count(segment.caseload)),
            Fact(_("Selling against adverts"), f"×{segment.selling:g}"),
            Fact(_("People each"), f"{segment.people:,g}"),
        ]
        ranges = segment_ranges(teller, place, position.knowledge) if Info.MARKET in seat.infos else []
        cards.append(SegmentCard(teller.say(segment.title), teller.say(segment.story), ranges, facts))
    return cards


def shortfall(seat: Seat, plan: Plan) -> float:
    """How much more the plan needs than there is. Below 0, what it leaves unspent."""
    company = seat.position.company
    return float(outlay(seat.play.scenario, company, plan) - funds(company, plan))


def project(seat: Seat, view: Outlook) -> Projection:
    run, played, say = seat.run, seat.play.turns, short_money(seat.teller)
    past = {turn: run.until(turn).company.cash for turn in range(max(played - TURNS_BEHIND, 0), played + 1)}
    ahead = dict(zip(range(played + 1, run.scenario.turns + 1), view.cash, strict=False))
    low, likely, high = (
        {played: past[played]} | {turn: getattr(each, end) for turn, each in ahead.items()}
        for end in ("low", "likely", "high")
    )
    warning = ""
    if view.risk >= 0.95:
        warning = _("This plan will almost surely leave you bankrupt this quarter.")
    elif view.risk > 0:
        warning = _("The chance of going bankrupt this quarter is about %d in 10.") % max(round(10 * view.risk), 1)
    elif dry := next((turn for turn, each in ahead.items() if each.likely < 0), None):
        warning = _("On this course, the cash is likely to run out in quarter %d.") % dry
    return Projection(
        draw_chart(_("Cash by quarter, with its likely range"), {"past": past, "ahead": likely}, say, (low, high)),
        [(turn, say(each.low), say(each.likely), say(each.high)) for turn, each in ahead.items()],
        spread(view.cash[0], say),
        warning,
    )


def _range(label: str, say: Say, guess: Estimate, was: Estimate, now: Estimate, truth: float | None) -> Range:
    reach = AXIS * max(math.log(guess.high / guess.likely), 0.01)

    def place(value: float) -> float:
        return min(max(50 + 50 * math.log(value / guess.likely) / reach, 1), 99)

    def span(estimate: Estimate) -> tuple[str, str]:
        return f"{place(estimate.low):.1f}", f"{max(place(estimate.high) - place(estimate.low), 1):.1f}"

    revealed = (f"{place(truth):.1f}", say(truth)) if truth else ()
    return Range(
        label,
        "–".join(dict.fromkeys([say(now.low), say(now.high)])),
        span(now),
        span(was),
        f"{place(now.likely):.1f}",
        *revealed,
    )
