from django.db import models

from pathloom.web.courses.api import Course


class ProposalKind(models.TextChoices):
    CONCEPT = "concept"  # a `Found`
    RELATION = "relation"  # a `Relation`
    MERGE = "merge"  # a `Merge`
    ALIGNMENT = "alignment"  # an `Alignment`


class Verdict(models.TextChoices):
    OPEN = "open"
    ACCEPTED = "accepted"
    REJECTED = "rejected"
    MERGED = "merged"  # a concept that went into another


class Proposal(models.Model):
    """Nothing of it is in the course's draft until an editor accepts it."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="proposals")
    kind = models.CharField(max_length=12, choices=ProposalKind)
    key = models.CharField(max_length=320)  # a concept's own; else made of what it joins
    head = models.CharField(max_length=100)  # a concept's key
    tail = models.CharField(max_length=100, default="")  # the other concept's, or the standard's
    score = models.FloatField()
    position = models.PositiveIntegerField(default=0)  # a concept's, in teaching order
    data = models.TextField()  # JSON
    verdict = models.CharField(max_length=10, choices=Verdict, default=Verdict.OPEN)
    merged_into = models.CharField(max_length=100, default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["course", "kind", "key"], name="one_proposal_per_key")]


class ProposedUnit(models.Model):
    """It joins the draft with the first of its concepts."""

    course = models.ForeignKey(Course, models.CASCADE, related_name="proposed_units")
    key = models.CharField(max_length=100)
    title = models.TextField()
    position = models.PositiveIntegerField()

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["course", "key"], name="one_proposed_unit_per_key")]
