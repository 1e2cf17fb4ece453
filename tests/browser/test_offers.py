from django.urls import reverse
from playwright.sync_api import expect

from tests.web.exchange.making import day, offer_of


def test_a_teacher_posts_a_need_and_books_its_match_on_her_phone(school, glance, check_page):
    offer_of(school, school.partner)
    page = glance(reverse("exchange:lists"), school.teacher)
    page.get_by_role("link", name="Post a need").click()
    page.get_by_label("Kind").select_option("Equipment")
    page.get_by_label("Title").fill("A laser cutter for prototypes")
    page.get_by_label("Description").fill("Plywood, for one afternoon.")
    page.get_by_role("button", name="Publish").click()
    page.get_by_role("link", name="Book Laser cutters").click()
    page.get_by_label("From").fill(f"{day(5)}T14:00")
    page.get_by_label("Until").fill(f"{day(5)}T17:00")
    page.get_by_role("button", name="Send the request").click()
    expect(page.get_by_text("Your request is sent.")).to_be_visible()

    page = glance(reverse("exchange:lists") + "?show=bookings", school.partner)
    check_page(page)
    page.get_by_role("link", name="Laser cutters").first.click()
    page.get_by_role("button", name="Confirm").click()
    expect(page.get_by_role("link", name="Add to your calendar")).to_be_visible()

    page = glance(reverse("exchange:lists") + "?show=ours", school.teacher)
    page.get_by_role("link", name="A laser cutter for prototypes").click()
    expect(page.get_by_text("This need is met")).to_be_visible()
