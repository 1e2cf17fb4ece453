from pathloom.web.profiles.api import set_interests, set_ratings
from tests.web.registry.routes import record
from tests.web.routing import ADVISING, SIGNED_IN, STUDENT, TEACHER, Route


def filled(school):
    record(school)
    set_interests(school.student.user, (0.1, 0.4, 0.4, 0.6, 1, 0.4))
    set_ratings(school.student.user, {"2.A.1.c": 0.8})
    return []


ROUTES = {
    "profiles:start": Route(SIGNED_IN, page=False),
    "profiles:profile": Route(SIGNED_IN, filled),
    "profiles:edit": Route(SIGNED_IN),
    "profiles:sharing": Route(SIGNED_IN),
    "profiles:correction": Route(STUDENT, filled),
    "profiles:student": Route(ADVISING | TEACHER, lambda school: [*filled(school), school.student.user_id]),
    "profiles:skills": Route(TEACHER, lambda school: [school.course.pk]),
}
