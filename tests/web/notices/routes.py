from django.utils import timezone

from pathloom.web.notices.api import notify
from tests.web.routing import ADMIN, OUTSIDERS, SIGNED_IN, Route


def with_notice(school):
    notify([school.admin, school.student.user], lambda: "Something happened.", "/", now=timezone.now())
    return []


ROUTES = {
    "notices:inbox": Route(SIGNED_IN | OUTSIDERS, with_notice),
    "notices:outbox": Route(ADMIN),
}
