from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from pathloom.web.assessments import api
from tests.web.assessments.setups import set_test
from tests.web.school import change_task


def task_card(page, text):
    return page.locator("#paper form", has_text=text)


def test_a_test_is_set_sat_through_a_dropped_connection_and_graded(school, visit, check_page):
    for key in ("pitch-numeric", "pitch-ordering"):
        change_task(school.klass, key, held_out=True)
    teacher = visit(reverse("assessments:new_test", args=[school.klass.pk]), school.teacher, "desktop")
    teacher.get_by_label("Title").fill("Midterm")
    teacher.get_by_text("Money (3)").click()
    teacher.get_by_label("Prompt of costs-test").check()
    teacher.get_by_text("Look at it").first.click()
    expect(teacher.get_by_text("Solution of costs-test")).to_be_visible()
    teacher.get_by_text("People (2)").click()
    teacher.get_by_role("button", name="Tick or clear").last.click()
    expect(teacher.locator("#picked")).to_have_text("3")
    teacher.get_by_role("button", name="Save the test").click()
    expect(teacher.get_by_text("The test is saved.")).to_be_visible()

    page = visit(reverse("learning:today", args=[school.klass.pk]), school.student)
    page.get_by_role("link", name="Midterm").click()
    page.get_by_role("button", name="Start the test").click()
    choice, number, steps = (task_card(page, text) for text in ("costs-test", "What is twice", "pitch-ordering"))
    number.get_by_role("textbox").fill("1..2")
    expect(number.get_by_text("Check this answer")).to_be_visible()
    check_page(page, "paper")

    # Only the answers are held up, so that the page can be reloaded while they wait.
    page.route("**/answers/**", lambda route: route.abort())
    twice = 2 * int(number.locator(".prompt").inner_text().split()[-1].rstrip("?"))
    number.get_by_role("textbox").fill(str(twice))
    choice.get_by_label("Option B").check()
    choice.get_by_label("Option A").check()
    for letter in "DCBA":
        for _ in range(3):
            steps.locator("li", has_text=f"Option {letter}").get_by_label("Move up").click()
    expect(page.get_by_text("No connection")).to_be_visible()
    page.reload()
    expect(choice.get_by_label("Option A")).to_be_checked()
    expect(number.get_by_role("textbox")).to_have_value(str(twice))
    expect(steps.locator("li")).to_have_text([f"Option {letter}" for letter in "ABCD"])
    page.unroute("**/answers/**")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("Tasks answered: 3 of 3.")).to_be_visible(timeout=15_000)

    teacher.on("dialog", lambda dialog: dialog.accept())
    teacher.get_by_role("button", name="Release the results now").click()
    expect(teacher.get_by_text("The results are out.")).to_be_visible()
    page.get_by_role("link", name="Grades").click()
    expect(page.locator("#sum")).to_have_text("(30 × 0% + 40 × 100%) ÷ 70 = 57.1%")


def test_the_page_hands_in_when_the_time_runs_out(school, visit):
    test = set_test(school.klass)
    sitting = api.start_sitting(test, school.student, now=timezone.now())
    page = visit(api.student_url(test), school.student)
    task_card(page, "costs-test").get_by_label("Option A").check()
    expect(page.locator("#count")).to_have_text("1")
    test.sittings.update(ends=timezone.now() + timedelta(seconds=2))
    page.reload()
    expect(page.get_by_text("Time ran out, and your answers are handed in")).to_be_visible(timeout=15_000)
    assert list(sitting.enrolment.log.values_list("task", "marked")) == [("costs-test", 1)]


def test_work_is_set_handed_in_marked_and_returned(school, visit):
    teacher = visit(reverse("assessments:new_work", args=[school.klass.pk]), school.teacher, "desktop")
    teacher.get_by_label("Title").fill("Plan")
    teacher.get_by_role("button", name="write the rubric").click()
    teacher.get_by_label("What is judged").fill("Costing")
    teacher.get_by_text("Describe levels").click()
    for number, (points, words) in enumerate([("4", "Complete"), ("3", "Has gaps")], start=1):
        teacher.get_by_label(f"Points for level {number}").fill(points)
        teacher.get_by_label(f"What level {number}").fill(words)
    teacher.get_by_text("Money", exact=True).click()
    teacher.get_by_label("Costs").check()
    teacher.get_by_role("button", name="Save the criterion").click()
    expect(teacher.get_by_text("Concepts: Costs")).to_be_visible()

    page = visit(reverse("assessments:mine", args=[school.klass.pk]), school.student)
    page.get_by_role("link", name="Plan").click()
    page.get_by_label("Your text").fill("Half a thought")
    page.reload()
    expect(page.get_by_label("Your text")).to_have_value("Half a thought")
    page.get_by_label("A file").set_input_files({"name": "plan.txt", "mimeType": "text/plain", "buffer": b"Rent"})
    page.get_by_role("button", name="Hand it in").click()
    expect(page.get_by_text("Your work is handed in.")).to_be_visible()

    teacher.reload()
    teacher.get_by_role("link", name="Mark the next").click()
    expect(teacher.get_by_role("link", name="plan.txt")).to_be_visible()
    teacher.get_by_label("Has gaps").check()
    teacher.get_by_label("Comment for the student").fill("Add the wages.")
    teacher.get_by_role("button", name="Save", exact=True).click()
    teacher.get_by_role("button", name="Return the marked work").click()
    expect(teacher.get_by_text("can now see their marks: 1")).to_be_visible()
    page.reload()
    expect(page.locator(".hero")).to_contain_text("75%")
    expect(page.get_by_text("Add the wages.")).to_be_visible()
