"""What an offer has left, and whether a booking or an edit fits."""

from collections.abc import Iterable
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.matching.bookings import Stretch, free, loads, peak
from pathloom.errors import InputError
from pathloom.web.exchange.models import Booking, Offer
from pathloom.web.ui.api import format_date


def uses_of(offer: Offer, bookings: Iterable[Booking]) -> tuple[Stretch, ...]:
    """A booking of an exclusive offer takes all of it."""
    return tuple(Stretch(b.starts, b.ends, offer.capacity if offer.exclusive else b.quantity) for b in bookings)


def confirmed_uses(offer: Offer, starts: datetime, ends: datetime) -> tuple[Stretch, ...]:
    return uses_of(offer, offer.bookings.confirmed().filter(starts__lt=ends, ends__gt=starts))


def misfit(offer: Offer, wanted: Stretch, uses: Iterable[Stretch]) -> str:
    """Why this cannot be booked, or nothing. It never says who has booked."""
    if wanted.starts < offer.starts or wanted.ends > offer.ends:
        days = {"first": format_date(offer.first_day, "j M Y"), "last": format_date(offer.last_day, "j M Y")}
        return _("This is on offer only from %(first)s to %(last)s.") % days
    if wanted.amount > offer.capacity:
        return _("The most that can be booked is %(capacity)d.") % {"capacity": offer.capacity}
    tightest = min(free(uses, offer.capacity, wanted.starts, wanted.ends), key=lambda each: each.amount)
    if tightest.amount >= wanted.amount:
        return ""
    facts = {"period": offer.period(tightest.starts, tightest.ends), "left": tightest.amount, "wanted": wanted.amount}
    if tightest.amount == 0:
        return _("It is fully booked for %(period)s.") % facts
    return _("There is room for only %(left)d, not %(wanted)d, for %(period)s.") % facts


def check_room(offer: Offer, wanted: Stretch) -> None:
    if problem := misfit(offer, wanted, confirmed_uses(offer, wanted.starts, wanted.ends)):
        raise InputError(problem)


def check_promises(offer: Offer, now: datetime) -> None:
    """Refuse an edit that would break a confirmed booking which has not ended."""
    promised = list(offer.bookings.confirmed().filter(ends__gt=now))
    if not promised:
        return
    for booking in promised:
        if max(booking.starts, now) < offer.starts or booking.ends > offer.ends:
            problem = _("These days leave out the confirmed booking for %(period)s. Keep its days, or cancel it first.")
            raise InputError(problem % {"period": offer.period(booking.starts, booking.ends)})
    most = peak([Stretch(each.starts, each.ends, each.quantity) for each in promised], now, offer.ends)
    if most > offer.capacity:
        problem = _("Confirmed bookings use %(most)d at once. Keep that capacity, or cancel a booking first.")
        raise InputError(problem % {"most": most})
    for stretch in loads(uses_of(offer, promised), now, offer.ends):
        if stretch.amount > offer.capacity:
            problem = _("Confirmed bookings overlap for %(period)s, so it cannot take one at a time.")
            raise InputError(problem % {"period": offer.period(stretch.starts, stretch.ends)})


def taken_times(offer: Offer, now: datetime) -> list[Stretch]:
    """The coming periods in which some of it is booked, each with the amount left."""
    left = free(confirmed_uses(offer, now, offer.ends), offer.capacity, max(now, offer.starts), offer.ends)
    return [each for each in left if each.amount < offer.capacity]
