from datetime import UTC, date, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.assessments import api
from pathloom.web.assessments.setting import change_test
from pathloom.web.classes.api import copy_class
from tests.web.assessments.setups import DAY, HELD_OUT, mark, result, set_test, set_work, sit
from tests.web.school import client_of, enrol

TYPED = {
    "title": "Midterm",
    "opens": "2027-03-01T09:00",
    "due": "2027-03-01T11:00",
    "minutes": 40,
    "weight": 2,
    "tasks": HELD_OUT[:2],
}


def url(name, school, *more):
    return reverse(f"assessments:{name}", args=[school.klass.pk, *more])


def test_a_test_is_set_once_in_the_classes_time_zone(school):
    school.klass.time_zone = "Asia/Shanghai"
    school.klass.save()
    client = client_of(school.teacher)
    for _ in range(2):
        client.post(url("new_test", school), {**TYPED, "sections": [school.student.section_id]})
    test = api.TimedTest.objects.get()
    assert (test.opens, test.tasks, test.everyone) == (datetime(2027, 3, 1, 1, tzinfo=UTC), HELD_OUT[:2], False)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"tasks": []}, "Pick at least one task"),
        ({"tasks": ["costs-1"]}, "valid choice"),
        ({"due": "2027-03-01T08:00"}, "must open before"),
        ({"due": "9999-12-31T23:59"}, "Check the year"),
    ],
)
def test_a_refused_test_says_why_and_keeps_what_was_typed(school, wrong, message):
    page = client_of(school.teacher).post(url("new_test", school), {**TYPED, **wrong}).text
    assert message in page and 'value="Midterm"' in page
    assert not api.Assessment.objects.exists()


def test_the_tasks_are_fixed_once_somebody_has_begun_but_the_rest_is_not(school):
    test = set_test(school.klass)
    sit(test, school.student, "aaa")
    with pytest.raises(InputError, match="fixed"):
        change_test(test, tasks=HELD_OUT[:1], sections=None, now=timezone.now())
    client_of(school.teacher).post(url("edit_test", school, test.pk), TYPED)
    test.refresh_from_db()
    assert (test.title, test.tasks) == ("Midterm", HELD_OUT)


def test_staff_see_results_by_task_for_the_section_and_can_leave_a_task_out(school):
    test, client = set_test(school.klass), client_of(school.teacher)
    sit(test, school.student, "ab-")
    sit(test, school.classmate, "aab")

    def by_task(query=""):
        tasks = client.get(url("test", school, test.pk) + query).context["tasks"]
        return [(each.mean, each.right, each.blank) for each, _ in tasks]

    assert by_task() == [(1, 2, 0), (0.5, 1, 0), (0, 0, 1)]
    assert by_task(f"?section={school.classmate.section_id}") == [(1, 1, 0), (1, 1, 0), (0, 0, 0)]
    client.post(url("count_task", school, test.pk), {"task": "margin-test"})
    assert result(test, school.classmate).share == 0.5
    client.post(url("count_task", school, test.pk), {"task": "margin-test", "counts": ""})
    assert result(test, school.classmate).share == pytest.approx(2 / 3)


def test_only_what_holds_nothing_of_students_can_be_deleted(school):
    sat, marked, unused = set_test(school.klass), set_work(school.klass), set_work(school.klass, title="Unused")
    sit(sat, school.student, "aaa")
    mark(marked, school.student, [6, 4])
    client = client_of(school.teacher)
    pages = [client.post(url("delete", school, each.pk), follow=True).text for each in (sat, marked, unused)]
    assert ["cannot be deleted" in page for page in pages] == [True, True, False]
    assert {each.title for each in api.assessments_of(school.klass)} == {"Quiz", "Plan"}


