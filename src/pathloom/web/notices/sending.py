"""Telling people that something happened. Nothing here waits for the mail server."""

from collections.abc import Callable, Iterable
from datetime import datetime

from django.conf import settings
from django.db import transaction

from pathloom.web.accounts.api import User
from pathloom.web.notices.models import Mail, Notice, OptOut
from pathloom.web.ui.api import speaking


def mail_is_on() -> bool:
    return settings.MAIL_SERVER is not None


@transaction.atomic(savepoint=False)
def notify(
    people: Iterable[User],
    text: Callable[[], str],
    path: str,
    *,
    now: datetime,
    key: str = "",
    by_mail: bool = True,
    even_if_barred: bool = False,
) -> None:
    """Call it inside the transaction that makes the change, so that both happen or neither.

    `text` is called in each reader's language, so it must translate then. Under a `key`, a person is told only once.
    """
    languages = {each.pk: each.language for each in people}
    readers = set(languages)
    if key:
        readers -= set(Notice.objects.filter(user__in=readers, key=key).values_list("user", flat=True))
    said = {}
    for language in {languages[each] for each in readers}:
        with speaking(language):
            said[language] = str(text())
    common = {"path": path, "key": key or None, "even_if_barred": even_if_barred, "created": now}
    notices = [
        Notice(user_id=each, text=said[languages[each]], **common)
        for each in sorted(readers)  # one order, so that two calls under a key cannot deadlock
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=bool(key))
    if by_mail and mail_is_on():
        made = Notice.objects.filter(
            **{"user__in": readers, "key": key} if key else {"pk__in": [n.pk for n in notices]}
        )
        wanted = made.filter(user__is_active=True, user__mail_opt_out=None).exclude(user__email="").order_by("pk")
        copies = [
            Mail(notice_id=notice, address=address, created=now, due=now)
            for notice, address in wanted.values_list("pk", "user__email")
        ]
        Mail.objects.bulk_create(copies, ignore_conflicts=True)


def mail_address(address: str, subject: str, text: str, path: str = "", *, now: datetime) -> bool:
    """Write to somebody who may have no account. The link to `path` follows the text.

    Call it inside the change's transaction. False where the site has no mail: then show the link, to be passed on.
    """
    if mail_is_on():
        Mail.objects.create(address=address.strip(), subject=subject, text=text, path=path, created=now, due=now)
    return mail_is_on()


def wants_mail(user: User) -> bool:
    return not OptOut.objects.filter(user=user).exists()


def choose_mail(user: User, *, wanted: bool) -> None:
    if wanted:
        OptOut.objects.filter(user=user).delete()
    else:
        OptOut.objects.get_or_create(user=user)
