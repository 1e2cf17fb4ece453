from django.urls import reverse
from playwright.sync_api import expect

from pathloom.web.courses.api import Course, read_draft
from tests.web.demand.routes import opened


def test_a_company_proposes_a_case_and_the_teacher_accepts_it_in_her_queue(school, visit, check_page):
    opened(school)
    company = visit(reverse("demand:skills"), school.partner)
    company.get_by_role("link", name="Money basics").click()
    company.get_by_role("link", name="Propose a case").click()
    company.get_by_label("Title").fill("The price of a cargo bike")
    company.get_by_label("The case").fill("A frame costs us 400.\nShould we sell at 900?")
    company.get_by_text("Money", exact=True).click()
    company.get_by_label("Margin").check()
    check_page(company, "case-form")
    company.get_by_role("button", name="Send to the teacher").click()
    expect(company.get_by_text("Waiting", exact=True)).to_be_visible()

    teacher = visit(reverse("vetting:queue", args=[school.course.pk]), school.teacher, "desktop")
    expect(teacher.get_by_role("link", name="Edit or reply")).to_be_visible()
    check_page(teacher, "case-in-queue")
    with teacher.expect_response(lambda response: response.request.method == "POST"):
        teacher.locator("[data-act=accept]:visible").first.click()
    assert read_draft(Course.objects.get(pk=school.course.pk)).resources[-1].title.main == "The price of a cargo bike"
    company.reload()
    expect(company.get_by_text("Accepted", exact=True)).to_be_visible()
