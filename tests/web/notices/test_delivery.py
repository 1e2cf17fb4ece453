import shutil
import socket
import ssl
import subprocess
from dataclasses import replace
from datetime import timedelta

import pytest
from aiosmtpd.smtp import AuthResult
from django.db import transaction
from django.utils import timezone

from pathloom.web.notices import delivery
from pathloom.web.notices.api import Notice, mail_address, notify
from pathloom.web.notices.models import Mail
from pathloom.web.notices.outbox import tend_outbox
from pathloom.web.notices.sending import choose_mail
from tests.mail_server import HANG_UP
from tests.web.school import person

pytestmark = pytest.mark.django_db
NOW = timezone.now().replace(hour=9)


def later(minutes):
    return NOW + timedelta(minutes=minutes)


def told(*names, text="You have an offer."):
    people = [person(name, email=f"{name}@example.edu") for name in names]
    notify(people, lambda: text, "/partners/", now=NOW)
    return people


def recipients(messages):
    return [address.partition("@")[0] for each in messages for address in each.recipients]


def test_a_notice_is_mailed_once_to_those_who_can_and_want_to_get_it(mail_server, django_assert_max_num_queries):
    people = [person(name, email=f"{name}@example.edu") for name in ("ada", "quiet", "gone", "late", "moved")]
    _, quiet, gone, late, moved = people
    people.append(person("no-address"))
    choose_mail(quiet, wanted=False)
    gone.is_active = False
    gone.save()
    for _ in range(2):
        with django_assert_max_num_queries(4):
            notify(people * 2, lambda: "“创业” is approved.", "/partners/", now=NOW, key="approved:1")
    choose_mail(late, wanted=False)
    moved.email = "new@example.edu"
    moved.save()

    first, second = mail_server.deliver(NOW)
    assert recipients([first, second]) == ["ada", "new"] and Notice.objects.count() == 6
    assert (first["Subject"], first["Auto-Submitted"]) == ("“创业” is approved.", "auto-generated")
    assert first.get_content().startswith("“创业” is approved.\n\nhttps://learn.example.edu/partners/\n")
    assert mail_server.deliver(later(600)) == []


def test_a_change_that_is_rolled_back_tells_nobody(mail_server):
    with transaction.atomic():
        told("ada")
        transaction.set_rollback(True)
    assert mail_server.deliver(NOW) == [] and not Notice.objects.exists()


def test_a_site_without_mail_queues_none():
    told("ada")
    assert not mail_address("new@example.com", "Join us", "Hello", now=NOW)
    assert (Notice.objects.count(), Mail.objects.count()) == (1, 0)


def test_a_letter_keeps_its_text_as_text_and_its_link_is_wiped_once_sent(mail_server):
    subject = "Join\r\nBcc: other@example.com\u2028=?utf-8?q?x?= " + "long " * 40
    text = "<b>Hello</b>\n.\n" + "字" * 1500
    assert mail_address(" new@example.com ", subject, text, "/join/secret/", now=NOW)
    [letter] = mail_server.deliver(NOW)
    assert letter.recipients == ["new@example.com"] and letter["Bcc"] is None
    assert letter["Subject"].strip().startswith("Join Bcc: other@example.com = ?utf-8?q?x?= long")
    assert len(letter["Subject"].strip()) <= 100 and letter.get_content_type() == "text/plain"
    assert letter.get_content() == f"{text}\n\nhttps://learn.example.edu/join/secret/\n"
    assert list(Mail.objects.values_list("state", "subject", "text", "path")) == [("sent", "", "", "")]


