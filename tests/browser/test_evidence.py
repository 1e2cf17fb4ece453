from django.utils import timezone

from pathloom.web.surveys.api import Wave, read_template, submit_response
from tests.web.imports.uploading import run_jobs
from tests.web.surveys.setups import crowd


def test_a_teacher_goes_from_a_template_through_students_answers_to_the_report(school, glance, check_page):
    page = glance(f"/classes/{school.klass.pk}/evaluate/", school.teacher)
    page.get_by_role("link", name="Game experience").click()
    page.get_by_role("button", name="Create the survey").click()
    page.get_by_role("button", name="Open now").click()
    page.get_by_role("button", name="Close").wait_for()
    survey_url, wave = page.url, Wave.objects.get()

    glance(f"/classes/{school.klass.pk}/work/surveys/{wave.pk}/", school.student)
    while not page.locator("[name=send]").count():
        page.evaluate("document.querySelectorAll('.sv-short [value=\"4\"]').forEach((each) => each.click())")
        with page.expect_navigation():
            page.locator("button.primary").click()
    page.get_by_role("button", name="Send my answers").click()
    page.get_by_text("Your answers have been sent").wait_for()
    items = [each.key for each in read_template("game").questions if each.scale]
    for n, student in enumerate(crowd(school.klass, 7)):
        answers = {key: 1 + (n + n * place % 3) // 2 for place, key in enumerate(items)}
        submit_response(wave, student, answers, now=timezone.now())

    glance(survey_url, school.teacher)
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Close").click()
    page.get_by_role("link", name="See the results").click()
    page.get_by_text("· 8 responses").wait_for()
    page.get_by_role("link", name="Full report").click()
    page.get_by_role("button", name="Make the report").click()
    page.locator("[data-progress]").wait_for()
    run_jobs()
    page.get_by_role("heading", name="Summary").wait_for()
    assert "Immersion" in page.inner_text("article")
    assert page.evaluate("getComputedStyle(document.querySelector('.apa-scroller')).overflowX") == "auto"
    check_page(page, "evidence-report")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download for Word").click()
    assert download.value.suggested_filename.endswith(".docx")
