from datetime import timedelta

import pytest
from django.http import HttpResponse
from django.test import Client, RequestFactory
from django.urls import reverse
from django.utils import timezone

from pathloom.web.accounts.api import User, find_user, new_user
from pathloom.web.audit.models import Entry
from pathloom.web.operations.middleware import FrontDoor
from pathloom.web.partners import registration
from pathloom.web.partners.api import Company, company_of, register_company, set_registration
from pathloom.web.partners.models import Knock
from tests.web.school import client_of, person

REGISTER = "/partners/register/"
TYPED = {
    "company-name": " Loom  <b>Works</b> ",
    "company-website": "loom.example.com",
    "name": "Ida Weaver",
    "username": " Ida@Loom.example.com",
    "password": "warp and weft 9",
}


@pytest.fixture
def door(school):
    set_registration(True, by=school.admin, now=timezone.now())


def decide(school, company, decision, reason="", revision=None):
    company.refresh_from_db()
    data = {"decision": decision, "reason": reason, "revision": company.revision if revision is None else revision}
    return client_of(school.staff).post(reverse("partners:review_company", args=[company.pk]), data, follow=True)


def test_registration_is_off_until_an_administrator_turns_it_on(school):
    assert Client().post(REGISTER, TYPED).status_code == 404
    assert REGISTER not in Client().get("/sign-in/").text
    client_of(school.admin).post(reverse("partners:door"), {"is_open": "on"})
    assert REGISTER in Client().get("/sign-in/").text
    client_of(school.admin).post(reverse("partners:door"), {})
    assert Client().post(REGISTER, TYPED).status_code == 404
    assert not find_user("ida@loom.example.com")
    assert [each.action for each in Entry.objects.all()] == ["registration.closed", "registration.opened"]


def test_a_company_is_refused_corrects_itself_and_is_approved(school, door, mail_server):
    ida = Client()
    page = ida.post(REGISTER, TYPED, follow=True).text
    assert "Waiting for approval" in page and "Loom &lt;b&gt;Works" in page and "API tokens" not in page
    user = find_user("ida@loom.example.com")
    company = company_of(user)
    assert user.is_partner and user.membership.is_owner and company.website == "https://loom.example.com"
    assert "asks to become a partner" in school.staff.notices.get().text
    assert ida.get("/partners/").status_code == 403

    assert "Give a reason" in decide(school, company, "refuse").text
    decide(school, company, "refuse", "Say what you make.")
    assert "Say what you make." in ida.get("/", follow=True).text
    read = company.revision
    ida.post(reverse("partners:edit_company", args=[company.pk]), {"name": "Acme bikes", "about": "Cloth."})
    stale = decide(school, company, "approve", revision=read).text
    assert "changed while you were reading" in stale and "Another company has this name" in stale
    decide(school, company, "approve")
    assert ida.get("/", follow=True).redirect_chain[-1][0] == "/partners/"
    assert "no longer waiting" in decide(school, company, "refuse", "Too late.").text

    refusal, approval = mail_server.texts_to("ida@loom.example.com")
    assert "Say what you make." in refusal and "is approved" in approval
    decisions = Entry.objects.filter(actor=school.staff).exclude(action="access.listed").order_by("pk")
    assert [each.action for each in decisions] == ["company.refused", "company.approved"]


def test_asking_whether_an_address_has_an_account_costs_a_registration(school, door):
    person("ada@example.edu")
    probe = TYPED | {"username": "ada@example.edu"}
    assert "has this address" not in Client().post(REGISTER, probe | {"company-name": ""}).text
    assert [Client().post(REGISTER, probe).status_code for _try in range(6)] == [400] * 5 + [429]
    assert not Company.objects.filter(self_registered=True).exists()


def test_bad_input_is_named_and_a_refused_registration_can_be_deleted(school, door):
    page = Client().post(REGISTER, TYPED | {"username": "s0024001", "company-website": "javascript:alert(1)"}).text
    assert "valid email address" in page and "valid URL" in page and "Ida Weaver" in page
    Client().post(REGISTER, TYPED)
    assert "An account has this address already" in Client().post(REGISTER, TYPED).text
    company = Company.objects.get(self_registered=True)
    delete = reverse("partners:delete_company", args=[company.pk])
    assert client_of(school.staff).post(delete).status_code == 400
    decide(school, company, "refuse", "Advertising.")
    client_of(school.staff).post(delete)
    assert not User.objects.filter(name="Ida Weaver").exists() and not Company.objects.filter(pk=company.pk).exists()


def test_registrations_are_limited_for_an_address_and_for_the_site(school, door):
    now = timezone.now()

    def register(number, address, at=now):
        register_company(Company(name="Firm"), new_user(f"{number}@example.com", "Ida"), address=address, now=at)

    for number in range(30):
        if number == 5:
            with pytest.raises(registration.TooMany):
                register("sixth", "192.0.2.0")
        register(number, f"192.0.2.{number // 5}")
    with pytest.raises(registration.TooMany):
        register("last", "198.51.100.1")
    assert Company.objects.filter(name="Firm").count() == 30
    register("last", "192.0.2.0", now + timedelta(hours=1))
    registration.forget_expired(now + timedelta(hours=1))
    assert "192.0.2" not in Knock.objects.get().address


def test_too_many_tries_keep_what_was_typed_and_check_nothing(school, door):
    new_user("ida@loom.example.com", "A student").save()
    for _try in range(19):
        registration.count_try("127.0.0.1", now=timezone.now())
    assert "has this address" in Client().post(REGISTER, TYPED).text
    refused = Client().post(REGISTER, TYPED)
    assert refused.status_code == 429 and "has this address" not in refused.text
    assert "Ida Weaver" in refused.text and "loom.example.com" in refused.text and "weft" not in refused.text


@pytest.mark.parametrize(
    ("peer", "forwarded", "counted"),
    [
        ("192.0.2.1", "198.51.100.7", "192.0.2.1"),
        ("127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        ("::1", "unknown", "::/64"),
        ("::ffff:192.0.2.1", "", "192.0.2.1"),
        ("2001:db8:0:1:2:3:4:5", "", "2001:db8:0:1::/64"),
    ],
)
def test_only_a_proxy_on_this_computer_names_the_address(peer, forwarded, counted):
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    FrontDoor(lambda request: HttpResponse())(request)
    assert registration.address_of(request) == counted
