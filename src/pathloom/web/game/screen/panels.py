"""A panel for each area that she decides: who speaks for it, its levers and its hint."""

import json
import math
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.venture.mentor import principle
from pathloom.engine.venture.plans import AREA_OF, IN_HUNDREDTHS, LEVERS, SLIDERS, Plan, lever_name, limits
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Note, Tone, area_name
from pathloom.engine.venture.terms import partner_terms, terms_of, twist_terms
from pathloom.web.game.screen.cards import SegmentCard, segment_cards
from pathloom.web.game.screen.figures import round_step, short, short_money
from pathloom.web.game.seats import Seat

NOTCHES = 120  # at most, on a slider
ICONS = {
    Area.DILEMMA: "chat",
    Area.MARKET: "target",
    Area.RESEARCH: "search",
    Area.BUILD: "wrench",
    Area.PRICE: "tag",
    Area.STOCK: "box",
    Area.MARKETING: "megaphone",
    Area.TEAM: "people",
    Area.PARTNERS: "handshake",
    Area.DEBT: "bank",
    Area.EQUITY: "pie",
    Area.CASH: "coins",
}
# Who speaks for an area, what she says when it opens, and what she asks from then on.
HOSTS = {
    Area.MARKET: (
        "cofounder",
        gettext_lazy("We can only serve one kind of customer well. These ranges are guesses. Where do we start?"),
        gettext_lazy("Are these still the right customers for us?"),
    ),
    Area.RESEARCH: (
        "customer",
        gettext_lazy("You could just ask us, you know. Talk is cheap and vague. Pre-orders tell you far more."),
        gettext_lazy("Is there anything that you would like to ask us?"),
    ),
    Area.BUILD: (
        "engineer",
        gettext_lazy("Give me a budget and I will make it better. What we build now ships next quarter."),
        gettext_lazy("How much goes into the product this quarter?"),
    ),
    Area.PRICE: (
        "accountant",
        gettext_lazy("We open for business this quarter, and I need a number for the invoices. What do we charge?"),
        gettext_lazy("What do we charge this quarter?"),
    ),
    Area.STOCK: (
        "supplier",
        gettext_lazy("You can only sell what you have ordered, and you pay me first. How many shall I make?"),
        gettext_lazy("How many shall I make this time?"),
    ),
    Area.MARKETING: (
        "seller",
        gettext_lazy(
            "Hardly anybody has heard of us. I can change that: some of the effect comes now, and most of it later."
        ),
        gettext_lazy("How loud do we want to be?"),
    ),
    Area.TEAM: (
        "cofounder",
        gettext_lazy("The two of us cannot do it all for ever. We could hire, or work harder. Both have a price."),
        gettext_lazy("Who do we need, and how hard do we push?"),
    ),
    Area.PARTNERS: (
        "lawyer",
        gettext_lazy("Offers have come in. You can have one partner at a time, so read the terms."),
        gettext_lazy("The offers still stand. One partner at a time."),
    ),
    Area.DEBT: (
        "banker",
        gettext_lazy("The bank is prepared to lend. We want none of your shares, only our money back, every quarter."),
        gettext_lazy("Borrowing today, or repaying?"),
    ),
    Area.EQUITY: (
        "investor",
        gettext_lazy("I have been watching you. My money never has to be repaid, but I keep a slice for good."),
        gettext_lazy("Here is what I think you are worth today."),
    ),
}


@dataclass(frozen=True)
class Slider:
    lever: str
    label: str
    value: str
    ends: dict[str, float]
    before: str = ""  # the unit, on one side of the number or the other
    after: str = ""
    was: str = ""  # in the latest turn

    @property
    def limits(self) -> str:
        return json.dumps(self.ends)


@dataclass(frozen=True)
class Option:
    value: int
    title: str
    checked: bool
    story: str = ""
    terms: list[Note] = field(default_factory=list)
    odds: str = ""
    twist: list[Note] = field(default_factory=list)
    card: SegmentCard | None = None
    limits: str = ""  # of the levers that depend on a segment


@dataclass(frozen=True)
class Options:
    lever: str
    label: str
    options: list[Option]


@dataclass(frozen=True)
class Panel:
    area: Area
    name: str
    icon: str
    title: str
    host: str
    host_name: str
    words: str
    new: bool
    controls: list[Slider | Options]
    hint: str  # empty until she opens it
    suggested: bool
    worries: list[str]  # what went wrong here in the latest turn


