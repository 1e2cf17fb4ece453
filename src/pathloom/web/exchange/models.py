from datetime import UTC, date, datetime, time, timedelta
from typing import Any, Self
from uuid import uuid4
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.partners.api import Company, Post, Standing
from pathloom.web.ui.api import format_date

OFFER, NEED = "offer", "need"  # the kinds of post
MOST = 10_000  # of anything offered, needed or booked


class Category(models.TextChoices):
    EQUIPMENT = "equipment", _("Equipment")
    BASE = "base", _("Training base")
    MENTOR = "mentor", _("Mentor")
    LECTURE = "lecture", _("Guest lecture")
    TRAINING = "training", _("Teacher training")
    RESEARCH = "research", _("Research topic")


SYMBOLS = dict(zip(Category.values, ("wrench", "bank", "person", "megaphone", "book", "bulb"), strict=True))


class Listing(Post):
    """What offers and needs have in common."""

    category = models.CharField(_("kind"), max_length=10, choices=Category)
    first_day = models.DateField(_("first day"))
    last_day = models.DateField(_("last day"))
    time_zone = models.CharField(_("time zone"), max_length=64)
    matched = models.PositiveIntegerField(default=0)  # the revision whose matches have been announced

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return reverse(f"exchange:{self.kind}", args=[self.pk])

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def midnight(self, day: date) -> datetime:
        return datetime.combine(day, time(), self.zone).astimezone(UTC)

    @property
    def starts(self) -> datetime:
        return self.midnight(self.first_day)

    @property
    def ends(self) -> datetime:
        return self.midnight(self.last_day + timedelta(days=1))

    @property
    def symbol(self) -> str:
        return SYMBOLS[self.category]

    @property
    def zone_name(self) -> str:
        return self.time_zone.replace("_", " ")

    def period(self, starts: datetime, ends: datetime) -> str:
        """In its own time zone, which it names."""
        starts, ends = starts.astimezone(self.zone), ends.astimezone(self.zone)
        first, last = (format_date(each, "D j M Y, H:i") for each in (starts, ends))
        parts = {"starts": first, "ends": f"{ends:%H:%M}" if ends.date() == starts.date() else last}
        return gettext("%(starts)s to %(ends)s (%(zone)s time)") % {**parts, "zone": self.zone_name}

    def faces(self, user: User) -> bool:
        """Whether she is on the other side."""
        if self.company_id is None:
            return user.is_partner
        return not user.is_partner and (user.is_teacher or user.is_staff_member)


class Offer(Listing):
    place = models.CharField(_("where"), max_length=200, blank=True)
    capacity = models.PositiveIntegerField(_("capacity"), default=1)
    exclusive = models.BooleanField(_("one booking at a time, however small"), default=True)


class Need(Listing):
    quantity = models.PositiveIntegerField(_("how many"), default=1)
    closed = models.DateTimeField(null=True)  # by hand; bookings that cover it meet it without this


class Pairing(models.Model):
    """A match that has been announced."""

    need = models.ForeignKey(Need, models.CASCADE, related_name="+")
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["need", "offer"], name="one_pairing")]


class Desk(models.Model):
    """One row, on whose lock every change to bookings queues."""


class State(models.TextChoices):
    REQUESTED = "requested", _("Waiting for an answer")
    CONFIRMED = "confirmed", _("Confirmed")
    DECLINED = "declined", _("Declined")
    CANCELLED = "cancelled", _("Cancelled")
    LAPSED = "lapsed", _("Not answered")


class Cause(models.TextChoices):
    """Why the site ended a booking."""

    TAKEN = "taken", _("That time has gone to another booking.")
    CHANGED = "changed", _("The offer has changed, and no longer has room at that time.")
    WITHDRAWN = "withdrawn", _("The offer was withdrawn.")
    SUSPENDED = "suspended", _("The company is not taking part at present.")
    UNNEEDED = "unneeded", _("The need that it was for has been met or withdrawn.")
    SILENCE = "silence", _("It was not answered in time.")


class Bookings(models.QuerySet["Booking"]):
    def asked_by(self, user: User) -> Self:
        """A company's are all its members'. The university's are staff's, their asker's and their need's author's."""
        if user.is_partner:
            return self.filter(company__members__user=user, company__standing=Standing.APPROVED)
        if user.is_staff_member:
            return self.filter(company=None)
        return self.filter(Q(asker=user) | Q(need__author=user), company=None) if user.is_teacher else self.none()

    def asked_of(self, user: User) -> Self:
        return self.filter(offer__in=Offer.objects.managed_by(user))

    def seen_by(self, user: User) -> Self:
        every = Booking.objects.all()
        return self.filter(Q(pk__in=every.asked_by(user)) | Q(pk__in=every.asked_of(user)))

    def waiting(self) -> Self:
        return self.filter(state=State.REQUESTED)

    def confirmed(self) -> Self:
        return self.filter(state=State.CONFIRMED)

    def live(self, now: datetime) -> Self:
        return self.filter(state__in=[State.REQUESTED, State.CONFIRMED], ends__gt=now)

    def for_lists(self) -> Self:
        return self.select_related("offer__company", "company", "asker")


class Booking(models.Model):
    uid = models.UUIDField(default=uuid4)  # for calendars
    offer = models.ForeignKey(Offer, models.CASCADE, related_name="bookings")
    need = models.ForeignKey(Need, models.SET_NULL, null=True, related_name="bookings")
    company = models.ForeignKey(Company, models.CASCADE, null=True, related_name="+")  # that asks; none: the university
    asker = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    # The offer's as last published, since an edit is not to be seen before staff approve it.
    title = models.CharField(max_length=160)
    place = models.CharField(max_length=200, blank=True)
    starts = models.DateTimeField()
    ends = models.DateTimeField()
    quantity = models.PositiveIntegerField()
    note = models.TextField(blank=True)
    state = models.CharField(max_length=10, choices=State, default=State.REQUESTED, db_index=True)
    reply = models.TextField(blank=True)  # with the latest change of state
    cause = models.CharField(max_length=10, choices=Cause, blank=True)
    sequence = models.PositiveIntegerField(default=0)  # changes so far, by which a calendar knows the newer file
    created = models.DateTimeField()
    changed = models.DateTimeField()
    reminded = models.BooleanField(default=False)

    objects: Any = Bookings.as_manager()

    class Meta:
        ordering = ["starts", "pk"]
        constraints = [
            models.CheckConstraint(condition=Q(ends__gt=F("starts"), quantity__gt=0), name="booking_is_real")
        ]

    def get_absolute_url(self) -> str:
        return reverse("exchange:booking", args=[self.pk])

    @property
    def asker_name(self) -> str:
        if self.company:
            return str(self.company)
        return self.asker.name if self.asker else gettext("The university")

    @property
    def when(self) -> str:
        return self.offer.period(self.starts, self.ends)

    @property
    def tone(self) -> str:
        return {"requested": "warning", "confirmed": "good"}.get(self.state, "plain")
