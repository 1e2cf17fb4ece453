from django.db import models
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.classes.api import Enrolment, Section
from pathloom.web.classes.api import Role as ClassRole
from pathloom.web.game.api import Game, Play

LONGEST_MESSAGE = 300


class Team(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="teams", db_index=False)
    number = models.PositiveSmallIntegerField()
    name = models.CharField(gettext_lazy("name of the company"), max_length=40, blank=True)
    section = models.ForeignKey(Section, models.SET_NULL, null=True, related_name="+")  # None: open to any
    arranged = models.BooleanField(default=False)  # by staff, so that no newcomer splits it
    play = models.OneToOneField(Play, models.SET_NULL, null=True, related_name="team")  # once a member has come
    revision = models.PositiveIntegerField(default=0)  # whatever changes the team raises this first, as its lock
    deadline = models.DateTimeField(null=True)  # somebody has called the turn
    caller = models.ForeignKey(Enrolment, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_team_per_number")]

    @property
    def title(self) -> str:
        return self.name or _("Team %d") % self.number


class MemberQuerySet(models.QuerySet["Member"]):
    def enrolled(self) -> "MemberQuerySet":
        return self.filter(enrolment__dropped=None, enrolment__role=ClassRole.STUDENT)


class Member(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="members", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="team_members", db_index=False)  # the team's
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="team_members")
    seat = models.PositiveSmallIntegerField()  # gives her role
    skipped = models.JSONField(default=list)  # turns that her team had played, beyond her own, when she was seated
    seen = models.DateTimeField(null=True)
    agreed = models.JSONField(null=True)  # the plan that she is ready to commit in the turn in play
    countering = models.JSONField(default=list)  # teammates' areas that she has taken up in the turn in play
    delayed = models.BooleanField(default=False)  # she has asked for more time in the turn in play

    objects = MemberQuerySet.as_manager()

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["game", "enrolment"], name="one_team_per_student"),
            models.UniqueConstraint(fields=["team", "seat"], name="one_member_per_seat"),
        ]


class Paper(models.Model):
    """What one member has put on the table for one area in one turn."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="papers", db_index=False)
    number = models.PositiveSmallIntegerField()
    area = models.CharField(max_length=10)
    place = models.PositiveIntegerField()  # the team's revision, which orders them
    tabled = models.JSONField(null=True)  # {values, segment, firm}; None once she has withdrawn it
    own = models.JSONField(null=True)  # {values, segment, unseen, agreed}: what she is judged on

    class Meta:
        ordering = ["place", "pk"]
        constraints = [models.UniqueConstraint(fields=["member", "number", "area"], name="one_paper_per_area")]


class Share(models.Model):
    """A role's card, shown to the whole team as it stood in this turn."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="shares", db_index=False)
    number = models.PositiveSmallIntegerField()
    card = models.CharField(max_length=10)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "number", "card"], name="a_card_is_shared_once")]


class Message(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="messages")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="team_messages")
    number = models.PositiveSmallIntegerField()  # of the turn
    text = models.CharField(max_length=LONGEST_MESSAGE, blank=True)
    card = models.CharField(max_length=10, blank=True)  # she shared this, and wrote nothing
    sent = models.DateTimeField()

    class Meta:
        ordering = ["pk"]
