from playwright.sync_api import expect

from tests.web.training.cohorts import contest, simulate


def test_a_teacher_reads_a_forecast_and_its_reasons_and_rolls_the_model_back(school, visit, check_page):
    simulate(school.klass)
    contest(school.klass)
    page = visit(f"/classes/{school.klass.pk}/overview/", school.teacher)
    page.get_by_role("link", name="Forecast the coming unit").click()
    page.get_by_role("link", name="Pupil").first.click()
    expect(page.get_by_role("heading", name="Answers that weighed most")).to_be_visible()
    page.get_by_role("link", name="version 1").click()
    page.get_by_role("button", name="Roll back").click()
    expect(page.get_by_role("heading", name="The course map")).to_contain_text("Pinned")
    check_page(page)
    page.get_by_role("button", name="Unpin").click()
    expect(page.get_by_role("heading", name="version 1")).not_to_contain_text("Pinned")
