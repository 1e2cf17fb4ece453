from django.db import models


class Heartbeat(models.Model):
    """When a job worker last showed that it was alive."""

    worker = models.CharField(max_length=64, primary_key=True)
    seen = models.DateTimeField()
