from tests.web.applications.making import an_offer, applied, carded
from tests.web.projects.making import MARKETING, published_project
from tests.web.routing import ANY_STUDENT, ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, STUDENT, Route


def project(school):
    carded(school.student, {MARKETING: 0.55}, findable=True, headline="Keen on bikes")
    return [published_project(school.partner).pk]


def team_link(school):
    return [applied(published_project(school.partner), school.other_student, send=False).link]


ROUTES = {
    "applications:list": Route(ANY_STUDENT | ANY_TEACHER | REGISTRY | PARTNERS),
    "applications:card": Route(ANY_STUDENT),
    "applications:apply": Route(ANY_STUDENT, project),
    "applications:join": Route(ANY_STUDENT, team_link),
    "applications:page": Route(STUDENT, lambda school: [an_offer(school).pk]),
    "applications:received": Route(PARTNER, lambda school: [an_offer(school).pk]),
    "applications:applicants": Route(PARTNER, lambda school: [an_offer(school).project_id]),
    "applications:students": Route(PARTNER, project),
    "applications:supervisor": Route(PARTNER, project),
}
