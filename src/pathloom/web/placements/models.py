from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.projects.api import Project


class Stage(models.TextChoices):
    AGREEING = "agreeing", _("Agreeing terms")
    WORKING = "working", _("Under way")
    ASSESSING = "assessing", _("Giving feedback")
    COMPLETED = "completed", _("Completed")
    CANCELLED = "cancelled", _("Cancelled")


class Placement(models.Model):
    """One student or one team on a project."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="placements")
    klass = models.ForeignKey(Class, models.SET_NULL, null=True, related_name="+")  # whose allocation made it
    supervisor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.AGREEING)
    skills = models.JSONField()  # the project's, when it was made
    created = models.DateTimeField()
    ended = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]


class Place(models.Model):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="places")
    project = models.ForeignKey(Project, models.PROTECT, related_name="+")  # the placement's
    student = models.ForeignKey(User, models.CASCADE, related_name="places")
    confirmed = models.DateTimeField(null=True)  # until she has, the company is not told who she is
    left = models.DateTimeField(null=True)  # she withdrew, or the placement was cancelled
    levels_before = models.JSONField()  # skill -> from 0 to 1, or null; of the project's skills, when she was placed
    levels_after = models.JSONField(null=True)  # when it was completed, without this placement's own assessment

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["project", "student"], condition=Q(left=None), name="one_place_at_a_time")
        ]


class Feedback(models.Model):
    """The company's on a student, or hers on the company. Marks run from 1 to 5."""

    place = models.ForeignKey(Place, models.CASCADE, related_name="feedback")
    by_company = models.BooleanField()
    marks = models.JSONField()  # by the rubric's criterion
    skills = models.JSONField(default=dict)  # the company's mark for each skill that it saw her use
    satisfaction = models.PositiveSmallIntegerField()
    comment = models.TextField(blank=True)
    given = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["place", "by_company"], name="one_feedback_each_way")]
