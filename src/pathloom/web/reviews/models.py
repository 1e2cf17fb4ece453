from datetime import datetime, time

from django.conf import settings
from django.db import models

from pathloom.engine.course import Concept
from pathloom.web.classes.api import Class, Enrolment


class Review(models.Model):
    """Practice on a few concepts, asked of some students."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="reviews")
    key = models.UUIDField()  # of the form that made it, so that sending that twice makes one review
    concepts = models.JSONField()
    note = models.TextField(blank=True)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    assigned = models.DateTimeField()
    due_day = models.DateField(null=True)
    withdrawn = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-assigned", "-pk"]
        constraints = [models.UniqueConstraint(fields=["klass", "key"], name="a_review_is_assigned_once")]

    @property
    def context(self) -> str:
        """Marks the rounds that count toward it."""
        return f"review:{self.pk}"

    @property
    def due(self) -> datetime | None:
        return datetime.combine(self.due_day, time.max, self.klass.zone) if self.due_day else None

    def present_concepts(self) -> list[Concept]:
        known = self.klass.content.concept_by_key
        return [known[key] for key in self.concepts if key in known]


class Assignment(models.Model):
    """One student's part in a review."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="assignments", db_index=False)
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="review_assignments")
    before = models.JSONField()  # each of her concepts -> [mastery, answers] when it was assigned: a cache of the log

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "enrolment"], name="one_assignment_per_student")]
