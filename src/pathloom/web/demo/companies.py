"""The demo's fictional companies: their members, news, offers, needs, bookings and suggestions for the course."""

from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import Any

import yaml
from django.db import transaction
from django.utils import timezone

from pathloom.content import SAMPLE_PARTNERS
from pathloom.web.accounts.api import User, new_user
from pathloom.web.classes.api import Class
from pathloom.web.demand.api import set_course_open, suggest
from pathloom.web.demo.events import DAY
from pathloom.web.demo.people import DOORS
from pathloom.web.exchange import api as exchange
from pathloom.web.partners import api as partners
from pathloom.web.partners.api import Company, Post

Entry = dict[str, Any]  # as the content's files have it
HOUR = timedelta(hours=1)
JOINED, LISTED, ON_OFFER = 40 * DAY, 18 * DAY, 120 * DAY


@dataclass(frozen=True)
class Cast:
    klass: Class
    people: dict[str, User]  # a company's owner by its key, and "university", "teacher" and "colleague"
    now: datetime

    @property
    def staff(self) -> User:
        return self.people["university"]


def read_sample(name: str) -> Entry:
    sample: Entry = yaml.safe_load((SAMPLE_PARTNERS / f"{name}.yaml").read_text(encoding="utf-8"))
    return sample


@transaction.atomic
def owner_of(key: str, entry: Entry, now: datetime) -> User:
    """Her company is made if it is not there yet."""
    members = [new_user(f"{name.split()[0]}@{key}.example", name) for name, _title in entry["members"]]
    if known := User.objects.filter(username=members[0].username).first():
        return known
    company = Company(name=entry["name"], sector=entry["sector"], about=entry["about"], fictional=True)
    if entry.get("pending"):
        admin, then = User.objects.get(username=DOORS["teacher"]), now - DAY
        partners.set_registration(True, by=admin, now=then - DAY)
        partners.register_company(company, members[0], job_title=entry["members"][0][1], address="demo", now=then)
        return members[0]
    partners.add_company(company, by=User.objects.get(username=DOORS["staff"]), now=now - JOINED)
    for member, (_name, title) in zip(members, entry["members"], strict=True):
        partners.add_colleague(company, member, job_title=title, is_owner=member is members[0])
    return members[0]


def post_news(cast: Cast, entry: Entry) -> None:
    by, then = cast.people[entry["by"]], cast.now - entry["days"] * DAY
    post = Post(kind=partners.NEWS, company=partners.company_of(by), title=entry["title"], text=entry["text"])
    partners.save_post(post, by=by, now=then)
    if post.company and not entry.get("pending"):
        partners.approve_post(post, by=cast.staff, now=then + HOUR)


def post_listing(cast: Cast, entry: Entry) -> None:
    by, then = cast.people[entry["by"]], cast.now - LISTED
    fields = {name: entry[name] for name in ("category", "title", "text", "skills")}
    fields |= {"first_day": then.date(), "last_day": (cast.now + ON_OFFER).date()}
    fields["time_zone"] = timezone.get_current_timezone_name()
    listing: exchange.Offer | exchange.Need
    if "quantity" in entry:
        listing = exchange.Need(**fields, quantity=entry["quantity"])
    else:
        place, exclusive = entry.get("place", ""), not entry.get("shared")
        listing = exchange.Offer(**fields, place=place, capacity=entry["capacity"], exclusive=exclusive)
    exchange.save_listing(listing, by=by, now=then)
    if listing.company:
        partners.approve_post(listing, by=cast.staff, now=then + HOUR)
    if isinstance(listing, exchange.Offer):
        for booking in entry.get("bookings", ()):
            _book(cast, listing, booking, by)


def _book(cast: Cast, offer: exchange.Offer, entry: Entry, owner: User) -> None:
    """On a working day. One with a reply is confirmed."""
    day, then = cast.now.date() + entry["ahead"] * DAY, cast.now - 2 * DAY
    day += 2 * DAY * (day.weekday() > 4)
    starts, asker = datetime.combine(day, time(10), offer.zone), cast.people[entry["by"]]
    ends, quantity = starts + entry["hours"] * HOUR, entry.get("quantity", 1)
    booking = exchange.request_booking(offer, starts, ends, quantity, note=entry.get("note", ""), by=asker, now=then)
    if "reply" in entry:
        exchange.confirm_booking(booking, reply=entry["reply"], by=owner, now=then + HOUR)


@transaction.atomic
def send_suggestions(cast: Cast, entries: list[Entry]) -> None:
    course = cast.klass.course
    set_course_open(course, True, by=cast.people["teacher"], now=cast.now - LISTED)
    for each in entries:
        by, then = cast.people[each["by"]], cast.now - each["days"] * DAY
        suggest(course, each["concepts"], each["text"], title=each.get("title", ""), by=by, now=then)
