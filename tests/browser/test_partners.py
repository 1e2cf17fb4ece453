"""The portal from end to end. Whenever the turn passes to somebody else, she comes by the link in her mail."""

import re
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from pathloom.web.accounts.api import User
from pathloom.web.profiles.api import profile_of
from tests.browser.conftest import sign_in
from tests.web.projects.making import MARKETING

TITLE = "Price the new kettle"
OWNER = "kim@kettles.example"


@pytest.fixture
def open_as(visit, live_server):
    """One tab for everybody, and without axe, which has its own walk of these pages."""
    page = visit("about:blank")

    def open_page(path, who):
        sign_in(page, who, live_server)
        page.goto(path)
        return page

    return open_page


@pytest.fixture
def from_mail(open_as, mail_server, settings):
    def follow(who, words):
        mail = [" ".join(text.split()) for text in mail_server.texts_to(who.email)]
        latest = next((text for text in reversed(mail) if words in text), None)
        assert latest, mail
        return open_as(re.search(re.escape(settings.SITE_URL) + r"(\S+)", latest)[1], who)

    return follow


def press(page, name, then=None):
    page.locator("main").get_by_role("button", name=name).or_(page.get_by_role("link", name=name, exact=True)).click()
    if then:
        expect(page.get_by_text(then).first).to_be_visible()


def fill(page, texts):
    for label, text in texts.items():
        page.get_by_label(re.compile(f"^{label}")).fill(text)


def give_marks(page, mark, comment):
    for choice in page.locator(f"input[type=radio][value='{mark}']").all():
        choice.check()
    fill(page, {"Comment": comment})
    press(page, "Send the feedback")


def test_a_company_and_two_students_go_from_registration_to_feedback(school, open_as, from_mail, mail_server):
    staff, teacher, lead, mate = school.staff, school.teacher.user, school.student.user, school.classmate.user
    for each in (staff, teacher, lead, mate):
        each.email = f"{each.username}@example.edu"
        each.save()

    page = open_as(reverse("partners:door"), school.admin)
    page.get_by_label("Companies may register themselves").check()
    press(page, "Save", then="The link to give companies")
    page = open_as(reverse("partners:register"), None)
    fill(page, {"Company name": "Kettle Works", "Full name": "Kim Lee", "Work email": OWNER})
    fill(page, {"Password": "a long boiling whistle"})
    press(page, "Register", then="approv")
    owner = User.objects.get(username=OWNER)
    press(from_mail(staff, "Kettle Works asks to become a partner"), "Approve")

    page = from_mail(owner, "Kettle Works is approved")
    page.goto(reverse("projects:new"))
    days = {"Apply by": 7, "Starts": 8, "Ends": 40}
    fill(page, {label: str(timezone.localdate() + timedelta(days=count)) for label, count in days.items()})
    fill(page, {"Title": TITLE, "The brief": "Plan the pricing, marketing and sales of a kettle.", "Terms": "Unpaid."})
    expect(page.get_by_role("checkbox", name="Sales and Marketing")).to_be_visible()  # suggested
    page.get_by_role("checkbox", name="Sales and Marketing").check()
    fill(page, {"Places for students": "2", "Largest team": "2"})
    press(page, "Send for approval", then="Waiting for approval")
    press(from_mail(staff, f"asks for approval of “{TITLE}”"), "Approve")

    page = from_mail(owner, "is approved and published")
    press(page, "Invite a supervisor")
    page.get_by_label("Teacher").select_option(label=teacher.name)
    press(page, "Send the invitation")
    press(from_mail(teacher, "invites you to supervise"), "Supervise it")

    page = open_as(reverse("projects:list"), lead)
    for name in (TITLE, "Apply", "Make my card", "Save and go on", "Start a team"):
        press(page, name)
    fill(page, {"A classmate's": mate.name})
    press(page, "Ask to join")
    page = from_mail(mate, "asks you to join a team")
    for name in ("Answer", "Make my card", "Save and go on", "Join the team"):
        press(page, name)
    press(from_mail(lead, "has joined your team"), "Send the application", then="Your application is sent")

    page = from_mail(owner, "has a new application")
    press(page, "Student, Classmate")
    press(page, "Shortlist", then="Shortlisted")
    press(page, "Student, Classmate")
    press(page, "Offer a place", then="Offer made")
    press(from_mail(lead, "offers you a place"), "Accept the offer", then="You have accepted")
    press(from_mail(mate, "offers you a place"), "Accept the offer", then="The place is yours")
    press(page, "Read and accept")
    press(page, "Accept the agreement")
    for each in (lead, owner, teacher):
        page = from_mail(each, "is ready to accept")
        press(page, "Read and accept")
        press(page, "Accept the agreement")

    page = from_mail(lead, "The work can start")
    press(page, "Hand in work")
    page.get_by_label("File").set_input_files({"name": "price.txt", "mimeType": "text/plain", "buffer": b"39.90"})
    press(page, "Hand in", then="price.txt")
    page = from_mail(owner, "handed in for review")
    assert page.request.get(page.get_by_role("link", name="price.txt").get_attribute("href")).body() == b"39.90"
    press(page, "Accept the work")
    press(page, "End the work")
    for each in (lead, mate):
        press(page, f"Assess {each.name}")
        page.get_by_label("Sales and Marketing").select_option("5")
        give_marks(page, 5, f"We would hire {each.name}.")
    for each in (lead, mate):
        page = from_mail(each, "Feedback is open")
        press(page, "Give feedback")
        give_marks(page, 4, f"{each.name} learnt a lot.")

    page = from_mail(lead, "is completed")
    press(page, "Read the feedback", then="We would hire Student.")
    expect(page.get_by_text("We would hire Classmate.")).to_have_count(0)
    press(from_mail(owner, "is completed"), "Read the feedback", then="Classmate learnt a lot.")
    assert [each.skill for each in profile_of(lead, timezone.now()).shown if TITLE in each.source] == [MARKETING]
    page = open_as(reverse("impact:results"), staff)
    expect(page.get_by_role("row", name="Kettle Works")).to_contain_text("100%")
    assert {each["To"] for each in mail_server.messages} == {each.email for each in (staff, teacher, lead, mate, owner)}
