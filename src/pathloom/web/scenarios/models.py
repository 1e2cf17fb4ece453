from django.db import models

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course


class ScenarioVersion(models.Model):
    """A scenario as it was played. It never changes, so that its runs replay whatever becomes of the original."""

    id = models.CharField(primary_key=True, max_length=32)  # a digest of the data
    data = models.JSONField()


class Copy(models.Model):
    """A teacher's own scenario. Nobody else sees it, until she sets it as a game."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="scenario_copies")
    token = models.CharField(max_length=32)  # of the form that made it, so that a double submit makes one
    data = models.JSONField()
    revision = models.PositiveIntegerField(default=0)
    changed = models.DateTimeField()
    measured = models.CharField(max_length=32, blank=True)  # the last Report on numbers that it had before

    class Meta:
        constraints = (models.UniqueConstraint(fields=["owner", "token"], name="one_copy_a_form"),)


class Report(models.Model):
    """What simulated players made of a scenario. It holds none of its words, so rewording keeps the report."""

    id = models.CharField(primary_key=True, max_length=32)  # a digest of the numbers
    numbers = models.JSONField()
    release = models.CharField(max_length=40)  # of Pathloom, whose rules and bots a later one may change
    started = models.DateTimeField(null=True)
    result = models.JSONField(null=True)


class ConceptMap(models.Model):
    """Which of a course's concepts the game's decisions are evidence of, as its teacher confirmed."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="game_concepts")
    pairs = models.JSONField()  # the game's concept -> the course's, or "" for none
