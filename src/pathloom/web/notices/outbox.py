"""Keeping the outbox: what an administrator does to it, and what she is told."""

from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy

from pathloom.web.accounts.api import User
from pathloom.web.notices.delivery import is_held
from pathloom.web.notices.models import Delivery, Mail
from pathloom.web.notices.sending import notify

KEEP_SENT = timedelta(days=30)
PATIENCE = timedelta(hours=1)  # before administrators hear of mail that waits


def failed_mail() -> QuerySet[Mail]:
    """Refused, or waiting after a try that failed."""
    return Mail.objects.filter(state__in=[Delivery.WAITING, Delivery.REFUSED]).exclude(problem="")


def retry_mail(mails: QuerySet[Mail], *, now: datetime) -> int:
    return mails.update(state=Delivery.WAITING, due=now, problem="")


def tend_outbox(now: datetime) -> None:
    """Tell administrators of trouble, at most once a day, and forget old mail that was sent."""
    just_refused = Q(state=Delivery.REFUSED, due__gt=now - PATIENCE)
    stuck = Q(state=Delivery.WAITING, created__lte=now - PATIENCE)
    if failed_mail().filter(just_refused | stuck).exclude(is_held()).exists():
        key = f"mail-trouble:{now:%Y-%m-%d}"
        if untold := list(User.objects.filter(is_admin=True, is_active=True).exclude(notices__key=key)):
            text = gettext_lazy("Some mail could not be sent. The outbox says why.")
            notify(untold, lambda: str(text), reverse("notices:outbox"), now=now, key=key, by_mail=False)
    old = Mail.objects.filter(state=Delivery.SENT, due__lt=now - KEEP_SENT)
    if old.exists():  # a delete takes the write lock even when it finds nothing
        old.delete()
