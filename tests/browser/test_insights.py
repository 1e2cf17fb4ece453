from dataclasses import replace

from django.urls import reverse
from playwright.sync_api import expect

from pathloom.engine.course import Concept, Text
from tests.web.insights.pages import work
from tests.web.school import enrol, published_class, small_course


def test_a_finding_becomes_review_that_a_student_does_and_the_teacher_follows(school, visit, check_page):
    for student in (school.student, school.classmate):
        work(student, "costs", "bbb")
        work(student, "margin", "bbb")
    home = reverse("classes:home", args=[school.klass.pk])
    teacher = visit(home, school.teacher, "desktop")
    teacher.get_by_role("link", name="Assign review of the cause").click()
    expect(teacher.get_by_text("Ticked: 2")).to_be_visible()
    teacher.get_by_label("Find a student").fill("classm")
    teacher.get_by_label("Find a student").press("Enter")
    teacher.get_by_role("button", name="None").first.click()
    teacher.get_by_label("Note to the students").fill("Before Thursday, please")
    teacher.get_by_role("button", name="Assign review").click()
    expect(teacher.get_by_text("Assigned to 1 student.")).to_be_visible()

    student = visit(home, school.student)
    expect(student.get_by_text("Before Thursday, please")).to_be_visible()
    check_page(student, "review-on-today")
    student.get_by_role("button", name="Start the review").click()
    expect(student.get_by_text("Your teacher asked you to review this.")).to_be_visible()
    student.get_by_label("Option A").check()
    student.get_by_role("button", name="Check").click()
    expect(student.get_by_text("Solution of")).to_be_attached()

    teacher.reload()
    expect(teacher.get_by_role("row", name="1 of 4 tasks")).to_be_visible()


def test_the_heat_map_keeps_names_and_headings_in_sight_on_a_phone(school, visit):
    concepts = tuple(Concept(f"c{n}", Text(f"Topic {n} " + "with a very long title " * 6), "money") for n in range(30))
    course = replace(small_course(), concepts=concepts, tasks=(), resources=(), log_only=True)
    klass = published_class(school.teacher.user, course)
    for number in range(30):
        enrol(klass, f"s{number:02}" + "-double-barrelled" * 3)
    page = visit(reverse("insights:heat_map", args=[klass.pk]), school.teacher)
    page.locator(".heat").scroll_into_view_if_needed()
    page.locator(".heat .scroller").evaluate("box => box.scrollTo(9999, 9999)")
    expect(page.get_by_role("columnheader", name="Topic 29")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("rowheader", name="S29")).to_be_in_viewport(ratio=0.9)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