def test_mail_outlasts_a_server_that_is_down_for_days(mail_server):
    admin = person("admin", is_admin=True, email="admin@example.edu")
    told("ada", "ben")
    mail_server.stop()
    tried = []
    for minute in (0, 0.5, 1, 2, 3, 7, 15, 31, 62, 63, 122, 123):
        mail_server.deliver(later(minute))
        tend_outbox(later(minute))
        tried.append(Mail.objects.first().tries)
        assert admin.notices.count() == (minute > 60)
    assert tried == [1, 1, 2, 2, 3, 4, 5, 6, 6, 7, 7, 8]
    assert "Connection refused" in Mail.objects.first().problem

    Mail.objects.update(tries=5000)
    mail_server.deliver(later(60 * 24 * 40))
    tend_outbox(later(60 * 24 * 40))
    mail_server.start()
    assert recipients(mail_server.deliver(later(60 * 24 * 40 + 60))) == ["ada", "ben"]
    for days, kept in ((69, 2), (71, 0)):
        tend_outbox(later(60 * 24 * days))
        assert Mail.objects.count() == kept


def test_one_bad_address_holds_up_no_other(mail_server):
    told("unknown", "full", "a@example.edu, b", "cut", "ada")
    replies = {"unknown": "550 No such user", "full": "452 Mailbox full", "cut": HANG_UP}
    mail_server.replies = {f"{name}@example.edu": reply for name, reply in replies.items()}
    assert recipients(mail_server.deliver(NOW) + mail_server.deliver(NOW)) == ["ada"]
    rows = Mail.objects.order_by("pk")
    assert [each.state for each in rows] == ["refused", "waiting", "refused", "waiting", "sent"]
    assert rows[0].problem == "The mail server answered: 550 No such user"
    mail_server.replies = {}
    assert recipients(mail_server.deliver(later(1))) == ["full", "cut"]


def test_a_refused_sender_is_the_sites_fault_so_all_mail_waits(mail_server):
    told("ada", "ben")
    mail_server.replies = {"portal@example.edu": "550 Not your address"}
    mail_server.deliver(NOW)
    assert list(Mail.objects.values_list("state", "tries", "due")) == [("waiting", 1, later(1))] * 2
    mail_server.replies = {}
    assert recipients(mail_server.deliver(later(1))) == ["ada", "ben"]


def test_a_silent_server_is_given_up_on_until_the_next_try(mail_server, settings):
    told("ada")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.MAIL_SERVER = replace(mail_server.named(), port=silent.getsockname()[1], timeout=0.05)
        mail_server.deliver(NOW)
    assert Mail.objects.get().due == later(1) and "timed out" in Mail.objects.get().problem


def test_a_crash_repeats_at_most_the_mail_in_hand_under_the_same_id(mail_server, monkeypatch):
    told("ada", "ben")
    send = delivery.EmailBackend.send_messages

    def send_and_die(*arguments):
        send(*arguments)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(delivery.EmailBackend, "send_messages", send_and_die)
        mail_server.deliver(NOW)
    assert recipients(mail_server.deliver(later(1))) == ["ben"]
    assert recipients(mail_server.deliver(later(10))) == ["ada"]
    first, other, again = (each["Message-ID"] for each in mail_server.messages)
    assert first == again != other


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_the_password_goes_only_to_a_server_with_a_trusted_certificate(
    mail_server, settings, tmp_path, monkeypatch, security
):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test"
    subprocess.run([*make.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True)
    context, heard = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), []
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    monkeypatch.delenv("SSL_CERT_FILE", raising=False)

    def authenticator(_server, _session, _envelope, _mechanism, given):
        heard.append(given.password)
        return AuthResult(success=given.password == b"right", handled=False)

    def problem(password, minutes):
        settings.MAIL_SERVER = mail_server.named(security, user="portal", password=password)
        mail_server.deliver(later(minutes))
        return Mail.objects.get().problem

    told("ada")
    assert problem("right", 0)  # this server offers no encryption
    mail_server.stop()
    secure = {"ssl": context, "auth_require_tls": False} if security == "tls" else {"tls_context": context}
    mail_server.start(authenticator=authenticator, **secure)
    assert "certificate verify failed" in problem("right", 60) and heard == []
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))
    assert "535" in problem("wrong", 120) and mail_server.messages == []
    assert problem("right", 180) == "" and recipients(mail_server.messages) == ["ada"]
