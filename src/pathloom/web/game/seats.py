"""What one player sees and decides in the turn in play."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from django.utils.translation import gettext as _

from pathloom.engine.venture.dealing import Masteries
from pathloom.engine.venture.plans import IN_HUNDREDTHS, LEVERS, NO_CHOICE, Plan, lever_name, limits
from pathloom.engine.venture.runs import Position, Run
from pathloom.engine.venture.scenario import AREA_CONCEPTS, Area
from pathloom.engine.venture.telling import Teller
from pathloom.errors import InputError
from pathloom.web.game.models import Desk, Play, Player
from pathloom.web.game.plays import follows_mastery, masteries_of, run_of, served_of
from pathloom.web.game.turns import desk_of
from pathloom.web.learning.api import standing_of
from pathloom.web.scenarios.api import concept_map

LARGEST = 1e15


class Info(StrEnum):
    """A kind of information. A solo player has them all, and a member of a team has her role's."""

    CASH = "cash"  # cash, runway, the projection, the books and the cap table
    MARKET = "market"  # the estimates of each segment's size and price
    CUSTOMERS = "customers"  # how many there are, and how many are expected
    PRODUCT = "product"
    TEAM = "team"  # morale and workload
    NEWS = "news"


@dataclass
class Seat:
    """It reads the database once for each thing, so make a new one for each request."""

    play: Play
    player: Player
    now: datetime
    language: str = ""
    areas: Collection[Area] = tuple(Area)
    infos: Collection[Info] = tuple(Info)
    seen: Run | None = None  # the run so far, where some of its findings are kept from her
    base: Plan | None = None  # what her draft starts from, where colleagues have had their say

    @property
    def number(self) -> int:
        return self.play.turns + 1

    @cached_property
    def run(self) -> Run:
        return self.seen or run_of(self.play)

    @cached_property
    def position(self) -> Position:
        return self.run.position(served_of(self.play))

    @cached_property
    def teller(self) -> Teller:
        return Teller(self.play.scenario, self.language, self.play.name)

    @cached_property
    def desk(self) -> Desk:
        return desk_of(self.player, self.number)

    @cached_property
    def mapping(self) -> dict[str, str]:
        """Empty in a trial by staff, who have neither mastery nor the pages of lessons."""
        return concept_map(self.play.klass) if self.player.enrolment.is_student else {}

    @cached_property
    def masteries(self) -> Masteries:
        """Empty in fixed play, which adapts to nobody."""
        if not follows_mastery(self.play, self.player.enrolment):
            return {}
        return masteries_of([standing_of(self.player.enrolment, self.now)], self.mapping)

    @cached_property
    def open_areas(self) -> list[Area]:
        """Those that she decides in this turn, the dilemma first."""
        scenario = self.play.scenario
        areas = [area for area in LEVERS if area is not Area.DILEMMA and scenario.is_open(area, self.number)]
        return [area for area in [Area.DILEMMA] * bool(self.play.dilemma) + areas if area in self.areas]

    @cached_property
    def levers(self) -> list[str]:
        return [lever for area in self.open_areas for lever in LEVERS[area]]

    @cached_property
    def plan(self) -> Plan:
        """Her draft, or what she starts the turn with."""
        scenario, plan = self.play.scenario, self.position.standing
        if self.number == scenario.launch > 1 and "price" in self.levers:  # she may have changed segment since turn 1
            plan = replace(plan, price=scenario.segments[plan.segment].price)
        hers = {lever: x for lever, x in (self.desk.plan or {}).items() if lever in self.levers}
        return self.within_limits(replace(self.base or plan, **hers))

    def concepts_of(self, area: Area) -> tuple[str, ...]:
        dilemma = self.position.dilemma
        return dilemma.concepts if dilemma and area is Area.DILEMMA else (AREA_CONCEPTS[area],)

    def is_weak(self, concept: str) -> bool:
        mastery, answers = self.masteries.get(concept, (1, 0))
        return answers > 0 and mastery < self.play.klass.settings.weak

    def read_plan(self, posted: Mapping[str, str], *, draft: bool = False) -> Plan:
        """Her levers as posted. A draft skips what is not a number yet, and is brought within the limits."""
        values = {}
        for lever in (lever for lever in self.levers if lever in posted):
            try:
                values[lever] = read_lever(lever, posted[lever])
            except InputError:
                if not draft:
                    raise
        plan = replace(self.plan, **values)
        if draft:
            return self.within_limits(plan)
        # Her segment moves the limits of a colleague's price and order.
        return replace(self.within_limits(plan), **values)

    def check(self, plan: Plan) -> Plan:
        """Raises InputError unless the plan is legal. A dilemma that is not hers to answer may be left open."""
        offered = self.position.offered
        if offered and plan.choice not in offered and Area.DILEMMA not in self.areas:
            plan = replace(plan, choice=offered[0])
        return self.position.check(plan)

    def within_limits(self, plan: Plan) -> Plan:
        """It may still overspend, and leave the dilemma open."""
        scenario, company = self.play.scenario, self.position.company
        segment = plan.segment if plan.segment in range(len(scenario.segments)) else company.segment
        values: dict[str, float] = {"choice": int(plan.choice) if plan.choice in self.position.offered else NO_CHOICE}
        for lever, (low, high) in limits(scenario, company, int(segment)).items():
            value = float(min(max(segment if lever == "segment" else getattr(plan, lever), low), high))
            values[lever] = round(value, 2) if lever in IN_HUNDREDTHS else int(value)
        return replace(plan, **values)


def read_lever(lever: str, typed: str) -> float:
    """As a browser's number field or radio button sends it."""
    try:
        if abs(value := float(typed)) < LARGEST:  # NaN fails the comparison
            return value
    except ValueError:
        pass
    raise InputError(_("“%(lever)s” must be a number.") % {"lever": lever_name(lever)})
