from django.utils import timezone

from pathloom.web.demand.api import set_course_open, suggest, take_census
from tests.web.projects.making import published_project
from tests.web.routing import ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, TEACHER, Route

READERS = ANY_TEACHER | REGISTRY | PARTNERS


def opened(school):
    published_project(school.partner)
    set_course_open(school.course, True, by=school.teacher.user, now=timezone.now())
    return [school.course.pk]


def sent(school):
    opened(school)
    case = suggest(
        school.course, ["margin"], "We sell bikes.", title="Our price", by=school.partner, now=timezone.now()
    )
    return [case.pk]


def counted(school):
    sent(school)
    take_census(now=timezone.now())
    return []


ROUTES = {
    "demand:skills": Route(READERS, counted),
    "demand:course": Route(READERS, opened),
    "demand:suggest": Route(PARTNERS, opened),
    "demand:suggestion": Route(PARTNER | TEACHER, sent),
}
