"""A booking's changes of state.

They all queue on one lock, since a confirmation reaches other bookings of its offer and of its need, and so other
offers. Take it after any lock on a company or a post, and read only once it is held.
"""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q, Sum
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.engine.matching.bookings import Stretch
from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.exchange.capacity import check_room, confirmed_uses, misfit
from pathloom.web.exchange.models import Booking, Bookings, Cause, Desk, Need, Offer, State
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import Company, Review, Standing, company_of, managers_of, staff_members

MOST_WAITING = 20  # of one person's requests for one offer

CONFIRMED = Action("booking.confirmed", gettext_lazy("Confirmed a booking"))
DECLINED = Action("booking.declined", gettext_lazy("Declined a booking"))
CANCELLED = Action("booking.cancelled", gettext_lazy("Cancelled a booking"))


@transaction.atomic
def request_booking(
    offer: Offer,
    starts: datetime,
    ends: datetime,
    quantity: int = 1,
    *,
    need: Need | None = None,
    note: str = "",
    by: User,
    now: datetime,
) -> Booking:
    """A request holds nothing until it is confirmed. Sending the same one again gives the first."""
    company = company_of(by)
    if not offer.faces(by) or (by.is_partner and company is None):
        raise PermissionDenied
    involved = Company.objects.select_for_update(no_key=True).get(Q(pk=company.pk if company else offer.company_id))
    take_turn()
    need = need and Need.objects.get(pk=need.pk)
    offer = Offer.objects.get(pk=offer.pk)
    if not (involved.is_approved and offer.is_published):
        raise InputError(_("This offer cannot be booked at present."))
    if need and not (need.category == offer.category and Need.objects.managed_by(by).filter(pk=need.pk).exists()):
        raise InputError(_("Choose one of your own needs, of the same kind as the offer."))
    if need and (need.review != Review.APPROVED or not lacking(need)):
        raise InputError(_("That need is no longer open."))
    wanted = Stretch(starts.astimezone(UTC), ends.astimezone(UTC), quantity)
    if wanted.ends <= wanted.starts:
        raise InputError(_("The end must be after the start."))
    if wanted.starts <= now:
        raise InputError(_("The start has passed. Choose a later one."))
    if quantity < 1:
        raise InputError(_("Book at least one."))
    asked = {"starts": wanted.starts, "ends": wanted.ends, "quantity": quantity, "need": need, "note": note}
    waiting = offer.bookings.waiting().filter(asker=by)
    if same := offer.bookings.live(now).filter(asker=by, **asked).first():
        return same
    if waiting.count() >= MOST_WAITING:
        raise InputError(_("You have %(count)d requests waiting for this offer already.") % {"count": MOST_WAITING})
    check_room(offer, wanted)
    booking = offer.bookings.create(
        **asked, company=company, asker=by, title=offer.title, place=offer.place, created=now, changed=now
    )
    tell(managers_of(offer), lambda: _("%(asker)s asks to book “%(title)s” for %(period)s."), booking, now)
    return booking


@transaction.atomic
def confirm_booking(booking: Booking, *, reply: str = "", by: User, now: datetime) -> None:
    booking = _to_answer(booking, by)
    if booking.state == State.CONFIRMED:
        return
    _expect(booking, State.REQUESTED)
    if booking.starts <= now:
        raise InputError(_("Its start has passed, so it can no longer be confirmed."))
    check_room(booking.offer, Stretch(booking.starts, booking.ends, booking.quantity))
    _move(booking, State.CONFIRMED, now, reply=reply)
    CONFIRMED.record(booking.title, by=by, now=now)
    tell(askers_of(booking), lambda: _("Your booking of “%(title)s” for %(period)s is confirmed."), booking, now)
    decline_misfits(booking.offer, Cause.TAKEN, now)
    if (need := booking.need) and not need.closed and not lacking(need):
        end_bookings(need.bookings.waiting(), State.CANCELLED, Cause.UNNEEDED, now)
        said = {"title": need.title}
        notify(managers_of(need), lambda: _("Your need “%(title)s” is met.") % said, need.get_absolute_url(), now=now)


