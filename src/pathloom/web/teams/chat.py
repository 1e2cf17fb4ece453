"""A team's discussion. It goes on during a pause, and staff can read it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import require_running
from pathloom.web.game.api import is_closed
from pathloom.web.teams.models import LONGEST_MESSAGE, Member, Message, Team

MOST_A_MINUTE = 12
RESENT_WITHIN = timedelta(seconds=5)


def say(member: Member, text: str, *, now: datetime) -> None:
    team, text = member.team, " ".join(text.replace("\0", "").split())
    require_running(team.game.klass)
    if is_closed(team.game, now):
        raise InputError(_("This game has closed."))
    if len(text) > LONGEST_MESSAGE:
        raise InputError(_("A message has at most %d characters.") % LONGEST_MESSAGE)
    if not text:
        return
    with transaction.atomic():
        Team.objects.filter(pk=team.pk).update(revision=F("revision") + 1)
        recent = list(team.messages.filter(enrolment=member.enrolment_id, card="", sent__gt=now - timedelta(minutes=1)))
        if recent and recent[-1].text == text and now - recent[-1].sent < RESENT_WITHIN:
            return
        if len(recent) >= MOST_A_MINUTE:
            raise InputError(_("That is a lot of messages. Wait a moment, then send it again."))
        played = Team.objects.values_list("play__turns", flat=True).get(pk=team.pk) or 0
        number = min(played + 1, team.game.scenario.turns)
        Message.objects.create(team=team, enrolment_id=member.enrolment_id, number=number, text=text, sent=now)


def remove_message(message: Message) -> None:
    with transaction.atomic():
        Team.objects.filter(pk=message.team_id).update(revision=F("revision") + 1)
        message.delete()
