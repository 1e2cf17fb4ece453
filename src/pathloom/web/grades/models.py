from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.assessments.api import Assessment
from pathloom.web.classes.api import Class, Enrolment


class Rule(models.Model):
    """The teacher's weights, in per cent."""

    klass = models.OneToOneField(Class, models.CASCADE, primary_key=True, related_name="+")
    practice = models.PositiveSmallIntegerField(_("practice, in %"), default=30)
    tests = models.PositiveSmallIntegerField(_("tests, in %"), default=40)
    work = models.PositiveSmallIntegerField(_("marked work, in %"), default=30)


class GradedConcept(models.Model):
    """The class's own list, which no publish adds to. A concept of the course that has no row here is new."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="graded_concepts")
    key = models.CharField(max_length=100)
    unit = models.CharField(max_length=100)
    counted = models.BooleanField(default=True)  # False: the teacher left it out
    withdrawn = models.BooleanField(default=False)  # it lost its tasks or left the course
    counts_from = models.DateTimeField(null=True)  # in place of its unit's date, once a publish has moved it

    class Meta:
        constraints = [models.UniqueConstraint(fields=["klass", "key"], name="a_concept_is_graded_once")]


class Override(models.Model):
    """The teacher's own number for one student's total, practice, test or piece of work."""

    TOTAL, PRACTICE = "total", "practice"

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="overrides")
    item = models.CharField(max_length=20)  # TOTAL, PRACTICE, or the assessment's id
    assessment = models.ForeignKey(Assessment, models.RESTRICT, null=True, related_name="+")
    share = models.FloatField(null=True)  # None: she is excused
    reason = models.CharField(max_length=500)
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["enrolment", "item"], name="one_override_per_item")]
