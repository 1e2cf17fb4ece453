import json
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone

from pathloom.web.courses.api import change_draft, publish, read_version
from pathloom.web.groupwork.api import Status, mark_step, move_student
from pathloom.web.groupwork.materials import may_open_file
from pathloom.web.learning.api import standing_of
from tests.web.groupwork.setups import COSTS, PITCH, bakery, begun, biology, theme, url
from tests.web.school import client_of, practise


def mark(client, group, place, status="done", note=""):
    return client.post(
        url("mine", group), {"action": "mark", "step": group.path[place].key, "status": status, "note": note}
    )


def test_a_step_is_logged_once_can_be_taken_back_and_moves_no_mastery(school):
    group, her = begun(school), client_of(school.student)
    for note in ("First", "面粉 <b>costs</b>"):
        mark(her, group, 0, note=note)
    assert list(school.student.log.values_list("kind", "concepts")) == [("finish", ["costs"])]
    assert standing_of(school.student, timezone.now()).concept("costs").state == "unseen"
    assert "1 of 3 steps done" in her.get(f"/classes/{school.klass.pk}/work/").text
    assert "面粉 &lt;b&gt;costs" in client_of(school.assistant).get(url("group", group)).text
    classmate = client_of(school.classmate).get(url("mine", group)).text
    assert "1 of 2 done" in classmate and "面粉" not in classmate
    mark(her, group, 0, "open")
    assert "0 of 3 steps done" in her.get(f"/classes/{school.klass.pk}/today/").text


def test_the_teacher_sees_who_is_stuck_or_silent_and_a_classmate_does_not(school):
    group, teacher = begun(school, now=timezone.now() - timedelta(days=8)), client_of(school.teacher)
    classmate = client_of(school.classmate)
    before = classmate.get(url("mine", group)).context["steps"]
    mark(client_of(school.student), group, 1, "stuck")
    page = teacher.get(url("project", group)).text
    assert "Stuck: Student" in page and "Silent: Classmate" in page and "Silent: Student" not in page
    practise(school.student, "costs", [False] * 3)
    assert "Weak in practice" in teacher.get(url("group", group)).text
    after = classmate.get(url("mine", group))
    assert after.context["steps"] == before and "Weak" not in after.text


def test_redirecting_keeps_finished_work_and_counts_once(school):
    group, teacher = begun(school, bakery(school), theme("a stall", PITCH, COSTS)), client_of(school.teacher)
    for stop in group.path[:2]:
        mark_step(school.student, group, stop.key, Status.DONE, note=f"On {stop.title}", now=timezone.now())
    step = {
        "action": "insert",
        "revision": 1,
        "title": "Visit",
        "activity": "Go",
        "minutes": 20,
        "before": group.path[0].key,
    }
    assert teacher.post(url("group", group), step).status_code == 302
    assert "has changed since" in teacher.post(url("group", group), step).text
    teacher.post(url("group", group), {"action": "skip", "revision": 2, "step": group.path[2].key})
    group.refresh_from_db()
    assert [each.title for each in group.path] == ["Visit", "Costs", "Yeast"]

    due = timezone.localdate() + timedelta(days=3)
    change = {"action": "assign", "revision": 3, "option": group.project.options.last().pk, "goal": "overview"}
    assert "has passed" in teacher.post(url("choose", group), change | {"due": "2001-01-01"}).text
    teacher.post(url("choose", group), change | {"due": due, "note": "Try selling it"})
    her = client_of(school.student)
    page = her.get(url("mine", group))
    assert [(each["stop"].title, each["done"]) for each in page.context["steps"]] == [
        ("Pitching", False),
        ("Costs", True),
    ]
    assert "On Yeast" in page.text and "Try selling it" in page.text
    refused = mark(her, group, 0, note="Typed too late").text
    assert "no longer on it" in refused and "Typed too late" in refused


def test_another_courses_lesson_and_reading_open_until_they_are_withdrawn(school):
    other, now = biology(school), timezone.now()
    group, her = begun(school, bakery(school, other)), client_of(school.student)
    page = her.get(url("mine", group))
    [(_resource, link, _finished)] = page.context["steps"][1]["readings"]
    assert "酵母 feeds on sugar" in page.text and page.text.count("Practise this") == 2
    assert "Bubbles of gas" in her.get(link).text
    her.post(link)
    assert list(school.student.log.order_by("sequence").values_list("kind", flat=True)) == ["view", "finish"]

    change_draft(other, lambda d: replace(d, resources=(replace(d.resources[0], staff_only=True),)), now=now)
    publish(other, by=school.teacher.user, now=now)
    assert "Why dough rises" not in her.get(url("mine", group)).text
    assert her.get(link).status_code == 404

    assert (
        "Publish the course"
        in client_of(school.teacher).post(url("project", group), {"action": "borrow"}, follow=True).text
    )
    school.course.refresh_from_db()
    publish(school.course, by=school.teacher.user, now=now)
    assert her.get(url("mine", group)).text.count("Practise this") == 3


def test_a_group_hands_in_and_is_answered_until_the_class_ends(school):
    group, her = begun(school), client_of(school.student)
    work = {"action": "product", "token": "once", "text": "Our loaf", "link": "example.org/loaf"}
    assert "Our loaf" in her.post(url("mine", group), work | {"link": "not a link"}).text
    for _click in range(2):
        her.post(url("mine", group), work)
    assert group.posts.get(kind="product").link == "https://example.org/loaf"
    assert "a bakery" not in her.get(f"/classes/{school.klass.pk}/today/").text
    client_of(school.assistant).post(url("group", group), {"action": "comment", "token": "a", "text": "Well risen"})
    assert "Well risen" in client_of(school.classmate).get(url("mine", group)).text
    school.klass.archived = True
    school.klass.save()
    assert "has ended" in mark(her, group, 0).text
    assert school.student.log.count() == 1


def test_another_courses_file_is_for_the_groups_that_have_it(school):
    other, now = biology(school), timezone.now()
    versions = other.versions.all()
    content = json.loads(versions.get().content)
    content["resources"][0]["file"] = "dough.pdf"
    versions.update(content=json.dumps(content))
    read_version.cache_clear()
    group = begun(school, bakery(school, other))
    move_student(group.project, school.classmate, None, now=now)
    people = [school.student, school.assistant, school.classmate, school.other_student]
    assert [may_open_file(each.user, other, "dough.pdf") for each in people] == [True, True, False, False]
    assert not may_open_file(school.student.user, other, "answers.pdf")
