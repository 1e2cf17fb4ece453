"""Who may use each route. Every app lists its own in tests/web/APP/routes.py, as ROUTES."""

from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from django.urls import reverse

# The names of a School's people.
TEACHER = frozenset({"teacher"})
STAFF = TEACHER | {"assistant"}
STUDENT = frozenset({"student"})  # for what is hers alone
STUDENTS = STUDENT | {"classmate"}
MEMBERS = STAFF | STUDENTS
ANY_TEACHER = TEACHER | {"other_teacher"}
ADMIN = frozenset({"admin"})
REGISTRY = frozenset({"staff"})  # the institution's staff, where STAFF are a class's
ADVISER = frozenset({"adviser"})  # of "student" alone
ADVISING = REGISTRY | ADVISER
SIGNED_IN = MEMBERS | ANY_TEACHER | ADMIN | ADVISING | {"dropped", "other_student"}
PARTNER = frozenset({"partner"})  # the owner of the school's `company`
PARTNERS = PARTNER | {"rival_partner"}  # of approved companies
OUTSIDERS = PARTNERS | {"pending_partner", "suspended_partner"}  # signed in too, but none of SIGNED_IN
ANY_STUDENT = STUDENTS | {"assistant", "dropped", "other_student"}  # whoever has no office
ANYBODY = SIGNED_IN | OUTSIDERS | {"anonymous"}
NOBODY = frozenset()


@dataclass(frozen=True)
class Route:
    allowed: frozenset
    arguments: Callable = lambda school: []  # makes what the route needs, and returns its arguments in order
    post: dict | Callable | None = None  # what to post, for a route that takes no GET
    page: bool = field(default=True, kw_only=True)  # False for a download, an image or JSON
    token: bool = field(default=False, kw_only=True)  # it takes an API token and JSON, and no session

    def url(self, name, school):
        return reverse(name, args=self.arguments(school))


def in_class(more=lambda school: []):
    return lambda school: [school.klass.pk, *more(school)]


def known_routes():
    files = sorted(Path(__file__).parent.glob("*/routes.py"))
    return {
        name: route
        for file in files
        for name, route in import_module(f"tests.web.{file.parent.name}.routes").ROUTES.items()
    }
