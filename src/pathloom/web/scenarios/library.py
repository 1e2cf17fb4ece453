"""The scenarios that a teacher may use: those that are built in, and her own copies."""

from dataclasses import dataclass

from pathloom.engine.venture.scenario import Scenario
from pathloom.formats.scenarios import built_in_scenarios, scenario_from_json
from pathloom.web.accounts.api import User
from pathloom.web.scenarios.models import Copy


@dataclass(frozen=True)
class Offer:
    ref: str  # what routes take: a built-in scenario's key, or the digits of a copy's id
    scenario: Scenario
    own: bool


def scenarios_for(user: User) -> list[Offer]:
    """Those that are built in, then her copies."""
    built_in = [Offer(key, scenario, False) for key, scenario in built_in_scenarios().items()]
    return built_in + [offer_of(copy) for copy in Copy.objects.filter(owner=user).order_by("pk")]


def offer_of(copy: Copy) -> Offer:
    return Offer(str(copy.pk), scenario_from_json(copy.data), True)
