from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.web.assessments import api as assessments
from pathloom.web.classes.api import students_of
from pathloom.web.grades.api import override_grade, remove_override
from pathloom.web.lms.api import Context, Platform
from pathloom.web.passback.api import Feed, Score, exchange_with_lms
from pathloom.web.passback.columns import READ, SCORE
from tests.web.assessments.setups import DAY, mark, set_test, set_work, sit
from tests.web.passback.moodle import member
from tests.web.school import client_of

TOTAL = "Pathloom: Spring term"
SHARES = {"ana": 0.9, "bo": 0.0, "cy": 0.5, "di": 0.25}
BOOK = {"ana": 90, "bo": 0, "cy": 50, "di": 25}


@pytest.fixture
def term(school, moodle):
    """Four students from the LMS, each with a grade. Time stands still until `run` is told otherwise."""
    context, start = moodle.link(school.klass), timezone.now().replace(microsecond=0) + timedelta(minutes=1)
    moodle.members["course-1"] = list(map(member, SHARES))
    exchange_with_lms(start)
    students = {each.user.name.lower(): each for each in students_of(school.klass)}
    teacher, url = client_of(school.teacher), reverse("passback:course", args=[school.klass.pk, context.pk])

    def grade(name, share, item="total"):
        override_grade(students[name], item, share, reason="Agreed", by=school.teacher.user, now=start)

    def run(minutes=0, **pressed):
        if pressed:
            teacher.post(url, pressed)
        exchange_with_lms(start + timedelta(minutes=minutes))
        return teacher.get(url).text

    for name, share in SHARES.items():
        grade(name, share)
    return SimpleNamespace(context=context, students=students, grade=grade, run=run, teacher=teacher)


def test_grades_reach_moodle_once_and_a_refused_student_stops_nobody(school, moodle, term):
    term.run()
    assert moodle.columns == {}  # until the teacher chooses
    moodle.ungradable = {"ana"}
    page = term.run(sends="total")
    assert moodle.book() == {TOTAL: {"bo": 0, "cy": 50, "di": 25}}
    assert "1 refused" in page and "3 sent" in page and "Incorrect score received" in page
    assert "1 refused" in term.teacher.get(reverse("grades:gradebook", args=[school.klass.pk])).text
    assert "did not take some grades" in school.teacher.user.notices.get().text

    moodle.ungradable = set()
    for share in (0.6, 0.7):  # within one second of each other
        term.grade("cy", share)
        term.run(action="retry")
    assert moodle.book() == {TOTAL: BOOK | {"cy": pytest.approx(70)}} and len(moodle.scores_posted()) == 7
    moodle.calls.clear()
    term.run(10)
    assert moodle.calls == []

    moodle.columns.clear()  # the teacher deletes the column there
    term.grade("cy", 0.5)
    term.run(20)
    assert moodle.book() == {TOTAL: BOOK}


def test_lost_answers_and_an_outage_lose_nothing_and_make_no_second_column(school, moodle, term):
    for label in "ABC":  # so that ours is on the second page
        moodle.add_column("course-1", label=label, scoreMaximum=10)
    moodle.trouble = lambda call: (504, None) if call.method == "POST" else None
    assert "status 504" in term.run(sends="total") and moodle.scores_posted() == []
    term.run(0.5)
    assert moodle.scores_posted() == []  # it pauses
    page = term.run(1.1)
    assert len(moodle.scores_posted()) == 3 and "4 waiting" in page and "Held up" in page
    for hours in range(1, 6):
        term.run(61 * hours)
    assert "not reaching" in school.teacher.user.notices.get().text

    moodle.trouble = lambda call: (500, None) if call.path.endswith("scores") and call.json["userId"] == "ana" else None
    page = term.run(600)
    assert "1 waiting" in page and "3 sent" in page and "Held up" not in page
    moodle.trouble = lambda call: None
    key = next(key for key in moodle.cells if key[1] == "ana")
    moodle.cells[key] = 1, moodle.cells[key][1] + 2 * 3600  # graded by hand, on a server whose clock is fast
    assert "later time" in term.run(661)
    assert "4 sent" in term.run(800)
    assert moodle.book()[TOTAL] == BOOK and len(moodle.columns) == 4


