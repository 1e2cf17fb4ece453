from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from pathloom.web.notices.api import mail_address, notify
from pathloom.web.notices.models import Mail
from pathloom.web.partners.api import reinstate_company, suspend_company
from tests.web.school import client_of

INBOX, OUTBOX, PROFILE = (reverse(name) for name in ("notices:inbox", "notices:outbox", "accounts:profile"))


def tell(user, text, **options):
    notify([user], lambda: text, "/partners/", now=timezone.now(), **options)


def test_the_bell_counts_what_she_has_not_been_shown(school):
    ada, client = school.student.user, client_of(school.student)
    assert "No notices" in client.get(INBOX).text
    for number in range(32):
        tell(ada, f"<i>News {number}</i>")
    tell(school.classmate.user, "Not hers")
    client.get(INBOX, headers={"Sec-Purpose": "prefetch"})
    assert "32 new notices" in client.get(PROFILE).text

    page = client.get(INBOX).text
    assert "&lt;i&gt;News 31" in page and "Not hers" not in page and "Turn mail off" not in page
    assert page.count(">New<") == 30 and "2 new notices" in page
    page = client.post(INBOX, follow=True).text
    assert ">New<" not in page and "new notice" not in page
    assert school.classmate.user.notices.get().read is None


def test_she_turns_mail_off_and_on_and_hears_of_a_refused_address(school, mail_server):
    client = client_of(school.partner)
    assert "Add my address" in client_of(school.student).get(INBOX).text
    for choice, text in (("off", "First"), ("off", "Second"), ("on", "Third")):
        client.post(INBOX, {"mail": choice})
        tell(school.partner, text)
    assert [each["Subject"] for each in mail_server.deliver()] == ["Third"]

    mail_server.replies["partner@example.com"] = "550 No such user"
    tell(school.partner, "Fourth")
    mail_server.deliver()
    assert "The last mail to partner@example.com was refused" in client.get(INBOX).text
    client.post(PROFILE, {"name": "Partner", "email": "right@example.com"})
    assert "also mailed to right@example.com" in client.get(INBOX).text


def test_suspension_hides_notices_and_holds_their_mail_until_it_ends(school, mail_server):
    client = client_of(school.partner)
    tell(school.partner, "Ada applied")
    suspend_company(school.company, "Spam", by=school.staff, now=timezone.now())
    suspended = "Acme Bikes is suspended: Spam"
    tell(school.rival_partner, "Ben applied")
    mail_address("new@example.com", "Join us", "Hello", now=timezone.now())

    assert "1 new notice<" in client.get(PROFILE).text
    page = client.get(INBOX).text
    assert suspended in page and "Ada" not in page
    assert [each["Subject"] for each in mail_server.deliver()] == [suspended, "Ben applied", "Join us"]
    assert client_of(school.admin).get(OUTBOX).text.count("Held while") == 1

    reinstate_company(school.company, by=school.staff, now=timezone.now())
    assert "Ada applied" in client.get(INBOX).text
    assert [each["Subject"] for each in mail_server.deliver()] == ["Ada applied", "Acme Bikes is no longer suspended."]


def test_an_administrator_sees_why_mail_failed_and_retries_or_discards_it(school, mail_server):
    admin = client_of(school.admin)
    assert "Add an email address" in admin.post(OUTBOX, {"do": "test"}, follow=True).text
    admin.post(PROFILE, {"name": "Admin", "email": "admin@example.edu"})
    admin.post(OUTBOX, {"do": "test"})
    mail_address("typo@example.com", "Private subject", "Private text", "/join/secret/", now=timezone.now())
    tell(school.partner, "Private notice")
    mail_server.replies = {"typo@example.com": "550 <b>Unknown</b>", "partner@example.com": "451 Later"}
    assert [each["To"] for each in mail_server.deliver()] == ["admin@example.edu"]

    page = admin.get(OUTBOX).text
    assert "2 mails could not be sent" in page and "550 &lt;b&gt;Unknown" in page and "Next try at" in page
    assert "Private" not in page and "secret" not in page
    [refused] = admin.get(OUTBOX, {"state": "refused"}).context["page"]
    for said in ("1 mail is discarded", "dealt with already"):
        assert said in admin.post(OUTBOX, {"do": "discard", "mail": refused.pk}, follow=True).text
    assert admin.post(OUTBOX, {"do": "discard", "mail": "x"}).status_code == 400

    mail_server.replies = {}
    assert "1 mail will be tried again" in admin.post(OUTBOX, {"do": "retry"}, follow=True).text
    assert [each["To"] for each in mail_server.deliver()] == ["partner@example.com"]
    admin.post(OUTBOX, {"do": "retry", "mail": Mail.objects.first().pk})
    assert mail_server.deliver(timezone.now() + timedelta(days=1)) == []


@pytest.mark.parametrize("data", [None, {"do": "test"}])
def test_without_a_server_the_outbox_says_how_to_name_one(school, data):
    admin = client_of(school.admin)
    assert "PATHLOOM_SMTP_HOST" in (admin.post(OUTBOX, data, follow=True) if data else admin.get(OUTBOX)).text
