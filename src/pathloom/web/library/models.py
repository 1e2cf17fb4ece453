from django.db import models
from pydantic import TypeAdapter

from pathloom.formats.library.listing import Listed
from pathloom.web.courses.api import Course, files_folder
from pathloom.web.storage.api import Stored
from pathloom.web.studio.api import SourceFile

MAX_NAME = 255
LISTED = TypeAdapter(Listed)


def incoming_folder(course_id: int) -> Stored:
    return files_folder(course_id) / ".incoming"


class Library(models.Model):
    """How far a course's job has come."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="library")
    working = models.BooleanField(default=False)  # on something that she added
    revision = models.IntegerField(default=-1)  # of the draft, when thumbnails and suggestions were last made


class Status(models.TextChoices):
    NEW = "new"  # it may be an archive
    UNPACKED = "unpacked"  # it may be a table, or be named in one
    UNREAD = "unread"
    READY = "ready"  # read, and not yet in the draft
    ADDED = "added"
    CHANGED = "changed"  # a resource that was there
    REPEAT = "repeat"
    LEFT_OUT = "left_out"
    TABLE = "table"  # whose rows follow


WAITING = (Status.NEW, Status.UNPACKED, Status.UNREAD, Status.READY)


class Arrival(models.Model):
    """A file, a link or a table's row on its way into the draft, and then its line of the report."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="arrivals")
    added = models.DateTimeField()  # the same for all that came together
    name = models.CharField(max_length=MAX_NAME)
    archive = models.CharField(max_length=MAX_NAME, blank=True)  # the name of the one that it came in
    place = models.TextField(blank=True)  # its table and row, in words
    stored = models.CharField(max_length=32, blank=True)  # its file's name while it waits
    source = models.ForeignKey(SourceFile, models.CASCADE, null=True, related_name="+")  # or the studio's file
    by_section = models.BooleanField(default=False)
    listed = models.TextField(blank=True)  # JSON: a `Listed`
    into = models.CharField(max_length=100, blank=True)  # the key of the resource that it changes

    status = models.CharField(max_length=8, choices=Status, default=Status.NEW)
    tries = models.PositiveSmallIntegerField(default=0)  # at its present step, which never came to an end
    found = models.TextField(blank=True)  # JSON: its resources, while it is ready
    notes = models.JSONField(default=list)
    resource = models.CharField(max_length=100, blank=True)  # the key of the first that it became

    class Meta:
        ordering = ["pk"]

    @property
    def path(self) -> Stored:
        return self.source.path if self.source else incoming_folder(self.course_id) / self.stored

    @property
    def said(self) -> Listed:
        return LISTED.validate_json(self.listed) if self.listed else Listed()


class Filing(models.Model):
    """What the library knows of a resource beside the draft. Suggestions stay here, so they count for nothing."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="filings")
    resource = models.CharField(max_length=100)
    file_name = models.CharField(max_length=MAX_NAME, blank=True)  # as she gave it
    basis = models.CharField(max_length=16, blank=True)  # a digest of what the suggestions were made from
    suggested = models.JSONField(default=list)  # each a concept's key, the ground, and the name that was found
    rejected = models.JSONField(default=list)  # concepts' keys

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "resource"], name="one_filing_per_resource")]
