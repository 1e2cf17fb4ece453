"""The scenarios that a teacher may use: those that are built in, and her own copies."""

import secrets
from dataclasses import dataclass, replace
from datetime import datetime

from django.utils.translation import gettext as _

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import check_scenario
from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.formats.scenarios import built_in_scenarios, scenario_from_json, scenario_to_json
from pathloom.web.accounts.api import User
from pathloom.web.scenarios.models import Copy

MOST_COPIES = 50


@dataclass(frozen=True)
class Offer:
    ref: str  # what routes take: a built-in scenario's key, or the digits of a copy's id
    scenario: Scenario
    own: bool
    revision: int = 0
    measured: str = ""  # the last report on numbers that it had before


def scenarios_for(user: User) -> list[Offer]:
    """Those that are built in, then her copies."""
    built_in = [Offer(key, scenario, False) for key, scenario in built_in_scenarios().items()]
    return built_in + [_offer(copy) for copy in Copy.objects.filter(owner=user).order_by("pk")]


def find_offer(user: User, ref: str) -> Offer | None:
    if ref in built_in_scenarios():
        return Offer(ref, built_in_scenarios()[ref], False)
    copy = Copy.objects.filter(owner=user, pk=ref).first() if ref.isdecimal() and len(ref) < 18 else None
    return _offer(copy) if copy else None


def copy_scenario(user: User, scenario: Scenario, *, now: datetime, title: str = "", token: str = "") -> Offer:
    """With the same `token`, copying again has no effect."""
    token, copies = token or secrets.token_hex(8), Copy.objects.filter(owner=user)
    if copies.exclude(token=token).count() >= MOST_COPIES:
        raise InputError(_("You have %d scenarios, which is the most. Delete one first.") % MOST_COPIES)
    mine = replace(scenario, key=f"copy-{secrets.token_hex(6)}", title=Text(title) if title else scenario.title)
    check_scenario(mine)
    defaults = {"data": scenario_to_json(mine), "changed": now}
    return _offer(Copy.objects.get_or_create(owner=user, token=token, defaults=defaults)[0])


def save_copy(offer: Offer, scenario: Scenario, *, now: datetime) -> bool:
    """Whether it differed from what `offer` read. Games that are set already keep the version that they have."""
    if scenario == offer.scenario:
        return False
    check_scenario(scenario)
    unchanged = Copy.objects.filter(pk=offer.ref, revision=offer.revision)
    if not unchanged.update(data=scenario_to_json(scenario), revision=offer.revision + 1, changed=now):
        raise InputError(_("The scenario was changed elsewhere at the same moment. Try again."))
    return True


def delete_copy(offer: Offer) -> None:
    Copy.objects.filter(pk=offer.ref).delete()


def _offer(copy: Copy) -> Offer:
    return Offer(str(copy.pk), scenario_from_json(copy.data), True, copy.revision, copy.measured)
