from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from datetime import timedelta
from functools import partial
from threading import Barrier

from django.db import connection
from django.test import Client
from django.utils import timezone

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import students_of
from pathloom.web.grades.api import override_grade
from pathloom.web.passback.api import Feed, exchange_with_lms
from tests.web.lms.visits import answer, signed_in
from tests.web.passback.moodle import member
from tests.web.school import build_school


def at_once(*deeds):
    start = Barrier(len(deeds))

    def run(deed):
        start.wait()
        try:
            return deed()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(deeds)) as pool:
        return list(pool.map(run, deeds))


def test_launches_a_roster_and_workers_at_once_make_one_account_and_send_one_score(transactional_db, moodle):
    school, now = build_school(), timezone.now()
    context = moodle.link(school.klass)
    moodle.members["course-1"] = [member("ana"), member("bo")]
    phone, laptop, again = Client(), Client(), Client()
    first, second = (answer(moodle, each, moodle.claims("ana")) for each in (phone, laptop))
    again.cookies = deepcopy(phone.cookies)
    posts = [(phone, first), (again, first), (laptop, second)]
    worker = partial(exchange_with_lms, now)
    pages = at_once(*(partial(each.post, "/lms/launch/", form, follow=True) for each, form in posts), worker, worker)[
        :3
    ]
    ana = User.objects.get(name__startswith="Ana")
    assert {signed_in(each) for each in pages[:2]} == {ana, None} and signed_in(pages[2]) == ana
    assert (students_of(school.klass).count(), context.memberships.count()) == (4, 2)

    override_grade(ana.enrolments.get(), "total", 0.5, reason="Agreed", by=school.teacher.user, now=now)
    Feed.objects.update(sends="total", columns_url=context.columns_url, grades_due=now)
    at_once(*[partial(exchange_with_lms, now + timedelta(minutes=1))] * 3)
    assert [each["scoreGiven"] for each in moodle.scores_posted() if each["userId"] == "ana"] == [50]
    assert len(moodle.columns) == 1
