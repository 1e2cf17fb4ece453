import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.courses.api import Course
from pathloom.web.storage.api import Stored


class Seat(models.Model):
    """One prediction job in one course or in the whole site, and the model that has won it."""

    course = models.ForeignKey(Course, models.CASCADE, null=True, related_name="seats")  # None: the site's
    job = models.CharField(max_length=20)
    champion = models.ForeignKey("Edition", models.SET_NULL, null=True, related_name="+")  # None: the job's default

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["course", "job"], name="one_seat_per_job"),
            models.UniqueConstraint(fields=["job"], condition=Q(course=None), name="one_site_seat_per_job"),
        ]


class Status(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


UNDER_WAY = [Status.WAITING, Status.RUNNING]


class Contest(models.Model):
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="contests")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    size = models.PositiveIntegerField()  # the job's count of the course's data, whose growth brings the next
    seen = models.DateTimeField()  # when it was asked for, last showed life, or ended
    result = models.JSONField(default=dict)  # a `judging.Result`

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["seat"], condition=Q(status__in=UNDER_WAY), name="one_contest")]


class Cause(models.TextChoices):
    WON = "won"
    PINNED = "pinned"
    ROLLED_BACK = "rolled-back"
    UNPINNED = "unpinned"
    DAMAGED = "damaged"
    REMOVED = "removed"  # answers that it was fitted on
    WITHDRAWN = "withdrawn"  # a questionnaire's scores that it was fitted on
    UNSUITED = "unsuited"  # it goes by a column that now leaks, or is gone
    OUTDATED = "outdated"  # it never served: its fit failed, or a later contest has been held


LOSSES = [Cause.DAMAGED, Cause.REMOVED, Cause.WITHDRAWN, Cause.UNSUITED]


class Edition(models.Model):
    """One fitted model. Its file never changes, so every process may cache it by id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="editions")
    contest = models.ForeignKey(Contest, models.CASCADE, related_name="editions")
    name = models.CharField(max_length=20)
    number = models.PositiveIntegerField()  # shared by the models of one contest
    fitted = models.DateTimeField()
    imports = models.JSONField(default=list)  # the batches whose answers it rests on
    retired = models.CharField(max_length=12, choices=Cause, blank=True)  # then it never serves

    @property
    def path(self) -> Stored:
        return Stored("models") / f"{self.pk.hex}.safetensors"

    @property
    def damaged_path(self) -> Stored:
        return self.path.with_name(f"{self.pk.hex}.damaged")


class Pin(models.Model):
    """A teacher's choice for her class, or staff's for the site, which no contest changes."""

    klass = models.ForeignKey(Class, models.CASCADE, null=True, related_name="pins")  # None: on the site's seat
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="pins")
    edition = models.ForeignKey(Edition, models.CASCADE, null=True, related_name="pins")  # None: the job's default

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["klass", "seat"], name="one_pin_per_seat"),
            models.UniqueConstraint(fields=["seat"], condition=Q(klass=None), name="one_site_pin_per_seat"),
        ]


class Change(models.Model):
    """A line of a seat's history."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="changes")
    klass = models.ForeignKey(Class, models.CASCADE, null=True, related_name="+")  # None: the whole seat
    edition = models.ForeignKey(Edition, models.CASCADE, null=True, related_name="changes")
    cause = models.CharField(max_length=12, choices=Cause)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]


class Trace(models.Model):
    """What a tracing model remembers of one student: a cache of her log up to `sequence`."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="trace")
    edition = models.UUIDField()
    rewrites = models.PositiveIntegerField()  # her state's, when this was built
    sequence = models.PositiveIntegerField()
    memory = models.BinaryField()


class Forecast(models.Model):
    """A fitted model's forecast for one student on one unit: a cache."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    unit = models.CharField(max_length=100)
    basis = models.CharField(max_length=120)
    chance = models.FloatField(null=True)  # None: the model failed on her

    class Meta:
        constraints = [models.UniqueConstraint(fields=["enrolment", "unit"], name="one_forecast_per_unit")]
