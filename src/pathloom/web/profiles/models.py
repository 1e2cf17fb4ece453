from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.courses.api import Course
from pathloom.web.quick_json import QuickDecoder, QuickEncoder


class Own(models.Model):
    """What a student says of herself, and who may see her profile."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    interests = models.JSONField(default=list)  # as `Interests`
    topics = models.CharField(_("subjects that interest you"), max_length=300, blank=True)
    ratings = models.JSONField(default=dict)  # skill -> from 0 to 1
    activities = models.JSONField(default=list)  # the fields of OwnActivity
    sharing = models.JSONField(default=dict)  # "audience part" -> whether, where she has chosen


class SkillMap(models.Model):
    """A teacher's corrections of the skills that a course's concepts show."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="+")
    concepts = models.JSONField(default=dict, encoder=QuickEncoder, decoder=QuickDecoder)  # key -> skill -> weight
