from playwright.sync_api import expect

from pathloom.web.classes.api import Class
from tests.browser.test_authoring import press
from tests.web.imports.uploading import run_jobs
from tests.web.school import enrol, person, question
from tests.web.studio.building import COSTS, PROFIT, zipped


def test_a_teacher_goes_from_her_chapters_to_a_student_answering(visit, check_page):
    page = visit("/courses/", person("ada", is_teacher=True), "desktop")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Build from my files")
    page.get_by_label("Title").fill("Bakery")
    files = {"chapters.zip": zipped({"1 costs.md": COSTS, "2 profit.md": PROFIT}), "torn.zip": b"PK\x03\x04"}
    page.get_by_label("Drop files here").set_input_files(
        [{"name": name, "mimeType": "", "buffer": content} for name, content in files.items()]
    )
    press(page, "Draft my course")
    expect(page.get_by_text("Waiting for its turn")).to_be_visible()
    run_jobs()
    expect(page.get_by_role("listitem").filter(has_text="torn.zip")).to_contain_text("damaged")

    press(page, "Start the review")
    wanted = {"Fixed cost", "Variable cost", "Contribution margin", "Break-even point"}
    claim = page.locator("#claim")
    page.get_by_role("group", name="Kind").get_by_role("button", name="Concepts").click()
    claim.wait_for()
    while claim.is_visible():
        name = claim.inner_text()
        page.keyboard.press("a" if name in wanted else "r")
        expect(claim.filter(visible=True).get_by_text(name, exact=True)).to_have_count(0)
    expect(page.locator("#saving")).to_have_text("Saved")

    press(page, "Lessons and tasks")
    page.locator("[data-progress]").wait_for()
    run_jobs()
    expect(page.get_by_role("heading", level=2)).to_have_count(len(wanted))
    check_page(page, "studio-drafts")
    press(page, "Approve all")
    press(page, "Go on to publish")
    press(page, "Publish version 1")
    press(page, "Make a class")
    page.get_by_label("Name of the class").fill("Spring")
    press(page, "Create the class")
    page.locator("#join-code").wait_for()

    klass = Class.objects.get(name="Spring")
    assert {concept.title.main for concept in klass.content.concepts} == wanted
    student = enrol(klass, "sam")
    page = visit(f"/classes/{klass.pk}/", student)
    press(page, "Go straight to practice")
    page.locator(".question").wait_for()
    asked = question(student.servings.get())
    for option in asked.task.options:
        if option.correct:
            page.locator(f'[value="{asked.token(option)}"]').check()
        elif option.match:
            page.locator(f'[name="answer-{asked.token(option)}"][value="{asked.match_token(option)}"]').check()
    if asked.task.accepted:
        page.get_by_role("textbox").fill(asked.task.accepted[0].main)
    press(page, "Check")
    expect(page.get_by_role("heading", name="Right", exact=True)).to_be_visible()
    assert [row.task for row in klass.log.exclude(task="")] == [asked.task.key]
