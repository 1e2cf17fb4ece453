"""A team's doings in words. The results are plain text."""

from django.utils.translation import gettext as _

from pathloom.engine.venture.roles import Role, card_name
from pathloom.web.teams.models import Message


def message_text(message: Message) -> str:
    return _("Shared the card “%s”.") % card_name(Role(message.card)) if message.card else message.text
