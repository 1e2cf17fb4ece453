from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course
from pathloom.web.partners.api import Company
from pathloom.web.studio.api import Proposal, Verdict


class Census(models.Model):
    """What courses teach and students have shown, as last counted. There is one row at most, and it names nobody."""

    asked = models.DateTimeField()
    taken = models.DateTimeField(null=True)
    students = models.PositiveIntegerField(default=0)
    shown = models.JSONField(default=dict)  # skill -> [students with a level in it, those who are capable]
    taught = models.JSONField(default=dict)  # skill -> ids of courses
    simulated = models.BooleanField(default=False)  # some of the students

    @property
    def is_under_way(self) -> bool:
        return not self.taken or self.taken < self.asked


class OpenCourse(models.Model):
    """Approved companies may read the outline of its latest published version, and send suggestions."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="open_to_companies")


class Suggestion(models.Model):
    """A company's case or, with no title, its comment, as it was sent. What the teacher decides on is its proposal."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="+")
    company = models.ForeignKey(Company, models.CASCADE, related_name="+")
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    proposal = models.OneToOneField(Proposal, models.SET_NULL, null=True, related_name="+")  # none once withdrawn
    course_title = models.CharField(max_length=300)  # as published: the draft's is not for the company
    concepts = models.JSONField()  # [key, title] for each
    title = models.CharField(max_length=160, blank=True)
    text = models.TextField()
    created = models.DateTimeField()
    reply = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title or _("Comment on %(concept)s") % {"concept": self.concepts[0][1]}

    def get_absolute_url(self) -> str:
        return reverse("demand:suggestion", args=[self.pk])

    @property
    def is_waiting(self) -> bool:
        return self.proposal is not None and self.proposal.verdict == Verdict.OPEN

    @property
    def is_accepted(self) -> bool:
        return self.proposal is not None and self.proposal.verdict == Verdict.ACCEPTED

    @property
    def is_on_hold(self) -> bool:
        """What the teacher has accepted is hers by then, and stays."""
        return not self.company.is_approved and not self.is_accepted
