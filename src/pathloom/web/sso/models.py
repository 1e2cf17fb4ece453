from django.db import models

from pathloom.web.accounts.api import User


class Identity(models.Model):
    """Who a provider's user is here. Nothing else that the provider says of her is kept, nor any token."""

    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)
    user = models.ForeignKey(User, models.CASCADE, related_name="sso_identities")
    connected = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_account_per_sign_on")]
