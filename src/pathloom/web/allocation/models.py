from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.matching.problem import SKILL_WEIGHT
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.placements.api import Placement
from pathloom.web.projects.api import Project


class Stage(models.TextChoices):
    OPEN = "open", pgettext_lazy("not closed", "Open")
    PROPOSING = "proposing", _("Working out a proposal")
    PLACING = "placing", _("Placing the students")
    CONFIRMED = "confirmed", _("Confirmed")


BUSY = (Stage.PROPOSING, Stage.PLACING)  # a job has it


class Overflow(models.TextChoices):
    ELSEWHERE = "elsewhere", _("Give her another project")
    NOWHERE = "nowhere", _("Leave her without a place")


SKILL_WEIGHTS = [
    (SKILL_WEIGHT, _("Aim for them, but put students' choices first")),
    (3.0, _("Aim for them, even if some students get a later choice")),
    (0.0, _("Ignore skills")),
]


class Round(models.Model):
    """One allocation of a class. It holds no place on any project until it is confirmed."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+")
    title = models.CharField(_("name of the round"), max_length=120)
    closes = models.DateField(_("last day for ranking"))  # in the class's time zone
    choices = models.PositiveSmallIntegerField(_("projects that each student ranks"), default=3)
    overflow = models.CharField(
        _("if a student's choices are full, or she ranks nothing"),
        max_length=10,
        choices=Overflow,
        default=Overflow.ELSEWHERE,
    )
    skill_weight = models.FloatField(_("complementary skills in teams"), choices=SKILL_WEIGHTS, default=SKILL_WEIGHT)
    skips_placed = models.BooleanField(_("leave out students who are on a project already"), default=True)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.OPEN)
    revision = models.PositiveIntegerField(default=0)  # a teacher confirms the one that she read
    seed = models.PositiveIntegerField(default=0)  # for lots; it stays, so that running again draws no new ones
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # who confirmed, and supervises
    proposed = models.DateTimeField(null=True)
    optimal = models.BooleanField(default=False)
    edited = models.BooleanField(default=False)  # since it was proposed
    causes = models.JSONField(default=list)  # why the latest run found none, as the fields of `Cause`
    error = models.TextField(blank=True)  # why the latest job failed otherwise

    class Meta:
        ordering = ["-pk"]

    def get_absolute_url(self) -> str:
        return reverse("allocation:round", args=[self.pk])

    @property
    def is_busy(self) -> bool:
        return self.stage in BUSY

    @property
    def is_confirmed(self) -> bool:
        return self.stage == Stage.CONFIRMED

    def takes_rankings(self, now: datetime) -> bool:
        running = self.stage in (Stage.OPEN, Stage.PROPOSING) and not self.klass.archived
        return running and now.astimezone(self.klass.zone).date() <= self.closes


class Quota(models.Model):
    """A project of a round, and how many of the class it is to take."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="quotas")
    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    least = models.PositiveSmallIntegerField()
    most = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "project"], name="once_in_a_round")]


class Seat(models.Model):
    """One student in a round: what she asked for, what her teacher fixed, and what is proposed."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="seats")
    student = models.ForeignKey(User, models.CASCADE, related_name="+")
    ranking = models.JSONField(default=list)  # projects' ids, the best first
    answered = models.DateTimeField(null=True)
    sits_out = models.BooleanField(default=False)
    whole_profile = models.BooleanField(default=False)  # counts for her skills, and not just what her teachers see
    left_out = models.BooleanField(default=False)  # by the teacher
    pinned = models.BooleanField(default=False)  # to `project`
    project = models.ForeignKey(Project, models.SET_NULL, null=True, related_name="+")
    team = models.PositiveSmallIntegerField(default=1)
    skills = models.JSONField(default=list)  # those of the round's projects that she had shown at the latest run
    placement = models.ForeignKey(Placement, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "student"], name="one_seat_in_a_round")]

    @property
    def rank(self) -> int | None:
        """That she gave her project."""
        return self.ranking.index(self.project_id) + 1 if self.project_id in self.ranking else None
