"""What this app holds about people."""

from django.db.models import F
from django.utils.translation import gettext_lazy as _

from pathloom.web.personal_data import Declaration, Hers, Impersonal, Mentions, Person, Signed, Step
from pathloom.web.teams.models import Member, Message, Paper, Share, Team


def _leave_teams(person: Person) -> None:
    Team.objects.filter(caller__user=person.user).update(deadline=None, caller=None)
    teams = Team.objects.filter(pk__in=Member.objects.filter(enrolment__user=person.user).values("team"))
    teams.update(revision=F("revision") + 1)  # so that her teammates' pages follow
    others = Member.objects.exclude(enrolment__user=person.user).values("team")
    teams.exclude(pk__in=others).update(name="")


TITLE = _("Team games")
DATA: list[Declaration] = [
    Hers(Member, "enrolment__user", _("Seats in teams"), also="game__title team__number team__name"),
    Hers(Paper, "member__enrolment__user", _("Proposals to a team"), also="member__game__title", withheld="own"),
    Hers(Message, "enrolment__user", _("Messages to a team"), also="team__game__title"),
    Signed(Team, "caller__user", _("Who called a team's turn")),
    Mentions(Message, "text", klass="team__game__klass"),
    Mentions(Team, "name", klass="game__klass"),
    Impersonal(Share),
    Step(_leave_teams),
]
