"""What makes a scenario playable."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from pathloom.engine.venture.scenario import Area, Character, Dilemma, Scenario
from pathloom.engine.venture.score import LINES
from pathloom.errors import InputError
from pathloom.translation import gettext as _

MOST_SEGMENTS = 4
MOST_PARTNERS = 4
MOST_DILEMMAS = 200
MOST_CHOICES = 5
NAMES = ("company", "giant", "discounter", *Character)


def check_scenario(scenario: Scenario) -> None:
    """Raises InputError, with the first cause."""
    for part in (scenario, scenario.economy, scenario.start, scenario.goals):
        _check_ranges(part, scenario.title.main)
    for segment in scenario.segments:
        _check_ranges(segment, segment.title.main)
    for partner in scenario.partners:
        _check_ranges(partner, partner.title.main)
    _require(1 <= len(scenario.segments) <= MOST_SEGMENTS, _("A scenario has 1 to %d segments.") % MOST_SEGMENTS)
    _require(len(scenario.partners) <= MOST_PARTNERS, _("A scenario has at most %d partners.") % MOST_PARTNERS)
    _require(len(scenario.dilemmas) <= MOST_DILEMMAS, _("A scenario has at most %d dilemmas.") % MOST_DILEMMAS)
    for group in (scenario.segments, scenario.partners, scenario.dilemmas):
        _check_keys(group)
    _require(all(scenario.names.get(name) for name in NAMES), _("The company and every character need a name."))
    _require(any(getattr(scenario.goals, f"{line}_weight") for line in LINES), _("The score needs a weight above 0."))
    _check_start(scenario)
    _check_areas(scenario)
    for dilemma in scenario.dilemmas:
        _check_dilemma(dilemma)
    for turn, key in scenario.script.items():
        _require(
            key in scenario.dilemma_by_key and 1 <= turn <= scenario.turns,
            _("Turn %(turn)d always brings “%(key)s”, but there is no such turn or dilemma.")
            % {"turn": turn, "key": key},
        )


def _check_start(scenario: Scenario) -> None:
    start = scenario.start
    segment = next((each for each in scenario.segments if start.segment in ("", each.key)), None)
    if segment is None:
        raise InputError(_("The company starts in a segment that the scenario does not have."))
    _require(
        not start.price or 0.2 * segment.price <= start.price <= 2.5 * segment.price,
        _("The starting price must be between a fifth of its segment's usual price and two and a half times it."),
    )
    _require(start.customers <= segment.size, _("The company starts with more customers than its segment has."))


def _check_areas(scenario: Scenario) -> None:
    opens = scenario.opens
    _require(Area.CASH not in opens, _("Cash is not a decision area of its own."))
    _require(all(1 <= turn <= scenario.turns for turn in opens.values()), _("An area opens outside the game's turns."))
    _require(
        bool(scenario.partners) or Area.PARTNERS not in opens, _("Partnerships are open, but there is no partner.")
    )
    if scenario.economy.stocked:
        _require(scenario.is_open(Area.STOCK, scenario.launch), _("Stock must be open by the first turn with sales."))
    else:
        _require(Area.STOCK not in opens, _("Stock is open, but this business keeps none."))
    if len(scenario.segments) > 1 and Area.MARKET in opens:
        _require(Area.PRICE in opens, _("A player who may change her segment must be able to set a price."))


def _check_dilemma(dilemma: Dilemma) -> None:
    where = dilemma.title.main
    for part in (dilemma, *(each for choice in dilemma.choices for each in (choice, choice.effects, choice.twist))):
        _check_ranges(part, where)
    _check_keys(dilemma.choices)
    _require(
        len(dilemma.offered(1)) >= 2 and len(dilemma.choices) <= MOST_CHOICES,
        _("“%(title)s” needs two options at the easiest level, and at most %(most)d in all.")
        % {"title": where, "most": MOST_CHOICES},
    )
    _require(bool(dilemma.concepts), _("“%s” needs a concept.") % where)
    _require(dilemma.earliest <= dilemma.latest, _("The first turn for “%s” is after its last.") % where)


def _check_ranges(part: Any, where: str) -> None:
    for each in fields(part):
        if "range" in each.metadata:
            low, high = each.metadata["range"]
            if not low <= getattr(part, each.name) <= high:
                message = _("In “%(where)s”, %(name)s must be from %(low)s to %(high)s.")
                raise InputError(message % {"where": where, "name": each.name, "low": f"{low:g}", "high": f"{high:g}"})


def _check_keys(group: Iterable[Any]) -> None:
    for key, count in Counter(each.key for each in group).items():
        _require(count == 1, _("The key “%s” is used twice.") % key)


def _require(condition: bool, message: str) -> None:
    if not condition:
        raise InputError(message)
