"""Single sign-on is off here, so nobody gets in. The tests beside this file and the browser's turn it on."""

from django.utils import timezone

from pathloom.web.sso.api import Identity
from tests.web.routing import ADMIN, NOBODY, Route


def connected(school):
    fields = {"issuer": "https://login.example.edu", "subject": "7", "connected": timezone.now()}
    return [Identity.objects.create(user=school.classmate.user, **fields).pk]


ROUTES = {f"sso:{name}": Route(NOBODY) for name in ("start", "back", "welcome", "connection")}
ROUTES["sso:disconnect"] = Route(ADMIN, connected, post={})
