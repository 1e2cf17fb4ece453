import uuid

from django.conf import settings
from django.db import models

from pathloom.web.courses.api import Course


class Origin(models.Model):
    """Files that a course was made from, so that importing them again has no effect even after it was edited."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=64)


class Upload(models.Model):
    """An archive that waits, for a day at most, while its preview is looked at."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    name = models.CharField(max_length=255)
    file = models.FileField(upload_to="course-uploads")
    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="+")  # once it is taken in
