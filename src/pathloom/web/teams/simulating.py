"""A team played by bots, through the same steps as students take."""

from collections.abc import Callable, Mapping
from datetime import datetime

from pathloom.engine.venture.plans import LEVERS, Plan
from pathloom.engine.venture.runs import Position
from pathloom.web.game.api import Play, served_of
from pathloom.web.teams.committing import CALL, call_turn, settle
from pathloom.web.teams.forming import enter_team
from pathloom.web.teams.models import Team
from pathloom.web.teams.proposing import propose
from pathloom.web.teams.table import read_table


def play_team_turn(team: Team, bots: Mapping[int, Callable[[Position], Plan]], *, now: datetime) -> Play:
    """Each member with a bot, by enrolment id, votes and proposes in her areas on what she knows. The rest are away.

    At least one must have a bot. The turn is played at `now`.
    """
    began = now - CALL
    seated = team.members.enrolled().filter(enrolment__in=bots).select_related("enrolment")
    members = [enter_team(team.game, each.enrolment, now=began) for each in seated]
    table = read_table(team.pk, began)
    for member in members:
        position = table.run_for(member).position(served_of(table.play))
        plan = bots[member.enrolment_id](position)
        levers = [lever for area in table.own_areas(member) for lever in LEVERS[area]]
        values = {lever: getattr(plan, lever) for lever in levers + ["choice"] * bool(position.offered)}
        propose(member, table.number, values, segment=plan.segment, now=began)
    call_turn(members[0], table.number, now=began)
    return settle(team.pk, now=now).play
