import uuid

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.placements.api import Placement
from pathloom.web.projects.api import Project


class Card(models.Model):
    """What a student lets companies see of her. They read it only as a `Face`."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="partner_card")
    key = models.UUIDField(default=uuid.uuid4, unique=True)  # how a search names her, since account ids are in order
    active = models.BooleanField(default=True)  # False once she has withdrawn it
    findable = models.BooleanField(default=False)
    named = models.BooleanField(default=False)  # in searches; an application always has her name
    headline = models.CharField(max_length=120, blank=True)
    about = models.TextField(blank=True)
    contact = models.EmailField(blank=True)
    shown = models.JSONField(default=dict)  # the snapshot: skill -> one of BANDS
    skills = models.JSONField(default=list)  # those of `shown` that she chose
    projects = models.JSONField(default=list)  # [placement's id, its line], of the finished ones that she chose
    refreshed = models.DateTimeField()


class State(models.TextChoices):
    FORMING = "forming", _("Forming a team")
    SENT = "sent", _("Sent")
    SHORTLISTED = "shortlisted", _("Shortlisted")
    OFFERED = "offered", _("Offer made")
    ACCEPTED = "accepted", _("Accepted")
    REJECTED = "rejected", _("Not chosen")
    DECLINED = "declined", _("Offer declined")
    EXPIRED = "expired", _("Offer expired")
    WITHDRAWN = "withdrawn", _("Withdrawn")
    FILLED = "filled", _("Places filled")
    LAPSED = "lapsed", _("Project closed")
    UNANSWERED = "unanswered", _("Never answered")


WAITING = (State.SENT, State.SHORTLISTED)  # for the company
LIVE = (State.FORMING, *WAITING, State.OFFERED)
_TONES = {"forming": "warning", "sent": "info", "shortlisted": "info", "offered": "good", "accepted": "good"}


class Application(models.Model):
    """One student's or one team's."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="applications")
    state = models.CharField(max_length=12, choices=State, default=State.FORMING, db_index=True)
    link = models.UUIDField(default=uuid.uuid4, unique=True)  # by which mates join
    size = models.PositiveSmallIntegerField(default=0)  # its members
    revision = models.PositiveIntegerField()  # the project's latest that its members know of
    title = models.CharField(
        max_length=160
    )  # the project's at that revision, since staff may not have read a later one
    created = models.DateTimeField()
    sent = models.DateTimeField(null=True)  # until then the company knows nothing of it
    moved = models.DateTimeField()  # the latest change of state, or nudge
    nudges = models.PositiveSmallIntegerField(default=0)  # in this state: while waiting, 2 is when staff were told
    paused = models.DateTimeField(null=True)  # since when its project has been unpublished
    answer_by = models.DateField(null=True)  # an offer's last day
    reply = models.TextField(blank=True)  # the company's message with its latest decision
    note = models.TextField(blank=True)  # the company's own
    placement = models.ForeignKey(Placement, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["-pk"]

    def get_absolute_url(self) -> str:
        """Its members' page."""
        return reverse("applications:page", args=[self.pk])

    @property
    def is_live(self) -> bool:
        return self.state in LIVE

    @property
    def is_waiting(self) -> bool:
        return self.state in WAITING

    @property
    def is_overdue(self) -> bool:
        return self.is_waiting and self.nudges > 1

    @property
    def tone(self) -> str:
        return _TONES.get(self.state, "plain")

    def members(self) -> "models.QuerySet[Applicant]":
        return self.applicants.filter(consented__isnull=False, left=None).select_related("student")


class Applicant(models.Model):
    """A member of an application or, until she has consented, somebody whom its lead asked."""

    application = models.ForeignKey(Application, models.CASCADE, related_name="applicants")
    project = models.ForeignKey(Project, models.CASCADE, related_name="+")  # the application's
    student = models.ForeignKey(User, models.CASCADE, related_name="+")
    is_lead = models.BooleanField(default=False)
    message = models.TextField(blank=True)
    consented = models.DateTimeField(null=True)
    shared = models.BooleanField(default=False)  # she consented, and has not taken that back
    live = models.BooleanField(default=False)  # a member of a live application
    accepted = models.DateTimeField(null=True)  # the present offer
    left = models.DateTimeField(null=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["application", "student"], name="once_in_an_application"),
            models.UniqueConstraint(fields=["project", "student"], condition=Q(live=True), name="one_live_application"),
        ]


class Invitation(models.Model):
    """To apply. It has no text, since staff have not read any."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    student = models.ForeignKey(User, models.CASCADE, related_name="+")
    created = models.DateTimeField()
    dismissed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["project", "student"], name="invited_to_apply_once")]


class Asked(models.TextChoices):
    OPEN = "open", _("Invited")
    ACCEPTED = "accepted", _("Accepted")
    DECLINED = "declined", _("Declined")
    CLOSED = "closed", _("No longer needed")


class Supervision(models.Model):
    """An invitation to a teacher."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    teacher = models.ForeignKey(User, models.CASCADE, related_name="+")
    state = models.CharField(max_length=10, choices=Asked, default=Asked.OPEN)
    message = models.TextField(blank=True)
    created = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["project", "teacher"], name="invited_to_supervise_once")]


class Unlisted(models.Model):
    """A teacher whose name companies are not shown."""

    teacher = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
