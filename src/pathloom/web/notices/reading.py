"""Which notices a person may read."""

from collections.abc import Callable

from django.db.models import Q, QuerySet

from pathloom.web.accounts.api import User
from pathloom.web.notices.models import Notice

_bars: list[Callable[[], QuerySet[User]]] = []


def register_barred(partners: Callable[[], QuerySet[User]]) -> None:
    """While a partner is among these, her notices are hidden and their mail waits, except those `even_if_barred`."""
    _bars.append(partners)


def withheld() -> Q:
    barred = Q(pk__in=[])
    for partners in _bars:
        barred |= Q(user__in=partners())
    return barred & Q(even_if_barred=False)


def notices_of(user: User) -> QuerySet[Notice]:
    hers = Notice.objects.filter(user=user)
    return hers.exclude(withheld()) if user.is_partner else hers
