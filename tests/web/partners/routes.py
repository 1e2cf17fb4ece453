from tests.web.partners.making import news_of
from tests.web.routing import ANY_STUDENT, ANY_TEACHER, PARTNER, PARTNERS, REGISTRY, Route

POSTERS = PARTNERS | ANY_TEACHER | REGISTRY
PORTAL = POSTERS | ANY_STUDENT


def waiting(school):
    return [news_of(school.partner).pk]


def published(school):
    return [news_of(school.partner, approver=school.staff).pk]


ROUTES = {
    "partners:home": Route(PORTAL),
    "partners:company": Route(PORTAL, lambda school: [school.company.pk]),
    "partners:queue": Route(REGISTRY),
    "partners:suggest_skills": Route(POSTERS, post={"text": "Pricing"}, page=False),
    "partners:submit_post": Route(PARTNER, waiting, post={}),
    "partners:withdraw_post": Route(PARTNER, published, post={}),
    "partners:review_post": Route(REGISTRY, waiting),
    "partners:take_down": Route(REGISTRY, published),
}
