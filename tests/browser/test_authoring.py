import re

from django.urls import reverse
from playwright.sync_api import expect

from pathloom.engine.course import Parameter
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Course, read_draft
from pathloom.web.learning.api import LogRow
from tests.web.school import PICTURE, enrol, person


def press(page, name):
    main = page.get_by_role("main")
    main.get_by_role("button", name=name).or_(main.get_by_role("link", name=name)).first.click()


def test_a_teacher_writes_tries_and_publishes_a_course_from_nothing(visit, check_page):
    page = visit("/courses/", person("ada", is_teacher=True), "desktop")
    check_page(page, "authoring-empty")
    press(page, "Write your own")
    page.get_by_label("Title").fill("Coffee carts")
    press(page, "Create the course")
    press(page, "Add a unit")
    page.get_by_label("Title").fill("Week 1")
    press(page, "Save")
    press(page, "Add a concept")
    page.get_by_label("Title").fill("Break-even")
    page.get_by_label("Lesson", exact=True).fill("Sales **cover** costs. ")
    press(page, "Image")
    page.get_by_label("What it shows").fill("A [black] box")
    check_page(page, "authoring-image-dialog")
    page.get_by_label("Upload a new one").set_input_files(
        {"name": "a box.svg", "mimeType": "image/svg+xml", "buffer": PICTURE}
    )
    press(page, "Preview")
    expect(page.locator(".rendered").get_by_alt_text("A [black] box")).to_have_js_property("naturalWidth", 40)
    press(page, "Save")

    press(page, "Add a task")
    page.get_by_label("Question", exact=True).fill("Which cost is fixed?")
    options = page.locator(".list.options li")
    press(page, "Add an option")
    for place, words in enumerate(["Beans", "Milk", "Cups", "Rent"]):
        options.nth(place).get_by_label("Text").fill(words)
        options.nth(place).get_by_label("Correct").check()
    options.nth(3).get_by_label("Move up").click()
    options.nth(1).get_by_label("Remove").click()
    check_page(page, "authoring-choice")
    press(page, "Save and add another")

    page.get_by_label("Type", exact=True).select_option("Number")
    page.get_by_label("Question", exact=True).fill("Rent is {{rent}}, and a cup leaves 2. How many cups?")
    page.get_by_text("Random numbers").click()
    press(page, "Add a parameter")
    for label, typed in {
        "Name": "rent",
        "From": "100",
        "To": "900",
        "In steps of": "50",
        "Right answer": "rent / 2",
    }.items():
        page.get_by_label(label, exact=True).fill(typed)
    press(page, "Save and try it")
    rent = int(re.search(r"\d+", page.locator(".prompt").inner_text())[0])
    page.get_by_role("textbox").fill(str(rent / 2))
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Right", exact=True)).to_be_visible()
    check_page(page, "authoring-preview")

    page.get_by_role("link", name="Publish", exact=True).click()
    press(page, "Publish version 1")
    expect(page.get_by_text("Version 1 is published.")).to_be_visible()
    choice, numeric = read_draft(Course.objects.get()).tasks
    assert [(each.text.main, each.correct) for each in choice.options] == [
        ("Beans", False),
        ("Rent", True),
        ("Cups", False),
    ]
    assert numeric.parameters == (Parameter("rent", low=100, high=900, step=50),)
    assert not LogRow.objects.exists()


def test_prerequisites_are_picked_by_mouse_and_by_keyboard(school, visit):
    page = visit(f"/courses/{school.course.pk}/concepts/pitch/", school.teacher)
    menu = page.get_by_label("Add a concept…")
    menu.select_option("Break-even")
    menu.focus()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    press(page, "Save")
    expect(page.get_by_text("Saved in the draft.")).to_be_visible()
    school.course.refresh_from_db()
    assert read_draft(school.course).concept_by_key["pitch"].prerequisites == ("break-even", "margin")


def test_the_oatutor_course_is_uploaded_published_and_played(public_data, visit, check_page):
    page = visit("/courses/upload/", person("ada", is_teacher=True), "desktop")
    page.set_default_timeout(60_000)
    page.get_by_label("Course archive").set_input_files(public_data / "curriculum/oatutor/introductory-stats.tar.gz")
    press(page, "Preview")
    expect(page.get_by_text("568", exact=True)).to_be_visible()
    expect(page.get_by_text(re.compile("Its figure .* is missing"))).to_have_count(6)
    check_page(page, "authoring-oatutor")
    for step in ("Add to my courses", "Review and publish", "Publish version 1", "Make a class"):
        press(page, step)
    page.get_by_label("Name of the class").fill("Statistics")
    press(page, "Create the class")
    page.wait_for_url("**/invite/")

    klass = Class.objects.get()
    student = enrol(klass, "sam")
    concept = next(key for key, tasks in klass.content.practice_tasks.items() if all(task.options for task in tasks))
    page = visit(reverse("learning:concept", args=[klass.pk, concept]), student)
    press(page, "Practise this")
    page.get_by_role("radio").first.check()
    press(page, "Check")
    expect(page.locator("#outcome h2")).to_contain_text(re.compile("right", re.IGNORECASE))
    assert LogRow.objects.filter(enrolment=student).exclude(task="").get().task in klass.content.task_by_key
