from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class, Enrolment


class Interests(models.Model):
    """As she typed them, so that they are matched afresh against each version of the course."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="interests")
    typed = models.JSONField(default=list)


class Weighting(models.Model):
    """The teacher's own weights. A class with no row has the defaults."""

    klass = models.OneToOneField(Class, models.CASCADE, primary_key=True, related_name="weighting")
    interest = models.PositiveSmallIntegerField()
    need = models.PositiveSmallIntegerField()
    readiness = models.PositiveSmallIntegerField()
    fit = models.PositiveSmallIntegerField()


class Place(models.TextChoices):
    TODAY = "today", _("Home page")
    LIBRARY = "library", _("Library")
    ALL = "all", _("Full list")
    TASK = "task", _("After a wrong answer")
    GAME = "game", _("After a game")


class Followed(models.Model):
    """She opened a resource from a suggestion. The view itself is in the log."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+", db_index=False)
    resource = models.CharField(max_length=100)
    place = models.CharField(max_length=10, choices=Place)  # the first time
    occurred = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["enrolment", "resource"], name="followed_once")]
