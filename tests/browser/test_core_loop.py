import re

from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.accounts.api import setup_path
from pathloom.web.learning.api import LogRow
from tests.web.school import question, serve


def click(page, name):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).first.click()


def sign_up(page, name, button):
    page.get_by_label("Full name").fill(name)
    page.get_by_label("Username").fill(name.split()[0])
    page.get_by_label("Password").fill("three green boats")
    click(page, button)


def task_page(visit, serving):
    return visit(reverse("learning:task", args=[serving.enrolment.klass_id, serving.pk]), serving.enrolment)


def test_from_an_empty_site_to_the_teachers_heat_map(visit, check_page):
    teacher = visit(setup_path(), screen="desktop")
    check_page(teacher, "setup")
    sign_up(teacher, "Ada Okafor", "Make my account")
    check_page(teacher, "no classes")
    click(teacher, "New class")
    teacher.get_by_label("Name of the class").fill("Spring term")
    click(teacher, "Create the class")
    code = teacher.locator("#join-code").inner_text()

    student = visit("/")
    student.get_by_label("Have a class code?").fill(code)
    click(student, "Join the class")
    sign_up(student, "Sam Lee", "Join the class")
    check_page(student, "first day")
    click(student, "Go straight to practice")
    for _ in range(3):
        click(student, "I don't know")
        expect(student.get_by_role("heading", name="Worked solution")).to_be_visible()
        click(student, "Continue")
    check_page(student, "review offered")
    click(student, "End the round")
    expect(student.get_by_text("0 / 3")).to_be_visible()
    check_page(student, "round summary")

    click(teacher, "Heat map")
    expect(teacher.get_by_role("row", name=re.compile("Sam Lee"))).to_contain_text("▼")
    check_page(teacher, "first heat map")


def test_every_type_of_task_can_be_answered_and_ordering_by_keyboard(school, visit, check_page):
    def ordering(page, asked):
        for letter in "DCBA":
            page.get_by_role("listitem").filter(has_text=f"Option {letter}").get_by_label("Move up").focus()
            for _ in range(3):
                page.keyboard.press("Enter")

    def matching(page, asked):
        for match in asked.matches:
            page.get_by_role("radiogroup", name=f"Option {match.html[-1]}").get_by_label(match.letter).check()

    steps = {
        "single": lambda page, asked: page.get_by_label("Option A").check(),
        "multiple": lambda page, asked: [page.get_by_label(f"Option {letter}").check() for letter in "AB"],
        "text": lambda page, asked: page.get_by_label("Your answer").fill("Runway "),
        "numeric": lambda page, asked: page.get_by_label("Your answer").fill(f"{2 * asked.values['n']:.0f}"),
        "ordering": ordering,
        "matching": matching,
    }
    for kind, step in steps.items():
        serving = serve(school.student, f"pitch-{kind}")
        page = task_page(visit, serving)
        step(page, question(serving))
        click(page, "Check")
        expect(page.get_by_role("heading", name="Right", exact=True)).to_be_visible()
        check_page(page, f"answered {kind}")


def test_a_hint_a_second_try_and_a_double_click(school, visit, check_page):
    page = task_page(visit, serve(school.student, "costs-1"))
    click(page, "Check")
    expect(page.get_by_role("alert")).to_have_text("Give an answer first.")
    page.get_by_label("Option B").check()
    page.get_by_role("button", name="Check").dblclick()
    expect(page.get_by_text("Feedback on B")).to_be_visible()
    click(page, "Show a hint")
    expect(page.get_by_text("First hint")).to_be_visible()
    check_page(page, "second try")
    page.get_by_label("Option A").check()
    click(page, "Check again")
    expect(page.get_by_text("Solution of costs-1")).to_be_visible()
    assert list(LogRow.objects.order_by("sequence").values_list("marked", "hints")) == [(0, 0), (1, 1)]


def test_an_answer_survives_a_dropped_connection(school, visit):
    page = task_page(visit, serve(school.student, "costs-1"))
    page.get_by_label("Option A").check()
    page.context.set_offline(True)
    click(page, "Check")
    expect(page.get_by_role("alert")).to_contain_text("kept on this device")
    page.context.set_offline(False)
    expect(page.get_by_text("Solution of costs-1")).to_be_visible()
    assert LogRow.objects.get().marked == 1


def test_an_answer_survives_a_closed_tab_and_is_sent_from_any_page(school, visit):
    page = task_page(visit, serve(school.student, "costs-1"))
    page.get_by_label("Option A").check()
    page.context.set_offline(True)
    click(page, "Check")
    expect(page.get_by_role("alert")).to_be_visible()
    later = page.context.new_page()
    page.close()
    later.context.set_offline(False)
    with later.expect_response("**/answer/"):
        later.goto(reverse("classes:list"))
    assert LogRow.objects.get().marked == 1