def test_a_score_goes_out_when_she_can_see_it_and_is_emptied_when_it_is_withdrawn(school, moodle, term):
    ana, test = term.students["ana"], set_test(school.klass, ago=DAY, hold_results=True)
    sit(test, ana, "aab")
    term.grade("bo", 0.4, test)
    work = set_work(school.klass)
    mark(work, ana, [6, 2], give_back=False)
    term.run(sends="parts")
    assert not {"Quiz", "Plan", TOTAL} & moodle.book().keys()
    assessments.release_results(test, now=timezone.now())
    term.grade("cy", 0.75, work)
    term.run(6)
    book = moodle.book()
    assert (book["Quiz"]["ana"], book["Quiz"]["bo"], book["Plan"]) == (pytest.approx(66.6667), 40, {"cy": 75})
    remove_override(term.students["cy"], work)
    term.run(12)
    assert moodle.book()["Plan"] == {"cy": None}


def test_each_course_gets_its_own_students_and_nothing_once_it_is_switched_off(school, moodle, term):
    second = moodle.link(school.klass, "course-2")
    moodle.members["course-2"] = [member("ana")]
    term.teacher.post(reverse("passback:course", args=[school.klass.pk, second.pk]), {"sends": "total"})
    term.run(sends="total")
    assert (moodle.book(), moodle.book("course-2")) == ({TOTAL: BOOK}, {TOTAL: {"ana": 90}})

    for name in ("ana", "bo"):
        term.grade(name, 1)
    moodle.members["course-1"] = [member(name) for name in ("bo", "cy", "di")]
    Platform.objects.update(active=False)
    term.run(70)
    Platform.objects.update(active=True)
    Feed.objects.update(leased=Feed.objects.first().grades_due + timedelta(minutes=70))  # by a worker that then died
    term.run(71)
    assert moodle.book() == {TOTAL: BOOK}
    term.run(80)
    assert (moodle.book(), moodle.book("course-2")) == ({TOTAL: BOOK | {"bo": 100}}, {TOTAL: {"ana": 100}})

    term.context.delete()  # and the course is used again, for a new class
    again = moodle.link(school.other_class)
    client_of(school.other_teacher).post(
        reverse("passback:course", args=[again.klass_id, again.pk]), {"sends": "total"}
    )
    exchange_with_lms(timezone.now())
    bo = students_of(school.other_class).get(user=term.students["bo"].user)
    override_grade(bo, "total", 0.1, reason="Agreed", by=school.other_teacher.user, now=timezone.now())
    exchange_with_lms(timezone.now() + timedelta(minutes=6))
    assert (moodle.book()[TOTAL]["bo"], moodle.book()["Pathloom: Other class"]["bo"]) == (100, 10)


def test_an_lms_that_allows_no_new_columns_gets_the_grade_in_its_one_graded_link(moodle, term):
    term.context.grade_scopes = [READ, SCORE]
    term.context.save()
    assert "one for each test" not in term.run(sends="parts") and Feed.objects.get().sends == "nothing"
    assert "exactly one graded link" in term.run(sends="total")
    column = moodle.add_column("course-1", label="Link", scoreMaximum=20, resourceLinkId="link-1")
    url, column["id"] = column["id"], column["id"].replace("127.0.0.1", "localhost")  # the same mock, as another site
    assert "not at its own address" in term.run(action="retry") and moodle.scores_posted() == []
    column["id"] = url
    term.run(action="retry")
    assert moodle.book() == {"Link": {"ana": 18, "bo": 0, "cy": 10, "di": 5}}
    assert set(Score.objects.values_list("state", flat=True)) == {"sent"}


def test_a_changed_choice_sends_to_the_new_place_and_names_what_would_count_twice(school, moodle, term):
    assert "twice" not in term.run(sends="total")
    Context.objects.update(columns_url=moodle.columns_url("another"))
    term.run(sends="total")
    assert moodle.book("another") == {TOTAL: BOOK}
    assert f"the same work twice: {TOTAL}" in term.run(sends="parts")


def test_canvas_is_told_that_a_score_is_no_new_attempt(school, moodle, term):
    column = {"id": f"{moodle.url}/api/lti/courses/1/line_items/1", "resourceId": f"pathloom-{school.klass.pk}-total"}
    moodle.routes |= {"columns": lambda call: (200, [column]), "api": lambda call: (200, {})}
    term.run(sends="total")
    said = [each["https://canvas.instructure.com/lti/submission"] for each in moodle.scores_posted()]
    assert said == [{"new_submission": False}] * 4
