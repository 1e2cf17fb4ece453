"""Hands the outbox to the mail server. A mail waits until the server has taken it, or has refused it for good."""

import smtplib
import time
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail.backends.smtp import EmailBackend
from django.core.validators import validate_email
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from pathloom.web.mail_settings import MailServer
from pathloom.web.notices.letters import compose
from pathloom.web.notices.models import Delivery, Mail, Notice
from pathloom.web.notices.reading import withheld

ROUND_SIZE = 100
ROUND_SECONDS = 60
TRIES_IN_AN_HOUR = 7  # with the pauses between them; an outbox that has failed so often tells somebody
LEASE = timedelta(minutes=10)  # longer than a round can take; after a crash, the mail in hand is due again then
FIRST_PAUSE, LONGEST_PAUSE = timedelta(minutes=1), timedelta(hours=1)


def pause_after(tries: int) -> timedelta:
    return min(FIRST_PAUSE * (1 << min(tries - 1, 10)), LONGEST_PAUSE)


def is_held() -> Q:
    return Q(notice__in=Notice.objects.filter(withheld()))


def unsent_mail() -> QuerySet[Mail]:
    return Mail.objects.filter(state=Delivery.WAITING).exclude(is_held())


def due_mail(now: datetime) -> QuerySet[Mail]:
    return unsent_mail().filter(due__lte=now)


def deliver_mail(now: datetime) -> None:
    """One round, over one connection. No transaction is open while the server is waited for."""
    server: MailServer | None = settings.MAIL_SERVER
    due = list(due_mail(now).order_by("due", "pk").values_list("pk", flat=True)[:ROUND_SIZE]) if server else []
    if not (server and due):
        return
    connection = _connection(server)
    try:
        try:
            connection.open()
        except OSError as error:  # smtplib's and ssl's errors are among these
            _postpone_all(now, _describe(error))
            return
        end = time.monotonic() + ROUND_SECONDS
        for pk in due:
            mail = _claim(pk, now)
            if (mail and not _hand_over(mail, connection, server, now)) or time.monotonic() > end:
                return
    finally:
        with suppress(OSError):
            connection.close()


def mail_problem(server: MailServer) -> str:
    """Why the server cannot be reached or signed in to, if so. Nothing is sent."""
    try:
        with _connection(server):
            return ""
    except OSError as error:
        return _describe(error)


def _connection(server: MailServer) -> EmailBackend:
    return EmailBackend(
        host=server.host,
        port=server.port,
        username=server.user,
        password=server.password,
        use_tls=server.security == "starttls",
        use_ssl=server.security == "tls",
        timeout=server.timeout,
    )


def _postpone_all(now: datetime, problem: str) -> None:
    for tries in set(due_mail(now).values_list("tries", flat=True)):
        due_mail(now).filter(tries=tries).update(tries=tries + 1, due=now + pause_after(tries + 1), problem=problem)


def _claim(pk: int, now: datetime) -> Mail | None:
    """None if another round has it, or if its reader has meanwhile left, opted out or removed her address."""
    if not due_mail(now).filter(pk=pk).update(due=now + LEASE, tries=F("tries") + 1):
        return None
    mail = Mail.objects.select_related("notice__user__mail_opt_out").filter(pk=pk).first()
    if mail and mail.notice:
        reader = mail.notice.user
        if not (reader.is_active and reader.email) or hasattr(reader, "mail_opt_out"):
            mail.delete()
            return None
        mail.address = reader.email
    return mail


def _hand_over(mail: Mail, connection: EmailBackend, server: MailServer, now: datetime) -> bool:
    """Whether the round can go on."""

    def record(**fields: Any) -> None:
        Mail.objects.filter(pk=mail.pk).update(address=mail.address, **fields)

    try:
        validate_email(mail.address)
        connection.send_messages([compose(mail, server.sender)])
    except (ValidationError, ValueError):
        record(state=Delivery.REFUSED, due=now, problem=_("This is not an address that mail can be sent to."))
    except OSError as error:
        code = _reply(error)[0]
        is_about_mail = isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError)
        if is_about_mail and code >= 500:
            record(state=Delivery.REFUSED, due=now, problem=_describe(error))
            return True
        record(due=now + pause_after(mail.tries), problem=_describe(error))
        if isinstance(error, smtplib.SMTPSenderRefused):  # the site's settings or its quota, so the same for all
            _postpone_all(now, _describe(error))
        return is_about_mail and code != 421  # with which a server hangs up
    else:
        record(state=Delivery.SENT, due=now, problem="", subject="", text="", path="")
    return True


def _reply(error: OSError) -> tuple[int, bytes | str]:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return next(iter(error.recipients.values()))
    if isinstance(error, smtplib.SMTPResponseException):
        return error.smtp_code, error.smtp_error
    return 0, error.strerror or str(error)


def _describe(error: OSError) -> str:
    code, words = _reply(error)
    said = words.decode(errors="replace") if isinstance(words, bytes) else words
    said = "".join(each if each.isprintable() else " " for each in said[:300])
    if code:
        return _("The mail server answered: %(code)d %(words)s") % {"code": code, "words": said}
    return _("The connection to the mail server failed: %(cause)s") % {"cause": said}
