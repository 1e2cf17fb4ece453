import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from pathloom.formats.logs.quizzes import MAX_QUIZ_LENGTH
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.learning.api import Batch
from pathloom.web.storage.api import Stored


class Status(models.TextChoices):
    READING = "reading", _("Reading the file")
    UNCLEAR = "unclear", _("Needs your help")
    PREVIEW = "preview", _("Ready to import")
    QUEUED = "queued", _("Waiting for its turn")
    WRITING = "writing", _("Saving the answers")
    WARMING = "warming", _("Working out mastery")
    CLEARING = "clearing", _("Stopping")
    DONE = "done", _("Imported")
    FAILED = "failed", _("Not imported")
    CANCELLED = "cancelled", _("Cancelled")
    UNDOING = "undoing", _("Deleting the answers")
    UNDONE = "undone", _("Undone")


WAITING = [Status.UNCLEAR, Status.PREVIEW]  # for the teacher
WORKING = [Status.READING, Status.QUEUED, Status.WRITING, Status.WARMING, Status.CLEARING, Status.UNDOING]
OVER = [Status.DONE, Status.FAILED, Status.CANCELLED, Status.UNDONE]
SHOWN = [Status.WARMING, Status.DONE, Status.UNDOING, Status.UNDONE]  # now or once
# These may have hidden rows, which would collide with another import's.
HOLDING = [Status.WRITING, Status.CLEARING, Status.UNDOING]


def upload_folder() -> Stored:
    return Stored("imports")


class Upload(models.Model):
    """One file on its way into a class. Every change of status names the status that it starts from."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    teacher = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    klass = models.ForeignKey(Class, models.CASCADE, null=True, related_name="uploads")
    class_name = models.CharField(max_length=120, blank=True)  # of the class that it makes, if it makes one
    time_zone = models.CharField(max_length=64)
    name = models.CharField(max_length=255)
    digest = models.CharField(max_length=64, blank=True)
    uploaded = models.DateTimeField()

    header = models.JSONField(default=list)
    recognised = models.JSONField(default=dict)  # columns by role
    columns = models.JSONField(default=dict)  # where she chose otherwise
    day_first = models.BooleanField(null=True)
    ambiguous_dates = models.BooleanField(default=False)
    is_quiz = models.BooleanField(default=False)
    quiz = models.CharField(max_length=MAX_QUIZ_LENGTH, blank=True)  # its name, which tells its questions from others'
    titles = models.JSONField(default=dict)  # her names for the concepts that it adds
    unattended = models.BooleanField(default=False)  # goes on without a preview

    status = models.CharField(max_length=10, choices=Status, default=Status.READING)
    run = models.UUIDField(null=True)  # only the latest run of its job may write
    runs = models.PositiveSmallIntegerField(default=0)  # since she last asked for something
    batch = models.OneToOneField(Batch, models.SET_NULL, null=True, related_name="+")
    progress = models.FloatField(default=0)
    summary = models.JSONField(null=True)  # the fields of a Summary
    error = models.TextField(blank=True)

    class Meta:
        ordering = ["-uploaded"]
        constraints = [
            models.UniqueConstraint(fields=["klass"], condition=Q(status__in=HOLDING), name="one_import_at_a_time")
        ]

    @property
    def path(self) -> Stored:
        return upload_folder() / self.pk.hex

    @property
    def is_working(self) -> bool:
        return self.status in WORKING

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    @property
    def can_cancel(self) -> bool:
        return self.status in (*WAITING, Status.READING, Status.QUEUED, Status.WRITING)


class Alias(models.Model):
    """The student whom a class's logs mean by an id, so that a later upload finds her whatever has changed since."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=400)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    upload = models.ForeignKey(Upload, models.CASCADE, related_name="aliases")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["klass", "name"], name="one_student_per_id")]
