from django.db import models

from pathloom.web.accounts.api import User


class Notice(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="notices")
    text = models.TextField()
    path = models.CharField(max_length=300, blank=True)
    key = models.CharField(max_length=120, null=True)  # noqa: DJ001 - null, so that only a given key is unique
    created = models.DateTimeField()
    read = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-pk"]
        constraints = [models.UniqueConstraint(fields=["user", "key"], name="one_notice_per_key")]
