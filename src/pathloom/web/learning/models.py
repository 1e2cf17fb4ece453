import uuid
from typing import Any

from django.db import models
from django.db.models import Q
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Version
from pathloom.web.quick_json import JSONText


class Kind(models.TextChoices):
    ANSWER = "answer"
    VIEW = "view"  # of a lesson or a resource
    FINISH = "finish"  # of a resource


class Source(models.TextChoices):
    PRACTICE = "practice", _("Practice")
    TEST = "test", _("Test")
    WORK = "work", _("Marked work")
    IMPORT = "import", _("Imported")
    API = "api", _("API")
    GAME = "game", _("Game")


class Batch(models.Model):
    """Rows that begin to count together."""

    visible = models.BooleanField(default=False)  # until then they are being written, and nobody sees them
    held = models.BooleanField(default=False)  # staff see them, but mastery would give the results away


class LogRows(models.QuerySet["LogRow"]):
    def visible(self) -> "LogRows":
        return self.filter(Q(batch=None) | Q(batch__visible=True))

    def answers(self, *, with_held: bool = False) -> "models.QuerySet[Any]":
        """The answers that count, each with its present `score`. Every reader of scores starts here.

        `with_held` adds those whose results the student may not see yet.
        """
        rows = self.visible() if with_held else self.filter(Q(batch=None) | Q(batch__visible=True, batch__held=False))
        standing = Q(correction=None) | Q(correction__void=False)
        return rows.filter(standing, kind=Kind.ANSWER).annotate(score=Coalesce("correction__score", "marked"))


class LogRow(models.Model):
    """One thing that a student did. Never updated: a later change of mind about it is a Correction."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="log", db_index=False)
    klass = models.ForeignKey(Class, models.CASCADE, related_name="log", db_index=False)
    sequence = models.PositiveIntegerField()
    key = models.CharField(max_length=200)  # the same deed has the same key, and is logged once
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ANSWER)
    source = models.CharField(max_length=10, choices=Source, default=Source.PRACTICE)
    context = models.CharField(max_length=80, blank=True)  # what it belongs to: a serving, a test, a piece of work
    batch = models.ForeignKey(Batch, models.CASCADE, null=True, db_index=False)
    occurred = models.DateTimeField()
    arrived = models.DateTimeField()

    task = models.TextField(blank=True)
    concepts = models.JSONField()
    version = models.ForeignKey(Version, models.PROTECT, null=True, related_name="+", db_index=False)
    variant = models.JSONField(null=True)  # the numbers drawn for her
    response = models.JSONField(null=True)  # None: "I don't know", or an answer that carries its own score
    marked = models.FloatField(default=0)  # the score by `version`'s key, or the one that it came with
    level = models.PositiveSmallIntegerField(default=2)
    attempts = models.PositiveIntegerField(default=1)
    hints = models.PositiveIntegerField(default=0)
    help = models.BooleanField(default=False)
    follow_up = models.BooleanField(default=False)
    reason = models.CharField(max_length=20, blank=True)

    objects = LogRows.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["enrolment", "key"], name="a_deed_is_logged_once"),
            models.UniqueConstraint(fields=["enrolment", "sequence"], name="one_row_per_sequence_number"),
        ]
        indexes = [
            models.Index(fields=["klass", "task"], name="log_by_task"),
            models.Index(fields=["klass", "occurred"], name="log_by_time"),
        ]


class Correction(models.Model):
    """What a row is worth now, after its key was fixed or its work was marked again."""

    row = models.OneToOneField(LogRow, models.CASCADE, primary_key=True, related_name="correction")
    score = models.FloatField()
    void = models.BooleanField(default=False)


class State(models.Model):
    """The fold of one student's answers: a cache of the log."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="state")
    klass = models.ForeignKey(Class, models.CASCADE, related_name="states")
    revision = models.PositiveIntegerField(default=0)  # whoever changes her log, or what it is worth, raises this
    rewrites = models.PositiveIntegerField(default=0)  # raised too, by any change but a new latest row
    sequence = models.PositiveIntegerField(default=0)  # the last number given to a row of hers
    stamp = models.CharField(max_length=32, blank=True)  # the rules and settings that it was folded under
    answers = models.PositiveIntegerField(default=0)
    last_answer = models.DateTimeField(null=True)
    beliefs = JSONText(default=dict)
    progress = JSONText(default=dict)
    history = JSONText(default=dict)


class Fit(models.Model):
    """The network's tables as estimated from a class's answers."""

    klass = models.OneToOneField(Class, models.CASCADE, primary_key=True, related_name="fit")
    edition = models.UUIDField()  # new with every fit, so that processes may cache by it
    basis = models.CharField(max_length=80)  # the version and settings that it holds for
    answers = models.PositiveIntegerField()
    fitted = models.DateTimeField()
    tables = models.JSONField()


class Round(models.Model):
    """A few minutes of practice, or the placement check."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="rounds")
    reason = models.CharField(max_length=20, blank=True)  # why it has a focus, or that it is the placement check
    focus = models.JSONField(default=list)
    context = models.CharField(max_length=80, blank=True)  # what asked for it, such as assigned review
    started = models.DateTimeField()
    ended = models.DateTimeField(null=True)


class Serving(models.Model):
    """One task put to one student. Its seed, and with it the answer, stays on the server."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="servings")
    round = models.ForeignKey(Round, models.CASCADE, null=True, related_name="servings")  # None: through the API
    version = models.ForeignKey(Version, models.PROTECT, related_name="+", db_index=False)
    task = models.CharField(max_length=100)
    seed = models.PositiveIntegerField()
    concept = models.CharField(max_length=100)
    reason = models.CharField(max_length=20)
    because = models.CharField(max_length=100, blank=True)
    offer_review = models.BooleanField(default=False)
    mastery_before = models.FloatField()
    hints = models.PositiveSmallIntegerField(default=0)
    attempts = models.PositiveSmallIntegerField(default=0)
    response = models.JSONField(null=True)  # the latest
    served = models.DateTimeField()
    closed = models.DateTimeField(null=True)


class Goal(models.Model):
    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="goal")
    concept = models.CharField(max_length=100)


class TaskReport(models.Model):
    """A student's note that a task seems wrong."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="task_reports")
    serving = models.OneToOneField(Serving, models.CASCADE, related_name="report")
    task = models.CharField(max_length=100)
    text = models.TextField()
    created = models.DateTimeField()
    resolved = models.DateTimeField(null=True)