def panel_of(seat: Seat, area: Area, notes: list[Note]) -> Panel:
    teller, scenario, dilemma = seat.teller, seat.play.scenario, seat.position.dilemma
    if dilemma and area is Area.DILEMMA:
        new, title, host, words = True, teller.say(dilemma.title), str(dilemma.character), teller.say(dilemma.story)
    else:
        new, (host, first, later) = scenario.opens[area] == seat.number, HOSTS[area]
        under_way = seat.number == 1 and scenario.start.customers  # a case: the introductions were long ago
        title, words = area_name(area), str(first if new and not under_way else later)
    controls = [_slider(seat, lever) if lever in SLIDERS else _options(seat, lever) for lever in LEVERS[area]]
    hint = hint_of(seat, area)
    suggested = not hint and any(map(seat.is_weak, seat.concepts_of(area)))
    worries = [note.text for note in notes if note.area is area and note.tone is Tone.BAD and area is not Area.RESEARCH]
    speech = title, host, teller.name(host), words
    return Panel(area, area_name(area), ICONS[area], *speech, new, controls, hint, suggested, worries)


def hint_of(seat: Seat, area: Area) -> str:
    return principle(seat.teller, seat.position, area) if area in seat.desk.hints else ""


def setting_of(seat: Seat, area: Area, plan: Plan) -> str:
    """An area's decision in a word or two, for its tab."""
    teller = seat.teller
    match area:
        case Area.DILEMMA:
            return _("Answered") if plan.choice >= 0 else _("Your call")
        case Area.RESEARCH:
            talks = _("%d talks") % plan.interviews if plan.interviews else ""
            return " + ".join(filter(None, [talks, _("test") * plan.experiment])) or _("None")
        case Area.TEAM:
            return _("%d staff") % (plan.builders + plan.sellers)
        case Area.STOCK:
            return short(plan.order)
        case Area.BUILD | Area.MARKETING | Area.DEBT | Area.EQUITY:
            return short_money(teller)(getattr(plan, LEVERS[area][0]))
    return teller.lever(LEVERS[area][0], getattr(plan, LEVERS[area][0]))


def _slider(seat: Seat, lever: str) -> Slider:
    scenario, value = seat.play.scenario, getattr(seat.plan, lever)
    before = scenario.currency if lever in ("build", "price", "marketing", "loan", "equity") else ""
    label = lever_name(lever)
    if lever == "price":
        label = _("Price of one %s") % seat.teller.say(scenario.unit)
    repeats = lever in ("build", "price", "order", "marketing") and scenario.is_open(AREA_OF[lever], seat.play.turns)
    was = seat.teller.lever(lever, getattr(seat.run.turns[-1].plan, lever)) if repeats else ""
    ends = _ends(seat, lever, seat.plan.segment)
    return Slider(lever, label, f"{value:.12g}", ends, before, "×" * (lever == "pace"), was)


def _ends(seat: Seat, lever: str, segment: int) -> dict[str, float]:
    """The slider's own ends are whole steps, so that its stops are round numbers."""
    low, high = map(float, limits(seat.play.scenario, seat.position.company, segment)[lever])
    finest = 0.01 if lever in IN_HUNDREDTHS else 1
    low, high = (low, high) if lever in IN_HUNDREDTHS else (math.ceil(low), math.floor(high))
    step = 0.05 if lever == "pace" else round_step(max((high - low) / NOTCHES, finest))
    first, last = math.floor(round(low / step, 6)) * step, math.ceil(round(high / step, 6)) * step
    return {"low": low, "high": high, "finest": finest, "step": step, "first": round(first, 2), "last": round(last, 2)}


def _options(seat: Seat, lever: str) -> Options:
    teller, position, scenario = seat.teller, seat.position, seat.play.scenario
    label, chosen = lever_name(lever), getattr(seat.plan, lever)
    if lever == "choice":
        return Options(lever, _("Your answer"), [_choice(seat, place) for place in position.offered])
    if lever == "segment":
        return Options(lever, label, [_segment(seat, place, card) for place, card in enumerate(segment_cards(seat))])
    low, high = limits(scenario, position.company, seat.plan.segment)[lever]
    options = []
    for place in range(low, high + 1):
        partner = scenario.partners[place] if lever == "partner" and place >= 0 else None
        details = (teller.say(partner.story), partner_terms(teller, partner)) if partner else ("", [])
        options.append(Option(place, teller.lever(lever, place), place == chosen, *details))
    if lever == "experiment":
        label = _("Pre-order experiment, for %s") % teller.money(scenario.economy.experiment_cost)
    return Options(lever, label, options)


def _segment(seat: Seat, place: int, card: SegmentCard) -> Option:
    ends = {lever: _ends(seat, lever, place) for lever in ("price", "order") if lever in seat.levers}
    data = json.dumps({"usual": seat.play.scenario.segments[place].price, "ends": ends})
    return Option(place, card.title, place == seat.plan.segment, card.story, card=card, limits=data)


def _choice(seat: Seat, place: int) -> Option:
    teller, company = seat.teller, seat.position.company
    choice = seat.play.scenario.dilemma_by_key[seat.play.dilemma].choices[place]
    return Option(
        place,
        teller.say(choice.text),
        place == seat.plan.choice,
        terms=terms_of(teller, company, choice.effects),
        odds=f"{choice.chance:.0%}" if choice.chance else "",
        twist=twist_terms(teller, company, choice),
    )
