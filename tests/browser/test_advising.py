from playwright.sync_api import expect

from tests.web.advising.campus import open_catalogue


def test_she_shortlists_a_course_and_sets_another_aside(school, visit):
    open_catalogue(school)
    page = visit("/path/courses/", school.student)
    page.get_by_role("form", name="ART2").get_by_role("button", name="Shortlist").click()
    expect(page.locator("#shortlist")).to_contain_text("7.5")
    page.get_by_role("form", name="LAW1").get_by_role("button", name="Not for me").click()
    expect(page.get_by_text("Not for me (1)")).to_be_visible()
    expect(page.get_by_role("link", name="Contracts")).to_have_count(0)
