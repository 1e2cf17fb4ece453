"""Telling people that something happened."""

from collections.abc import Callable, Iterable
from datetime import datetime

from pathloom.web.accounts.api import User
from pathloom.web.notices.models import Notice


def notify(people: Iterable[User], text: Callable[[], str], path: str, *, now: datetime, key: str = "") -> None:
    """Call it inside the transaction that makes the change, so that both happen or neither.

    `text` is called for each reader, so that it can be in her language. Under a `key`, a person is told only once.
    """
    notices = [Notice(user=each, text=text(), path=path, key=key or None, created=now) for each in set(people)]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)
