"""Saving offers and needs, and what becomes of their bookings when they or their companies change."""

from datetime import datetime
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.errors import InputError
from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action
from pathloom.web.exchange.bookings import askers_of, decline_misfits, end_bookings, lacking, take_turn, tell
from pathloom.web.exchange.capacity import check_promises
from pathloom.web.exchange.models import NEED, OFFER, Booking, Cause, Listing, Need, Offer, State
from pathloom.web.partners.api import Company, Post, Review, company_of, save_post

CLOSED = Action("need.closed", gettext_lazy("Closed a need"))
REOPENED = Action("need.reopened", gettext_lazy("Reopened a need"))


def seen_by(model: type[Listing], user: User) -> QuerySet[Any]:
    """A company sees the university's and its own, and never another company's. Staff see all but others' drafts."""
    every = model.objects.all()
    others = every.exclude(review=Review.DRAFT) if user.is_staff_member else every.published()
    if user.is_partner:
        others = others.filter(company=None)
    return every.filter(Q(pk__in=others) | Q(pk__in=every.managed_by(user))).select_related("company")


@transaction.atomic
def save_listing(listing: Listing, *, by: User, now: datetime, submit: bool = True) -> None:
    """Save a new or changed offer or need. A change that would break a confirmed booking is refused."""
    if listing.last_day < listing.first_day:
        raise InputError(_("The last day must not be before the first."))
    if listing.ends <= now:
        raise InputError(_("The last day has passed. Choose a later one."))
    if listing.pk is None:
        listing.kind, listing.company = OFFER if isinstance(listing, Offer) else NEED, company_of(by)
        save_post(listing, by=by, now=now, submit=submit)
        return
    _check_manager(listing, by)
    save_post(listing, by=by, now=now, submit=submit)
    take_turn()
    if isinstance(listing, Offer):
        check_promises(listing, now)
        decline_misfits(listing, Cause.CHANGED, now)
        if listing.is_published:
            _pass_on(listing, now)
    elif isinstance(listing, Need) and not lacking(listing):
        end_bookings(listing.bookings.waiting(), State.CANCELLED, Cause.UNNEEDED, now)


@transaction.atomic
def close_need(need: Need, *, by: User, now: datetime) -> None:
    """It was met some other way. Its confirmed bookings stand."""
    _check_manager(need, by)
    if Need.objects.filter(pk=need.pk, closed=None).update(closed=now):
        CLOSED.record(need.title, by=by, now=now)
    end_bookings(need.bookings.waiting(), State.CANCELLED, Cause.UNNEEDED, now)


@transaction.atomic
def reopen_need(need: Need, *, by: User, now: datetime) -> None:
    _check_manager(need, by)
    if Need.objects.filter(pk=need.pk, closed__isnull=False).update(closed=None, matched=0):
        REOPENED.record(need.title, by=by, now=now)


def on_published(post: Post, now: datetime, **_rest: Any) -> None:
    if post.kind == OFFER:
        take_turn()
        _pass_on(Offer.objects.get(pk=post.pk), now)


def on_withdrawn(post: Post, now: datetime, **_rest: Any) -> None:
    """An owner who withdraws an offer keeps her promises. One that staff take down keeps none."""
    if post.kind == NEED:
        end_bookings(Booking.objects.filter(need=post.pk).waiting(), State.CANCELLED, Cause.UNNEEDED, now)
    elif post.kind == OFFER:
        bookings = Booking.objects.filter(offer=post.pk)
        end_bookings(bookings.waiting(), State.DECLINED, Cause.WITHDRAWN, now)
        if post.review == Review.REFUSED:
            end_bookings(bookings.live(now), State.CANCELLED, Cause.WITHDRAWN, now)


def on_standing_changed(company: Company, now: datetime, **_rest: Any) -> None:
    if company.is_approved:  # for what was posted while it was away
        for model in (Offer, Need):
            model.objects.filter(company=company).update(matched=0)
    else:
        theirs = Booking.objects.filter(Q(company=company) | Q(offer__company=company))
        end_bookings(theirs.live(now), State.CANCELLED, Cause.SUSPENDED, now)


def _pass_on(offer: Offer, now: datetime) -> None:
    """Give its coming bookings the published title and place."""
    stale = offer.bookings.live(now).exclude(title=offer.title, place=offer.place)
    moved = list(stale.exclude(place=offer.place).for_lists())
    stale.update(title=offer.title, place=offer.place, changed=now, sequence=F("sequence") + 1)
    for booking in moved:
        tell(askers_of(booking), lambda: _("The place of “%(title)s” for %(period)s has changed."), booking, now)


def _check_manager(listing: Listing, by: User) -> None:
    if not Post.objects.managed_by(by).filter(pk=listing.pk).exists():
        raise PermissionDenied
