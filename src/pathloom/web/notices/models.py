from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User


class Notice(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    text = models.TextField()
    path = models.TextField(blank=True)
    key = models.TextField(null=True)  # noqa: DJ001 - null, so that only a given key is unique
    even_if_barred = models.BooleanField(default=False)
    created = models.DateTimeField()
    read = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_notice_per_key")]
        indexes = [models.Index(fields=["user"], condition=models.Q(read=None), name="unread_notices")]


class OptOut(models.Model):
    """She reads her notices in the site alone."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="mail_opt_out")


class Delivery(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    REFUSED = "refused", _("Refused")
    SENT = "sent", _("Sent")


class Mail(models.Model):
    """A row of the outbox: a notice's copy, or a letter of its own to an address."""

    notice = models.OneToOneField(Notice, models.CASCADE, null=True, related_name="mail")
    address = models.CharField(max_length=254)  # a notice's follows its reader's, until it is sent
    # A letter's own. They are wiped once it is sent, since its link may open an account.
    subject = models.TextField(blank=True)
    text = models.TextField(blank=True)
    path = models.TextField(blank=True)
    token = models.UUIDField(default=uuid4)  # the same Message-ID at every try
    state = models.CharField(max_length=10, choices=Delivery, default=Delivery.WAITING)
    created = models.DateTimeField()
    due = models.DateTimeField()  # of the next try; once it is sent or refused, when that was
    tries = models.PositiveIntegerField(default=0)
    problem = models.TextField(blank=True)  # of the last try

    class Meta:
        ordering = ["-pk"]
        indexes = [models.Index(fields=["state", "due"], name="mail_by_state")]
