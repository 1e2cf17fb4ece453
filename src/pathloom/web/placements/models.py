"""What is derived here reads `.all()`, so that a list can prefetch it and a change under a lock reads it afresh."""

from uuid import uuid4

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class
from pathloom.web.projects.api import Project
from pathloom.web.ui.api import retold

FINAL_DELIVERY = _("Final delivery")


class Stage(models.TextChoices):
    AGREEING = "agreeing", _("Agreeing terms")
    WORKING = "working", _("Under way")
    ASSESSING = "assessing", _("Giving feedback")
    COMPLETED = "completed", _("Completed")
    CANCELLED = "cancelled", _("Cancelled")


UNFINISHED = (Stage.AGREEING, Stage.WORKING)  # it can be amended, left or cancelled
LIVE = (*UNFINISHED, Stage.ASSESSING)


class Party(models.TextChoices):
    COMPANY = "company", _("Company")  # or the managers of the university's own project
    STUDENT = "student", _("Student")
    SUPERVISOR = "supervisor", _("Supervisor")
    STAFF = "staff", _("Staff")


class Placement(models.Model):
    """One student or one team on a project."""

    project = models.ForeignKey(Project, models.PROTECT, related_name="placements")
    klass = models.ForeignKey(Class, models.SET_NULL, null=True, related_name="+")  # whose allocation made it
    supervisor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.AGREEING, db_index=True)
    title = models.CharField(max_length=160)  # the project's, when it was made: staff may not have read a later one
    skills = models.JSONField()  # likewise
    created = models.DateTimeField()
    ended = models.DateTimeField(null=True)
    feedback_until = models.DateTimeField(null=True)
    waiting_since = models.DateTimeField(null=True)  # for the company, with no word from it
    reminded = models.DateTimeField(null=True)
    escalated = models.DateTimeField(null=True)  # until the company is heard from
    cancelled_by = models.CharField(max_length=10, choices=Party, blank=True)
    reason = models.TextField(blank=True)  # for cancelling
    no_fault = models.BooleanField(default=False)  # it was cancelled through no fault of the students

    class Meta:
        ordering = ["-pk"]

    def get_absolute_url(self) -> str:
        return reverse("placements:page", args=[self.pk])

    @property
    def team(self) -> list["Place"]:
        return [each for each in self.places.all() if not each.left]

    @property
    def agreement(self) -> "Agreement":
        """The latest version, which may not be agreed yet."""
        return list(self.agreements.all())[-1]

    @property
    def in_force(self) -> "Agreement | None":
        return next((each for each in reversed(list(self.agreements.all())) if each.agreed), None)

    @property
    def is_live(self) -> bool:
        return self.stage in LIVE

    @property
    def is_supervised(self) -> bool:
        return bool(self.supervisor and self.supervisor.is_active)

    @property
    def is_unfinished(self) -> bool:
        return self.stage in UNFINISHED

    @property
    def is_delivered(self) -> bool:
        milestones = self.milestones.all()
        return bool(milestones) and all(each.accepted for each in milestones)

    @property
    def is_suspended(self) -> bool:
        return bool(self.project.company and not self.project.company.is_approved)

    @property
    def lacks_company(self) -> bool:
        return bool(self.escalated) or self.is_suspended


class Place(models.Model):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="places")
    project = models.ForeignKey(Project, models.PROTECT, related_name="+")  # the placement's
    student = models.ForeignKey(User, models.CASCADE, related_name="places")
    confirmed = models.DateTimeField(null=True)  # until she has, the company is not told who she is
    left = models.DateTimeField(null=True)  # she withdrew, or the placement was cancelled
    withdrew = models.BooleanField(default=False)  # or declined, or was taken off
    reason = models.TextField(blank=True)  # for that; the supervisor and staff read it
    levels_before = models.JSONField()  # skill -> from 0 to 1, or null; of the project's skills, when she was placed
    levels_after = models.JSONField(null=True)  # when it was completed, without this placement's own assessment

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["project", "student"], condition=Q(left=None), name="one_place_at_a_time")
        ]

    @property
    def is_named(self) -> bool:
        """To the company."""
        return bool(self.confirmed) and not self.withdrew

    @property
    def assessment(self) -> "Feedback | None":
        return next((each for each in self.feedback.all() if each.by_company), None)

    @property
    def her_feedback(self) -> "Feedback | None":
        return next((each for each in self.feedback.all() if not each.by_company), None)


