import secrets
from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.registry.api import Status, Student

TITLE_LENGTH = 200


class Activity(models.TextChoices):
    """In the order of the survey's options."""

    EMPLOYED = "employed", _("Employed")
    SELF_EMPLOYED = "self-employed", _("Self-employed")
    STUDYING = "studying", _("Further study")
    SEEKING = "seeking", _("Looking for work")
    OTHER = "other", _("Not looking for work")


WORKING = (Activity.EMPLOYED, Activity.SELF_EMPLOYED)


class Progression(models.IntegerChoices):
    LESS = 1, _("Less responsibility")
    SAME = 2, _("About the same")
    MORE = 3, _("Promoted")


class FollowUp(models.Model):
    """One time of asking one cohort."""

    cohort = models.CharField(max_length=200)
    year = models.PositiveSmallIntegerField()  # in which it opened
    closes = models.DateTimeField()
    settled = models.BooleanField(default=False)  # a refit was asked for after it closed

    class Meta:
        ordering = ["-year", "-cohort"]
        constraints = [models.UniqueConstraint(fields=["cohort", "year"], name="one_follow_up_a_year")]


def new_key() -> str:
    return secrets.token_hex(16)


class Invitation(models.Model):
    follow_up = models.ForeignKey(FollowUp, models.CASCADE, related_name="invitations")
    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    key = models.CharField(max_length=32, unique=True, default=new_key)
    answered = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follow_up", "student"], name="one_invitation_each")]


class Destinations(models.QuerySet["Destination"]):
    def released(self, now: datetime) -> "Destinations":
        """Not an open survey's answers, which whoever watched the figures could read off one by one."""
        return self.filter(Q(follow_up=None) | Q(follow_up__closes__lte=now), student__status=Status.GRADUATED)


class Destination(models.Model):
    """What a graduate was doing in one year, by her own word or by the registry's."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="+")
    year = models.PositiveSmallIntegerField()
    follow_up = models.ForeignKey(FollowUp, models.PROTECT, null=True, related_name="answers")  # None if imported
    graduated = models.PositiveSmallIntegerField(null=True)  # a year
    status = models.CharField(max_length=20, choices=Activity)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    occupation = models.CharField(max_length=200, blank=True)  # a key
    direction = models.CharField(max_length=200, blank=True)
    satisfaction = models.PositiveSmallIntegerField(null=True)  # from 1 to 5, as is `helped`
    progression = models.PositiveSmallIntegerField(null=True, choices=Progression)
    helped = models.PositiveSmallIntegerField(null=True)

    objects = Destinations.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["student", "follow_up"], name="one_answer_each"),
            models.UniqueConstraint(fields=["student", "year"], condition=Q(follow_up=None), name="one_import_a_year"),
        ]
