from django.utils import timezone

from pathloom.web.partners.api import (
    company_of,
    invite_colleague,
    refuse_company,
    set_registration,
)
from tests.web.partners.making import news_of
from tests.web.routing import ADMIN, ANY_STUDENT, ANY_TEACHER, OUTSIDERS, PARTNER, PARTNERS, REGISTRY, Route

POSTERS = PARTNERS | ANY_TEACHER | REGISTRY
PORTAL = POSTERS | ANY_STUDENT
MANAGERS = PARTNER | REGISTRY
ANONYMOUS = frozenset({"anonymous"})


def waiting(school):
    return [news_of(school.partner).pk]


def published(school):
    return [news_of(school.partner, approver=school.staff).pk]


def own(school):
    return [school.company.pk]


def open_door(school):
    set_registration(True, by=school.admin, now=timezone.now())
    return []


def token(school):
    return [invite_colleague(school.company, "new@example.com", by=school.partner, now=timezone.now()).split("/")[-2]]


def invited(school):
    token(school)
    return [school.company.pk, school.company.invitations.get().pk]


def refused(school):
    company = company_of(school.pending_partner)
    refuse_company(company, "Who are you?", by=school.staff, now=timezone.now())
    return [company.pk]


ROUTES = {
    "partners:home": Route(PORTAL),
    "partners:register": Route(ANONYMOUS, open_door),
    "partners:door": Route(ADMIN, open_door),
    "partners:join": Route(ANONYMOUS, token),
    "partners:standing": Route(OUTSIDERS),
    "partners:companies": Route(PORTAL),
    "partners:add_company": Route(REGISTRY),
    "partners:company": Route(PORTAL, own),
    "partners:edit_company": Route(MANAGERS, own),
    "partners:suspend": Route(REGISTRY, own),
    "partners:reinstate": Route(REGISTRY, lambda school: [company_of(school.suspended_partner).pk], post={}),
    "partners:delete_company": Route(REGISTRY, refused, post={}),
    "partners:invite": Route(MANAGERS, own),
    "partners:revoke": Route(MANAGERS, invited, post={}),
    "partners:change_member": Route(MANAGERS, lambda school: [*own(school), school.partner.pk], {"change": "owner"}),
    "partners:all_news": Route(PORTAL, lambda school: published(school)[:0]),
    "partners:write_news": Route(POSTERS),
    "partners:news": Route(PORTAL, published),
    "partners:edit_news": Route(PARTNER, published),
    "partners:queue": Route(REGISTRY, lambda school: waiting(school)[:0]),
    "partners:review_company": Route(REGISTRY, lambda school: [company_of(school.pending_partner).pk]),
    "partners:suggest_skills": Route(POSTERS, post={"text": "Pricing"}, page=False),
    "partners:submit_post": Route(PARTNER, waiting, post={}),
    "partners:withdraw_post": Route(PARTNER, published, post={}),
    "partners:discard_post": Route(PARTNER, waiting, post={}),
    "partners:review_post": Route(REGISTRY, waiting),
    "partners:take_down": Route(REGISTRY, published),
}
