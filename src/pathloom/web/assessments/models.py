import uuid
from datetime import datetime, timedelta

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class, Enrolment, Section
from pathloom.web.courses.api import Version
from pathloom.web.learning.api import Batch

GRACE = timedelta(seconds=20)  # for an answer that was on its way when the time ran out


class Assessment(models.Model):
    """What a test and a piece of work have in common, and with them a graded game."""

    is_test = False
    is_game = False

    klass = models.ForeignKey(Class, models.CASCADE, related_name="assessments")
    title = models.CharField(_("title"), max_length=120)
    instructions = models.TextField(_("instructions"), blank=True, max_length=20_000)  # Markdown
    opens = models.DateTimeField(_("opens"))
    due = models.DateTimeField(_("due"))  # a test closes then
    everyone = models.BooleanField(default=True)  # not "no sections", or removing a section would set it for all
    sections = models.ManyToManyField(Section, blank=True, related_name="+")
    weight = models.FloatField(_("weight"), default=1)  # among the tests, or among the work

    class Meta:
        ordering = ["due", "pk"]
        constraints = [models.UniqueConstraint(fields=["klass", "title"], name="one_assessment_per_title")]

    @property
    def context(self) -> str:
        """Its name in the log."""
        return f"{'test' if self.is_test else 'work'}:{self.pk}"

    def due_with(self, extension: "Extension | None") -> datetime:
        """Extra minutes move a test's close too, or they would be of no use in a tight window."""
        if extension is None:
            return self.due
        return max(self.due + timedelta(minutes=extension.minutes), extension.until or self.due)


class TimedTest(Assessment):
    is_test = True

    tasks = models.JSONField()  # keys
    left_out = models.JSONField(default=list)  # those of them that count in no score
    minutes = models.PositiveIntegerField(_("minutes"))
    hold_results = models.BooleanField(_("hold the results until I release them"), default=False)
    released = models.DateTimeField(null=True)

    @property
    def scored_tasks(self) -> list[str]:
        return [key for key in self.tasks if key not in self.left_out]

    def time_with(self, extension: "Extension | None") -> timedelta:
        return timedelta(minutes=self.minutes + (extension.minutes if extension else 0))


class Takes(models.TextChoices):
    EITHER = "either", _("Text, a file, or both")
    TEXT = "text", _("Text")
    FILE = "file", _("A file")
    NOTHING = "nothing", _("Nothing here: it is on paper or presented in class")


class Work(Assessment):
    takes = models.CharField(_("students hand in"), max_length=10, choices=Takes, default=Takes.EITHER)
    takes_late = models.BooleanField(_("accept late work, and flag it"), default=True)

    @property
    def takes_text(self) -> bool:
        return self.takes in (Takes.EITHER, Takes.TEXT)

    @property
    def takes_file(self) -> bool:
        return self.takes in (Takes.EITHER, Takes.FILE)


class Extension(models.Model):
    assessment = models.ForeignKey(Assessment, models.CASCADE, related_name="extensions")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="extensions")
    minutes = models.PositiveIntegerField(default=0)
    until = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assessment", "enrolment"], name="one_extension_each")]


class Sitting(models.Model):
    """One student's go at a test. The teacher can reopen it, so its clock may run in several stretches."""

    test = models.ForeignKey(TimedTest, models.RESTRICT, related_name="sittings")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="sittings")
    batch = models.OneToOneField(Batch, models.PROTECT, related_name="+")  # held while the test is not `released`
    revision = models.PositiveIntegerField(default=0)  # whoever changes it, or an answer in it, raises this
    started = models.DateTimeField()
    resumed = models.DateTimeField()  # when the latest stretch began
    ends = models.DateTimeField()
    spent = models.DurationField(default=timedelta)  # in the stretches that are over
    handed_in = models.DateTimeField(null=True)
    reopened = models.BooleanField(default=False)  # she may go on; until she does, what she handed in stands

    class Meta:
        constraints = [models.UniqueConstraint(fields=["test", "enrolment"], name="one_sitting_each")]
        indexes = [models.Index(fields=["ends"], condition=models.Q(handed_in=None), name="running_sittings")]

    @property
    def timed_out(self) -> bool:
        return self.handed_in == self.ends

    @property
    def minutes_spent(self) -> int:
        return round(self.spent / timedelta(minutes=1))


class Answer(models.Model):
    """One task of a sitting, as it stood when she began, and what she has put so far. The seed stays on the server."""

    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="answers", db_index=False)
    place = models.PositiveSmallIntegerField()  # from 1
    task = models.CharField(max_length=100)
    version = models.ForeignKey(Version, models.PROTECT, related_name="+", db_index=False)
    seed = models.PositiveIntegerField()
    response = models.JSONField(null=True)
    stamp = models.BigIntegerField(default=0)  # when she gave it, in ms: a late retry has a lower one

    class Meta:
        ordering = ["place"]
        constraints = [models.UniqueConstraint(fields=["sitting", "place"], name="one_answer_per_place")]


class Criterion(models.Model):
    work = models.ForeignKey(Work, models.CASCADE, related_name="criteria")
    title = models.CharField(max_length=200)
    points = models.FloatField()
    levels = models.JSONField(default=list)  # [points, description], best first; empty: any mark up to `points`
    concepts = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]


def stored_name(submission: "Submission", _name: str) -> str:
    return f"work/{submission.work_id}/{uuid.uuid4().hex}"


class Submission(models.Model):
    """What one student handed in, and how it was marked. Work on paper has marks alone."""

    work = models.ForeignKey(Work, models.RESTRICT, related_name="submissions")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="submissions")
    batch = models.OneToOneField(Batch, models.PROTECT, related_name="+")  # held while it is not `returned`
    revision = models.PositiveIntegerField(default=0)  # raised by each handing in and each marking
    text = models.TextField(blank=True)
    file = models.FileField(upload_to=stored_name, blank=True)
    file_name = models.CharField(max_length=255, blank=True)
    file_digest = models.CharField(max_length=64, blank=True)  # SHA-256
    submitted = models.DateTimeField(null=True)
    comment = models.TextField(blank=True)
    marked = models.DateTimeField(null=True)
    marker = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    returned = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["work", "enrolment"], name="one_submission_each")]


class Mark(models.Model):
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="marks")
    criterion = models.ForeignKey(Criterion, models.RESTRICT, related_name="marks")
    points = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["submission", "criterion"], name="one_mark_per_criterion")]
