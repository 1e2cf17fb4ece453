"""Scenarios and turns as the JSON that the database keeps, and the built-in scenarios from their YAML."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import ConfigDict, TypeAdapter

from pathloom.content import BUILT_IN_GAME
from pathloom.engine.course import Text
from pathloom.engine.venture.checks import check_scenario
from pathloom.engine.venture.runs import Turn
from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.translation import gettext as _

FORMAT = 1

_SCENARIOS = TypeAdapter(list[Scenario], config=ConfigDict(extra="forbid"))  # only a container takes a config
_TURN = TypeAdapter(Turn)
_TEXTS = {"title", "summary", "story", "unit", "text", "outcome", "twist_outcome", "hint"}
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def scenario_to_json(scenario: Scenario) -> dict[str, Any]:
    """Fields at their default are left out, so changing a default in `venture.scenario` needs a new format."""
    return {"format": FORMAT, "scenario": _SCENARIOS.dump_python([scenario], mode="json", exclude_defaults=True)[0]}


def scenario_from_json(data: dict[str, Any]) -> Scenario:
    if data.get("format") != FORMAT:
        raise InputError(_("This scenario was stored by a newer version of Pathloom. Upgrade to open it."))
    return _SCENARIOS.validate_python([data["scenario"]])[0]


def turn_to_json(turn: Turn) -> dict[str, Any]:
    return _TURN.dump_python(turn, mode="json")


def turn_from_json(data: dict[str, Any]) -> Turn:
    return _TURN.validate_python(data)


@cache
def built_in_scenarios() -> dict[str, Scenario]:
    """By key, campaigns first. Under `dilemmas` a file lists decks in dilemmas/, single keys, or its own."""
    decks = {path.stem: _load(path) for path in sorted((BUILT_IN_GAME / "dilemmas").glob("*.yaml"))}
    named = {dilemma["key"]: [dilemma] for deck in decks.values() for dilemma in deck} | decks
    shared = _load(BUILT_IN_GAME / "shared.yaml")
    scenarios = {}
    for path in [*sorted(BUILT_IN_GAME.glob("campaigns/*.yaml")), *sorted(BUILT_IN_GAME.glob("cases/*.yaml"))]:
        data = _load(path)
        data["names"] = {name: _text(text) for name, text in (shared["names"] | data["names"]).items()}
        data["headlines"] = data.get("headlines", []) + shared["headlines"]
        listed = [named[each] if isinstance(each, str) else [each] for each in data.get("dilemmas", [])]
        data["dilemmas"] = [dilemma for deck in listed for dilemma in deck]
        (scenario,) = _SCENARIOS.validate_python([data])
        check_scenario(scenario)
        scenarios[scenario.key] = scenario
    return scenarios


@cache
def built_in_credit() -> Text:
    return Text(**_text(_load(BUILT_IN_GAME / "shared.yaml")["credit"]))


@cache
def other_concept_names() -> dict[str, list[str]]:
    """What other courses call each of the game's concepts."""
    return yaml.load((BUILT_IN_GAME / "concept-names.yaml").read_bytes(), _LOADER)


def _load(path: Path) -> Any:
    return _with_texts(yaml.load(path.read_bytes(), _LOADER))


def _with_texts(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _text(each) if key in _TEXTS else _with_texts(each) for key, each in value.items()}
    return [_with_texts(each) for each in value] if isinstance(value, list) else value


def _text(value: str | dict[str, str]) -> dict[str, Any]:
    """A text is English, or a mapping from languages that includes English."""
    languages = dict(value) if isinstance(value, dict) else {"en": value}
    return {"main": languages.pop("en"), "translations": languages}
