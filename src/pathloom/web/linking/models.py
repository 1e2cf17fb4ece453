from django.conf import settings
from django.db import models
from django.db.models import F, Q

from pathloom.web.courses.api import Course
from pathloom.web.studio.api import Proposal

HAS_WORK = Q(asked__gt=F("done"))


class Share(models.Model):
    """The site's teachers may read the course's latest published version."""

    course = models.OneToOneField(Course, models.CASCADE, primary_key=True, related_name="share")
    copying = models.BooleanField()  # they may copy concepts too, with practice tasks and so with answers


class Search(models.Model):
    """One teacher's search for missing links, and the model that the next one goes on from."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    # Counted, so that a request which comes while the job runs is not lost when the job ends.
    asked = models.PositiveIntegerField(default=0)
    done = models.PositiveIntegerField(default=0)
    by_hand = models.BooleanField(default=False)  # she asked, so it runs even on one subject
    tries = models.PositiveSmallIntegerField(default=0)  # that never came to an end
    failed = models.BooleanField(default=False)
    stamp = models.CharField(max_length=32, blank=True)  # of the atlas that it last searched
    finished = models.DateTimeField(null=True)
    completion = models.BinaryField(default=b"")  # safetensors

    @property
    def is_working(self) -> bool:
        return self.asked > self.done


class DismissedCrossing(models.Model):
    """A suggested link between two standards, which one teacher has turned down."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    head = models.TextField()  # a standard's key, as is `tail`
    tail = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "head", "tail"], name="one_dismissal_per_teacher")]


class Grounds(models.Model):
    """Why one teacher's search made a proposal. It may quote courses that her co-editors may not read."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="grounds")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    sources = models.JSONField()  # the marks of all that a reader must be allowed to read
    data = models.TextField()  # JSON: an `Argument`

    class Meta:
        constraints = [models.UniqueConstraint(fields=["proposal", "user"], name="one_grounds_per_teacher")]
