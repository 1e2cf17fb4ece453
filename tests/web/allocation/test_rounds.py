import csv
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.allocation import api
from pathloom.web.allocation.models import Round, Seat
from pathloom.web.audit.models import Entry
from pathloom.web.notices.models import Notice
from pathloom.web.partners.api import Company, Standing
from pathloom.web.placements.api import Place, Placement, place_students, placements_of
from pathloom.web.profiles.api import Audience, set_sharing
from pathloom.web.projects.api import claim_places
from pathloom.web.registry.api import Kind, Record, Student
from tests.web.allocation.making import class_project, opened, run_jobs
from tests.web.projects.making import MARKETING
from tests.web.school import client_of, enrol


@pytest.fixture
def bikes(school):
    return class_project(school.partner, "Bikes")


@pytest.fixture
def wheels(school):
    return class_project(school.rival_partner, "Wheels")


@pytest.fixture
def students(school):
    return [school.student.user, school.classmate.user, enrol(school.klass, "third").user]


@pytest.fixture
def teach(school):
    """Posts to a round's page as its teacher, lets the job run, and gives the page."""
    client = client_of(school.teacher)

    def post(round_, **data):
        client.post(round_.get_absolute_url(), data)
        run_jobs()
        round_.refresh_from_db()
        return client.get(round_.get_absolute_url()).text

    return post


def rank(round_, student, *projects, **options):
    api.rank_projects(round_, [each.pk for each in projects], by=student, now=timezone.now(), **options)


def proposed(round_):
    return dict(round_.seats.exclude(project=None).values_list("student__username", "project__title"))


def test_a_class_goes_from_ranking_to_placements(school, bikes, wheels, students, teach):
    teacher, (one, two, three) = client_of(school.teacher), students
    private = class_project(school.partner, "Not for classes", open_to_classes=False)
    new = reverse("allocation:new", args=[school.klass.pk])
    assert private.title not in teacher.get(new).text
    form = {"title": "Spring", "closes": bikes.apply_by, "choices": 3, "overflow": "elsewhere", "skill_weight": 0.9}
    assert "at least one project" in teacher.post(new, form).text
    form |= {f"use-{each.pk}": "on" for each in (bikes, wheels)}
    assert "room for only 2" in teacher.post(new, form | {f"least-{bikes.pk}": 3}).text
    teacher.post(new, form)
    assert "of that name already" in teacher.post(new, form).text
    round_ = Round.objects.get()
    hers, her = reverse("allocation:rank", args=[round_.pk]), client_of(one)
    assert {each.user for each in Notice.objects.filter(path=hers)} == set(students)
    pages = [reverse("learning:today", args=[school.klass.pk]), reverse("partners:home")]
    assert all(hers in her.get(each).text for each in pages)

    assert "a project twice" in her.post(hers, {"choice-1": bikes.pk, "choice-2": bikes.pk}).text
    assert her.post(hers, {"choice-1": bikes.pk, "choice-2": wheels.pk}).status_code == 302
    assert hers not in her.get(pages[0]).text
    with pytest.raises(InputError, match="Choose 2 projects"):
        rank(round_, two, bikes)
    rank(round_, two, bikes, wheels)
    teach(round_, propose="")
    assert proposed(round_) == {"student": "Bikes", "classmate": "Bikes", "third": "Wheels"}

    read, move = round_.revision, reverse("allocation:move", args=[round_.pk, three.pk])
    teacher.post(move, {"project": bikes.pk})
    assert "has changed since you opened it" in teach(round_, confirm=read)
    assert "Nobody was placed. “Bikes” has room for 2, and is given 3." in teach(round_, confirm=round_.revision)
    teach(round_, pin=f"{one.pk} {two.pk}")
    assert "Too many students are pinned to “Bikes”: 3 (Classmate, Student, Third)" in teach(round_, propose="")
    assert "Too many students are pinned" not in teach(round_, unpin=two.pk)
    teach(round_, propose="")
    assert proposed(round_) == {"student": "Bikes", "classmate": "Wheels", "third": "Bikes"}
    assert not Place.objects.exists() and "Third" not in her.get(hers).text

    read = round_.revision
    assert "The students are placed" in teach(round_, confirm=read)
    assert "This round is confirmed" in teach(round_, confirm=read)
    teams = {each.project.title: {place.student for place in each.team} for each in Placement.objects.all()}
    assert teams == {"Bikes": {one, three}, "Wheels": {two}} and Placement.objects.count() == 2
    assert {each.supervisor for each in Placement.objects.all()} == {school.teacher.user}
    assert not placements_of(school.partner).exists() and not Place.objects.exclude(confirmed=None).exists()
    assert Entry.objects.filter(action="round.confirmed", actor=school.teacher.user).count() == 1
    assert Placement.objects.get(project=bikes).get_absolute_url() in her.get(hers).text
    table = teacher.get(round_.get_absolute_url(), {"download": 1, "format": "csv"}).getvalue().decode("utf-8-sig")
    assert ["Classmate", "classmate", "Wheels", "Rival Wheels", "1", "2", ""] in csv.reader(table.splitlines())
    assert "No student is taking part" in teach(opened(school, [wheels], title="Again"), propose="")


