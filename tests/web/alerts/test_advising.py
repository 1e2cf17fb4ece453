from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.advising.catalogue import Listing, Result, Taken
from pathloom.web.alerts.api import Action, Band, refresh_outlooks
from pathloom.web.alerts.leaving import record_risks
from pathloom.web.alerts.risks import sweep_outlooks
from pathloom.web.classes.access import tabs_for
from pathloom.web.classes.api import Role, add_member
from pathloom.web.profiles.api import Audience, set_sharing
from pathloom.web.registry.api import add_grades, add_listings, add_student, assign_adviser
from tests.web.alerts.setups import ago, note, read
from tests.web.insights.pages import work
from tests.web.rest.clients import token_client
from tests.web.school import client_of, enrol


@pytest.fixture
def hers(school):
    """She is doing well in one class, has not begun another, and failed a course."""
    user = school.student.user
    add_member(school.other_class, user, Role.STUDENT, now=ago(30))
    work(school.student, "costs", "aaaa")
    add_listings([Listing("M1", "微积分")])
    add_grades([(add_student("1", user=user), "M1", "2025 Autumn", Result.FAILED, 0.3)])
    for klass in (school.klass, school.other_class):
        refresh_outlooks(klass, timezone.now())
    note(school.student, school.other_class, school.other_teacher.user, "Rival's remark")
    note(school.student, None, school.adviser, "Adviser's remark")
    return user


def test_a_failure_counts_while_it_is_recent_and_not_made_good(db):
    taken = [
        Taken("old", 0, Result.FAILED),
        Taken("retaken", 1, Result.FAILED),
        Taken("left", 1, Result.WITHDRAWN),
        Taken("retaken", 2, Result.PASSED),
        Taken("failed", 2, Result.FAILED),
        Taken("now", 3, Result.ENROLLED),
    ]
    (risk,) = record_risks([taken], {}, timezone.now())
    assert (risk.signs[0].facts, risk.band) == ({"courses": ["left", "failed"]}, Band.RAISED)


def test_an_adviser_sees_her_own_students_across_classes_and_the_registry(school, hers):
    for page in (read(school.adviser, name) for name in ("alerts:advisees", "registry:home")):
        assert "Student Act now Other class · Act now Never started" in page and "Failed courses: 微积分" in page
        assert "Stranger" not in page
    page = read(school.adviser, "alerts:advisee", hers.pk)
    assert "Rival's remark" in page and "Adviser's remark" in page
    assert client_of(school.adviser).get(reverse("alerts:advisee", args=[school.classmate.user_id])).status_code == 404


def test_an_adviser_sees_nothing_of_what_is_not_shared(school, hers):
    set_sharing(hers, Audience.ADVISER, [])
    pages = read(school.adviser, "alerts:advisees", q="student") + read(school.adviser, "alerts:advisee", hers.pk)
    assert not [each for each in ("Other class", "微积分", "Rival", "Never started:") if each in pages]
    assert "does not share mastery or grades" in pages and "Adviser's remark" in pages


def test_a_teacher_sees_nothing_of_other_classes_even_through_an_advisers_note(school, hers):
    form = {"key": uuid4(), "deed": "note", "note": "For the teacher", "klass": school.klass.pk}
    client_of(school.adviser).post(reverse("alerts:advisee", args=[hers.pk]), form)
    assert Action.objects.get(klass=school.klass).band == Band.NONE
    page = read(school.teacher, "alerts:student", school.klass.pk, school.student.pk)
    assert "For the teacher" in page
    assert not [each for each in ("remark", "Other class", "微积分", "Act now") if each in page]


def test_a_student_is_shown_no_band_or_note_on_her_pages_or_by_the_api(school, hers):
    student = hers.enrolments.get(klass=school.other_class)
    urls = [reverse(tab.route, args=[student.klass_id]) for tab in tabs_for(student)]
    urls += ["/", reverse("profiles:profile")]
    client, program = client_of(student), token_client(student)
    responses = [client.get(url, follow=True) for url in urls]
    responses += [program.get(reverse("rest:token_owner")), program.get(reverse("rest:mastery", args=[student.pk]))]
    assert {response.status_code for response in responses} == {200}
    shown = " ".join(response.text for response in responses).casefold()
    assert not [each for each in ("remark", "early warning", "act now", "never started", '"band"') if each in shown]
    hers.is_adviser = True
    hers.save()
    assign_adviser(hers, hers, now=timezone.now())
    assert client.get(reverse("alerts:advisee", args=[hers.pk])).status_code == 404


def test_the_list_takes_no_more_queries_for_more_students_and_classes(school, hers):
    def count():
        with CaptureQueriesContext(connection) as queries:
            page = read(school.adviser, "alerts:advisees")
        return len(queries), page

    count()
    few = count()[0]
    for number in range(6):
        assign_adviser(school.adviser, enrol(school.other_class, f"s{number}").user, now=timezone.now())
    many, page = count()
    assert many == few and "The classes of 6 students are still being read" in page


def test_the_sweep_orders_one_job_for_a_class_with_an_advised_student(school):
    for _twice in range(2):
        sweep_outlooks(timezone.now())
    assert [job.args_kwargs["args"] for job in DBTaskResult.objects.all()] == [[school.klass.pk]]
    DBTaskResult.objects.all().delete()
    refresh_outlooks(school.klass, timezone.now())
    sweep_outlooks(timezone.now())
    assert not DBTaskResult.objects.exists()


def test_a_graduate_is_not_warned_of_for_a_course_that_she_failed(school, hers):
    add_student("1", user=hers, status="graduated")
    assert "微积分" not in read(school.adviser, "alerts:advisees") + read(school.adviser, "alerts:advisee", hers.pk)
