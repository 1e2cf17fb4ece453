import uuid

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.web.accounts.api import User


class Edition(models.Model):
    """One row, whose token is new whenever the catalogue or the terms change, so that processes may cache them."""

    token = models.UUIDField(default=uuid.uuid4)


class Entry(models.Model):
    """A course of the institution's catalogue."""

    code = models.CharField(max_length=40, unique=True)
    title = models.CharField(_("title"), max_length=200)
    description = models.TextField(_("description"), blank=True, max_length=5000)
    subject = models.CharField(_("subject"), max_length=200, blank=True)
    credits = models.FloatField(_("credits"), default=0)
    level = models.PositiveSmallIntegerField(_("year of study"), default=0)
    prerequisites = models.JSONField(default=list)  # lists of codes: one of each
    excludes = models.JSONField(default=list)
    terms = models.JSONField(default=list)
    skills = models.JSONField(default=dict)
    skills_checked = models.BooleanField(default=False)  # by a person; otherwise they are suggested from the text
    offered = models.BooleanField(_("still offered"), default=True)
    edited = models.JSONField(default=list)  # the fields that staff have changed, which an import leaves alone

    class Meta:
        ordering = ["code"]


class Term(models.Model):
    start = models.PositiveIntegerField(primary_key=True)  # as `TermName.start`
    name = models.CharField(max_length=200)
    season = models.CharField(max_length=10)


class Status(models.TextChoices):
    CURRENT = "current", _("Studying")
    GRADUATED = "graduated", _("Graduated")
    WITHDRAWN = "withdrawn", _("Left")


class Student(models.Model):
    """A student as the registry knows her. A past one needs no account."""

    number = models.CharField(max_length=254, unique=True)  # tidied as a username is
    user = models.OneToOneField(User, models.SET_NULL, null=True, related_name="registration")
    name = models.CharField(pgettext_lazy("of a person", "name"), max_length=200, blank=True)
    programme = models.CharField(_("programme"), max_length=200, blank=True)
    cohort = models.CharField(_("cohort"), max_length=200, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.CURRENT)
    edited = models.JSONField(default=list)  # as an Entry's

    class Meta:
        ordering = ["name", "pk"]

    def __str__(self) -> str:
        return self.name or self.number


class Background(models.Model):
    """For audits of errors by group alone. Nothing that gives advice may read it."""

    student = models.OneToOneField(Student, models.CASCADE, primary_key=True, related_name="+")
    gender = models.CharField(_("gender"), max_length=200, blank=True)
    birth_year = models.PositiveSmallIntegerField(_("year of birth"), null=True, blank=True)
    origin = models.CharField(_("origin"), max_length=200, blank=True)


class Assignment(models.Model):
    adviser = models.ForeignKey(User, models.CASCADE, related_name="advising")
    student = models.ForeignKey(User, models.CASCADE, related_name="advised")
    since = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["adviser", "student"], name="one_assignment_per_pair")]


class Stage(models.TextChoices):
    PREVIEW = "preview", _("Not imported yet")
    WRITING = "writing", _("Importing")
    DONE = "done", _("Imported")
    FAILED = "failed", _("Failed")
    UNDONE = "undone", _("Undone")


class Upload(models.Model):
    kind = models.CharField(max_length=40)
    name = models.CharField(max_length=200)
    file = models.FileField(blank=True)  # deleted once it is imported
    scale = models.CharField(max_length=10, blank=True)
    pass_mark = models.FloatField(null=True)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    made = models.DateTimeField()  # when it was previewed, and then when it was imported
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PREVIEW)
    report = models.JSONField(default=dict)  # the counts and lists of its Plan, or an error

    class Meta:
        ordering = ["-made", "-pk"]
        constraints = [
            models.UniqueConstraint(fields=["stage"], condition=Q(stage="writing"), name="one_table_at_a_time")
        ]


class Kind(models.TextChoices):
    COURSE = "course", _("Course")
    ACTIVITY = "activity", _("Activity")
    INTERNSHIP = "internship", _("Internship")


class Records(models.QuerySet["Record"]):
    def written(self) -> "Records":
        """An import's rows appear, and those that they replace go, with the one update that ends it."""
        return self.filter(Q(added=None) | Q(added__stage=Stage.DONE)).exclude(replaced__stage=Stage.DONE)

    def current(self) -> "Records":
        return self.written().filter(removed=False)


class Record(models.Model):
    """A course that she took, an activity, or an internship with its feedback."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="records")
    kind = models.CharField(max_length=10, choices=Kind)
    key = models.CharField(max_length=32)  # which of hers a file means; a correction does not change it
    added = models.ForeignKey(Upload, models.PROTECT, null=True, related_name="+")
    replaced = models.ForeignKey(Upload, models.SET_NULL, null=True, related_name="+")
    corrected = models.BooleanField(default=False)  # by staff, so that an import leaves it alone
    removed = models.BooleanField(default=False)

    title = models.CharField(_("title"), max_length=200, blank=True)
    score = models.FloatField(null=True)  # from 0 to 1
    mark = models.CharField(_("as written"), max_length=40, blank=True)

    code = models.CharField(max_length=40, blank=True)
    term = models.PositiveIntegerField(null=True)  # a Term's start
    result = models.CharField(max_length=10, blank=True)

    organisation = models.CharField(_("organisation"), max_length=200, blank=True)
    role = models.CharField(_("role"), max_length=200, blank=True)
    hours = models.FloatField(_("hours"), null=True, blank=True)
    when = models.CharField(_("when"), max_length=200, blank=True)
    comment = models.TextField(_("comment"), blank=True, max_length=5000)
    skills = models.JSONField(default=dict)

    objects = Records.as_manager()


class Query(models.Model):
    """A student's request that the registry correct something, and its answer."""

    student = models.ForeignKey(Student, models.CASCADE, related_name="queries")
    key = models.CharField(max_length=32, blank=True)  # the record's; empty for her details or something missing
    about = models.CharField(max_length=300)
    text = models.TextField()
    asked = models.DateTimeField()
    answer = models.TextField(blank=True)
    answered = models.DateTimeField(null=True)
    answerer = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["asked", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["student", "key"], condition=Q(answered=None), name="one_open_query")
        ]
