"""What a project keeps when its path, its sources or its term change."""

from datetime import timedelta

from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from pathloom.engine.themes.theme import Goal
from pathloom.formats.courses.bundle import CourseBundle
from pathloom.web.classes.api import copy_class
from pathloom.web.courses.api import create_course, publish
from pathloom.web.groupwork import doing
from pathloom.web.groupwork.api import assign, move_student, skip_step
from pathloom.web.linking.api import share_course, withdraw_course
from tests.web.groupwork.setups import BIOLOGY, PITCH, bakery, begun, theme, url
from tests.web.school import client_of, person


def test_a_call_for_help_outlasts_its_step_until_it_is_answered(school):
    group, now, by = begun(school, bakery(school), theme("a stall", PITCH)), timezone.now(), school.teacher.user
    her, teacher, keys = client_of(school.student), client_of(school.teacher), [each.key for each in group.path]
    for key, note in zip(keys, ("Which costs?", "什么是酵母"), strict=False):
        sent = her.post(url("mine", group), {"action": "mark", "step": key, "status": "stuck", "note": note})
        assert sent.url == f"{url('mine', group)}#step-{key}"
    skip_step(group, keys[0], by=by, now=now)
    assert teacher.get(url("group", group)).context["report"].members[-1].asking == ["Costs", "Yeast"]
    assign(group, group.project.options.last(), Goal.OVERVIEW, due=group.due, by=by, now=now)
    assert "什么是酵母" in her.get(url("mine", group)).text
    her.post(url("mine", group), {"action": "unflag", "step": keys[1]})
    assert "Stuck: Student" in teacher.get(url("project", group)).text
    teacher.post(url("group", group), {"action": "answered", "remark": group.project.remarks.get(stuck=True).pk})
    page = teacher.get(url("group", group)).text
    assert "Which costs?" in page and "什么是酵母" in page and "Asks for help" not in page


def test_a_withdrawn_course_is_marked_for_all_and_its_editor_is_warned_first(school):
    ben, now = person("ben", is_teacher=True), timezone.now()
    publish(course := create_course(ben, CourseBundle(BIOLOGY), now=now), by=ben, now=now)
    share_course(course)
    group, her, teacher = begun(school, bakery(school, course)), client_of(school.student), client_of(school.teacher)
    assert "class uses this course" in client_of(ben).get(reverse("linking:subjects")).text
    assert "not open to your class" not in her.get(url("mine", group)).text
    assert "shared for reading only" in teacher.get(url("project", group)).text
    withdraw_course(course)
    assert her.get(url("mine", group)).text.count("not open to your class") == 1
    assert teacher.get(url("group", group)).text.count("Students cannot open") == 1
    page = teacher.get(url("project", group)).text
    assert "Students cannot open" in page and "Students can read" not in page


def test_a_note_survives_the_dial_and_alone_is_posted_once(school):
    group, teacher = begun(school), client_of(school.teacher)
    due = str(timezone.localdate() + timedelta(days=20))
    typed = {"revision": 1, "option": group.option_id, "goal": "overview", "due": due, "note": "Try harder"}
    page = teacher.post(url("choose", group), typed | {"action": "dial", "notch": 4}, follow=True).text
    assert "Try harder" in page and due in page
    teacher.post(url("choose", group), typed | {"action": "assign"})
    for _again in range(2):
        sent = teacher.post(url("choose", group), typed | {"action": "assign", "revision": 2, "note": "Well done"})
        assert sent.status_code == 302
    assert [each.text for each in group.posts.filter(kind="comment")] == ["Well done"]


def test_a_product_takes_a_file_that_only_the_group_and_staff_can_fetch(
    school, monkeypatch, django_capture_on_commit_callbacks
):
    group, her = begun(school), client_of(school.student)
    monkeypatch.setattr(doing, "MAX_FILE_BYTES", 10)

    def hand_in(token, data=None, **more):
        file = {"file": SimpleUploadedFile("海报.html", data)} if data else {}
        return her.post(url("mine", group), {"action": "product", "token": token, **file, **more})

    assert "nothing to hand in" in hand_in("a").text and "too large" in hand_in("a", b"x" * 11).text
    for _again in range(2):
        hand_in("a", b"<b>pea</b>")
    hand_in("b", text="With words")
    hand_in("c", text="Words alone", remove_file="on")
    last, second, first = group.posts.filter(kind="product")
    assert (last.file_name, second.file_name, second.file) == ("", "海报.html", first.file)
    for client, page in ((client_of(school.classmate), "mine"), (client_of(school.assistant), "group")):
        sent = client.get(url(page, group), {"file": first.pk})
        assert (sent.getvalue(), sent["Content-Type"]) == (b"<b>pea</b>", "application/octet-stream")
    move_student(group.project, school.student, None, now=timezone.now())
    assert her.get(url("mine", group), {"file": first.pk}).status_code == 404
    with django_capture_on_commit_callbacks(execute=True):
        group.project.delete()
    assert not default_storage.exists(first.file.name)


def test_a_copy_of_the_class_has_the_projects_themes_and_no_groups(school):
    project, later = begun(school, bakery(school), theme("a stall", PITCH)).project, timedelta(days=180)
    klass = copy_class(
        school.klass, school.teacher.user, name="Next", starts=school.klass.starts + later, now=timezone.now()
    )
    copy = klass.projects.get()
    assert [each.theme.title for each in copy.options.all()] == ["a bakery", "a stall"]
    assert (copy.title, copy.started, copy.groups.count()) == (project.title, project.started + later, 0)
