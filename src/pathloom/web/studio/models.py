import uuid

from django.db import models
from django.db.models import F, Q

from pathloom.web.courses.api import Course
from pathloom.web.storage.api import Stored

MAX_NAME = 255
MAX_SUBJECT = 100

HAS_WORK = Q(graph_asked__gt=F("graph_done")) | Q(starters_asked__gt=F("starters_done"))


def folder_of(course_id: int) -> Stored:
    return Stored("studio") / course_id


class Studio(models.Model):
    """What a course's job has to do, and how far it is. Whoever changes the course's files locks this row first."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="studio")
    # Counted, so that a request which comes while the job runs is not lost when the job ends.
    graph_asked = models.PositiveIntegerField(default=0)
    graph_done = models.PositiveIntegerField(default=0)
    starters_asked = models.PositiveIntegerField(default=0)
    starters_done = models.PositiveIntegerField(default=0)
    run = models.UUIDField(null=True)  # only the latest run of its job may write
    tries = models.PositiveSmallIntegerField(default=0)  # at drafting or writing, which never came to an end
    step = models.TextField(blank=True)
    progress = models.FloatField(default=0)
    error = models.TextField(blank=True)
    notice = models.TextField(blank=True)  # about the encoder
    drafted = models.JSONField(default=dict)  # what each source held when it was last drafted, by name

    @property
    def is_working(self) -> bool:
        return self.graph_asked > self.graph_done or self.starters_asked > self.starters_done


class FileStatus(models.TextChoices):
    NEW = "new"  # it may be an archive
    UNREAD = "unread"
    READ = "read"
    REFUSED = "refused"


class SourceFile(models.Model):
    """One of a teacher's files, kept as she gave it. A new edition takes a new row."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    course = models.ForeignKey(Course, models.CASCADE, related_name="source_files")
    name = models.CharField(max_length=MAX_NAME)  # a passage's `source`
    given_name = models.CharField(max_length=MAX_NAME, blank=True)  # which another file may have had first
    contested = models.BooleanField(default=False)  # it may be a new edition of a file of its given name
    arrival = models.TextField(blank=True)  # what became of the file that had its name
    archive = models.CharField(max_length=MAX_NAME, blank=True)  # the name of the one that it came in
    digest = models.CharField(max_length=64, blank=True)  # none if it could not be taken out of its archive
    size = models.PositiveBigIntegerField(default=0)  # bytes
    added = models.DateTimeField()
    position = models.PositiveIntegerField()  # in teaching order
    subject = models.CharField(max_length=MAX_SUBJECT, blank=True)  # where it is not the course's
    chosen_role = models.CharField(max_length=12, blank=True)  # where she chose one
    shares_notes = models.BooleanField(default=False)  # students may read the speaker's notes

    status = models.CharField(max_length=8, choices=FileStatus, default=FileStatus.NEW)
    tries = models.PositiveSmallIntegerField(default=0)  # at reading it, which never came to an end
    role = models.CharField(max_length=12, blank=True)  # what it was read as
    counts = models.JSONField(default=dict)  # of what was found
    notes = models.JSONField(default=list)
    error = models.TextField(blank=True)
    reading = models.TextField(blank=True)  # JSON: a `Reading`, so that adding one file does not read them all again
    standards = models.JSONField(default=list)  # the keys of those that it put in the draft
    links = models.TextField(blank=True)  # JSON: a table of cross-links, whose statements may come in a later file

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["course", "name"], name="one_source_file_per_name")]

    @property
    def path(self) -> Stored:
        return folder_of(self.course_id) / self.pk.hex


class FileQuestion(models.Model):
    """The report on one question of a file. Its task joins the draft once she has given it a concept."""

    file = models.ForeignKey(SourceFile, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField()
    key = models.CharField(max_length=100, blank=True)  # its task's, if it has one
    changed = models.BooleanField()  # it has notes
    data = models.TextField()  # JSON: an `Imported`

    class Meta:
        ordering = ["file__position", "position"]


class FileImage(models.Model):
    """Shown by a file's questions. It joins the course's images with the first of them."""

    file = models.ForeignKey(SourceFile, models.CASCADE, related_name="images")
    name = models.CharField(max_length=300)
    media_type = models.CharField(max_length=40)
    data = models.BinaryField()


class Written(models.Model):
    """What Pathloom has written for a concept, so that what she then deletes does not come back."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="+")
    concept = models.CharField(max_length=100)
    lesson = models.BooleanField()
    tasks = models.JSONField()  # keys
    origins = models.JSONField(default=dict)  # what its lesson and each task were written from
    successors = models.JSONField(default=dict)  # for the key that the writer gives a task, its replacement's

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "concept"], name="one_writing_per_concept")]


class ProposalKind(models.TextChoices):
    CONCEPT = "concept"  # a `Found`
    RELATION = "relation"  # a `Relation`
    MERGE = "merge"  # a `Merge`
    ALIGNMENT = "alignment"  # an `Alignment`
    OUTSIDE = "outside"  # an `OutsideLink`
    DOUBT = "doubt"  # a `Doubt`
    COMMENT = "comment"  # a `Contribution` with no title
    CASE = "case"  # a `Contribution`


CONTRIBUTED = (ProposalKind.COMMENT, ProposalKind.CASE)  # by a partner, so drafting leaves them alone


class Verdict(models.TextChoices):
    OPEN = "open"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    MERGED = "merged"  # a concept that went into another


class Proposal(models.Model):
    """Nothing of it is in the course's draft until an editor accepts it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="proposals")
    kind = models.CharField(max_length=12, choices=ProposalKind)
    key = models.CharField(max_length=320)  # a concept's own; else made of what it joins
    head = models.CharField(max_length=100)  # a concept's key
    tail = models.CharField(max_length=100, default="")  # the other concept's, or the standard's
    score = models.FloatField()
    position = models.PositiveIntegerField(default=0)  # a concept's, in teaching order
    data = models.TextField()  # JSON
    edits = models.JSONField(default=dict)  # her own title and definition, kept while it is out of the draft
    correction = models.TextField(blank=True)  # JSON: what its file says now
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.OPEN)
    merged_into = models.CharField(max_length=100, default="")
    predicted = models.BooleanField(default=False)  # from the graph and not from a file, so drafting leaves it alone

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "kind", "key"], name="one_proposal_per_key")]


class ProposedUnit(models.Model):
    """It joins the draft with the first of its concepts."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="proposed_units")
    key = models.CharField(max_length=100)
    title = models.TextField()
    position = models.PositiveIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["course", "key"], name="one_proposed_unit_per_key")]
