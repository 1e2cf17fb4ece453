import secrets

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.assessments.api import TimedTest
from pathloom.web.classes.api import Class, Condition, Enrolment, Factor
from pathloom.web.surveys.api import Wave

FACTORS = {Factor.GAME: _("Game"), Factor.PRACTICE: _("Practice"), Factor.SUGGESTIONS: _("Suggestions")}
CONDITIONS = {
    Factor.GAME: {
        Condition.OFF: _("No game"),
        Condition.FIXED: _("Fixed game"),
        Condition.ADAPTIVE: _("Adaptive game"),
    },
    Factor.PRACTICE: {Condition.FIXED: _("Fixed-order practice"), Condition.ADAPTIVE: _("Adaptive practice")},
    Factor.SUGGESTIONS: {Condition.OFF: _("No suggestions"), Condition.ON: _("With suggestions")},
}


def new_salt() -> str:
    return secrets.token_hex(16)


class Prior(models.TextChoices):
    """What the arms are balanced on, besides sections."""

    NOTHING = "", _("Nothing else")
    MASTERY = "mastery", _("Mastery so far")
    PRE_TEST = "pre_test", _("The pre-test")


class Experiment(models.Model):
    """Once it has `started`, its design and its assignment never change. Whatever changes one locks its class."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="experiments")
    title = models.CharField(_("title"), max_length=120)
    hypothesis = models.TextField(_("what you expect"), blank=True, max_length=2000)
    by_section = models.BooleanField(default=False)
    within_sections = models.BooleanField(_("balance the arms within each section"), default=True)
    prior = models.CharField(_("also balance them on"), max_length=10, choices=Prior, blank=True)
    pre_test = models.ForeignKey(TimedTest, models.SET_NULL, null=True, blank=True, related_name="+")

    effect = models.FloatField(default=0.25)  # Cohen's f
    power = models.FloatField(default=0.8)
    correlation = models.FloatField(default=0)  # of the primary outcome with its pre-test
    attrition = models.FloatField(default=0)
    icc = models.FloatField(default=0.05)

    seed = models.PositiveIntegerField(null=True)
    started = models.DateTimeField(null=True)
    started_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    ended = models.DateTimeField(null=True)
    salt = models.CharField(max_length=32, default=new_salt)  # for draws that staff must not be able to repeat

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["klass", "title"], name="one_experiment_per_title")]

    @property
    def is_running(self) -> bool:
        return self.started is not None and self.ended is None

    @property
    def factors(self) -> list[Factor]:
        arms = self.arms.all()
        return [factor for factor in Factor if any(factor in arm.conditions for arm in arms)]


class Arm(models.Model):
    """The first is the control."""

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="arms")
    name = models.CharField(max_length=60)
    conditions = models.JSONField(default=dict)  # by factor; any other is as the class has it

    class Meta:
        ordering = ["pk"]

    @property
    def described(self) -> list[str]:
        return [str(CONDITIONS[each][self.conditions[each]]) for each in Factor if each in self.conditions]


class Measure(models.TextChoices):
    TEST = "test"
    SCALE = "scale"
    TIME = "time"
    SUCCESS = "success"


class Outcome(models.Model):
    """The first is the primary one. It keeps its title if a draft's test or wave is deleted."""

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="outcomes")
    measure = models.CharField(max_length=10, choices=Measure)
    title = models.CharField(max_length=400)
    test = models.ForeignKey(TimedTest, models.SET_NULL, null=True, related_name="+")
    wave = models.ForeignKey(Wave, models.SET_NULL, null=True, related_name="+")
    scale = models.CharField(max_length=100, blank=True)
    released = models.JSONField(default=dict)  # the enrolments behind a scale's latest figures; they only get fewer

    class Meta:
        ordering = ["pk"]

    @property
    def key(self) -> str:
        return ":".join(str(part) for part in (self.measure, self.test_id, self.wave_id, self.scale) if part)


class Assignment(models.Model):
    """It outlasts her leaving the class or changing section."""

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="assignments", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    arm = models.ForeignKey(Arm, models.CASCADE, related_name="assignments")
    unit = models.CharField(max_length=30)  # what was drawn for: she, or her section
    stratum = models.CharField(max_length=200, blank=True)
    section = models.CharField(max_length=150, blank=True)  # its name at the time
    late = models.BooleanField(default=False)
    since = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["experiment", "enrolment"], name="one_arm_each")]
