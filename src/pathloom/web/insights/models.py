from django.db import models

from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Version


class ClearedTask(models.Model):
    """Somebody looked at a flagged task and found it sound. This holds until its question or key changes."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="cleared_tasks")
    task = models.TextField()
    version = models.ForeignKey(Version, models.PROTECT, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["klass", "task"], name="a_task_is_cleared_once")]
