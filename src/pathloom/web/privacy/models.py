from django.db import models

from pathloom.web.accounts.api import User


class ErasureRequest(models.Model):
    """An administrator decides, since the university may have to keep her grades."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="erasure_request")
    asked = models.DateTimeField()


class Policy(models.Model):
    """How long things are kept. There is one row at most; with none, everything is."""

    days = models.JSONField(default=dict)  # by the key of an Expiry, or ACCOUNTS
    applied = models.DateTimeField(null=True)
