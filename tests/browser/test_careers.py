from playwright.sync_api import expect

from tests.web.careers.hopes import map_concepts
from tests.web.school import practise

MONEY = "Management of Financial Resources"
ANSWER = """() => document.querySelectorAll(".sv-options").forEach((options) => {
  const points = options.querySelectorAll("input");
  points[points[0].name.includes("enterprising") ? 4 : 1].click();
})"""


def test_from_the_questionnaire_through_a_goal_to_a_plan_where_mastery_closes_a_gap(school, glance, check_page):
    map_concepts(school)
    page = glance(f"/classes/{school.klass.pk}/today/", school.student)
    page.get_by_role("link", name="Explore careers").click()
    page.get_by_role("link", name="Answer the questionnaire").click()
    for number, button in enumerate(("Next", "Next", "Send my answers"), 1):
        expect(page.get_by_text(f"Page {number} / 3")).to_be_visible()
        page.evaluate(ANSWER)
        page.get_by_role("button", name=button).click()
    expect(page.get_by_role("listitem").first).to_have_text("Leading and persuading Enterprising100")
    page.get_by_role("link", name="See careers ranked for you").click()
    page.get_by_role("searchbox").fill("founder")
    page.keyboard.press("Enter")
    page.wait_for_url("**/?q=founder*")
    expect(page.get_by_role("listitem").first).to_contain_text("your interest in leading and persuading")
    page.get_by_role("link", name="Founder", exact=True).click()
    page.get_by_role("button", name="Make this my goal").click()
    page.locator("#gaps").get_by_role("link", name=MONEY).click()
    expect(page.get_by_role("listitem").first).to_contain_text("In your plan")
    check_page(page, "careers-gap")

    page.get_by_role("link", name="Plan", exact=True).click()
    page.get_by_role("button", name="Done: Pitching").click()
    expect(page.get_by_text("1 of 3 done")).to_be_visible()
    page.locator("#steps").get_by_role("button", name="Practise Costs").click()
    page.get_by_label("Option A").check()
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("Solution of costs")).to_be_attached()
    practise(school.student, "costs", [True] * 5)

    page.goto("/path/plan/")
    expect(page.get_by_role("listitem").filter(has_text="Costs")).to_contain_text("Mastered")
    page.get_by_role("link", name="Goal", exact=True).click()
    expect(page.locator("#met")).to_contain_text(MONEY)
    expect(page.locator("#gaps")).not_to_contain_text(MONEY)
