"""A team's turn as it stands: who is there, what each has proposed and knows, and the plan that results."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from hashlib import blake2s

from pathloom.engine.venture.knowledge import Signal
from pathloom.engine.venture.motions import Motion, own_plan, shortfall, team_plan
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.roles import (
    LEAD_OF,
    Role,
    as_seen,
    common_cards,
    open_areas,
    own_areas,
    roles_by_seat,
    unseen_from,
)
from pathloom.engine.venture.runs import Position, Run
from pathloom.engine.venture.scenario import Area
from pathloom.web.game.api import Play, run_of, served_of, why_held
from pathloom.web.teams.models import Member, Paper, Team

PRESENT_FOR = timedelta(seconds=45)  # after her page last asked for news


def is_present(seen: datetime | None, now: datetime) -> bool:
    return seen is not None and now - seen < PRESENT_FOR


@dataclass
class Table:
    team: Team
    play: Play
    members: list[Member]  # by seat
    now: datetime

    @property
    def number(self) -> int:
        return self.play.turns + 1

    @cached_property
    def run(self) -> Run:
        """With everybody's findings. A member's page shows `run_for` her."""
        return run_of(self.play)

    @cached_property
    def position(self) -> Position:
        """With no private finding: for the rules, which need none."""
        return self.run.position(served_of(self.play), [Signal.SALES])

    @cached_property
    def papers(self) -> list[Paper]:
        return list(Paper.objects.filter(member__in=self.members, number=self.number))

    @cached_property
    def motions(self) -> list[Motion]:
        seats = {member.pk: member.seat for member in self.members}
        return [Motion(seats[each.member_id], Area(each.area), **each.tabled) for each in self.papers if each.tabled]

    @cached_property
    def plan(self) -> Plan:
        return team_plan(self.position, self.motions)

    @property
    def shortfall(self) -> float:
        return shortfall(self.position, self.plan)

    @cached_property
    def shares(self) -> list[tuple[Role, int]]:
        return [(Role(card), number) for card, number in self.team.shares.values_list("card", "number")]

    @property
    def shared(self) -> set[Role]:
        shown = {card for card, number in self.shares if number == self.number}
        return shown | common_cards(self.play.scenario, self.number)

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if is_present(member.seen, self.now)]

    @cached_property
    def roles(self) -> dict[int, list[Role]]:
        """By seat."""
        return roles_by_seat([member.seat for member in self.members])

    def holder(self, role: Role) -> Member:
        return next(member for member in self.members if role in self.roles[member.seat])

    def cards_of(self, member: Member) -> set[Role]:
        """Those that she may read in this turn."""
        return {*self.roles[member.seat], *self.shared}

    def unseen_by(self, member: Member) -> dict[Signal, int]:
        return unseen_from(self.roles[member.seat], self.shares)

    def run_for(self, member: Member) -> Run:
        return as_seen(self.run, self.unseen_by(member))

    def own_areas(self, member: Member) -> list[Area]:
        return own_areas(self.play.scenario, self.number, self.roles[member.seat])

    def allowed_areas(self, member: Member) -> list[Area]:
        """Any that is open, except that borrowing and raising need the offers."""
        areas = open_areas(self.play.scenario, self.number)
        return [area for area in areas if LEAD_OF[area] is not Role.FINANCE or Role.FINANCE in self.cards_of(member)]

    def areas_of(self, member: Member) -> list[Area]:
        """Those on her screen."""
        hers = {*self.own_areas(member), *member.countering, *(each.area for each in self.motions_of(member))}
        return [area for area in self.allowed_areas(member) if area in hers]

    def motions_of(self, member: Member) -> list[Motion]:
        return [each for each in self.motions if each.seat == member.seat]

    def plan_of(self, member: Member) -> Plan:
        """The team's, if she had her way."""
        return own_plan(self.position, self.plan, self.motions_of(member))

    def must_vote(self, member: Member) -> bool:
        return bool(self.position.offered) and all(each.area is not Area.DILEMMA for each in self.motions_of(member))

    def is_ready(self, member: Member) -> bool:
        """For the plan as it is now."""
        return member.agreed == vars(self.plan)


def stamp_of(team: Team, members: Iterable[Member], now: datetime) -> str:
    """Changes whenever its members' pages must, or its turn may have become due."""
    seats = [(member.seat, is_present(member.seen, now)) for member in members]
    held = team.play and why_held(team.play, now)
    facts = (team.pk, team.revision, seats, team.deadline and team.deadline <= now, held)
    return blake2s(repr(facts).encode(), digest_size=8).hexdigest()


def read_table(team_id: int, now: datetime) -> Table:
    """Of a team that has begun. Its revision is read first, so all the rest is at least as new."""
    team = Team.objects.select_related("play__klass", "play__game").get(pk=team_id, play__isnull=False)
    assert team.play
    members = list(team.members.enrolled().select_related("enrolment__user"))
    for member in members:
        member.team, member.enrolment.klass = team, team.play.klass
    return Table(team, team.play, members, now)
