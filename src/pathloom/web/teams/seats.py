"""A member's seat at the game's screen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from pathloom.engine.venture.motions import amended, own_plan, team_plan
from pathloom.engine.venture.plans import LEVERS, NO_CHOICE, Plan, check_levers
from pathloom.engine.venture.roles import Role
from pathloom.engine.venture.scenario import Area
from pathloom.web.game.api import Info, Player, Seat, save_draft
from pathloom.web.teams.models import Member
from pathloom.web.teams.table import Table

# The ranges of the market are on every screen, each from the findings that its reader has been shown.
COMMON = (Info.MARKET, Info.CUSTOMERS, Info.PRODUCT)
INFO_OF = {Role.CHIEF: Info.NEWS, Role.PEOPLE: Info.TEAM, Role.FINANCE: Info.CASH}


class TeamSeat(Seat):
    @cached_property
    def plan(self) -> Plan:
        """Her draft in the team's plan. A drafted price or order follows the team to other customers."""
        base = self.base or self.position.standing
        if not self.desk.plan:
            return base
        draft = Plan(**self.desk.plan)
        draft = draft if "segment" in self.levers else amended(self.position, draft, base.segment)
        base = amended(self.position, base, draft.segment)
        return self.within_limits(replace(base, **{lever: getattr(draft, lever) for lever in self.levers}))

    def read_plan(self, posted: Mapping[str, str], *, draft: bool = False) -> Plan:
        """A colleague's price or order follows her to other customers too."""
        plan = super().read_plan(posted, draft=draft)
        if plan.segment == self.plan.segment or plan.segment not in range(len(self.play.scenario.segments)):
            return plan
        moved = amended(self.position, self.plan, int(plan.segment))
        return replace(moved, **{lever: getattr(plan, lever) for lever in self.levers})

    def check(self, plan: Plan) -> Plan:
        """She may propose what a colleague must find the money for. The mentor and a forecast see it cut to fit."""
        position = self.position
        return position.nearest_legal(check_levers(position.scenario, position.company, plan, position.offered))


def seat_of(table: Table, member: Member, language: str = "") -> TeamSeat:
    """Her own areas start from what stands, and not from a teammate's proposal. Nobody else's vote is in it."""
    player = Player.objects.get(play=table.play, enrolment=member.enrolment_id)
    player.enrolment, player.play = member.enrolment, table.play
    own, areas, cards = table.own_areas(member), table.areas_of(member), table.cards_of(member)
    others = team_plan(table.position, [each for each in table.motions if each.area not in own])
    base = own_plan(table.position, replace(others, choice=NO_CHOICE), table.motions_of(member))
    base = base if Area.MARKET in areas else amended(table.position, base, table.plan.segment)
    areas += [Area.DILEMMA, *[Area.CASH] * (Role.FINANCE in table.roles[member.seat])]
    infos = [*COMMON, *(info for role, info in INFO_OF.items() if role in cards or table.play.finished)]
    return TeamSeat(table.play, player, table.now, language, areas, infos, table.run_for(member), base)


def redraft(table: Table, member: Member, area: Area) -> None:
    """Move her levers of this area to her proposal or, if she has none, to the team's plan."""
    seat, plan = seat_of(table, member), table.plan_of(member)
    draft = amended(seat.position, seat.plan, plan.segment) if area is Area.MARKET else seat.plan
    plan = amended(seat.position, plan, draft.segment)
    save_draft(seat, replace(draft, **{lever: getattr(plan, lever) for lever in LEVERS[area]}))
