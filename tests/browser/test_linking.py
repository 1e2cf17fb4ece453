from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.courses.api import Course, read_draft
from pathloom.web.linking.models import Search
from tests.web.linking.subjects import BIOLOGY, BRIDGE, DOUBTED, MATHS, own, predict
from tests.web.school import person


def test_a_teacher_reviews_a_bridge_and_a_doubt_and_removes_the_bridge_in_the_editor(visit, check_page):
    ada = person("ada", is_teacher=True)
    biology = own(ada, BIOLOGY)
    own(ada, MATHS)
    predict(ada, BRIDGE, doubted=(DOUBTED,))
    Search.objects.all().delete()
    page = visit(reverse("linking:subjects"), ada, "desktop")
    check_page(page, "linking-subjects")
    page.get_by_role("link", name="Review Biology 1").click()
    claim, press = page.locator("#claim"), page.keyboard.press
    expect(claim).to_have_text("Probability (Maths) applies to Pea cross")
    assert page.locator(".reading").evaluate("card => card.scrollHeight <= card.clientHeight")
    press("t")
    press("a")
    page.get_by_role("button", name="Look wrong").click()
    expect(claim).to_have_text("Gene comes before Allele")
    page.get_by_role("button", name="Remove the link").click()
    expect(page.locator("#saving")).to_have_text("Saved")
    draft = read_draft(Course.objects.get(pk=biology.pk))
    assert ([each.kind for each in draft.outside_links], draft.concepts[1].prerequisites) == (["related"], ())

    page.goto(page.url.split("studio/")[0] + "graph/?concept=cross")
    page.get_by_role("button", name="Edit: Probability (Maths) is related to Pea cross").click()
    page.get_by_role("button", name="Remove the link").click()
    expect(page.locator("#saving")).to_have_text("Saved")
    assert read_draft(Course.objects.get(pk=biology.pk)).outside_links == ()
