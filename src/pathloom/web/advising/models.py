from django.db import models

from pathloom.web.accounts.api import User


class Shortlisted(models.Model):
    """A course that she is thinking of taking. It enrols her in nothing."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    code = models.CharField(max_length=40)
    added = models.DateTimeField()

    class Meta:
        ordering = ["added", "pk"]
        constraints = [models.UniqueConstraint(fields=["user", "code"], name="shortlisted_once")]
