from datetime import timedelta

from django.utils import timezone

from pathloom.web.alerts.api import Band, Deed, record_action
from tests.web.routing import ADVISER, STAFF, Route, in_class


def helped(school):
    then = timezone.now() - timedelta(days=5)
    fields = {"band": Band.HIGH, "by": school.teacher.user, "note": "Was ill", "follow_up": then.date()}
    record_action(school.student.user, school.klass, Deed.MEETING, now=then, **fields)
    return school.student


ROUTES = {
    "alerts:class": Route(STAFF, in_class()),
    "alerts:student": Route(STAFF, in_class(lambda school: [helped(school).pk])),
    "alerts:advisees": Route(ADVISER),
    "alerts:advisee": Route(ADVISER, lambda school: [helped(school).user_id]),
}
