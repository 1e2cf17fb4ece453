from datetime import timedelta

from django.urls import reverse
from django.utils import timezone

from pathloom.web.alerts.api import Band, Deed, record_action, risk_of
from pathloom.web.assessments.api import mark_work, submit_work
from tests.web.assessments.setups import set_work
from tests.web.insights.pages import words
from tests.web.school import client_of

DAY = timedelta(days=1)


def ago(days):
    return timezone.now() - days * DAY


def signs(student):
    return {sign.kind: sign.points for sign in risk_of(student.klass, student, timezone.now()).signs}


def work_due(school, title, days_ago):
    return set_work(school.klass, title=title, due_in=-days_ago * DAY)


def hand_in(work, student, points, *, marked=None):
    """Out of 10, by the costing alone up to 6."""
    submit_work(work, student, text="Mine", now=work.due - DAY)
    by_id = dict(zip(work.criteria.values_list("pk", flat=True), (min(points, 6), 4 * (points > 6)), strict=True))
    mark_work(work, student, by_id, by=work.klass.course.editors.first(), now=marked or work.due, give_back=True)


def note(student, klass, by, text, **fields):
    return record_action(student.user, klass, Deed.NOTE, band=Band.HIGH, by=by, note=text, **{"now": ago(0), **fields})


def read(who, name, *arguments, **query):
    response = client_of(who).get(reverse(name, args=arguments), query)
    assert response.status_code == 200
    return words(response)
