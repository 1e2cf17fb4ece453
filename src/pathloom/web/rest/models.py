from django.db import models
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Enrolment, Role


class Scope(models.TextChoices):
    """No scope serves both students and staff, so a token never reaches further when its owner is promoted."""

    PRACTICE = "practice", _("Practise as me")
    MASTERY = "mastery", _("Read my mastery")
    GAME = "game", _("Report my results from another game")
    CLASS_MASTERY = "class-mastery", _("List the students and read their mastery")
    CLASS_PRACTICE = "class-practice", _("List the students and practise on their behalf")
    CLASS_GAME = "class-game", _("Report any student's results from another game")


SCOPES_BY_ROLE: dict[str, set[str]] = {
    Role.STUDENT: {Scope.PRACTICE, Scope.MASTERY, Scope.GAME},
    Role.ASSISTANT: {Scope.CLASS_MASTERY},
    Role.TEACHER: {Scope.CLASS_MASTERY, Scope.CLASS_PRACTICE, Scope.CLASS_GAME},
}


class Token(models.Model):
    """Lets a program act for one person in one class. Revoking deletes it."""

    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="tokens", db_index=False)
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)  # of the secret, which is not kept
    scopes = models.JSONField()
    created = models.DateTimeField()
    last_used = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created"]
        constraints = [models.UniqueConstraint(fields=["enrolment", "name"], name="one_token_per_name")]

    @property
    def present_scopes(self) -> list[Scope]:
        """Those of its scopes that its owner's role allows now."""
        allowed = set() if self.enrolment.dropped else SCOPES_BY_ROLE.get(self.enrolment.role, set())
        return [scope for scope in Scope if scope in allowed and scope in self.scopes]
