from django.utils import timezone

from pathloom.web.privacy.erasing import ask_for_erasure
from tests.web.routing import ADMIN, OUTSIDERS, SIGNED_IN, Route


def asking(school):
    ask_for_erasure(school.student.user, now=timezone.now())
    return [school.student.user_id]


ROUTES = {
    "privacy:mine": Route(SIGNED_IN | OUTSIDERS),
    "privacy:office": Route(ADMIN, lambda school: asking(school) and []),
    "privacy:person": Route(ADMIN, asking),
    "privacy:retention": Route(ADMIN),
    "privacy:inventory": Route(ADMIN),
}
