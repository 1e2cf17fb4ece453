from django.db import models


class Site(models.Model):
    """The one row that says whose data this is. Older and newer versions read it, so its columns must stay."""

    version = models.CharField(max_length=64)  # of the Pathloom that last opened it
    mark = models.CharField(max_length=64)  # as in the storage that holds its files
    marked = models.BooleanField(default=False)  # whether the mark has reached that storage
