from datetime import UTC, datetime, time, timedelta

from django.utils import timezone

from pathloom.web.exchange.api import Need, Offer, confirm_booking, request_booking, save_listing
from pathloom.web.notices.models import Notice
from pathloom.web.partners.api import approve_post


def day(ahead):
    return timezone.now().date() + timedelta(days=ahead)


def at(hour, ahead=10):
    return datetime.combine(day(ahead), time(hour), UTC)


def _posted(school, author, model, fields):
    usual = {"category": "equipment", "first_day": day(0), "last_day": day(30), "time_zone": "UTC"}
    listing = model(**usual | fields)
    save_listing(listing, by=author, now=timezone.now())
    if listing.company:
        approve_post(listing, by=school.staff, now=timezone.now())
    return listing


def offer_of(school, author, **fields):
    usual = {"title": "Laser cutters", "text": "They take steel.", "place": "Unit 4", "capacity": 3, "exclusive": False}
    return _posted(school, author, Offer, usual | fields)


def need_of(school, author, **fields):
    return _posted(school, author, Need, {"title": "A laser cutter", "text": "For plywood.", "quantity": 2} | fields)


def ask(offer, by, starts=9, ends=12, quantity=1, **more):
    return request_booking(offer, at(starts), at(ends), quantity, by=by, now=timezone.now(), **more)


def book(offer, by, *period, **more):
    booking = ask(offer, by, *period, **more)
    confirm_booking(booking, by=offer.author, now=timezone.now())
    booking.refresh_from_db()
    return booking


def state(booking):
    booking.refresh_from_db()
    return booking.state, booking.cause


def told(user, words):
    return Notice.objects.filter(user=user, text__contains=words).count()
