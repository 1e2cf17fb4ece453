"""What happens by the clock: lapsed requests, reminders and news of matches."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _
from django_tasks import task

from pathloom.web.exchange.bookings import askers_of, end_bookings, take_turn, tell
from pathloom.web.exchange.matches import announce_matches, unannounced
from pathloom.web.exchange.models import Booking, Bookings, Cause, State
from pathloom.web.jobs.api import enqueue_once
from pathloom.web.partners.api import managers_of

NOTICE = timedelta(days=1)


def sweep_exchange(now: datetime) -> None:
    if any(work.exists() for work in (_unanswered(now), _near(now), *unannounced())):
        enqueue_once(keep_up)


@task
def keep_up() -> None:
    catch_up(timezone.now())


def catch_up(now: datetime) -> None:
    with transaction.atomic():
        take_turn()
        end_bookings(_unanswered(now), State.LAPSED, Cause.SILENCE, now)
        for booking in _near(now).for_lists():
            people = {*askers_of(booking), *managers_of(booking.offer)}
            tell(people, lambda: _("Reminder: “%(title)s” is booked for %(period)s."), booking, now)
        _near(now).update(reminded=True)
    announce_matches(now)


def _unanswered(now: datetime) -> Bookings:
    return Booking.objects.waiting().filter(starts__lte=now)


def _near(now: datetime) -> Bookings:
    """One that was confirmed within a day of its start needs no reminder."""
    coming = Booking.objects.confirmed().filter(reminded=False, starts__gt=now, starts__lte=now + NOTICE)
    return coming.filter(changed__lt=F("starts") - NOTICE)
