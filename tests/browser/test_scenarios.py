from playwright.sync_api import expect

from pathloom.web.scenarios import reports
from pathloom.web.scenarios.api import concept_map
from tests.web.scenarios.editing import own_copy, run_jobs


def test_a_teacher_copies_a_scenario_changes_it_and_reads_its_balance(school, visit, check_page, monkeypatch):
    monkeypatch.setattr(reports, "SEEDS", 8)
    own_copy(school.teacher.user)
    page = visit("/", school.teacher, "desktop")
    page.get_by_role("link", name="Scenarios").click()
    page.get_by_role("link", name="Copy Tills").click()
    page.get_by_label("Title of your copy").fill("Card readers")
    page.keyboard.press("Enter")

    page.get_by_role("link", name="Economy").click()
    page.get_by_label("One salary").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_label("One salary")).to_be_focused()
    check_page(page, "scenario-refused")
    page.get_by_label("One salary").fill("20 000")
    page.keyboard.press("Enter")
    expect(page.get_by_role("status")).to_have_text("Saved.")

    page.get_by_role("link", name="Dilemmas").click()
    page.get_by_role("link", name="An angel calls").click()
    page.get_by_role("link", name="Edit Accept").click()
    expect(page.locator("#preview")).to_contain_text("€160,000 invested")
    page.get_by_text("Add an effect").first.click()
    page.get_by_role("button", name="Change in morale").click()
    page.keyboard.type("-15")
    expect(page.locator("#preview")).to_contain_text("Morale −15")
    check_page(page, "scenario-option")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article").first).to_contain_text("Morale −15")

    page.get_by_role("link", name="Balance").click()
    page.get_by_role("button", name="Check the balance").click()
    expect(page.get_by_text("Waiting for its turn")).to_be_visible()
    check_page(page, "scenario-waiting")
    run_jobs()
    expect(page.get_by_role("heading", name="Does skill win?")).to_be_visible(timeout=15_000)
    check_page(page, "scenario-balance")


def test_a_teacher_confirms_the_suggested_concepts(school, visit):
    page = visit(f"/classes/{school.klass.pk}/settings/", school.teacher)
    page.get_by_role("link", name="Game concepts").click()
    expect(page.get_by_label("Break-even")).to_have_value("Break-even")
    page.get_by_label("Pricing").select_option("Margin")
    page.get_by_role("button", name="Confirm the matches").click()
    expect(page.get_by_role("status")).to_contain_text("Confirmed")
    assert {"break-even": "break-even", "pricing": "margin"}.items() <= concept_map(school.klass).items()
