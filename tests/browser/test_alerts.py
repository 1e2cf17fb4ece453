from django.urls import reverse
from playwright.sync_api import expect


def test_a_teacher_acts_on_a_warning_and_the_adviser_follows_it_up(school, glance):
    page = glance(reverse("insights:overview", args=[school.klass.pk]), school.teacher)
    page.get_by_role("link", name="Student", exact=True).click()
    expect(page.get_by_text("no answer in 30 days")).to_be_visible()
    page.get_by_label("What you did").select_option(label="Met or called")
    page.get_by_label("Note").fill("Could not sign in. Starts on Monday.")
    page.get_by_role("button", name="Record").click()
    expect(page.get_by_text("Recorded.", exact=True)).to_be_visible()

    page = glance(reverse("alerts:advisee", args=[school.student.user_id]), school.adviser)
    expect(page.get_by_text("Could not sign in.")).to_be_visible()
    page.get_by_role("button", name="Mark as done").click()
    expect(page.get_by_text("Followed up on")).to_be_visible()