def test_what_is_due_lists_what_she_can_still_do(school):
    set_test(school.klass, title="Open")
    set_test(school.klass, title="Later", ago=-DAY)
    set_test(school.klass, title="Missed", ago=DAY)
    sit(set_test(school.klass, title="Sat"), school.student, "aaa")
    set_work(school.klass, title="Overdue", due_in=-DAY)
    set_work(school.klass, title="Shut", due_in=-DAY, takes_late=False)
    set_work(school.klass, title="Theirs", sections=[school.classmate.section])
    api.create_work(school.klass, title="No rubric", opens=timezone.now() - DAY, due=timezone.now() + DAY)
    due = client_of(school.student).get(reverse("learning:today", args=[school.klass.pk])).context["due"]
    assert [each.title for each in due] == ["Overdue", "Open"]


def test_a_copy_keeps_the_wall_clock_across_daylight_saving_and_maps_sections(school):
    klass = school.klass
    klass.time_zone, klass.starts = "Europe/Berlin", date(2027, 1, 4)
    klass.save()
    opens, due = (datetime(2027, 1, 11, hour, tzinfo=UTC) for hour in (8, 10))  # 09:00 and 11:00 in winter
    test = set_test(klass, opens=opens, due=due, weight=3, sections=[school.classmate.section])
    sit(test, school.classmate, "aaa")
    api.release_results(test, now=due)
    work = set_work(klass)
    copy = copy_class(klass, school.teacher.user, name="Summer", starts=date(2027, 7, 5), now=timezone.now())
    new_test, new_work = api.TimedTest.objects.get(klass=copy), api.Work.objects.get(klass=copy)
    assert (new_test.opens, new_test.due) == tuple(datetime(2027, 7, 12, hour, tzinfo=UTC) for hour in (7, 9))
    assert list(new_test.sections.all()) == [copy.sections.get(name="B")]
    assert (new_test.tasks, new_test.weight, new_test.released, new_test.sittings.count()) == (HELD_OUT, 3, None, 0)
    rubric = ("title", "points", "levels", "concepts")
    assert list(new_work.criteria.values(*rubric)) == list(work.criteria.values(*rubric))


def test_staff_pages_take_as_many_queries_for_more_students(school):
    test, work, client = set_test(school.klass), set_work(school.klass), client_of(school.teacher)
    pages = [url("list", school), api.staff_url(test), api.staff_url(work), api.staff_url(work, school.student)]
    pages += [reverse(f"grades:{name}", args=[school.klass.pk]) for name in ("gradebook", "export")]

    def queries_after(names):
        for name in names:
            student = enrol(school.klass, name, section=school.student.section)
            sit(test, student, "aab")
            api.grant_extension(work, student, until=work.due + DAY, now=timezone.now())
            mark(work, student, [3, 2])
        with CaptureQueriesContext(connection) as queries:
            assert all(client.get(page).status_code == 200 for page in pages)
        return len(queries)

    queries_after("a")  # fills the caches
    assert queries_after("b") == queries_after("cdefgh")


@pytest.mark.parametrize("route", ["new_test", "new_work"])
@pytest.mark.parametrize("section", ["9" * 30, "-" + "9" * 30, "x", "\x00"])
def test_a_section_that_the_class_lacks_is_refused(school, route, section):
    page = client_of(school.teacher).post(url(route, school), {**TYPED, "takes": "text", "sections": [section]})
    assert list(page.context["form"].errors) == ["sections"]


def test_editing_shows_the_sections_ticked(school):
    test = set_test(school.klass, sections=[school.classmate.section])
    form = client_of(school.teacher).get(url("edit_test", school, test.pk)).context["form"]
    assert [(box.choice_label, box.data["selected"]) for box in form["sections"]] == [("A", False), ("B", True)]


def test_a_section_stays_while_a_test_is_set_for_it(school):
    test = set_test(school.klass, sections=[school.student.section])
    url = reverse("classes:remove_section", args=[school.klass.pk, school.student.section_id])
    assert test.title in client_of(school.teacher).post(url).text
    assert school.klass.sections.count() == 2
