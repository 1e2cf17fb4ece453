from django.db import models

from pathloom.web.courses.api import Course


class ScenarioVersion(models.Model):
    """A scenario as it was played. It never changes, so that its runs replay whatever becomes of the original."""

    id = models.CharField(primary_key=True, max_length=32)  # a digest of the data
    data = models.JSONField()


class ConceptMap(models.Model):
    """Which of a course's concepts the game's decisions are evidence of, as its teacher confirmed."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="game_concepts")
    pairs = models.JSONField()  # the game's concept -> the course's, or "" for none
