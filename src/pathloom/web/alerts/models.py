from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class, Enrolment


class Outlook(models.Model):
    """A student's risk in one class: a cache, for her adviser's list and for the model's chance."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="outlook")
    risk = models.JSONField()
    updated = models.DateTimeField()


class Deed(models.TextChoices):
    MESSAGE = "message", _("Sent a message")
    MEETING = "meeting", _("Met or called")
    REVIEW = "review", _("Assigned review")
    EXTENSION = "extension", _("Gave an extension")
    REFERRAL = "referral", _("Referred to a support service")
    NOTE = "note", _("Made a note")


class Action(models.Model):
    """What a member of staff did for a student. The student is never shown it."""

    student = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    klass = models.ForeignKey(Class, models.CASCADE, null=True, related_name="+")  # None: for her advisers alone
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    key = models.UUIDField()  # of the form that made it, so that sending that twice records it once
    deed = models.CharField(max_length=10, choices=Deed)
    note = models.TextField(blank=True)
    made = models.DateTimeField()
    band = models.PositiveSmallIntegerField()  # hers at the time: in the class, if it has one
    follow_up = models.DateField(null=True)
    followed_up = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-made", "-pk"]
        constraints = [models.UniqueConstraint(fields=["student", "key"], name="an_action_is_recorded_once")]
