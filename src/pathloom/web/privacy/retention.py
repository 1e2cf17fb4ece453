"""Deleting what is older than the administrator's periods, once a day."""

import logging
from collections.abc import Mapping
from datetime import datetime, timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django_tasks import task

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import Enrolment, Role
from pathloom.web.learning.api import Pace
from pathloom.web.personal_data import Expiry
from pathloom.web.privacy.declared import declared
from pathloom.web.privacy.erasing import erase_person
from pathloom.web.privacy.models import Policy
from pathloom.web.registry.api import Status

CHANGED = Action("retention.changed", _("Changed how long data is kept"))
PAUSE = timedelta(days=1)  # between runs, and so before the first: time to notice a mistyped period
AT_ONCE = 500  # rows in a transaction, so that answers never wait long

logger = logging.getLogger(__name__)


def former_students(moment: datetime) -> QuerySet[User]:
    """No sign of her since then, and no running class, office, project or studies that she still belongs to."""
    people = User.objects.filter(
        is_teacher=False, is_staff_member=False, is_adviser=False, is_admin=False, is_partner=False
    )
    people = people.alias(seen=Coalesce("last_login", "joined")).filter(seen__lt=moment, courses=None)
    places = Enrolment.objects.filter(user=OuterRef("pk"))
    ties = (
        Q(role=Role.TEACHER) | Q(dropped=None, klass__archived=False) | Q(joined__gte=moment) | Q(dropped__gte=moment)
    )
    people = people.filter(~Exists(places.filter(ties)), ~Exists(places.filter(log__arrived__gte=moment)))
    working = User.objects.filter(places__left=None, places__placement__ended=None, places__isnull=False)
    return people.exclude(registration__status=Status.CURRENT).exclude(pk__in=working.values("pk"))


ACCOUNTS = Expiry(
    "accounts", _("Former students, with all their data and academic records"), former_students, least_days=365
)


def expiries() -> list[Expiry]:
    return [ACCOUNTS, *declared(Expiry)]


def periods() -> dict[str, int]:
    return Policy.objects.values_list("days", flat=True).first() or {}


@transaction.atomic
def set_periods(days: Mapping[str, int], *, by: User, now: datetime) -> None:
    if days != periods():
        Policy.objects.update_or_create(pk=1, defaults={"days": dict(days), "applied": now})
        CHANGED.record(", ".join(f"{key}: {count}" for key, count in days.items()), by=by, now=now)


def sweep_retention(now: datetime) -> None:
    expired, due = Session.objects.filter(expire_date__lt=now - PAUSE), Policy.objects.filter(applied__lte=now - PAUSE)
    if expired.exists():  # a write takes the lock even when it finds nothing
        expired.delete()
    if due.exists():
        with transaction.atomic():
            if due.update(applied=now):
                apply_retention.enqueue()


@task(queue_name="imports")
def apply_retention() -> None:
    expire(timezone.now())


def expire(now: datetime) -> None:
    days, pace = periods(), Pace()
    for expiry in expiries():
        if expiry.key not in days:
            continue
        old = expiry.older_than(now - timedelta(days=days[expiry.key]))
        if expiry is ACCOUNTS:
            _erase_all(old, pace, now)
            continue
        while some := list(old.values_list("pk", flat=True)[:AT_ONCE]):
            with pace.transaction():
                old.filter(pk__in=some).delete()


def _erase_all(people: QuerySet[User], pace: Pace, now: datetime) -> None:
    for pk in list(people.values_list("pk", flat=True)):
        if user := people.filter(pk=pk).first():  # she may have come back meanwhile
            try:
                with pace.transaction():
                    erase_person(user, by=None, now=now)
            except InputError as error:
                logger.warning("The account %s is left for the next run: %s", pk, error)
