import re
from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from pathloom.errors import InputError
from pathloom.formats.roster import RosterEntry
from pathloom.web.accounts.api import find_user, new_user
from pathloom.web.classes.members import apply_roster, may_reset
from pathloom.web.partners.api import Company, accept_invitation, invite_colleague, set_owner, suspend_company
from pathloom.web.registry.forms import StudentForm
from pathloom.web.registry.models import Student
from tests.web.partners.making import news_of
from tests.web.school import client_of, partner_of

ACCOUNT = {"name": "Noor Ali", "password": "spokes and rims 4"}


def url(name, *arguments):
    return reverse(f"partners:{name}", args=arguments)


def link_in(text):
    return re.search(r"/partners/join/[\w-]+/", text)[0]


def test_staff_add_a_company_whose_contact_joins_by_the_mailed_link(school, mail_server):
    staff, typed = client_of(school.staff), {"name": "Tide Labs", "email": "Noor@Tide.example.com"}
    shown = link_in(staff.post(url("add_company"), typed).text)
    assert "on the list of companies already" in staff.post(url("add_company"), typed).text
    (mailed,) = mail_server.texts_to("noor@tide.example.com")
    assert link_in(mailed) == shown
    home = Client().post(shown, ACCOUNT | {"username": "other@example.com"}, follow=True)
    member = find_user("noor@tide.example.com").membership
    assert home.status_code == 200 and member.is_owner and member.company == Company.objects.get(name="Tide Labs")
    assert Client().get(shown).status_code == 404
    assert "Noor Ali has joined" in school.staff.notices.get().text


def test_a_link_ends_when_replaced_revoked_old_or_its_maker_steps_down(school):
    company, now = school.company, timezone.now()
    second = partner_of(company, "second", is_owner=True)

    def invite(by=school.partner, at=now):
        return invite_colleague(company, "noor@example.com", by=by, now=at)

    def works(link):
        return Client().get(link).status_code == 200

    first, again = invite(), invite()
    assert works(again) and not works(first)
    opened = company.invitations.get()
    client_of(school.partner).post(url("revoke", company.pk, opened.pk))
    with pytest.raises(InputError, match="no longer works"):
        accept_invitation(opened, new_user("noor@example.com", "Noor"), now=now)
    assert not works(again) and not works(invite(at=now - timedelta(days=14)))
    hers = invite(second)
    set_owner(second.membership, False, by=school.partner, now=now)
    assert not works(hers)
    last = invite()
    new_user("noor@example.com", "A student").save()
    assert "has this address already" in Client().post(last, ACCOUNT).text
    assert not find_user("noor@example.com").is_partner
    suspend_company(company, "Unsafe.", by=school.staff, now=now)
    assert not works(last)


def test_owners_manage_members_and_a_company_keeps_an_owner(school):
    company, owner = school.company, client_of(school.partner)
    noor = partner_of(company, "noor@example.com")
    hers, page = client_of(noor), url("company", company.pk)

    def change(client, user, what):
        return client.post(url("change_member", company.pk, user.pk), {"change": what}, follow=True)

    for outsider in (school.rival_partner, school.student, school.teacher):
        assert "noor@example.com" not in client_of(outsider).get(page).text
    assert "noor@example.com" in owner.get(page).text
    refused = [change(hers, noor, "owner"), change(hers, school.partner, "remove")]
    refused += [hers.get(url(name, company.pk)) for name in ("invite", "edit_company")]
    assert {each.status_code for each in refused} == {404}
    assert all("needs an owner" in change(owner, school.partner, what).text for what in ("member", "remove"))

    change(owner, noor, "remove")
    assert hers.get(page).url.startswith("/sign-in/")
    link = link_in(owner.post(url("invite", company.pk), {"email": "noor@example.com", "is_owner": "on"}).text)
    Client().post(link, ACCOUNT)
    assert "You have left" in change(owner, school.partner, "remove").text
    assert company.members.get().user == find_user("noor@example.com") != noor


def test_new_details_show_only_once_they_are_approved(school):
    company, owner, staff = school.company, client_of(school.partner), client_of(school.staff)

    def seen():
        return client_of(school.student).get(url("company", company.pk)).text

    owner.post(url("edit_company", company.pk), {"name": company.name, "about": "Free money"})
    assert "Free money" not in seen() and "Free money" in staff.get(url("review_company", company.pk)).text
    assert "New details" in staff.get(url("queue")).text
    staff.post(url("review_company", company.pk), {"decision": "refuse", "reason": "Not true.", "revision": 1})
    assert "Not true." in owner.get(url("company", company.pk)).text and "Not true." not in seen()
    owner.post(url("edit_company", company.pk), {"name": "Acme Cycles", "about": "Cargo bikes"})
    staff.post(url("review_company", company.pk), {"decision": "approve", "revision": 2})
    assert "Acme Cycles" in seen() and "Cargo bikes" in seen()
    assert "New details" not in staff.get(url("queue")).text


def test_suspension_acts_on_the_next_request_and_can_be_undone(school, mail_server):
    company, owner, staff, student = school.company, *map(client_of, (school.partner, school.staff, school.student))
    news, _waiting = news_of(school.partner, approver=school.staff), news_of(school.partner, "Unread news")
    public = [url("company", company.pk), url("news", news.pk)]
    staff.post(url("suspend", company.pk), {"reason": "Unpaid interns."})
    barred = owner.get(url("news", news.pk))
    assert barred.status_code == 403 and "Unpaid interns." in barred.text
    assert owner.post(url("edit_company", company.pk), {"name": "Other"}).status_code == 404
    assert [student.get(each).status_code for each in public] == [404, 404]
    assert not any("Acme" in student.get(url(name)).text for name in ("home", "companies", "all_news"))
    assert "Unread news" not in staff.get(url("queue")).text
    assert any("Unpaid interns." in each for each in mail_server.texts_to(school.partner.email))

    for _click in range(2):
        assert staff.post(url("reinstate", company.pk)).status_code == 302
    assert [each.get(path).status_code for each in (student, owner) for path in public] == [200] * 4
    assert "Unread news" in staff.get(url("queue")).text
    assert school.partner.notices.filter(text__contains="no longer suspended").count() == 1


def test_a_partner_can_get_no_other_role(school):
    partner, klass = school.partner, school.klass
    joined = client_of(partner).post(
        reverse("classes:join", args=[klass.join_code]), {"section": klass.sections.first().pk}
    )
    added = client_of(school.teacher).post(
        reverse("classes:new_member", args=[klass.pk]), {"username": "partner", "role": "student"}
    )
    assert "cannot be in a class" in joined.text and "cannot be in a class" in added.text
    with pytest.raises(InputError, match="Row 7"):
        apply_roster(klass, [RosterEntry(7, "Partner", "", "", "")], now=timezone.now())
    edit = {"name": "Pat", "username": "partner", "is_active": "on", "is_teacher": "on", "is_staff_member": "on"}
    client_of(school.admin).post(reverse("accounts:edit_person", args=[partner.pk]), edit)
    partner.refresh_from_db()
    assert (partner.name, partner.is_teacher, partner.is_staff_member) == ("Pat", False, False)
    assert not partner.enrolments.exists()  # which every API token belongs to
    assert not may_reset(school.teacher.user, partner)


def test_a_partner_is_linked_to_no_students_record(school):
    record = Student.objects.create(number="partner", name="Partner")
    assert "account" in StudentForm(data={"account": "partner"}, instance=record).errors
