from tests.web.projects.making import published_project
from tests.web.routing import ANY_STUDENT, ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, Route

UNIVERSITY = ANY_STUDENT | ANY_TEACHER | REGISTRY


def project(school):
    return [published_project(school.partner).pk]


ROUTES = {
    "projects:list": Route(UNIVERSITY | PARTNERS),
    "projects:page": Route(UNIVERSITY | PARTNER, project),
    "projects:new": Route(ANY_TEACHER | REGISTRY | PARTNERS),
    "projects:edit": Route(PARTNER, project),
    "projects:change": Route(PARTNER, project, post={"close": ""}),
}
