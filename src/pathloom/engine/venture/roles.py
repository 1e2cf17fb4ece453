"""A team's roles: who leads which areas, and what each alone is told."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from pathloom.engine.venture.knowledge import Signal
from pathloom.engine.venture.runs import Run
from pathloom.engine.venture.scenario import Area, Scenario
from pathloom.translation import gettext as _
from pathloom.translation import pgettext

SMALLEST, LARGEST = 3, 5  # members of a team


class Role(StrEnum):
    """In the order of seats. Each has one card of private information."""

    CHIEF = "chief"
    PRODUCT = "product"
    MARKETING = "marketing"
    PEOPLE = "people"
    FINANCE = "finance"


LEADS = {
    Role.CHIEF: (Area.MARKET, Area.PARTNERS),
    Role.PRODUCT: (Area.BUILD, Area.STOCK),
    Role.MARKETING: (Area.PRICE, Area.MARKETING),
    Role.PEOPLE: (Area.RESEARCH, Area.TEAM),
    Role.FINANCE: (Area.DEBT, Area.EQUITY),
}
LEAD_OF = {area: role for role, areas in LEADS.items() for area in areas}
SIGNAL_OF = {Role.PRODUCT: Signal.INTERVIEWS, Role.MARKETING: Signal.EXPERIMENT}  # everybody sees the sales

# Where a role gives a second opinion while none of its own areas is open
_SECONDS = {Role.MARKETING: (Area.RESEARCH,), Role.FINANCE: (Area.MARKETING, Area.PRICE, Area.BUILD)}
_JOINS = {Role.FINANCE: Role.CHIEF, Role.PEOPLE: Role.MARKETING}  # in a team that is too small to fill it


def role_name(role: Role) -> str:
    return {
        Role.CHIEF: _("Chief"),
        Role.PRODUCT: _("Product"),
        Role.MARKETING: _("Marketing"),
        Role.PEOPLE: pgettext("area of a startup", "People"),
        Role.FINANCE: _("Finance"),
    }[role]


def card_name(role: Role) -> str:
    return {
        Role.CHIEF: _("News and rivals"),
        Role.PRODUCT: _("Interviews"),
        Role.MARKETING: pgettext("in the game", "Experiments"),
        Role.PEOPLE: _("Morale and workload"),
        Role.FINANCE: _("Books and offers"),
    }[role]


def roles_by_seat(seats: Collection[int]) -> dict[int, list[Role]]:
    """A seat keeps its own role whoever comes or goes. A vacant role goes to somebody who has the fewest."""
    roles = list(Role)
    held = {seat: [roles[seat]] for seat in sorted(seats)}
    for role in (each for seat, each in enumerate(roles) if held and seat not in held):
        _count, _stranger, seat = min((len(hers), _JOINS.get(role) not in hers, seat) for seat, hers in held.items())
        held[seat].append(role)
    return held


def open_areas(scenario: Scenario, turn: int) -> list[Area]:
    """Those that a role leads."""
    return [area for area in Area if area in LEAD_OF and scenario.is_open(area, turn)]


def common_cards(scenario: Scenario, turn: int) -> set[Role]:
    """While money is all that there is to decide, everybody needs the books and the offers."""
    return {Role.FINANCE} if {LEAD_OF[area] for area in open_areas(scenario, turn)} == {Role.FINANCE} else set()


def own_areas(scenario: Scenario, turn: int, roles: Collection[Role]) -> list[Area]:
    """What she is asked to decide: the open areas that she leads or, while there is none, a teammate's."""
    areas = open_areas(scenario, turn)
    if common_cards(scenario, turn):
        return areas
    seconded = [area for role in roles for area in _SECONDS.get(role, ()) if area in areas]
    return [area for area in areas if LEAD_OF[area] in roles] or (seconded or areas)[:1]


def unseen_from(roles: Collection[Role], shared: Iterable[tuple[Role, int]]) -> dict[Signal, int]:
    """For each signal that is not hers, the first turn whose findings she has not been shown.

    `shared` has the cards that were shared, each with the turn in which it was.
    """
    shared = list(shared)
    return {
        signal: max((turn for card, turn in shared if card == role), default=1)
        for role, signal in SIGNAL_OF.items()
        if role not in roles
    }


def as_seen(run: Run, unseen: Mapping[Signal, int]) -> Run:
    """The run without each of these signals' findings from its turn on. It is for reading, never for storing."""
    turns = (
        replace(turn, findings=tuple(each for each in turn.findings if number < unseen.get(each.signal, number + 1)))
        for number, turn in enumerate(run.turns, start=1)
    )
    return replace(run, turns=tuple(turns))
