"""Teams for tests, made through the site's own functions."""

from datetime import timedelta

from pathloom.engine.venture.plans import idle_plan
from pathloom.web.game.api import Mode
from pathloom.web.learning.api import LogRow
from pathloom.web.teams.api import enter_team, move_student, play_team_turn
from tests.web.game.playing import set_game
from tests.web.school import enrol

NAMES = ["ada", "ben", "cleo", "dev", "eva"]


def team_game(klass, now, **fields):
    return set_game(klass, now, **{"in_teams": True, "mode": Mode.FIXED} | fields)


def seated(game, now, size=3, names=NAMES):
    """The members of one new team, by seat. All have opened the game once, and none is present."""
    students, number = [enrol(game.klass, name) for name in names[:size]], None
    for student in students:
        number = move_student(game, student, number, now=now).number
    return [enter_team(game, student, now=now) for student in students]


def thrifty(position):
    return position.nearest_legal(idle_plan(position.company))


def skip_to(members, number, now):
    """Turns played a while ago, by the first member alone."""
    team = members[0].team
    for _turn in range(team.play.turns + 1, number):
        play_team_turn(team, {members[0].enrolment_id: thrifty}, now=now - timedelta(minutes=5))
    team.play.refresh_from_db()


def logged(member, number):
    return list(LogRow.objects.filter(enrolment=member.enrolment, variant__turn=number))
