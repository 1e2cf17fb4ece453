"""The open offers and needs, which of them match, and telling their owners."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet, Sum
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.matching.bookings import Stretch
from pathloom.engine.matching.needs import Match, Posting, match_of
from pathloom.web.exchange.capacity import uses_of
from pathloom.web.exchange.models import Booking, Listing, Need, Offer, Pairing, State
from pathloom.web.notices.api import notify
from pathloom.web.partners.api import managers_of
from pathloom.web.ui.api import format_date

LONG_OPENING = timedelta(days=3)  # is told in days
WIDEST_ZONE = timedelta(hours=12)  # behind UTC


@dataclass(frozen=True)
class Pair:
    need: Need
    offer: Offer
    match: Match
    lacking: int

    @property
    def when(self) -> str:
        starts, ends = self.match.opening.starts, self.match.opening.ends
        if ends - starts < LONG_OPENING:
            return self.offer.period(starts, ends)
        moments = (starts, ends - timedelta(seconds=1))
        first, last = (format_date(each.astimezone(self.offer.zone), "j M Y") for each in moments)
        return _("%(first)s to %(last)s") % {"first": first, "last": last}


def open_offers(now: datetime) -> QuerySet[Offer]:
    """Published, and not past their last day everywhere on Earth."""
    return Offer.objects.published().filter(last_day__gte=(now - WIDEST_ZONE).date()).select_related("company")


def open_needs(now: datetime) -> QuerySet[Need]:
    """Likewise, and not met. Each has `booked`."""
    needs = Need.objects.published().filter(last_day__gte=(now - WIDEST_ZONE).date(), closed=None)
    booked = Sum("bookings__quantity", filter=Q(bookings__state=State.CONFIRMED), default=0)
    return needs.annotate(booked=booked).filter(booked__lt=F("quantity")).select_related("company")


def matches_of(listing: Listing, now: datetime) -> list[Pair]:
    """Best first. There are none for a post that is not open."""
    rivals = {"category": listing.category, "company__isnull": listing.company_id is not None}
    if isinstance(listing, Need):
        return pairs_of(open_needs(now).filter(pk=listing.pk), open_offers(now).filter(**rivals), now)
    return pairs_of(open_needs(now).filter(**rivals), open_offers(now).filter(pk=listing.pk), now)


def pairs_of(needs: Iterable[Any], offers: QuerySet[Offer], now: datetime) -> list[Pair]:
    """The matches among some of the `open_needs` and `open_offers`, best first."""
    booked = defaultdict(list)
    for booking in Booking.objects.confirmed().filter(offer__in=offers.values("pk"), ends__gt=now):
        booked[booking.offer_id].append(booking)
    wanted = [(each, _posting(each, each.quantity - each.booked)) for each in needs]
    offered = [(each, _posting(each, each.capacity, uses_of(each, booked[each.pk]))) for each in offers]
    pairs = [
        Pair(need, offer, match, asked.amount)
        for need, asked in wanted
        for offer, given in offered
        if (match := match_of(asked, given, now))
    ]
    return sorted(pairs, key=lambda each: (-each.match.score, each.need.pk, each.offer.pk))


def _posting(post: Listing, amount: int, uses: tuple[Stretch, ...] = ()) -> Posting:
    skills = tuple(post.skills)
    return Posting(post.company_id, post.category, post.title, post.text, skills, post.starts, post.ends, amount, uses)


def unannounced() -> list[QuerySet[Any]]:
    """Published since their matches were last looked for."""
    return [model.objects.published().exclude(matched=F("revision")) for model in (Offer, Need)]


def announce_matches(now: datetime) -> None:
    """Tell both sides of each pair once, however often either is edited."""
    for listings in unannounced():
        for listing in listings.select_related("company"):
            _announce(listing, matches_of(listing, now), now)


@transaction.atomic
def _announce(listing: Listing, pairs: list[Pair], now: datetime) -> None:
    # Through the child's own table alone, so that the condition is part of the one UPDATE.
    if not type(listing).objects.filter(pk=listing.pk, matched=listing.matched).update(matched=listing.revision):
        return
    new = [pair for pair in pairs if Pairing.objects.get_or_create(need=pair.need, offer=pair.offer)[1]]
    for pair in new:
        other = pair.offer if isinstance(listing, Need) else pair.need
        notify(managers_of(other), partial(_new_match, listing, other), other.get_absolute_url(), now=now)
    if new:
        notify(managers_of(listing), partial(_found, listing, len(new)), listing.get_absolute_url(), now=now)


def _new_match(new: Listing, hers: Listing) -> str:
    facts = {"new": new.title, "owner": new.owner_name, "hers": hers.title}
    if isinstance(new, Need):
        return _("%(owner)s needs “%(new)s”, which matches your offer “%(hers)s”.") % facts
    return _("%(owner)s offers “%(new)s”, which matches your need “%(hers)s”.") % facts


def _found(listing: Listing, count: int) -> str:
    sentence = ngettext("“%(title)s” has %(count)d new match.", "“%(title)s” has %(count)d new matches.", count)
    return sentence % {"title": listing.title, "count": count}