class Agreement(models.Model):
    """One version, whose words never change. The first is the project as it was when the students were placed."""

    placement = models.ForeignKey(Placement, models.CASCADE, related_name="agreements")
    number = models.PositiveIntegerField()
    brief = models.TextField(_("brief"), max_length=8000)
    starts = models.DateField(_("starts"))
    ends = models.DateField(_("ends"))
    hours = models.PositiveSmallIntegerField(_("hours a week"), null=True, blank=True)
    location = models.CharField(_("where"), max_length=160, blank=True)
    terms = models.TextField(_("terms: pay, confidentiality and who owns the results"), max_length=4000)
    note = models.CharField(_("what you changed, and why"), max_length=300)
    proposed_by = models.CharField(max_length=10, choices=Party, blank=True)
    created = models.DateTimeField()
    agreed = models.DateTimeField(null=True)  # by everybody

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["placement", "number"], name="one_agreement_per_number")]

    def acceptance(self, party: Party, user_id: int | None = None) -> "Acceptance | None":
        """Any of a company's members accepts for it."""
        theirs = (each for each in self.acceptances.all() if each.party == party)
        return next((each for each in theirs if party == Party.COMPANY or (user_id and each.user_id == user_id)), None)


class Acceptance(models.Model):
    agreement = models.ForeignKey(Agreement, models.CASCADE, related_name="acceptances")
    party = models.CharField(max_length=10, choices=Party)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField()


class Milestone(models.Model):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="milestones")
    title = models.CharField(_("title"), max_length=160)
    details = models.TextField(_("what to hand in (optional)"), max_length=2000, blank=True)
    due = models.DateField(_("due"))
    accepted = models.DateTimeField(null=True)
    reminded_of = models.DateField(null=True)  # the due date of which the students were last reminded

    class Meta:
        ordering = ["due", "pk"]

    def get_absolute_url(self) -> str:
        return reverse("placements:milestone", args=[self.placement_id, self.pk])

    @property
    def shown_title(self) -> str:
        return retold(self.title, FINAL_DELIVERY)

    @property
    def latest(self) -> "Deliverable | None":
        return next(iter(self.deliverables.all()), None)

    @property
    def is_owed(self) -> bool:
        return not self.accepted and not self.awaits_review

    @property
    def awaits_review(self) -> bool:
        latest = self.latest
        return bool(latest and not latest.verdict)


class Verdict(models.TextChoices):
    ACCEPTED = "accepted", _("Accepted")
    CHANGES = "changes", _("Changes asked for")


class Deliverable(models.Model):
    """One version of what is handed in for a milestone."""

    milestone = models.ForeignKey(Milestone, models.CASCADE, related_name="deliverables")
    number = models.PositiveIntegerField()
    token = models.UUIDField(default=uuid4)  # of the form, so that sending it twice makes one version
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    file = models.FileField(blank=True)
    file_name = models.CharField(max_length=200, blank=True)
    link = models.URLField(max_length=500, blank=True)
    note = models.TextField(blank=True)
    handed_in = models.DateTimeField()
    verdict = models.CharField(max_length=10, choices=Verdict, blank=True)
    reply = models.TextField(blank=True)
    reviewed = models.DateTimeField(null=True)
    stand_in = models.BooleanField(default=False)  # the university reviewed it in the company's place

    class Meta:
        ordering = ["-number"]
        constraints = [models.UniqueConstraint(fields=["milestone", "number"], name="one_deliverable_per_number")]


class Comment(models.Model):
    placement = models.ForeignKey(Placement, models.CASCADE, related_name="comments")
    author = models.ForeignKey(User, models.CASCADE, related_name="+")
    party = models.CharField(max_length=10, choices=Party)
    private = models.BooleanField()  # the company cannot read it
    text = models.TextField()
    created = models.DateTimeField()

    class Meta:
        ordering = ["-pk"]


class Feedback(models.Model):
    """The company's on a student, or hers on the company. Marks run from 1 to 5.

    It is sealed from the other side until the placement is completed.
    """

    place = models.ForeignKey(Place, models.CASCADE, related_name="feedback")
    by_company = models.BooleanField()
    author = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    stand_in = models.BooleanField(default=False)  # the university gave it in the company's place
    marks = models.JSONField()  # by the rubric's criterion
    skills = models.JSONField(default=dict)  # the company's mark for each skill that it saw her use
    satisfaction = models.PositiveSmallIntegerField()
    comment = models.TextField(blank=True)
    given = models.DateTimeField()
    dispute = models.TextField(blank=True)  # hers, of an assessment; the company never learns of it
    ruling = models.TextField(blank=True)
    set_aside = models.BooleanField(default=False)  # it is no evidence, and counts in no figure

    class Meta:
        constraints = [models.UniqueConstraint(fields=["place", "by_company"], name="one_feedback_each_way")]

    @property
    def awaits_ruling(self) -> bool:
        return bool(self.dispute) and not self.ruling
