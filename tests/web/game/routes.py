from django.utils import timezone

from pathloom.web.game.api import allow_free_play
from tests.web.game.playing import begin, play_turns, set_game
from tests.web.routing import STAFF, STUDENT, STUDENTS, Route, in_class


def free(school):
    allow_free_play(school.klass, True)
    return []


def run(turns):
    def arguments(school):
        free(school)
        return [play_turns(begin(school.student, timezone.now()), timezone.now(), turns).pk]

    return arguments


ROUTES = {
    "game:home": Route(STUDENTS, in_class(lambda school: run(1)(school)[:0])),
    "game:briefing": Route(STUDENTS, in_class(lambda school: [*free(school), "software"])),
    "game:enter": Route(STUDENTS, in_class(lambda school: [set_game(school.klass, timezone.now()).pk])),
    "game:play": Route(STUDENT, in_class(run(5))),
    "game:act": Route(STUDENT, in_class(run(0)), post={"turn": 1, "do": "draft"}),
    "game:state": Route(STUDENT, in_class(run(0)), page=False),
    "game:report": Route(STUDENT, in_class(lambda school: [*run(3)(school), 2])),
    "game:give_up": Route(STUDENT, in_class(run(0)), post={}),
    "game:debrief": Route(STAFF | STUDENT, in_class(run(99))),
    "game:what_if": Route(STAFF | STUDENT, in_class(run(99))),
    "game:replay": Route(STUDENT, in_class(run(99)), post={}),
}
