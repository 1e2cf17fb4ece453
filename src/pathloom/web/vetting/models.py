from django.conf import settings
from django.db import models

from pathloom.web.courses.api import Course


class Standing(models.TextChoices):
    DONE = "done"
    UNDONE = "undone"
    FINAL = "final"  # it changed nothing, or can no longer be undone


class Step(models.Model):
    """One decision or edit, kept so that it can be undone and so that sending it again has no effect."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="steps")
    editor = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.CharField(max_length=40)
    label = models.CharField(max_length=300)
    item = models.CharField(max_length=340)  # the proposal to take in hand again when it is undone
    patch = models.TextField()  # JSON
    standing = models.CharField(max_length=6, choices=Standing)
    made = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["course", "token"], name="one_step_per_token")]
