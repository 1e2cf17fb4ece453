import uuid

from django.db import models

from pathloom.web.accounts.api import User

KEY_LENGTH = 200


class Status(models.TextChoices):
    WAITING = "waiting"
    FAILED = "failed"
    PREVIEW = "preview"
    LIVE = "live"


class Release(models.Model):
    """An upload of O*NET. At most one is live, and its occupations never change, so each process keeps them by id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    name = models.CharField(max_length=200)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    error = models.TextField(blank=True)
    packed = models.BinaryField(default=b"")
    summary = models.JSONField(default=dict)
    made = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["status"], condition=models.Q(status="live"), name="one_live")]


class Answers(models.Model):
    """What she answered in the interest questionnaire, finished or not. Her scores are in her profile."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    points = models.JSONField(default=dict)  # by question, from 1


class Goal(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    key = models.CharField(max_length=KEY_LENGTH)
    packed = models.BinaryField()  # the occupation, for when its import has gone
    chosen = models.DateTimeField()


class Step(models.Model):
    """A line of her plan for one occupation. It is kept when she changes her goal, in case she comes back."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    occupation = models.CharField(max_length=KEY_LENGTH)
    kind = models.CharField(max_length=20)  # an opening's, or "own"
    key = models.CharField(max_length=KEY_LENGTH)
    title = models.TextField()
    skills = models.JSONField(default=list)  # the gaps that it was added for
    ticked = models.DateTimeField(null=True)
    removed = models.BooleanField(default=False)  # so that it is not suggested again

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "occupation", "kind", "key"], name="one_step_each")]


class Rehearsal(models.Model):
    """Her answer to an interview question. Nobody else reads it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    occupation = models.CharField(max_length=KEY_LENGTH)
    key = models.CharField(max_length=40)
    question = models.TextField()
    answer = models.TextField()
    checks = models.JSONField(default=list)  # those that she ticked herself
    saved = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "occupation", "key"], name="one_rehearsal_each")]


class Feedback(models.Model):
    """Her latest word on whether one piece of advice was useful."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    kind = models.CharField(max_length=20)
    key = models.CharField(max_length=KEY_LENGTH)
    useful = models.BooleanField()
    given = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind", "key"], name="one_feedback_each")]
