from django.utils import timezone

from pathloom.web.teams.api import enter_team, say
from tests.web.routing import STAFF, STUDENT, STUDENTS, Route, in_class
from tests.web.teams.teaming import seated, skip_to, team_game


def playing(school):
    """The ids of a game, the student's team, and her message."""
    now = timezone.now()
    game = team_game(school.klass, now)
    members = seated(game, now, 2)
    member = enter_team(game, school.student, now=now)
    skip_to(members, 2, now)
    say(member, "Shall we ask the clinics first?", now=now)
    return [game.pk, member.team_id, member.team.messages.get().pk]


game = in_class(lambda school: playing(school)[:1])

ROUTES = {
    "teams:enter": Route(STUDENTS, in_class(lambda school: [team_game(school.klass, timezone.now()).pk])),
    "teams:table": Route(STUDENTS, game),
    "teams:report": Route(STUDENTS, in_class(lambda school: [playing(school)[0], 1])),
    "teams:act": Route(STUDENT, game, post={"do": "draft", "turn": 2}),
    "teams:room": Route(STUDENT, game, post={}),
    "teams:manage": Route(STAFF, game),
    "teams:disband": Route(STAFF, game, post={}),
    "teams:move": Route(STAFF, in_class(lambda school: [playing(school)[0], school.student.pk])),
    "teams:team": Route(STAFF, in_class(lambda school: playing(school)[:2])),
    "teams:remove_message": Route(STAFF, in_class(playing), post={}),
}
