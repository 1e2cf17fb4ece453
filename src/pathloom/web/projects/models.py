from datetime import date

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.partners.api import Post

PROJECT, INTERNSHIP = "project", "internship"  # kinds of post


class Project(Post):
    """A project or an internship. Its `text` is the brief."""

    places = models.PositiveSmallIntegerField(_("places for students"))
    smallest_team = models.PositiveSmallIntegerField(_("smallest team"), default=1)
    largest_team = models.PositiveSmallIntegerField(_("largest team"), default=1)
    apply_by = models.DateField(_("apply by"))
    starts = models.DateField(_("starts"))
    ends = models.DateField(_("ends"))
    hours = models.PositiveSmallIntegerField(_("hours a week"), null=True, blank=True)
    location = models.CharField(_("where"), max_length=160, blank=True)
    terms = models.TextField(_("terms: pay, confidentiality and who owns the results"), max_length=4000)
    open_to_classes = models.BooleanField(_("a teacher may place teams from her class on it"), default=False)
    supervisor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # a teacher who agreed to be
    closed = models.DateTimeField(null=True)  # to applications, before its day

    def takes_applications(self, today: date) -> bool:
        """If it is published too."""
        return not self.closed and today <= self.apply_by

    def get_absolute_url(self) -> str:
        return reverse("projects:page", args=[self.pk])


class Capacity(models.Model):
    """Kept apart from the project, so that saving an edit cannot write back an older count."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="capacity")
    places = models.PositiveSmallIntegerField()  # as the project's
    taken = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(taken__lte=F("places")), name="no_more_taken_than_places")]

    @property
    def left(self) -> int:
        return self.places - self.taken