def test_with_too_few_places_it_says_so_or_leaves_the_fewest_without(school, bikes, students, teach):
    round_ = opened(school, [bikes], skill_weight=0)
    for student in students:
        rank(round_, student, bikes)
    assert "maximums add up to 2, and the students to 3" in teach(round_, propose="")
    form = {"title": "Spring", "closes": round_.closes, "choices": 1, "overflow": "nowhere", f"use-{bikes.pk}": "on"}
    form["skill_weight"] = 0.0
    client_of(school.teacher).post(reverse("allocation:settings", args=[round_.pk]), form)
    teach(round_, propose="")
    first = proposed(round_)
    teach(round_, propose="")
    assert proposed(round_) == first and len(first) == 2
    gone = enrol(school.klass, "gone")
    rank(round_, gone.user, bikes)
    school.klass.enrolments.filter(pk=gone.pk).update(dropped=timezone.now())
    assert "Gone" not in teach(round_, confirm=round_.revision)
    told = Notice.objects.get(text__contains="gave you no place")
    assert Place.objects.count() == 2 and told.user.username not in first


@pytest.mark.parametrize("change", ["suspension", "place taken", "student dropped"])
def test_nobody_is_placed_if_things_change_before_the_job_runs(school, bikes, wheels, students, teach, change):
    round_ = opened(school, [bikes, wheels], skill_weight=0)
    for student, project in zip(students, (bikes, wheels, wheels), strict=True):
        api.move_student(round_, student.pk, project.pk, by=school.teacher.user, now=timezone.now())
    round_.refresh_from_db()
    api.confirm_round(round_, round_.revision, by=school.teacher.user, now=timezone.now())
    if change == "suspension":
        Company.objects.filter(pk=wheels.company_id).update(standing=Standing.SUSPENDED)
    elif change == "place taken":
        claim_places(wheels, 1)
    else:
        type(wheels).objects.filter(pk=wheels.pk).update(smallest_team=2)
        school.klass.enrolments.filter(user=students[2]).update(dropped=timezone.now())
    assert "Nobody was placed" in teach(round_, pin=students[0].pk)
    assert not Place.objects.exists() and not round_.is_busy and not round_.is_confirmed
    if change == "suspension":
        assert "Wheels" not in client_of(students[0]).get(reverse("allocation:rank", args=[round_.pk])).text
        api.leave_out(round_, students[2].pk, by=school.teacher.user, now=timezone.now())
        teach(round_, propose="")
        assert proposed(round_) == {"student": "Bikes", "classmate": "Bikes"}


def test_a_team_that_cannot_be_placed_undoes_those_before_it(school, bikes, students, teach):
    last, by, now = class_project(school.partner, "Last"), school.teacher.user, timezone.now()
    round_ = opened(school, [bikes, last])
    for student, project in zip(students, (bikes, last), strict=False):
        api.move_student(round_, student.pk, project.pk, by=by, now=now)
    place_students(last, [(students[1], {})], by=students[1], now=now)
    round_.refresh_from_db()
    assert "Classmate has a place on this project already" in teach(round_, confirm=round_.revision)
    bikes.capacity.refresh_from_db()
    assert Place.objects.count() == 1 and bikes.capacity.taken == 0 and not round_.is_confirmed


def test_her_records_make_teams_only_if_she_shares_or_allows_them(school, bikes, teach):
    round_, student = opened(school, [bikes]), school.student.user
    registered = Student.objects.get_or_create(user=student, defaults={"number": "1"})[0]
    for number in range(3):
        fields = {"key": str(number), "title": f"Shop {number}", "skills": {MARKETING: 1}, "score": 1, "hours": 400}
        Record.objects.create(student=registered, kind=Kind.INTERNSHIP, **fields)

    def skills_used():
        teach(round_, propose="")
        return Seat.objects.get(student=student).skills

    assert skills_used() == []
    rank(round_, student, bikes, whole_profile=True)
    assert skills_used() == [MARKETING]
    rank(round_, student, bikes)
    assert Seat.objects.get(student=student).skills == []
    set_sharing(student, Audience.TEACHERS, ["internships"])
    assert skills_used() == [MARKETING]


def test_moves_keep_teams_whole_and_a_student_may_stay_out(school, students, teach):
    project, by, now = class_project(school.partner, "Pairs", places=4), school.teacher.user, timezone.now()
    round_ = opened(school, [project])
    for student in students:
        api.move_student(round_, student.pk, project.pk, by=by, now=now)
    assert sorted(round_.seats.values_list("team", flat=True)) == [1, 1, 2]
    api.move_student(round_, round_.seats.get(team=2).student_id, project.pk, team=1, by=by, now=now)
    assert "outside its sizes, 1 to 2" in teach(round_)
    client_of(students[0]).post(reverse("allocation:rank", args=[round_.pk]), {"sit_out": ""})
    assert "2 students have been asked today" in teach(round_, remind="")
    with pytest.raises(InputError, match="chose not to take part"):
        api.move_student(round_, students[0].pk, project.pk, by=by, now=now)
    with pytest.raises(InputError, match="Ranking has closed"):
        api.rank_projects(round_, [project.pk], by=students[1], now=now + timedelta(days=9))
    rank(round_, students[1], project)
    client_of(by).post(round_.get_absolute_url(), {"delete": ""})
    assert not Round.objects.exists() and Notice.objects.get(text__contains="called off").user == students[1]


def test_the_teachers_page_makes_no_query_for_each_student_or_project(school, bikes, teach):
    def queries(round_):
        teach(round_, propose="")
        with CaptureQueriesContext(connection) as made:
            assert "Look the proposal over" in teach(round_)
        return len(made)

    few = queries(opened(school, [bikes]))
    for number in range(4):
        enrol(school.klass, f"more{number}")
    assert queries(opened(school, [class_project(school.partner, f"P{n}") for n in range(3)], title="Large")) == few
