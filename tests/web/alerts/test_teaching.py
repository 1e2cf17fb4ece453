from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.web.alerts import risks
from pathloom.web.alerts.api import Action, Band, Risk
from pathloom.web.alerts.signs import Sign, falling_scores, signs_in_marks
from pathloom.web.assessments.api import grant_extension, submit_work
from pathloom.web.grades.api import override_grade
from tests.web.alerts.setups import DAY, ago, hand_in, note, read, signs, work_due
from tests.web.insights.pages import get, words, work
from tests.web.school import client_of, enrol


@pytest.mark.parametrize(
    ("marks", "missed", "expected"),
    [
        ([], 0, {}),
        ([0.5, 0.5], 0, {}),
        ([0.4], 5, {"missed": 3, "low": 1}),
        ([0.4, 0.45], 1, {"missed": 1, "low": 2}),
        ([0.6, 0.6, 0.4], 0, {"falling": 1}),
        ([1.0, 1.0, 0.5], 0, {}),
        ([1.0, 0.4], 0, {}),
    ],
)
def test_marks_give_the_stated_signs(marks, missed, expected):
    assert {sign.kind: sign.points for sign in signs_in_marks(marks, [{}] * missed)} == expected


def test_a_fall_in_practice_needs_enough_tasks():
    assert falling_scores((20, 0.7), (20, 0.45)).points == 1
    assert falling_scores((19, 0.8), (20, 0.2)) is falling_scores((20, 1.0), (20, 0.7)) is None


def test_points_set_the_band_until_a_model_does():
    bands = [Risk((Sign("missed", 1),) * points).band for points in range(5)]
    assert bands == [Band.NONE, Band.WATCH, Band.RAISED, Band.RAISED, Band.HIGH]
    assert [Risk((), chance).band for chance in (0.29, 0.3, 0.6)] == [Band.NONE, Band.RAISED, Band.HIGH]
    assert Risk((Sign("absent", 4),), 0.01).band is Band.WATCH


def test_the_overview_has_one_list_with_the_most_urgent_first(school):
    enrol(school.klass, "张伟")
    work(school.classmate, "costs", "aaaa")
    for concept in ("costs", "margin"):
        work(school.student, concept, "bbb")
    page = words(get(school, "overview")).partition("Early warning")[2]
    assert "张伟 Act now Never started: no answer in 30 days Student A Check in Struggling: weak on 2 of 2" in page
    assert "Classmate" not in page and "Dropped" not in page
    struggling = words(get(school, "alerts:class", show="struggling"))
    assert "张伟" not in struggling and "Assign review to these" in struggling and "By plain rules" in struggling
    assert "Classmate B No concern" in words(get(school, "alerts:class", q="CLASSM"))
    assert "Early warning Check in What to do Struggling" in words(get(school, "student", school.student.pk))


def test_missed_work_leads_to_an_extension_and_goes_with_it_or_an_excuse(school):
    student, now = school.student, timezone.now()
    work(student, "costs", "a")
    first, second, third = (work_due(school, f"Essay {days}", days) for days in (9, 6, 3))
    hand_in(first, student, 3)
    assert signs(student) == {"missed": 2, "low": 1}
    link = reverse("assessments:extension", args=[school.klass.pk, third.pk, student.pk])
    assert link in get(school, "alerts:student", student.pk).text
    assert link not in get(school, "alerts:student", student.pk, by=school.assistant).text
    grant_extension(third, student, minutes=0, until=now + DAY, now=now)
    override_grade(student, second, None, reason="Ill", by=school.teacher.user, now=now)
    assert signs(student) == {"low": 1}


def test_an_action_is_recorded_once_seen_by_colleagues_and_deleted_by_its_author_alone(school):
    url = reverse("alerts:student", args=[school.klass.pk, school.student.pk])
    teacher, assistant = client_of(school.teacher), client_of(school.assistant)
    form = {"key": uuid4(), "deed": "meeting", "note": "她病了 <b>", "follow_up": ago(2).date()}
    refused = words(teacher.post(url, form))
    assert "Choose a day from today" in refused and "她病了 <b>" in refused
    for _twice in range(2):
        teacher.post(url, {**form, "follow_up": ago(-3).date()})
    action = Action.objects.get()
    assert (action.band, action.klass, action.author) == (Band.HIGH, school.klass, school.teacher.user)
    assert "她病了 <b>" in words(assistant.post(url, {"delete": action.pk}, follow=True))
    assert "Nothing is recorded" in words(teacher.post(url, {"delete": action.pk}, follow=True))


def test_a_follow_up_stays_due_after_she_recovers_and_shows_how_she_went_on(school):
    student, pk = school.student, school.klass.pk
    work(student, "costs", "ab", now=ago(7))
    action = note(student, school.klass, school.teacher.user, "Wrote", now=ago(5), follow_up=ago(1).date())
    work(student, "margin", "aaaa", now=ago(2))
    assert "Follow-up due 1 No action recorded 1 Back on track 1" in read(school.teacher, "alerts:class", pk)
    page = read(school.teacher, "alerts:student", pk, student.pk)
    assert "4 tasks in the 5 days after, against 2 in the 5 before. First tries went from 50% to 100%." in page
    client_of(school.assistant).post(reverse("alerts:student", args=[pk, student.pk]), {"done": action.pk})
    assert "Follow-up due" not in read(school.teacher, "alerts:class", pk)


def test_a_long_list_takes_missed_work_from_the_job_and_absence_afresh(school, monkeypatch):
    monkeypatch.setattr(risks, "LONG_LIST", 1)
    work_due(school, "Essay", 3)
    risks.refresh_outlooks(school.klass, timezone.now())
    work_due(school, "Poster", 1)
    work(school.student, "costs", "a")
    assert "Student A Keep an eye Missed work: Essay " in read(school.teacher, "alerts:class", school.klass.pk)
    assert signs(school.student) == {"missed": 2}


@pytest.mark.parametrize(("days", "expected"), [(-3, {}), (0, {"absent": 1}), (8, {"absent": 2}), (15, {"absent": 4})])
def test_not_having_started_is_no_alarm_in_the_first_week(school, days, expected):
    school.student.klass.starts = ago(days).date()
    assert signs(school.student) == expected


def test_handing_in_work_shows_that_she_has_not_gone(school):
    assert signs(school.student) == {"absent": 4}
    submit_work(work_due(school, "Essay", 1), school.student, text="Mine", now=ago(2))
    assert signs(school.student) == {"absent": 1}
    page = read(school.teacher, "alerts:student", school.klass.pk, school.student.pk)
    assert "Absent: no practice in 30 days; the latest test or hand-in was 2 days ago" in page


@pytest.mark.parametrize(("joined", "expected"), [(0.2, {}), (3.5, {"absent": 1})])
def test_a_hand_in_on_the_day_that_she_joins_is_a_start(school, joined, expected):
    newcomer = enrol(school.klass, "newcomer")
    newcomer.joined = ago(joined)
    newcomer.save()
    assert "Never started" in read(school.teacher, "alerts:student", school.klass.pk, newcomer.pk)
    submit_work(work_due(school, "Essay", -1), newcomer, text="Mine", now=ago(joined - 0.1))
    page = read(school.teacher, "alerts:student", school.klass.pk, newcomer.pk)
    assert "Never started" not in page
    assert signs(newcomer) == expected
