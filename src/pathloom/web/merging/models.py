from django.db import models

from pathloom.web.accounts.api import User


class Remainder(models.Model):
    """A closed account that still holds work of hers, because the account that was kept has its own."""

    closed = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    kept = models.ForeignKey(User, models.CASCADE, related_name="+")
