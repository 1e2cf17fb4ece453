from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class
from pathloom.web.surveys.api import Wave


class Status(models.TextChoices):
    WAITING = "waiting"
    READY = "ready"
    FAILED = "failed"


class Format(models.TextChoices):
    REPORT = "report", _("Report")
    XLSX = "xlsx", _("Excel workbook")
    CSV = "csv", _("CSV")
    SAV = "sav", _("SPSS (.sav)")


class Document(models.Model):
    """A report or an export. It holds personal data."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+")
    origin = models.CharField(max_length=20)
    subject = models.PositiveIntegerField()
    format = models.CharField(max_length=6, choices=Format)
    title = models.CharField(max_length=300)
    options = models.JSONField(default=dict)
    back = models.CharField(max_length=200)
    made = models.DateTimeField()
    status = models.CharField(max_length=7, choices=Status, default=Status.WAITING)
    step = models.CharField(max_length=100, blank=True)
    progress = models.FloatField(default=0)
    error = models.TextField(blank=True)
    report = models.TextField(blank=True)  # HTML, with users' words escaped
    file = models.BinaryField(default=bytes)
    suffix = models.CharField(max_length=5, default=".docx")

    class Meta:
        ordering = ["-pk"]

    @property
    def url(self) -> str:
        return reverse("evidence:document", args=[self.klass_id, self.pk])

    @property
    def is_report(self) -> bool:
        return self.format == Format.REPORT

    @property
    def is_under_way(self) -> bool:
        return self.status == Status.WAITING


class Upload(models.Model):
    """Answers from another tool. It holds personal data."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+")
    name = models.CharField(max_length=200)
    digest = models.CharField(max_length=64)  # of the file, so that sending it again makes no second one
    made = models.DateTimeField()
    status = models.CharField(max_length=7, choices=Status, default=Status.WAITING)
    error = models.TextField(blank=True)
    tool = models.CharField(max_length=40, blank=True)
    rows = models.PositiveIntegerField(default=0)
    table = models.BinaryField(default=bytes)  # as read, before her recoding
    recipe = models.JSONField(null=True)  # None until she confirms the preview

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["klass", "digest"], name="one_upload_per_file")]

    @property
    def url(self) -> str:
        return reverse("evidence:upload", args=[self.klass_id, self.pk])


class WaveMastery(models.Model):
    """The class's share of mastered concepts when a wave closed: a cache of the log."""

    wave = models.OneToOneField(Wave, models.CASCADE, primary_key=True, related_name="+")
    share = models.FloatField()
