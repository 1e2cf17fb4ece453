import secrets
from datetime import datetime
from functools import cached_property

from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.engine.surveys.dataset import SMALLEST_GROUP
from pathloom.engine.surveys.questionnaire import Questionnaire, Wording
from pathloom.web.classes.api import Class, Enrolment


def new_salt() -> str:
    return secrets.token_hex(16)


class Privacy(models.TextChoices):
    PSEUDONYMOUS = "pseudonymous", _("Pseudonymous")
    ANONYMOUS = "anonymous", _("Anonymous")
    NAMED = "named", _("Named")


class Survey(models.Model):
    """Whatever changes a survey, its waves or its answers first locks this row."""

    klass = models.ForeignKey(Class, models.CASCADE, related_name="surveys")
    template = models.CharField(max_length=30, blank=True)
    privacy = models.CharField(max_length=12, choices=Privacy)
    document = models.JSONField()  # a Questionnaire
    salt = models.CharField(max_length=32, default=new_salt)  # of pseudonyms; never leaves the server
    created = models.DateTimeField()

    class Meta:
        ordering = ["pk"]

    @cached_property
    def questionnaire(self) -> Questionnaire:
        return Questionnaire.from_data(self.document)

    @property
    def title(self) -> str:
        return str(Wording(**self.document["title"]))

    @property
    def is_anonymous(self) -> bool:
        return self.privacy == Privacy.ANONYMOUS

    @property
    def is_named(self) -> bool:
        return self.privacy == Privacy.NAMED

    @property
    def ticks(self) -> list[str]:
        """The consents that its last page asks for."""
        if self.is_anonymous:
            return ["research_anonymous"]
        asked = {"research": not self.is_named, "predictions": self.template == "entrepreneurship"}
        return [name for name, wanted in asked.items() if wanted]


class Wave(models.Model):
    survey = models.ForeignKey(Survey, models.CASCADE, related_name="waves")
    name = models.CharField(_("name"), max_length=60)
    opens = models.DateTimeField(null=True)  # None until the teacher opens it
    closes = models.DateTimeField(null=True)
    closed = models.DateTimeField(null=True)  # for good
    invited = models.PositiveIntegerField(default=0)  # these two are set on closing
    responded = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["survey", "name"], name="one_wave_per_name")]

    def has_opened(self, now: datetime) -> bool:
        return self.closed is not None or (self.opens is not None and self.opens <= now)

    def is_open(self, now: datetime) -> bool:
        return self.has_opened(now) and self.closed is None and (self.closes is None or now < self.closes)

    @property
    def is_released(self) -> bool:
        return self.closed is not None and self.responded >= SMALLEST_GROUP


class Response(models.Model):
    """To a named or a pseudonymous survey."""

    wave = models.ForeignKey(Wave, models.CASCADE, related_name="responses")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="+")
    answers = models.JSONField()
    block = models.PositiveIntegerField(null=True)  # of the research set

    class Meta:
        constraints = [models.UniqueConstraint(fields=["wave", "enrolment"], name="one_response_per_wave")]


class Box(models.Model):
    """All of an anonymous wave in one row, since a row for each response would have an order and a transaction id."""

    wave = models.OneToOneField(Wave, models.CASCADE, primary_key=True, related_name="+")
    answered = models.JSONField(default=list)  # enrolment ids, sorted; emptied on closing
    ballots = models.JSONField(default=list)  # {receipt, answers, research, block}, sorted by the receipt's digest


class Consent(models.Model):
    """Hers for a whole class. An anonymous response carries its own, which would otherwise point to her."""

    enrolment = models.OneToOneField(Enrolment, models.CASCADE, primary_key=True, related_name="+")
    research = models.BooleanField(default=False)
    predictions = models.BooleanField(default=False)
    changed = models.DateTimeField()
