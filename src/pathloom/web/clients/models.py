from django.db import models

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.quick_json import QuickDecoder, QuickEncoder


class Setup(models.Model):
    """A class's settings for other games. A class without a row has the defaults."""

    klass = models.OneToOneField(Class, models.CASCADE, primary_key=True, related_name="+")
    players = models.BooleanField(default=False)  # their own tokens count, with which they can claim any result
    diffs = models.JSONField(default=dict)  # by band, as adaptive_config.json spelt them
    heartbeat = models.DateTimeField(null=True)


class Origin(models.Model):
    """A site whose pages may call for this class."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+")
    address = models.CharField(max_length=300)

    class Meta:
        ordering = ["address"]
        constraints = [models.UniqueConstraint(fields=["address", "klass"], name="an_origin_is_listed_once")]


class Player(models.Model):
    """What the tutor would remember of her if her game's answers were practice: a cache of the log."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="+")
    basis = models.CharField(max_length=100)  # her state's revision, and the class's version and settings
    learner = models.JSONField(encoder=QuickEncoder, decoder=QuickDecoder)
    answered = models.DateTimeField()
    task = models.CharField(max_length=100)  # of her latest answer


class Receipt(models.Model):
    """The reply to a request with an idempotency key."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    key = models.CharField(max_length=200, unique=True)  # with its sender, so that no two can clash
    result = models.JSONField()
    reply = models.JSONField()


class Refusal(models.Model):
    """One of a class's latest refused requests, for its troubleshooting page."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="+")
    sender = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")  # the token's owner
    status = models.PositiveSmallIntegerField()
    detail = models.TextField()
    times = models.PositiveIntegerField(default=1)
    latest = models.DateTimeField()

    class Meta:
        ordering = ["-latest", "-pk"]
