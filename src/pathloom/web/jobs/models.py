from datetime import timedelta

from django.db import models

SILENCE = timedelta(seconds=30)  # after this a worker counts as dead


class Heartbeat(models.Model):
    """When a job worker last showed that it was alive."""

    worker = models.CharField(max_length=64, primary_key=True)
    queue = models.CharField(max_length=32, default="")
    seen = models.DateTimeField()
