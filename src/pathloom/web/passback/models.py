from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.lms.api import Context, Membership


class Sends(models.TextChoices):
    NOTHING = "nothing", _("No grades")
    TOTAL = "total", _("The grade so far, in one column")
    PARTS = "parts", _("A column for practice, and one for each test, piece of work and graded game")


class Feed(models.Model):
    """What passes between one LMS course and its class."""

    context = models.OneToOneField(Context, models.CASCADE, primary_key=True, related_name="feed")
    leased = models.DateTimeField(null=True)  # until when a worker has it

    follows_roster = models.BooleanField(default=True)
    roster_due = models.DateTimeField(null=True)
    roster_read = models.DateTimeField(null=True)
    roster_tries = models.PositiveIntegerField(default=0)  # failures in a row
    roster_problem = models.TextField(blank=True)
    roster_report = models.JSONField(default=dict)  # the counts of a `Report`
    may_drop = models.PositiveIntegerField(default=0)  # how many the teacher has agreed to lose at the next reading

    sends = models.CharField(max_length=10, choices=Sends, default=Sends.NOTHING)
    columns_url = models.TextField(blank=True)  # as when she chose: in Open edX, each component has its own
    grades_due = models.DateTimeField(null=True)
    grades_checked = models.DateTimeField(null=True)
    grades_tries = models.PositiveIntegerField(default=0)
    grades_problem = models.TextField(blank=True)


class Column(models.Model):
    TOTAL, PRACTICE = "total", "practice"

    feed = models.ForeignKey(Feed, models.CASCADE, related_name="columns")
    item = models.CharField(max_length=20)  # TOTAL, PRACTICE, or an assessment's id
    label = models.CharField(max_length=200)
    url = models.TextField(blank=True)  # empty until the LMS has it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["feed", "item"], name="one_column_per_item")]


class Delivery(models.TextChoices):
    WAITING = "waiting", _("Waiting")
    REFUSED = "refused", _("Refused")
    SENT = "sent", _("Sent")


class Score(models.Model):
    """A row of the outbox: what one cell of the LMS's gradebook should hold. A newer value replaces it."""

    column = models.ForeignKey(Column, models.CASCADE, related_name="scores")
    membership = models.ForeignKey(Membership, models.CASCADE, related_name="+")
    share = models.FloatField(null=True)  # None: the cell is to be emptied
    state = models.CharField(max_length=10, choices=Delivery, default=Delivery.WAITING)
    due = models.DateTimeField()  # of the next try
    stamp = models.DateTimeField(null=True)  # the timestamp of the last try
    tries = models.PositiveIntegerField(default=0)
    status = models.PositiveSmallIntegerField(null=True)  # these two are of the last try, if it failed
    problem = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["column", "membership"], name="one_score_per_cell")]
