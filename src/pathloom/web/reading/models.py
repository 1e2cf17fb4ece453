from django.db import models

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Course


class Mark(models.Model):
    """What one student has said of one resource, and may take back. What she opened and finished is in the log."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="resource_marks", db_index=False)
    klass = models.ForeignKey(Class, models.CASCADE, related_name="resource_marks", db_index=False)
    resource = models.CharField(max_length=100)
    bookmarked = models.BooleanField(default=False)
    dismissed = models.BooleanField(default=False)
    rating = models.PositiveSmallIntegerField(default=0)  # 1 to 5; 0 for none
    reopened = models.BooleanField(default=False)  # she took back that she had finished it
    position = models.PositiveIntegerField(default=0)  # seconds into a video
    changed = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["enrolment", "resource"], name="one_mark_per_resource")]
        indexes = [models.Index(fields=["klass", "resource"], name="marks_by_resource")]


class Survey(models.Model):
    """The keywords of a collection, as a job found them."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="+")
    edition = models.CharField(max_length=32)  # a version's id; empty for the draft
    language = models.CharField(max_length=20)
    basis = models.CharField(max_length=32)  # a digest of the texts that were read
    keywords = models.JSONField(null=True)  # None where the job failed

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "edition", "language"], name="one_survey_each")]
