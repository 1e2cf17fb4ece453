from playwright.sync_api import expect

from tests.web.experiments.setups import by_arm, crowd


def test_she_designs_and_randomises_and_each_student_has_her_arms_condition(school, glance, check_page):
    crowd(school.klass, 13)
    home = f"/classes/{school.klass.pk}"
    page = glance(f"{home}/evaluate/", school.teacher)
    page.get_by_role("link", name="Does the game help?").click()
    page.get_by_label("Primary outcome").select_option(label="Success by difficulty")
    page.get_by_role("button", name="Save and see the sample size").click()
    expect(page.locator("#needed")).to_have_text("159")
    expect(page.locator("#had")).to_have_text("15")
    check_page(page, "experiment-draft")
    page.get_by_label("The design is final").check()
    page.get_by_role("button", name="Randomise and start").click()
    expect(page.get_by_text("with the seed")).to_be_visible()
    page.set_viewport_size({"width": 375, "height": 700})
    assert page.locator(".scroller").first.evaluate("table => table.scrollWidth <= table.clientWidth")

    without, _fixed, adaptive = by_arm(school.klass.experiments.get())
    page = glance(f"{home}/today/", without[0])
    page.get_by_text("This class is trying different ways of teaching").click()
    expect(page.get_by_role("link", name="Choose about research")).to_be_visible()
    expect(page.get_by_role("link", name="Game", exact=True)).to_have_count(0)
    page = glance(f"{home}/today/", adaptive[0])
    expect(page.get_by_role("link", name="Game", exact=True)).to_be_visible()
