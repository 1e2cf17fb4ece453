import uuid

from django.conf import settings
from django.db import models


class Course(models.Model):
    """A course's identity and its draft. Students only ever see a published version."""

    title = models.CharField(max_length=300)  # the draft's, for lists
    editors = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="courses")
    draft = models.TextField()  # JSON; text, because PostgreSQL's jsonb reorders keys
    revision = models.PositiveIntegerField(default=0)  # counts saves of the draft
    built_in = models.BooleanField(default=False)  # began as a copy of the course that ships with Pathloom
    changed = models.DateTimeField()

    class Meta:
        ordering = ["title", "pk"]


class Version(models.Model):
    """Never changed once it is published, so every process may cache it by id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    course = models.ForeignKey(Course, models.CASCADE, related_name="versions")
    number = models.PositiveIntegerField()
    content = models.TextField()
    regraded = models.JSONField(default=list)  # tasks whose key here also applies to earlier answers
    published = models.DateTimeField()
    publisher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["course", "number"], name="one_version_per_number")]


class Image(models.Model):
    course = models.ForeignKey(Course, models.CASCADE, related_name="images")
    name = models.CharField(max_length=300)
    media_type = models.CharField(max_length=40)
    data = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "name"], name="one_image_per_name")]
