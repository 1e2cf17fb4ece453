from django.utils import timezone

from pathloom.web.teams.api import enter_team, say
from tests.web.routing import STAFF, Route, in_class
from tests.web.teams.teaming import seated, team_game


def playing(school):
    """The ids of a game, the student's team, and her message."""
    now = timezone.now()
    game = team_game(school.klass, now)
    seated(game, now, 2)
    member = enter_team(game, school.student, now=now)
    say(member, "Shall we ask the clinics first?", now=now)
    return [game.pk, member.team_id, member.team.messages.get().pk]


game = in_class(lambda school: playing(school)[:1])

ROUTES = {
    "teams:manage": Route(STAFF, game),
    "teams:disband": Route(STAFF, game, post={}),
    "teams:move": Route(STAFF, in_class(lambda school: [playing(school)[0], school.student.pk])),
    "teams:team": Route(STAFF, in_class(lambda school: playing(school)[:2])),
    "teams:remove_message": Route(STAFF, in_class(playing), post={}),
}
