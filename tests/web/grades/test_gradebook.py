import csv
import io
from dataclasses import replace

import pytest
from django.urls import reverse
from django.utils import timezone
from python_calamine import CalamineWorkbook

from pathloom.web.assessments.api import staff_url, student_url
from pathloom.web.grades.api import grade_of, override_grade, rule_of
from pathloom.web.ui.registry import fill_slot
from tests.web.assessments.setups import DAY, mark, set_test, set_work, sit
from tests.web.school import PICTURE, client_of, enrol, published_class, small_course


def url(name, klass, *more):
    return reverse(f"grades:{name}", args=[klass.pk, *more])


def exported(school, query):
    return b"".join(client_of(school.teacher).get(url("export", school.klass) + query).streaming_content)


def test_the_export_holds_numbers_and_says_what_is_special(school):
    test, work = set_test(school.klass, ago=DAY), set_work(school.klass)
    sit(test, school.student, "aab")
    mark(work, school.student, [5, 4], give_back=False)
    override_grade(school.classmate, work, None, reason="Ill", by=school.teacher.user, now=timezone.now())
    book = CalamineWorkbook.from_filelike(io.BytesIO(exported(school, "")))
    header, *rows = book.get_sheet_by_index(0, load_merged_cells=False).to_python()
    theirs, hers = (dict(zip(header, row, strict=True)) for row in rows)
    columns = ["Name", "Section", "Grade (%)", "Test: Quiz", "Work: Plan"]
    assert [hers[each] for each in columns] == ["Student", "A", 38.1, 66.7, 90]
    assert [theirs[each] for each in columns] == ["Classmate", "B", 0, 0, "Excused"]
    assert hers["Notes"] == "Plan: not in the grade until it is released or returned."
    assert theirs["Notes"].startswith("Quiz: missing. Plan: excused by Teacher on")


def test_a_csv_export_holds_one_section_and_no_formula(school):
    school.student.user.name = "=1+1"
    school.student.user.save()
    text = exported(school, f"?format=csv&section={school.student.section_id}").decode("utf-8-sig")
    assert [row["Name"] for row in csv.DictReader(io.StringIO(text))] == ["'=1+1"]


def test_an_override_shows_who_and_why_and_can_be_removed(school):
    client, address = client_of(school.teacher), url("override", school.klass, school.student.pk, "total")
    client.post(address, {"percent": "62.5", "reason": "Oral exam"})
    page = client_of(school.student).get(url("mine", school.klass)).text
    assert "62.5%" in page and "Changed from 0% by Teacher" in page and "Oral exam" in page
    client.post(address, {"remove": ""})
    assert grade_of(school.student, timezone.now()).share == 0


@pytest.mark.parametrize(
    "fields",
    [
        {"percent": 50},
        {"reason": "Why"},
        {"percent": 50, "excused": "on", "reason": "Why"},
        {"percent": "nan", "reason": "Why"},
    ],
)
def test_an_override_needs_a_reason_and_either_a_score_or_an_excuse(school, fields):
    page = client_of(school.teacher).post(url("override", school.klass, school.student.pk, "practice"), fields)
    assert page.context["form"].errors and not school.student.overrides.exists()


def test_what_she_is_excused_from_is_neither_due_nor_missing(school):
    test, work = set_test(school.klass), set_work(school.klass, due_in=-DAY)
    for each in (test, work):
        override_grade(school.student, each, None, reason="In hospital", by=school.teacher.user, now=timezone.now())
    client = client_of(school.student)
    assert client.get(reverse("learning:today", args=[school.klass.pk])).context["due"] == []
    assert all("In hospital" in client.get(student_url(each)).text for each in (test, work))
    assert client_of(school.teacher).get(staff_url(work)).context["summary"]["missing"] == 1


def test_the_rule_must_add_up_to_a_hundred(school):
    test, client = set_test(school.klass), client_of(school.teacher)
    fields = {"practice": 10, "tests": 60, "work": 20, f"weight{test.pk}": 2.5}
    assert "add up to 90" in client.post(url("rule", school.klass), fields).text
    client.post(url("rule", school.klass), {**fields, "work": 30})
    test.refresh_from_db()
    assert (rule_of(school.klass).tests, test.weight) == (60, 2.5)


def test_the_gradebook_sorts_by_grade_and_leaves_out_the_dropped(school):
    sit(set_test(school.klass, ago=DAY), school.classmate, "aaa")
    page = client_of(school.assistant).get(url("gradebook", school.klass) + "?order=grade").context["page"]
    assert [grade.student for grade in page] == [school.student, school.classmate]


def test_the_card_on_a_students_page_lists_her_items(school):
    mark(set_work(school.klass), school.student, [5, 4])
    request = client_of(school.teacher).get(url("gradebook", school.klass)).wsgi_request
    card = "".join(fill_slot("student-page", request, school.student))
    assert "45%" in card and ">Plan</a>" in card and "90%" in card


def test_a_class_made_from_a_log_has_nothing_to_grade(school):
    content = replace(small_course(), tasks=(), log_only=True)
    klass = published_class(school.teacher.user, content, "From a log", {"box.svg": PICTURE})
    student, client = enrol(klass, "logged"), client_of(school.teacher)
    assert "Nothing to grade yet" in client.get(url("gradebook", klass)).text
    assert "has no tasks" in client.get(reverse("assessments:list", args=[klass.pk])).text
    assert "No tasks are held out" in client.get(reverse("assessments:new_test", args=[klass.pk])).text
    assert "None yet" in client_of(student).get(url("mine", klass)).text


def test_the_end_of_term_lists_results_that_are_in_no_grade_yet(school):
    def listed():
        page = client_of(school.teacher).get(reverse("classes:settings", args=[school.klass.pk])).text
        return [each for each in (test, work) if staff_url(each) in page]

    test, work = set_test(school.klass), set_work(school.klass)
    assert listed() == []
    sit(test, school.student, "aba")
    mark(work, school.student, [3, 2], give_back=False)
    assert listed() == [test, work]
    mark(work, school.student, [3, 2], give_back=True)
    assert listed() == [test]
