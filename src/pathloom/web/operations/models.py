import uuid

from django.db import models


class Process(models.Model):
    """A running `pathloom serve` or `pathloom worker`, and what it must have in common with the others.

    A newer version reads `id`, `command`, `machine`, `version` and `seen` before it migrates, so they must stay.
    """

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    command = models.CharField(max_length=10)
    machine = models.CharField(max_length=255)
    version = models.CharField(max_length=64)
    url = models.TextField(blank=True)
    key_digest = models.CharField(max_length=64)
    files_mark = models.CharField(max_length=64)
    seen = models.DateTimeField()
