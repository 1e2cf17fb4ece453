"""Keeping the scenarios that are played."""

import json
from functools import lru_cache
from hashlib import blake2s
from typing import Any

from pathloom.engine.venture.scenario import Scenario
from pathloom.formats.scenarios import scenario_from_json, scenario_to_json
from pathloom.web.scenarios.models import ScenarioVersion


def digest_of(data: dict[str, Any]) -> str:
    return blake2s(json.dumps(data, sort_keys=True).encode(), digest_size=16).hexdigest()


def keep_scenario(scenario: Scenario) -> str:
    """The id of the version that holds it."""
    data = scenario_to_json(scenario)
    digest = digest_of(data)
    if not ScenarioVersion.objects.filter(pk=digest).exists():
        ScenarioVersion.objects.bulk_create([ScenarioVersion(digest, data)], ignore_conflicts=True)
    return digest


@lru_cache(maxsize=32)
def read_scenario(version_id: str) -> Scenario:
    return scenario_from_json(ScenarioVersion.objects.get(pk=version_id).data)
