from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Enrolment


class Store(models.Model):
    """The learning record store that the site forwards to."""

    endpoint = models.CharField(_("xAPI endpoint"), max_length=500)
    key = models.CharField(_("key (username)"), max_length=255)
    secret = models.CharField(_("secret (password)"), max_length=500)
    names = models.BooleanField(_("name the students"), default=False)
    paused = models.BooleanField(_("pause forwarding"), default=False)
    home = models.CharField(max_length=300)  # the site's address when it was connected, so that ids outlast a move
    since = models.DateTimeField(null=True)  # rows that arrived earlier stay here
    removed = models.BooleanField(default=False)  # its statements are being deleted, a few at a time
    due = models.DateTimeField()
    leased = models.DateTimeField(null=True)
    tries = models.PositiveIntegerField(default=0)  # failures in a row
    problem = models.TextField(blank=True)
    last_sent = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["removed"], condition=Q(removed=False), name="one_record_store")]


class Bookmark(models.Model):
    """Her state's `sequence` and `rewrites` when her log was last turned into statements."""

    store = models.ForeignKey(Store, models.CASCADE, related_name="bookmarks", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="xapi_bookmarks")
    sequence = models.PositiveIntegerField()
    rewrites = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["store", "enrolment"], name="one_bookmark_per_student")]


class Delivery(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    REFUSED = "refused"


class Statement(models.Model):
    """The outbox. Once sent, it keeps only what voiding it would take. After `take_back` it has no enrolment."""

    store = models.ForeignKey(Store, models.CASCADE, related_name="statements", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, null=True, related_name="xapi_statements")
    row = models.BigIntegerField()  # a LogRow's id, which it outlasts when an import is undone
    uuid = models.UUIDField()
    score = models.FloatField(null=True)
    stands = models.BooleanField(default=True)  # False for one that is voided, and for the one that voids it
    body = models.TextField(blank=True)  # JSON, so that each try sends the same
    state = models.CharField(max_length=10, choices=Delivery, default=Delivery.WAITING)
    problem = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["store", "state", "id"], name="statements_by_state")]
