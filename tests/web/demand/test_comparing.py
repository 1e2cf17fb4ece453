from dataclasses import replace
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from pathloom.engine.advising.catalogue import Listing
from pathloom.web.courses.api import change_draft
from pathloom.web.demand import census
from pathloom.web.demand.api import set_course_open, take_census
from pathloom.web.demand.comparing import Finding, Mastery, compare_skills, skills_asked
from pathloom.web.demand.models import Census
from pathloom.web.partners.api import Company, Post, Review, Standing
from pathloom.web.profiles.api import set_concept_skills, set_ratings
from pathloom.web.registry.api import add_listings
from tests.web.projects.making import ACCOUNTING, MARKETING, published_project
from tests.web.school import client_of, enrol, practise

LAW, PROGRAMMING = "2.C.8.b", "2.B.3.e"
PAGE = reverse("demand:skills")


def rows_for(reader):
    return {row.skill: row for row in compare_skills(reader, Census.objects.get(), timezone.now())}


def test_demand_counts_approved_companies_recent_published_posts(school):
    now = timezone.now()
    for title in "ABC":
        published_project(school.partner, title, skills=[LAW])
    published_project(school.partner, skills=[ACCOUNTING, MARKETING])
    published_project(school.rival_partner, skills=[MARKETING])
    for change in ({"review": Review.PENDING}, {"published": now - timedelta(days=400)}, {"company": None}):
        Post.objects.filter(pk=published_project(school.partner, skills=[PROGRAMMING]).pk).update(**change)
    asked = skills_asked(now)
    assert [(key, len(ask.companies), ask.posts) for key, ask in asked.items()] == [
        (MARKETING, 2, 2),
        (LAW, 1, 3),
        (ACCOUNTING, 1, 1),
    ]
    Company.objects.filter(pk=school.company.pk).update(standing=Standing.SUSPENDED)
    assert list(skills_asked(now)) == [MARKETING]


def test_demand_is_set_against_courses_and_what_present_students_have_shown(school):
    published_project(school.partner, skills=[ACCOUNTING, MARKETING, LAW, PROGRAMMING])
    for course in (school.course, school.other_class.course):
        for key in ("costs", "margin", "break-even", "pitch"):
            set_concept_skills(course.pk, key, {})
    set_concept_skills(school.course.pk, "costs", {ACCOUNTING: 1})
    set_concept_skills(school.course.pk, "pitch", {MARKETING: 1})
    add_listings([Listing("LAW1", "Contracts", skills={LAW: 0.5})])
    students = [school.student, school.classmate, *(enrol(school.klass, f"s{n}") for n in range(3))]
    for student, right in zip([*students, school.dropped], [1, 1, 0, 0, 0, 1], strict=True):
        practise(student, "costs", [bool(right)] * 4)
        set_ratings(student.user, {MARKETING: 1.0})
    staff = client_of(school.staff)
    assert "being counted" in staff.get(PAGE).text
    take_census(now=timezone.now())

    rows = rows_for(school.staff)
    assert rows[ACCOUNTING].mastery == Mastery(1, capable=2, measured=5)
    assert {skill: row.finding for skill, row in rows.items()} == {
        ACCOUNTING: Finding.UNMASTERED,
        MARKETING: Finding.UNKNOWN,
        LAW: Finding.UNKNOWN,
        PROGRAMMING: Finding.UNTAUGHT,
    }
    assert "2 of 5" in staff.get(PAGE).text
    assert (
        "Economics and Accounting,1,1,1,0,5,2," in staff.get(PAGE, {"export": "", "format": "csv"}).getvalue().decode()
    )


def test_a_company_gets_only_a_band_of_a_large_group_and_only_open_courses_names(school):
    now = timezone.now()
    published_project(school.partner, skills=[ACCOUNTING, MARKETING, LAW])
    shown = {ACCOUNTING: [19, 19], MARKETING: [37, 37], LAW: [20, 0]}
    taught = {skill: [school.course.pk] for skill in shown}
    Census.objects.create(asked=now, taken=now, students=41, shown=shown, taught=taught)
    rows = rows_for(school.partner)
    assert [rows[skill].mastery for skill in shown] == [None, Mastery(3), Mastery(0)]
    assert rows[ACCOUNTING].finding == Finding.UNKNOWN

    partner = client_of(school.partner)
    text = partner.get(PAGE).text
    assert "Three quarters or more" in text
    assert not any(secret in text for secret in ("37 of", "41 students", "Money basics"))
    assert partner.get(PAGE, {"export": ""}).status_code == partner.post(PAGE).status_code == 403
    set_course_open(school.course, True, by=school.teacher.user, now=now)
    change_draft(school.course, lambda draft: replace(draft, title=replace(draft.title, main="Secret")), now=now)
    text = partner.get(PAGE).text
    assert "Money basics" in text
    assert "Secret" not in text


def test_the_count_is_asked_for_once_a_day_and_only_with_a_partner(school):
    now, jobs = timezone.now(), DBTaskResult.objects.filter(task_path=census.count_skills.module_path)
    Company.objects.update(standing=Standing.PENDING)
    census.sweep_census(now)
    assert not jobs.exists()
    Company.objects.update(standing=Standing.APPROVED)
    asked = []
    for hours in (0, 23, 25):
        census.sweep_census(now + timedelta(hours=hours))
        asked.append(jobs.delete()[0])
    assert asked == [1, 0, 1]
