from tests.web.placements.making import assessing, completed, handed_in, placed, working
from tests.web.routing import ANY_STUDENT, ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, STUDENT, STUDENTS, TEACHER, Route

OVERSEERS = TEACHER | REGISTRY
PARTIES = OVERSEERS | PARTNER | STUDENTS


def at(stage):
    return lambda school: [stage(school).pk]


def her_place(stage):
    def arguments(school):
        placement = stage(school)
        return [placement.pk, placement.team[0].pk]

    return arguments


def milestone(school):
    work = handed_in(school, working(school))
    return [work.milestone.placement_id, work.milestone_id]


def file(school):
    work = handed_in(school, working(school))
    return [work.milestone.placement_id, work.pk]


ROUTES = {
    "placements:list": Route(ANY_STUDENT | ANY_TEACHER | REGISTRY | PARTNERS, lambda school: at(placed)(school)[:0]),
    "placements:page": Route(PARTIES, at(placed)),
    "placements:act": Route(OVERSEERS | PARTNER, at(placed), {"action": "finish"}),
    "placements:supervise": Route(ANY_TEACHER | REGISTRY, lambda school: [placed(school, supervised=False).pk], {}),
    "placements:agreement": Route(PARTIES, at(placed)),
    "placements:amend": Route(PARTIES, at(placed)),
    "placements:plan": Route(OVERSEERS | PARTNER, at(placed)),
    "placements:milestone": Route(PARTIES, milestone),
    "placements:file": Route(PARTIES, file, page=False),
    "placements:discussion": Route(PARTIES, at(placed)),
    "placements:private": Route(PARTIES - PARTNER, at(placed)),
    "placements:feedback": Route(PARTIES, at(completed)),
    "placements:give_feedback": Route(OVERSEERS | PARTNER | STUDENT, her_place(assessing)),
    "placements:leave": Route(OVERSEERS | STUDENT, her_place(placed)),
    "placements:cancel": Route(OVERSEERS | PARTNER, at(placed)),
}
