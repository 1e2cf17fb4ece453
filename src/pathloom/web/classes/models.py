import secrets
from dataclasses import dataclass
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from django.conf import settings as site
from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.engine.settings import Settings
from pathloom.web.courses.api import Content, Course, Version, read_version

CODE_SIGNS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no 0 and O, nor 1, I and L


def new_join_code() -> str:
    return "".join(secrets.choice(CODE_SIGNS) for _place in range(8))


@dataclass(frozen=True)
class UnitDates:
    """From the start of the opening day to the end of the due day, in the class's time zone."""

    opens: datetime | None = None
    due: datetime | None = None

    def is_open(self, now: datetime) -> bool:
        return self.opens is None or self.opens <= now


class Class(models.Model):
    name = models.CharField(_("name of the class"), max_length=120)
    course = models.ForeignKey(Course, models.PROTECT, related_name="classes")
    version = models.ForeignKey(Version, models.PROTECT, related_name="+")
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC")
    starts = models.DateField(_("first day"))
    join_code = models.CharField(max_length=8, unique=True, default=new_join_code)
    joining = models.BooleanField(_("students can join with the code"), default=True)
    archived = models.BooleanField(default=False)  # keeps its version, and takes no more answers
    simulated = models.BooleanField(default=False)
    weekly_goal = models.PositiveSmallIntegerField(_("weekly goal, in tasks"), default=25)
    placement = models.BooleanField(_("offer a placement check"), default=True)
    numbers = models.JSONField(default=dict)  # the fields of Settings
    messages = models.JSONField(default=dict)  # the teacher's own wording, by the keys of DEFAULT_MESSAGES
    unit_days = models.JSONField(default=dict)  # unit key -> [opening day, due day], each ISO or empty
    varied = models.JSONField(default=dict, editable=False)  # factor -> the id of the experiment that varies it now

    class Meta:
        ordering = ["archived", "-starts", "name"]

    @property
    def content(self) -> Content:
        return read_version(self.version_id)

    @property
    def settings(self) -> Settings:
        return Settings(**self.numbers)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def printed_code(self) -> str:
        return f"{self.join_code[:4]}-{self.join_code[4:]}"

    def message(self, key: str) -> str:
        return self.messages.get(key) or str(DEFAULT_MESSAGES[key])

    def dates(self, unit: str) -> UnitDates:
        opens, due = self.unit_days.get(unit, ("", ""))
        return UnitDates(self._moment(opens, time.min), self._moment(due, time.max))

    def open_concepts(self, now: datetime) -> frozenset[str]:
        units = self.content.concepts_by_unit
        return frozenset(concept.key for unit in units if self.dates(unit).is_open(now) for concept in units[unit])

    def _moment(self, day: str, clock: time) -> datetime | None:
        return datetime.combine(date.fromisoformat(day), clock, self.zone) if day else None


DEFAULT_MESSAGES = {
    "easier": _("This has been hard going, so we keep to easier tasks for now."),
    "review": _("A look at the lesson may help."),
    "steady": _("You are getting there. Here is another."),
    "harder": _("You are doing well on this, so the tasks get harder."),
    "weak": _("This concept needs more work."),
}


class Section(models.Model):
    klass = models.ForeignKey(Class, models.CASCADE, related_name="sections")
    name = models.CharField(_("name"), max_length=150)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["klass", "name"], name="one_section_per_name")]

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    TEACHER = "teacher", _("Teacher")
    ASSISTANT = "assistant", _("Assistant")
    STUDENT = "student", _("Student")


class Enrolment(models.Model):
    """One person's place in one class. Dropping her keeps this row, and with it her history."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="enrolments")
    user = models.ForeignKey(site.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    role = models.CharField(max_length=10, choices=Role, default=Role.STUDENT)
    section = models.ForeignKey(Section, models.SET_NULL, null=True, blank=True, related_name="enrolments")
    joined = models.DateTimeField()
    dropped = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["klass", "user"], name="one_enrolment_per_person")]

    @property
    def is_student(self) -> bool:
        return self.role == Role.STUDENT

    @property
    def is_teacher(self) -> bool:
        return self.role == Role.TEACHER
