from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from pathloom.engine.themes.grouping import Mix
from pathloom.web.groupwork.api import assign_the_rest, make_groups, members_of, set_ways, start_project
from pathloom.web.groupwork.forming import sweep_latecomers
from pathloom.web.themes.api import save_theme
from tests.web.groupwork.setups import bakery, begun, url
from tests.web.school import client_of, enrol, practise


def names(groups):
    return sorted([each.user.username for each in members_of(group)] for group in groups)


@pytest.fixture
def project(school):
    return start_project(school.klass, [bakery(school)], by=school.teacher.user, now=timezone.now())


def test_a_project_starts_once_and_outlasts_its_saved_theme(school):
    saved, teacher = save_theme(school.teacher.user, bakery(school), now=timezone.now()), client_of(school.teacher)
    assert f"projects/?theme={saved.pk}" in teacher.get(f"/themes/{saved.pk}/").text
    for _click in range(2):
        sent = teacher.post(f"/classes/{school.klass.pk}/projects/", {"themes": saved.pk, "token": "once"})
    saved.delete()
    assert school.klass.projects.count() == 1
    assert "What makes a bakery work?" in teacher.get(sent.url).text
    today = client_of(school.student).get(f"/classes/{school.klass.pk}/today/").text
    assert "How do you like to work?" in today and "Groups are being formed" in today


def test_groups_go_by_mastery_by_preference_before_that_and_by_section_before_all(school, project):
    now, sections = timezone.now(), list(school.klass.sections.all())
    ada, bob = enrol(school.klass, "ada", section=sections[1]), enrol(school.klass, "bob", section=sections[0])
    for student, right in [(ada, True), (school.student, True), (bob, False), (school.classmate, False)]:
        practise(student, "costs", [right] * 3)
    rule = {"size": 2, "mix": Mix.SIMILAR, "now": now}
    assert names(make_groups(project, **rule)) == [["ada", "student"], ["bob", "classmate"]]
    for student, way in [(ada, "making"), (bob, "making"), (school.student, "culture"), (school.classmate, "culture")]:
        set_ways(student, [way])
    assert names(make_groups(project, **rule)) == [["ada", "bob"], ["classmate", "student"]]
    assert names(make_groups(project, by_section=True, **rule)) == [["ada", "classmate"], ["bob", "student"]]
    assert project.groups.count() == 2


def test_a_late_joiner_is_placed_but_not_one_who_was_left_out_and_a_dropped_one_keeps_her_seat(school):
    group, teacher = begun(school), client_of(school.teacher)
    teacher.post(url("project", group), {"action": "move", "student": school.classmate.pk, "to": "out"})
    late = enrol(school.klass, "late")
    sweep_latecomers(timezone.now())
    assert names([group]) == [["late", "student"]]
    assert "You are not in a group" in client_of(school.classmate).get(url("mine", group)).text
    school.klass.enrolments.filter(pk=late.pk).update(dropped=timezone.now())
    assert "Late" not in teacher.get(url("group", group)).text
    school.klass.enrolments.filter(pk=late.pk).update(dropped=None)
    assert names([group]) == [["late", "student"]]


def test_only_a_teacher_changes_groups_and_none_is_formed_again_once_begun(school):
    group, teacher, assistant = begun(school), client_of(school.teacher), client_of(school.assistant)
    for page, action in [("project", "delete"), ("group", "rename"), ("choose", "dial")]:
        assert assistant.post(url(page, group), {"action": action, "name": "Ours"}).status_code == 403
    assert "have begun" in teacher.post(url("project", group), {"action": "form", "size": 2, "mix": "mixed"}).text
    assert teacher.post(url("group", group), {"action": "remove"}).status_code == 400
    teacher.post(url("group", group), {"action": "rename", "name": "面包组"})
    for _click in range(2):
        teacher.post(url("project", group), {"action": "move", "student": school.student.pk, "to": "new"})
    assert [each.name for each in group.project.groups.all()] == ["面包组", "Group 2"]
    teacher.post(url("project", group), {"action": "delete"})
    assert not school.klass.projects.exists()


def test_the_groups_page_takes_no_more_queries_for_more_groups(school):
    teacher, counts, now = client_of(school.teacher), [], timezone.now()
    for more in ("", "abcdef"):
        for name in more:
            enrol(school.klass, name)
        project = start_project(school.klass, [bakery(school)], by=school.teacher.user, now=now)
        group = make_groups(project, size=2, mix=Mix.MIXED, now=now)[0]
        assert (
            assign_the_rest(project, due=now + timedelta(days=1), by=school.teacher.user, now=now) == 1 + len(more) // 2
        )
        teacher.get(url("project", group))
        with CaptureQueriesContext(connection) as queries:
            teacher.get(url("project", group))
        counts.append(len(queries))
    assert counts[0] == counts[1]
