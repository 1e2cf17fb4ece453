"""What a member puts before her team: proposals, a vote and cards."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.engine.venture.motions import Motion, Values, amended, for_segment
from pathloom.engine.venture.plans import AREA_OF, LEVERS, NO_CHOICE, check_levers
from pathloom.engine.venture.roles import LEAD_OF, Role
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import area_name
from pathloom.errors import InputError
from pathloom.web.game.api import require_turn
from pathloom.web.teams.models import Member, Message, Paper, Share, Team
from pathloom.web.teams.table import Table, read_table


@contextmanager
def acting(member: Member, number: int, now: datetime) -> Iterator[tuple[Table, Member]]:
    """The table under its team's lock, and her place at it. Raises InputError unless this turn may be played."""
    with transaction.atomic():
        Team.objects.filter(pk=member.team_id).update(revision=F("revision") + 1)
        if not Member.objects.filter(pk=member.pk).enrolled().exclude(team__play=None).update(seen=now):
            raise InputError(_("You are no longer in this team."))
        table = read_table(member.team_id, now)
        require_turn(table.play, number, now)
        yield table, next(each for each in table.members if each == member)


def propose(
    member: Member, number: int, values: Mapping[str, float], *, now: datetime, segment: int | None = None
) -> None:
    """Put these levers' areas on the table. `segment` is the one that she was looking at, if not her own plan's."""
    with acting(member, number, now) as (table, me):
        areas = list(dict.fromkeys(AREA_OF[lever] for lever in values))
        for area in areas:
            if area is not Area.DILEMMA:
                _require_allowed(table, me, area)
        position, plan = table.position, table.plan_of(me)
        meant = values.get("segment", plan.segment if segment is None else segment)
        plan = amended(position, plan, int(meant)) if meant in range(len(position.scenario.segments)) else plan
        plan = replace(plan, **{"segment": meant, "choice": NO_CHOICE, **values})
        plan = check_levers(position.scenario, position.company, plan, position.offered if "choice" in values else [])
        for area in areas:
            _table(table, me, area, {lever: getattr(plan, lever) for lever in LEVERS[area]}, plan.segment)


def back(member: Member, number: int, area: Area, seat: int, *, now: datetime) -> None:
    """Make a teammate's proposal hers too. She is still judged on her own, if she made one."""
    with acting(member, number, now) as (table, me):
        theirs = next((each for each in table.motions if (each.seat, each.area) == (seat, area)), None)
        if theirs is None or area not in table.allowed_areas(me):
            raise InputError(_("That proposal is no longer on the table."))
        _table(table, me, area, theirs.values, theirs.segment)


def take_up(member: Member, number: int, area: Area, *, now: datetime) -> None:
    """Put a teammate's area on her screen."""
    with acting(member, number, now) as (table, me):
        _require_allowed(table, me, area)
        Member.objects.filter(pk=me.pk).update(countering=sorted({*me.countering, area}))


def withdraw(member: Member, number: int, area: Area, *, now: datetime) -> None:
    """Leave a teammate's area to her again. What she had proposed there is no evidence."""
    with acting(member, number, now) as (table, me):
        if area is Area.DILEMMA or area in table.own_areas(me):
            raise InputError(_("This one is yours. You can change your proposal, but not take it back."))
        Paper.objects.filter(member=me, number=number, area=area).delete()
        Member.objects.filter(pk=me.pk).update(countering=[each for each in me.countering if each != area])


def share_card(member: Member, number: int, card: Role, *, now: datetime) -> None:
    """Her own, or that of somebody who is away."""
    with acting(member, number, now) as (table, me):
        holder = table.holder(card)
        if holder != me and holder in table.present and card not in table.shared:
            raise InputError(_("%s is here. Ask for the card in the chat.") % holder.enrolment.user.name)
        if Share.objects.get_or_create(team=table.team, number=number, card=card)[1]:
            Message.objects.create(team=table.team, enrolment=me.enrolment, number=number, card=card, sent=now)


def _require_allowed(table: Table, me: Member, area: Area) -> None:
    if area not in table.allowed_areas(me):
        raise InputError(_("You cannot propose on “%s” in this turn.") % area_name(area))


def _table(table: Table, me: Member, area: Area, values: Values, segment: int) -> None:
    """Her own work is her first vote, cast blind, and her last proposal that repeats no teammate's.

    Without any, she is judged on what she agrees to.
    """

    def repeats(other: Motion) -> bool:
        return other.area is area and for_segment(table.position, other.values, other.segment, segment) == values

    earlier = next((each for each in table.papers if (each.member_id, each.area) == (me.pk, area)), None)
    paper = earlier or Paper(member=me, number=table.number, area=area)
    worked = paper.own if paper.own and not paper.own.get("agreed") else {}
    if area is Area.DILEMMA:
        firm, original = False, earlier is None
    else:
        lead = table.holder(LEAD_OF[area])
        firm = lead == me or lead not in table.present
        original = not any(map(repeats, table.motions)) or worked.get("values") == values
    if original or not worked:
        paper.own = {"values": values, "segment": segment, "unseen": table.unseen_by(me), "agreed": not original}
    paper.tabled, paper.place = {"values": values, "segment": segment, "firm": firm}, table.team.revision
    paper.save()
