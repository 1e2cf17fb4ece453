from django.db import models

from pathloom.web.accounts.api import User


class Entry(models.Model):
    """Never changed once it is written."""

    at = models.DateTimeField()
    actor = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # none: the site itself
    action = models.CharField(max_length=60)  # the key of an Action
    subject = models.CharField(max_length=300)  # the company's or the post's name at the time; never a person's
    person = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")  # whom it was about
    reason = models.TextField(blank=True)

    class Meta:
        ordering = ["-pk"]