@transaction.atomic
def decline_booking(booking: Booking, *, reply: str = "", by: User, now: datetime) -> None:
    booking = _to_answer(booking, by)
    if booking.state == State.DECLINED:
        return
    _expect(booking, State.REQUESTED)
    _move(booking, State.DECLINED, now, reply=reply)
    DECLINED.record(booking.title, by=by, now=now, reason=reply)
    tell(askers_of(booking), lambda: _("Your request for “%(title)s” for %(period)s was declined."), booking, now)


@transaction.atomic
def cancel_booking(booking: Booking, *, reply: str = "", by: User, now: datetime) -> None:
    """Either side may, until it ends. A need that it met is open again."""
    if not Booking.objects.seen_by(by).filter(pk=booking.pk).exists():
        raise PermissionDenied
    booking = _locked(booking)
    if booking.state == State.CANCELLED:
        return
    _expect(booking, State.REQUESTED, State.CONFIRMED)
    if booking.ends <= now:
        raise InputError(_("This booking is over, so it cannot be cancelled."))
    _move(booking, State.CANCELLED, now, reply=reply)
    CANCELLED.record(booking.title, by=by, now=now, reason=reply)
    people = {*askers_of(booking), *managers_of(booking.offer)} - {by}
    tell(people, lambda: _("The booking of “%(title)s” for %(period)s was cancelled."), booking, now)


def end_bookings(bookings: Bookings, state: State, cause: Cause, now: datetime) -> None:
    """The site's own doing, of which both sides hear. Call it in a transaction."""
    take_turn()
    for booking in bookings.for_lists():
        if booking.state == State.CONFIRMED:
            CANCELLED.record(booking.title, by=None, now=now, reason=str(cause.label))
        _move(booking, state, now, cause=cause)
        people = {*askers_of(booking), *managers_of(booking.offer)}
        tell(people, lambda: _("“%(title)s” for %(period)s will not go ahead. %(cause)s"), booking, now)


def decline_misfits(offer: Offer, cause: Cause, now: datetime) -> None:
    """Nobody is left waiting for what she can no longer have. Call it with the lock held."""
    uses = confirmed_uses(offer, now, offer.ends)
    waiting = offer.bookings.waiting().filter(starts__gt=now)
    unfit = [each.pk for each in waiting if misfit(offer, Stretch(each.starts, each.ends, each.quantity), uses)]
    end_bookings(waiting.filter(pk__in=unfit), State.DECLINED, cause, now)


def lacking(need: Need) -> int:
    booked = need.bookings.confirmed().aggregate(total=Sum("quantity", default=0))["total"]
    return 0 if need.closed else max(need.quantity - booked, 0)


def askers_of(booking: Booking) -> Iterable[User]:
    """Whom to tell on the asking side. Staff stand in for a teacher who has left."""
    active = User.objects.filter(is_active=True)
    if booking.company_id:
        return active.filter(membership__company=booking.company_id, membership__company__standing=Standing.APPROVED)
    author_id = booking.need.author_id if booking.need else None
    return active.filter(Q(pk=booking.asker_id) | Q(pk=author_id)) or staff_members()


def tell(people: Iterable[User], sentence: Callable[[], str], booking: Booking, now: datetime) -> None:
    def text() -> str:
        facts = {"title": booking.title, "asker": booking.asker_name, "cause": booking.get_cause_display()}
        return sentence() % {**facts, "period": booking.when}

    notify(people, text, booking.get_absolute_url(), now=now)


def take_turn() -> None:
    """Wait for the lock, which is held until the transaction ends."""
    Desk.objects.select_for_update().get_or_create(pk=1)


def _locked(booking: Booking) -> Booking:
    take_turn()
    return Booking.objects.for_lists().get(pk=booking.pk)


def _to_answer(booking: Booking, by: User) -> Booking:
    if not Booking.objects.asked_of(by).filter(pk=booking.pk).exists():
        raise PermissionDenied
    return _locked(booking)


def _expect(booking: Booking, *states: State) -> None:
    if booking.state not in states:
        facts = {"state": booking.get_state_display(), "cause": booking.get_cause_display()}
        raise InputError((_("This booking is marked “%(state)s” already. %(cause)s") % facts).strip())


def _move(booking: Booking, state: State, now: datetime, **more: Any) -> None:
    fields = {"state": state, "changed": now, "reply": "", **more}
    Booking.objects.filter(pk=booking.pk).update(**fields, sequence=F("sequence") + 1)
    for name, value in fields.items():
        setattr(booking, name, value)
