from django.utils import timezone

from pathloom.web.lms.api import Context, Identity, Platform
from pathloom.web.lms.registering import invite
from tests.web.lms.platform import give_tool_a_key
from tests.web.routing import ADMIN, ANYBODY, NOBODY, TEACHER, Route


def linked(school):
    platform = Platform.objects.create(name="Campus", issuer="https://lms.example.edu", client_id="1")
    fields = {"deployment": "1", "key": "7", "title": "Enterprise 101", "linked": timezone.now()}
    return Context.objects.create(platform=platform, klass=school.klass, **fields)


def invited(school):
    linked(school)
    return [invite(school.admin, now=timezone.now()).key]


def keyed(school):
    give_tool_a_key()
    return []


def launched(school):
    return [Identity.objects.create(issuer="https://lms.example.edu", subject="7", user=school.classmate.user).pk]


ROUTES = {
    "lms:disconnect": Route(ADMIN, launched, post={}),
    "lms:platforms": Route(ADMIN, lambda school: invited(school)[:0]),
    "lms:new_platform": Route(ADMIN, keyed),
    "lms:platform": Route(ADMIN, lambda school: [*keyed(school), linked(school).platform_id]),
    "lms:register": Route(ANYBODY, invited),
    "lms:keys": Route(ANYBODY, keyed, page=False),
    "lms:login": Route(ANYBODY),
    "lms:launch": Route(ANYBODY, page=False),  # the same page as the login's
    "lms:arrive": Route(NOBODY, lambda school: ["00000000-0000-4000-8000-000000000000"]),  # but by a launch
    "lms:new_tab": Route(NOBODY, post={}),  # but from a frame
    "lms:courses": Route(TEACHER, lambda school: [linked(school).klass_id]),
}
