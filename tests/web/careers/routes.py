from django.utils import timezone

from pathloom.web.careers.api import set_goal
from tests.web.routing import REGISTRY, SIGNED_IN, Route


def with_goal(school):
    """The walk in a browser goes as the teacher."""
    for each in (school.student, school.teacher):
        set_goal(each.user, "founder", now=timezone.now())
    return []


ROUTES = {
    "careers:explore": Route(SIGNED_IN),
    "careers:interests": Route(SIGNED_IN),
    "careers:occupation": Route(SIGNED_IN, lambda school: ["founder"]),
    "careers:feedback": Route(SIGNED_IN, post={"kind": "career", "key": "founder", "useful": "yes"}),
    "careers:goal": Route(SIGNED_IN, with_goal),
    "careers:plan": Route(SIGNED_IN, with_goal),
    "careers:interview": Route(SIGNED_IN, with_goal),
    "careers:record": Route(SIGNED_IN),
    "careers:releases": Route(REGISTRY),
}
