import re
from dataclasses import dataclass
from functools import cached_property

from django.db import models
from django.utils.functional import lazy
from django.utils.translation import gettext

from pathloom.engine.themes.fitting import DEFAULT_BREADTH
from pathloom.engine.themes.grouping import Mix
from pathloom.engine.themes.theme import Goal, Theme
from pathloom.formats.lesson_plan.stored import theme_from_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.ui.api import retold


class Preference(models.Model):
    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="preference")
    ways = models.JSONField(default=list)  # values of Goal


class Project(models.Model):
    klass = models.ForeignKey(Class, models.CASCADE, related_name="projects")
    title = models.CharField(max_length=150)
    token = models.CharField(max_length=32)  # of the form that made it, so that a double submit makes one
    started = models.DateTimeField()
    breadth = models.FloatField(default=DEFAULT_BREADTH)
    # How its groups were formed, which late joiners are placed by.
    size = models.PositiveSmallIntegerField(default=4)
    mix = models.CharField(max_length=10, default=Mix.MIXED.value)
    by_section = models.BooleanField(default=False)

    class Meta:
        ordering = ["-started", "-pk"]
        constraints = [models.UniqueConstraint(fields=["klass", "token"], name="one_project_a_form")]


class Option(models.Model):
    """A theme that a project offers. It is a copy, so editing or deleting the saved one moves no group."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="options")
    data = models.JSONField()
    homes = models.JSONField(default=dict)  # topic -> [[a course's id, the concept's key there], …]
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # whose courses it draws on

    class Meta:
        ordering = ["pk"]

    @cached_property
    def theme(self) -> Theme:
        return theme_from_json(self.data)

    def supports(self, goal: Goal) -> bool:
        """Otherwise the path for that goal is the overview's."""
        return goal is Goal.OVERVIEW or not self.theme.goals or goal in self.theme.goals


@dataclass(frozen=True)
class Stop:
    """A step of a group's path. One on the same concept has the same key on any path, so it stays done."""

    key: str
    topic: str  # empty for a step on no concept
    title: str
    minutes: int
    activity: str
    added: bool = False  # by the teacher
    skipped: bool = False


def usual_name(number: int) -> str:
    return gettext("Group %(number)d") % {"number": number}


def retold_name(name: str) -> str:
    number = re.search("[0-9]+", name)
    return retold(name, lazy(usual_name, str)(int(number[0]))) if number else name


class Group(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=60)
    goal = models.CharField(max_length=20, default=Goal.OVERVIEW.value)  # what it was formed for, until it has a path
    option = models.ForeignKey(Option, models.RESTRICT, null=True, related_name="groups")
    steps = models.JSONField(default=list)  # the fields of Stops
    readings = models.JSONField(default=list)  # ids, best first, as they were ranked when it got its path
    product = models.TextField(blank=True)  # what it hands in
    assigned = models.DateTimeField(null=True)
    due = models.DateTimeField(null=True)
    revision = models.PositiveIntegerField(default=0)  # of its path

    class Meta:
        ordering = ["pk"]

    @property
    def shown_name(self) -> str:
        return retold_name(self.name)

    @property
    def stops(self) -> list[Stop]:
        return [Stop(**each) for each in self.steps]

    @property
    def path(self) -> list[Stop]:
        return [each for each in self.stops if not each.skipped]


class Seat(models.Model):
    """It outlasts her being dropped, so that she comes back to her group."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="seats")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="project_seats")
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="seats")  # None: the teacher left her out
    taken = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "enrolment"], name="one_group_a_project")]


class Remark(models.Model):
    """What she says of a step, and may change. That she did it is in the log."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="remarks")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    step = models.CharField(max_length=40)
    title = models.TextField()  # the step's, which may leave the path
    note = models.TextField(blank=True)
    stuck = models.BooleanField(default=False)
    reopened = models.BooleanField(default=False)
    changed = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "enrolment", "step"], name="one_remark_a_step")]


class PostKind(models.TextChoices):
    CHANGE = "change"  # of its theme, path or date
    COMMENT = "comment"
    PRODUCT = "product"


class Post(models.Model):
    """What a group and its teachers all see."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="posts")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    kind = models.CharField(max_length=10, choices=PostKind)
    token = models.CharField(max_length=32)
    change = models.TextField(blank=True)
    text = models.TextField(blank=True)
    link = models.URLField(max_length=500, blank=True)
    file = models.FileField(blank=True)  # a later version of a product may keep the same one
    file_name = models.CharField(max_length=255, blank=True)
    made = models.DateTimeField()

    class Meta:
        ordering = ["-made", "-pk"]
        constraints = [models.UniqueConstraint(fields=["group", "token"], name="one_post_a_form")]
