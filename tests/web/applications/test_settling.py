"""No application waits for ever."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.web.applications.api import State, accept_offer, decline_offer
from pathloom.web.applications.settling import sweep_applications
from pathloom.web.partners.api import approve_post, reinstate_company, suspend_company, withdraw_post
from pathloom.web.placements.api import withdraw_place
from pathloom.web.projects.api import save_project
from tests.web.applications.making import an_offer, applied, offered, told
from tests.web.projects.making import published_project
from tests.web.school import client_of, person


def after(days, *applications):
    sweep_applications(timezone.now() + timedelta(days=days))
    for each in applications:
        each.refresh_from_db()
    return [each.state for each in applications]


def test_a_silent_company_is_reminded_then_reported_and_the_application_ends(school, django_assert_num_queries):
    project = published_project(school.partner)
    waiting, unsent = applied(project, school.student), applied(project, school.classmate, send=False)
    offer = offered(school.partner, project, person("slow"))
    with django_assert_num_queries(1):
        after(4)
    with pytest.raises(InputError, match="expired"):
        accept_offer(offer, by=offer.members().get().student, now=timezone.now() + timedelta(days=7))
    assert after(8, waiting, unsent, offer) == [State.SENT, State.FORMING, State.EXPIRED]
    assert "waited a week" in told(school.partner)[-1] and not told(school.staff)[1:]
    assert after(16, waiting, unsent) == [State.SENT, State.LAPSED]
    assert "Staff have been told" in told(school.student)[-1] and "despite a reminder" in told(school.staff)[-1]
    assert "has left 1 application unanswered" in client_of(school.staff).get(reverse("applications:list")).text
    assert after(31, waiting) == [State.UNANSWERED]


def test_suspension_pauses_an_offer_at_once_and_reinstating_gives_time_to_answer(school):
    offer, her, now = an_offer(school), school.student.user, timezone.now()
    suspend_company(school.company, "Complaints", by=school.staff, now=now)
    assert "is paused" in told(her)[-1] and "Accept the offer" not in client_of(her).get(offer.get_absolute_url()).text
    with pytest.raises(InputError, match="paused"):
        accept_offer(offer, by=her, now=now)
    assert after(10, offer) == [State.OFFERED]
    reinstate_company(school.company, by=school.staff, now=now + timedelta(days=10))
    assert accept_offer(offer, by=her, now=now + timedelta(days=12))


def test_an_edit_is_unseen_until_approved_and_a_team_accepts_it_afresh(school):
    project, now = published_project(school.partner), timezone.now()
    lead, mate = school.student.user, school.classmate.user
    offer, other = offered(school.partner, project, lead, mate), applied(project, school.other_student)
    accept_offer(offer, by=lead, now=now)
    project.title, project.terms = "Unread title", "You pay us."
    save_project(project, by=school.partner, now=now)
    after(0)
    seen = [client_of(lead).get(url).text for url in (offer.get_absolute_url(), reverse("applications:list"))]
    assert all("Unread title" not in text and "You pay us" not in text for text in [*seen, *told(lead)])

    approve_post(project, by=school.staff, now=now)
    assert "“Unread title” has changed since you applied" in told(lead)[-1]
    assert accept_offer(offer, by=mate, now=now) is None
    decline_offer(offer, by=lead, now=now)
    withdraw_post(project, by=school.partner, now=now)
    assert "no longer on offer" in told(school.other_student)[-1]
    assert after(0, offer, other) == [State.DECLINED, State.LAPSED]


def test_those_who_found_it_full_are_told_once_of_a_free_place(school):
    project, her, now = published_project(school.partner, places=1, largest_team=1), school.student.user, timezone.now()
    offer, second = offered(school.partner, project, her), applied(project, school.classmate)
    placement = accept_offer(offer, by=her, now=now)
    assert after(0, second) == [State.FILLED] and "no place left" in told(school.classmate)[-1]
    withdraw_place(placement.places.get(), "Too busy", by=her, now=now)
    after(0)
    after(1)
    assert ["has room again" in each for each in told(school.classmate)] == [False, True]
    assert "Apply again" in client_of(school.classmate).get(second.get_absolute_url()).text
    assert applied(project, school.classmate).state == State.SENT
    assert client_of(her).get(offer.get_absolute_url()).status_code == 200
    assert client_of(her).get(placement.get_absolute_url()).status_code == 200


def test_a_team_goes_on_without_a_member_whose_account_is_closed(school):
    lead = school.student.user
    application = applied(published_project(school.partner), lead, school.classmate)
    lead.is_active = False
    lead.save()
    assert after(0, application) == [State.SENT]
    assert [(each.student, each.is_lead) for each in application.members()] == [(school.classmate.user, True)]
