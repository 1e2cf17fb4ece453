"""A team's doings in words. The results are plain text."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.venture.motions import Values
from pathloom.engine.venture.plans import LEVERS
from pathloom.engine.venture.roles import Role, card_name, role_name, roles_by_seat
from pathloom.engine.venture.scenario import Area
from pathloom.engine.venture.telling import Teller
from pathloom.translation import comma_list
from pathloom.web.teams.models import Member, Message
from pathloom.web.teams.table import is_present


def message_text(message: Message) -> str:
    return _("Shared the card “%s”.") % card_name(Role(message.card)) if message.card else message.text


def motion_text(teller: Teller, area: Area, values: Values) -> str:
    """Of an area that a role leads."""
    said = {lever: teller.lever(lever, values[lever]) for lever in LEVERS[area]}
    if area is Area.RESEARCH:
        count = int(values["interviews"])
        talks = [ngettext("%d interview", "%d interviews", count) % count] * bool(count)
        work = " + ".join(talks + [_("an experiment")] * bool(values["experiment"]))
        whom = _("every segment") if values["study"] < 0 else said["study"]
        return _("%(work)s, with %(whom)s") % {"work": work, "whom": whom} if work else _("None")
    if area is Area.TEAM:
        return _("%(builders)s in product, %(sellers)s in sales, pace %(pace)s") % said
    if area is Area.STOCK:
        return ngettext("%s unit", "%s units", int(values["order"])) % said["order"]
    if area is Area.DEBT and values["loan"]:
        return (_("Borrow %s") if values["loan"] > 0 else _("Repay %s")) % teller.money(abs(values["loan"]))
    return said[LEVERS[area][0]]


def seats_text(members: list[Member], now: datetime) -> list[dict[str, Any]]:
    roles = roles_by_seat([member.seat for member in members])
    return [
        {"member": each, "roles": comma_list(map(role_name, roles[each.seat])), "present": is_present(each.seen, now)}
        for each in members
    ]
