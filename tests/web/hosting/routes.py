from django.utils import timezone

from pathloom.web.game.api import Mode
from pathloom.web.hosting.api import Grading, start_game
from tests.web.hosting.hosts import graded, host, map_pricing, played
from tests.web.routing import STAFF, STUDENTS, TEACHER, Route, in_class


def closed(school):
    map_pricing(school.klass)
    game = graded(school.klass)
    played(school.student, game, 2)
    return [school.klass.pk, game.pk]


def running(school):
    game = host(school.klass, live=True, mode=Mode.RANKED, grading=Grading())
    start_game(game, now=timezone.now())
    played(school.student, game, 1)
    return [school.klass.pk, game.pk]


ROUTES = {
    "hosting:games": Route(STAFF, lambda school: closed(school)[:1]),
    "hosting:free_play": Route(TEACHER, in_class(), {"allowed": "yes"}),
    "hosting:choose": Route(TEACHER, in_class()),
    "hosting:new": Route(TEACHER, in_class(lambda school: ["software"])),
    "hosting:try_scenario": Route(TEACHER, in_class(lambda school: ["software"]), {}),
    "hosting:try_game": Route(STAFF, closed, {}),
    "hosting:edit": Route(TEACHER, closed),
    "hosting:delete": Route(TEACHER, closed),
    "hosting:game": Route(STAFF, running),
    "hosting:projector": Route(STAFF, running),
    "hosting:board": Route(STAFF, running, page=False),
    "hosting:projected_board": Route(STAFF, running, page=False),
    "hosting:control": Route(STAFF, running, {"step": "pause"}),
    "hosting:export": Route(STAFF, closed, page=False),
    "hosting:debrief": Route(STAFF, closed),
    "hosting:what_if": Route(STAFF, closed, page=False),
    "hosting:lesson": Route(STAFF, lambda school: [*closed(school), "pricing"]),
    "hosting:mark": Route(STAFF, lambda school: [*closed(school), school.student.pk]),
    "hosting:my_mark": Route(STUDENTS, closed),
}
