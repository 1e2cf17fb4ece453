from django.utils import timezone

from pathloom.web.partners.posts import REFUSED
from tests.web.routing import ADMIN, REGISTRY, Route


def with_entry(school):
    REFUSED.record("Open day", by=school.staff, now=timezone.now(), person=school.partner, reason="It has no date.")
    return []


ROUTES = {"audit:log": Route(ADMIN | REGISTRY, with_entry)}
