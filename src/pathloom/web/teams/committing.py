"""When a team's turn is played, and what each member is judged on.

It is played when all who are present, and at least two, are ready for the same plan, or when a call's time is up.
"""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.engine.venture.knowledge import Signal
from pathloom.engine.venture.motions import Motion, judged_plan
from pathloom.engine.venture.plans import Plan
from pathloom.engine.venture.roles import LEAD_OF, Role, as_seen
from pathloom.engine.venture.scenario import Area
from pathloom.errors import InputError
from pathloom.web.classes.api import Factor, students_without
from pathloom.web.game.api import AlreadyCommitted, Player, Proposal, commit_turn, why_held
from pathloom.web.teams.models import Member, Team
from pathloom.web.teams.proposing import acting
from pathloom.web.teams.table import Table, read_table

CALL = timedelta(seconds=45)
MORE_TIME = timedelta(seconds=90)


class _Changed(Exception):
    """Somebody proposed something while the turn was being worked out."""


def set_ready(member: Member, number: int, *, now: datetime, ready: bool = True) -> None:
    """With nobody else present, this calls the turn. Taking it back ends her call."""
    with acting(member, number, now) as (table, me):
        if ready:
            _require_vote(table, me)
            if table.shortfall:
                raise InputError(_("The plan costs more than you have. Propose a cut first."))
        Member.objects.filter(pk=me.pk).update(agreed=vars(table.plan) if ready else None)
        if ready and table.present == [me]:
            _call(table, me)
        elif not ready:
            Team.objects.filter(pk=me.team_id, caller=me.enrolment_id).update(deadline=None, caller=None)


def call_turn(member: Member, number: int, *, now: datetime) -> None:
    with acting(member, number, now) as (table, me):
        _require_vote(table, me)
        _call(table, me)


def ask_for_time(member: Member, number: int, *, now: datetime) -> None:
    with acting(member, number, now) as (table, me):
        if table.team.deadline:
            if not Member.objects.filter(pk=me.pk, delayed=False).update(delayed=True):
                raise InputError(_("You can ask for more time once in a turn."))
            Team.objects.filter(pk=me.team_id).update(deadline=max(table.team.deadline, now) + MORE_TIME)


def settle(team_id: int, *, now: datetime) -> Table:
    """Play the turn if it is due, and give the table as it then stands. Any number of requests may do so at once."""
    while True:
        table = read_table(team_id, now)
        if table.play.finished or table.play.klass.archived or not table.members:
            return table
        if why_held(table.play, now):
            if table.team.deadline:  # or the turn would be played in the moment that the pause ended
                Team.objects.filter(pk=team_id).update(deadline=None, caller=None, revision=F("revision") + 1)
                continue
            return table
        if not _is_due(table):
            return table
        with suppress(AlreadyCommitted, _Changed):
            _commit(table)


def _require_vote(table: Table, me: Member) -> None:
    if table.must_vote(me):
        raise InputError(_("Vote on the dilemma first."))


def _call(table: Table, me: Member) -> None:
    Team.objects.filter(pk=me.team_id, deadline=None).update(deadline=table.now + CALL, caller=me.enrolment_id)


def _is_due(table: Table) -> bool:
    if table.team.deadline and table.team.deadline <= table.now:
        return True
    present = table.present
    return len(present) >= min(2, len(table.members)) and all(each.agreed and table.is_ready(each) for each in present)


def _commit(table: Table) -> None:
    plan, team = table.position.nearest_legal(table.plan), table.team

    def close_turn() -> None:
        Team.objects.filter(pk=team.pk).update(deadline=None, caller=None, revision=F("revision") + 1)
        latest = Table(team, table.play, list(team.members.enrolled()), table.now)
        if latest.members != table.members or latest.motions != table.motions:
            raise _Changed
        team.members.update(agreed=None, countering=[], delayed=False)

    players = {player.enrolment_id: player for player in table.play.players.all()}
    found = (_proposal(table, each, players.get(each.enrolment_id), plan) for each in table.members)
    proposals = [each for each in found if each]
    barred = students_without(table.play.klass, Factor.GAME)
    students = [member.enrolment for member in table.members if member.enrolment_id not in barred]
    commit_turn(table.play, table.number, plan, proposals, now=table.now, team=students, along=close_turn)


def _proposal(table: Table, member: Member, player: Player | None, plan: Plan) -> Proposal | None:
    """Her own values in the team's plan, on what she had been shown when she last proposed."""
    papers = {Area(each.area): each.own for each in table.papers if each.member_id == member.pk and each.own}
    if not papers or player is None:
        return None
    agreed = {area for area, own in papers.items() if own.get("agreed")}
    seconded = agreed - set(table.own_areas(member))
    if seconded != set(papers):  # or backing all that a good teammate proposes would outweigh her own work
        papers = {area: own for area, own in papers.items() if area not in seconded}
    hers = [Motion(member.seat, area, own["values"], own["segment"]) for area, own in papers.items()]
    areas = list(papers)
    if money := {area for area in areas if LEAD_OF.get(area) is Role.FINANCE}:  # she had the books, and the means
        areas.append(Area.CASH)
        agreed |= {Area.CASH} if money <= agreed else set()
    unseen = {signal: max(own["unseen"].get(signal, table.number) for own in papers.values()) for signal in Signal}
    player.enrolment = member.enrolment
    mine = judged_plan(table.position, plan, hers)
    return Proposal(player, mine, areas, seen=as_seen(table.run, unseen), agreed=agreed)
