import csv
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.formats.careers.directions import direction_of
from pathloom.web.careers.api import record_feedback
from pathloom.web.graduates import figures, questions
from pathloom.web.graduates.api import Destination, FollowUp, answer_follow_up, close_follow_up
from pathloom.web.graduates.figures import Rate
from pathloom.web.registry.api import add_student
from tests.web.graduates.alumni import MONTH, cohort_of, link_of, surveyed, went
from tests.web.school import person

pytestmark = pytest.mark.django_db
SURVEYS, RESULTS = "/advising/graduates/surveys/", "/advising/graduates/"


def table(response):
    return list(csv.reader(b"".join(response.streaming_content).decode("utf-8-sig").splitlines()))[1:]


def test_staff_get_a_link_for_each_graduate_who_has_not_answered(staff, client):
    cohort_of(2)
    add_student("left", cohort="2020", status="withdrawn")
    for _twice in range(2):
        staff.post(SURVEYS, {"action": "open", "cohort": "2020", "closes": timezone.localdate() + MONTH})
    asking = {"action": "links", "survey": FollowUp.objects.get().pk, "format": "csv"}
    first, second = table(staff.post(SURVEYS, asking))
    for said in ("1", "4"):
        client.post(first[3], {"send": "", "q-status": said, "q-title": "高级数据分析师", "q-satisfaction": "5"})
    kept = Destination.objects.values_list("student__number", "status", "occupation", "direction", "satisfaction")
    assert list(kept) == [("2020-000", "employed", "data-analyst", "Software and data", 5)]
    assert "数据分析师" not in client.get(first[3]).text
    add_student("late", cohort="2020", status="graduated")
    again = table(staff.post(SURVEYS, asking))
    assert [row[0] for row in again] == ["2020-001", "late"] and again[0] == second


def test_a_link_expires_and_the_cohort_is_asked_again_only_in_a_later_year(client):
    cohort_of(1)
    then = (timezone.now() - timedelta(days=400)).replace(month=1, day=15)
    _old, (invitation,) = surveyed(now=then)
    assert client.post(link_of(invitation), {"send": "", "q-status": "1"}).status_code == 410
    assert client.get(reverse("graduates:answer", args=["0" * 32])).status_code == 404
    assert not Destination.objects.exists()
    _new, (invitation,) = surveyed(now=then + 2 * MONTH)  # the first lapsed unanswered
    answer_follow_up(invitation, {"status": 1}, now=then + 2 * MONTH)
    with pytest.raises(InputError, match="again next year"):
        surveyed(now=then + 4 * MONTH)
    assert client.get(link_of(surveyed()[1][0])).status_code == 200


def test_a_failed_form_keeps_what_was_typed_and_only_workers_rate_a_job(client):
    cohort_of(1)
    link, said = link_of(surveyed()[1][0]), {"send": "", "q-title": "<b>Chef", "q-satisfaction": "1", "q-helped": "4"}
    page = client.post(link, said, headers={"Accept-Language": "zh-CN"}).text
    assert "请回答第一题" in page and "&lt;b&gt;Chef" in page and "不是匿名的" in page
    assert "no such answer" in client.post(link, said | {"q-status": "9"}).text
    client.post(link, said | {"q-status": "4"})
    assert list(Destination.objects.values_list("status", "title", "satisfaction", "helped")) == [
        ("seeking", "", None, 4)
    ]


def test_the_survey_offers_every_direction_that_an_occupation_can_have():
    possible = {direction_of(f"{major}-1000") for major in range(11, 56, 2)} - {""}
    possible |= {each.direction for each in built_in_occupations()}
    assert {each.en for each in questions.directions()} == possible


def test_the_employment_rate_is_of_those_working_or_looking_and_small_groups_are_hidden(staff):
    people = cohort_of(20)
    went(people[:5], direction="Engineering", satisfaction=4, progression=3)
    went(people[5:6], "self-employed", direction="Entrepreneurship", satisfaction=1)
    went(people[6:8], "seeking")
    went(people[8:9], "studying", helped=5)
    went(cohort_of(4, "2021"), direction="Engineering", satisfaction=5)
    small, large = figures.cohort_years(timezone.now())
    assert (large.response, large.employment, large.studying) == (Rate(9, 20), Rate(6, 8), Rate(1, 9))
    assert (large.satisfied, large.mean_satisfaction, large.progressed) == (Rate(5, 6), 3.5, Rate(5, 5))
    assert (large.helped, large.directions) == (None, [("Engineering", Rate(5, 6))])
    assert (small.employment, small.satisfied, small.mean_satisfaction, small.directions) == (None, None, None, [])
    page = staff.get(RESULTS).text
    assert "6 of 8" in page and "9 of 20" in page and "Under half" in page and "Entrepreneurship" not in page
    rows = table(staff.get(RESULTS, {"export": "", "format": "csv"}))
    assert ["2020", "2024", "Employment rate", "6", "8", "0.75", "Those working or looking for work"] in rows
    assert [row[2] for row in rows if row[0] == "2021" and any(row[3:6])] == ["Response rate"]


def test_answers_count_once_the_survey_closes_and_overrule_that_years_import(staff):
    people, now = cohort_of(6), timezone.now()
    follow_up, invitations = surveyed(now=now)
    went(people, year=follow_up.year, satisfaction=5)
    answer_follow_up(invitations[0], {"status": 4}, now=now)
    answer_follow_up(invitations[1], {"status": 1}, now=now)
    assert figures.cohort_years(now)[0].employment == Rate(6, 6)
    close_follow_up(follow_up, now=now)
    (year,) = figures.cohort_years(now)
    assert (year.response, year.employment, year.satisfied, year.surveyed) == (Rate(6, 6), Rate(5, 6), Rate(5, 5), 2)
    staff.post(SURVEYS, {"action": "erase", "student": people[0].number})
    assert figures.cohort_years(now)[0].response == Rate(5, 6)


def test_feedback_is_shown_for_five_students_and_not_for_five_ratings_by_one():
    users, now = [person(f"s{place}") for place in range(5)], timezone.now()
    for place, user in enumerate(users):
        add_student(user.username, user=user, cohort="2025")
        record_feedback(user, "career", "founder", place < 3, now)
        record_feedback(users[0], "course", f"C{place}", True, now)
    said = [(each.cohort, each.kind, each.students, each.useful) for each in figures.feedback_by_cohort()]
    assert said == [("2025", "Careers", 5, Rate(3, 5)), ("2025", "Courses", None, None)]


def test_asking_again_while_a_survey_is_open_moves_its_last_day_even_across_the_new_year():
    cohort_of(1)
    december = timezone.now().replace(month=12, day=20)
    first, later = surveyed(now=december), december + MONTH / 2
    assert surveyed(now=later) == first
    assert FollowUp.objects.get().closes == later + MONTH
