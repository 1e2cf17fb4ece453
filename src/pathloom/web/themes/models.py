from functools import cached_property

from django.db import models

from pathloom.engine.themes.theme import Theme
from pathloom.formats.lesson_plan.stored import theme_from_json
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import Class


class SavedTheme(models.Model):
    """A teacher's own theme. It holds all that its page shows, so it opens whatever becomes of the courses."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="saved_themes")
    token = models.CharField(max_length=32)  # of the form that made it, so that a double submit makes one
    data = models.JSONField()
    edits = models.JSONField(default=dict)  # what she wrote herself, which outlasts a new path or new concepts
    klass = models.ForeignKey(Class, models.SET_NULL, null=True, related_name="+")  # that she designed it for
    revision = models.PositiveIntegerField(default=0)
    changed = models.DateTimeField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["owner", "token"], name="one_theme_a_form"),)

    @cached_property
    def theme(self) -> Theme:
        return theme_from_json(self.data)
