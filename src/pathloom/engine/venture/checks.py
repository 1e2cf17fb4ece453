"""What makes a scenario playable."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from pathloom.engine.venture.scenario import Area, Character, Dilemma, Scenario
from pathloom.engine.venture.score import LINES
from pathloom.engine.venture.telling import area_name
from pathloom.errors import InputError
from pathloom.translation import gettext as _

MOST_SEGMENTS = 4
MOST_PARTNERS = 4
MOST_DILEMMAS = 200
MOST_CHOICES = 5
MOST_MARKET = 1e11  # what a segment could pay in a turn; the books are exact only up to about 1e15
NAMES = ("company", "giant", "discounter", *Character)


class Unplayable(InputError):
    """`fields` are those that would mend it, such as "start.price", so that a form can show it in the right place."""

    def __init__(self, cause: str, *fields: str) -> None:
        super().__init__(cause)
        self.fields = fields


def check_scenario(scenario: Scenario) -> None:
    """Raises Unplayable, with the first cause."""
    for part in (scenario, scenario.economy, scenario.start, scenario.goals):
        _check_ranges(part, scenario.title.main)
    for segment in scenario.segments:
        _check_ranges(segment, segment.title.main)
        message = _("“%(segment)s” is too large: its customers, times what one pays, may come to %(most)s at most.")
        values = {"segment": segment.title.main, "most": f"{scenario.currency}{MOST_MARKET:,.0f}"}
        fits = segment.size * (segment.price + segment.subsidy) <= MOST_MARKET
        _require(fits, message % values, "segment.size", "segment.price", "segment.subsidy")
    for partner in scenario.partners:
        _check_ranges(partner, partner.title.main)
    _require(1 <= len(scenario.segments) <= MOST_SEGMENTS, _("A scenario has 1 to %d segments.") % MOST_SEGMENTS)
    _require(len(scenario.partners) <= MOST_PARTNERS, _("A scenario has at most %d partners.") % MOST_PARTNERS)
    _require(len(scenario.dilemmas) <= MOST_DILEMMAS, _("A scenario has at most %d dilemmas.") % MOST_DILEMMAS)
    for group in (scenario.segments, scenario.partners, scenario.dilemmas):
        _check_keys(group)
    _require(all(scenario.names.get(name) for name in NAMES), _("The company and every character need a name."))
    weights = [getattr(scenario.goals, f"{line}_weight") for line in LINES]
    _require(any(weights), _("The score needs a weight above 0."), f"goals.{LINES[0]}_weight")
    _check_start(scenario)
    _check_areas(scenario)
    for dilemma in scenario.dilemmas:
        _check_dilemma(dilemma)
    _check_script(scenario)


def _check_script(scenario: Scenario) -> None:
    for turn, key in scenario.script.items():
        values = {"turn": turn, "key": key, "last": scenario.turns}
        _require(key in scenario.dilemma_by_key, _("Turn %(turn)d brings “%(key)s”, which is no dilemma.") % values)
        late = _("Turn %(turn)d brings a dilemma, but the game ends with turn %(last)d.") % values
        _require(1 <= turn <= scenario.turns, late, f"script.{turn}")


def _check_start(scenario: Scenario) -> None:
    start = scenario.start
    segment = next((each for each in scenario.segments if start.segment in ("", each.key)), None)
    if segment is None:
        raise Unplayable(_("The company starts in a segment that the scenario does not have."), "start.segment")
    values = {
        "segment": segment.title.main,
        "price": f"{scenario.currency}{start.price:,.12g}",
        "usual": f"{scenario.currency}{segment.price:,.12g}",
        "customers": f"{start.customers:,.0f}",
        "size": f"{segment.size:,.0f}",
    }
    message = _("The starting price (%(price)s) must be 0.2 to 2.5 times the usual price in “%(segment)s” (%(usual)s).")
    fair = not start.price or segment.price / 5 <= start.price <= 2.5 * segment.price
    _require(fair, message % values, "start.price", "segment.price")
    message = _("The company starts with %(customers)s customers, but “%(segment)s” has only %(size)s.")
    _require(start.customers <= segment.size, message % values, "start.customers", "segment.size")
    message = _("The sales before the game are more than all %(size)s customers in “%(segment)s” could have bought.")
    possible = start.sales <= segment.size * (start.price or segment.price)
    _require(possible, message % values, "start.sales", "start.price", "segment.size", "segment.price")


def _check_areas(scenario: Scenario) -> None:
    opens = scenario.opens
    _require(Area.CASH not in opens, _("Cash is not a decision area of its own."))
    for area, turn in opens.items():
        message = _("“%(area)s” opens in turn %(turn)d, but the game ends with turn %(last)d.")
        values = {"area": area_name(area), "turn": turn, "last": scenario.turns}
        _require(1 <= turn <= scenario.turns, message % values, f"opens.{area}")
    partnered = bool(scenario.partners) or Area.PARTNERS not in opens
    _require(partnered, _("Partnerships are open, but there is no partner."), "opens.partners")
    if scenario.economy.stocked:
        message = _("Stock must be open by turn %d, the first with sales.") % scenario.launch
        _require(scenario.is_open(Area.STOCK, scenario.launch), message, "opens.stock", "start.customers")
    else:
        _require(Area.STOCK not in opens, _("Stock is open, but this business keeps none."), "opens.stock")
    if len(scenario.segments) > 1 and Area.MARKET in opens:
        message = _("A player who may change her segment must be able to set a price.")
        _require(Area.PRICE in opens, message, "opens.price")


def _check_dilemma(dilemma: Dilemma) -> None:
    where = dilemma.title.main
    for part in (dilemma, *(each for choice in dilemma.choices for each in (choice, choice.effects, choice.twist))):
        _check_ranges(part, where)
    _check_keys(dilemma.choices)
    _require(len(dilemma.offered(1)) >= 2, _("“%s” needs two options at the easiest level.") % where, "choice.level")
    _require(len(dilemma.choices) <= MOST_CHOICES, _("A dilemma has at most %d options.") % MOST_CHOICES)
    _require(bool(dilemma.concepts), _("“%s” needs a concept.") % where)
    in_order = dilemma.earliest <= dilemma.latest
    _require(in_order, _("The first turn for “%s” is after its last.") % where, "dilemma.earliest")


def _check_ranges(part: Any, where: str) -> None:
    for each in fields(part):
        if "range" in each.metadata:
            low, high = each.metadata["range"]
            if not low <= getattr(part, each.name) <= high:
                message = _("In “%(where)s”, %(name)s must be from %(low)s to %(high)s.")
                raise Unplayable(message % {"where": where, "name": each.name, "low": f"{low:g}", "high": f"{high:g}"})


def _check_keys(group: Iterable[Any]) -> None:
    for key, count in Counter(each.key for each in group).items():
        _require(count == 1, _("The key “%s” is used twice.") % key)


def _require(condition: bool, message: str, *mends: str) -> None:
    if not condition:
        raise Unplayable(message, *mends)
