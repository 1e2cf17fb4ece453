from playwright.sync_api import expect

from tests.web.school import serve
from tests.web.suggestions.stock import stock


def test_she_names_an_interest_dismisses_a_suggestion_and_opens_one_after_a_wrong_answer(school, visit):
    stock(school.klass)
    page = visit(f"/classes/{school.klass.pk}/today/", school.student)
    page.get_by_role("link", name="Name your interests").click()
    page.get_by_label("Your interests").fill("pitching, origami")
    page.get_by_role("button", name="Save interests").click()
    expect(page.get_by_role("listitem").filter(has_text="origami")).to_contain_text("matches nothing")
    cards = page.locator(".resource:not(.dismissed)")
    expect(cards.first).to_contain_text("You named pitching as an interest")
    page.get_by_role("button", name="Dismiss Text pitch-1").click()
    expect(page.locator(".resource")).to_have_count(11)
    expect(cards).to_have_count(10)
    page.set_viewport_size({"width": 375, "height": 667})
    page.evaluate("scrollTo(0, 0)")
    expect(page.get_by_role("heading", name="Your list")).to_be_in_viewport()

    page.goto(f"/classes/{school.klass.pk}/today/tasks/{serve(school.student, 'costs-1').pk}/")
    page.get_by_label("Option B").check()
    page.get_by_role("button", name="Check").click()
    expect(cards.first).to_contain_text("This task was on Costs")
    cards.first.get_by_role("link", name="Text costs-1").click()
    expect(page.get_by_role("heading", name="Text costs-1")).to_be_visible()
