"""Changes to a scenario that reach beyond the part changed. The result still has to pass `check_scenario`."""

from dataclasses import replace
from typing import Any

from pathloom.engine.course import Text
from pathloom.engine.venture.scenario import Area, Character, Choice, Dilemma, Look, Scenario


def with_part(parts: tuple[Any, ...], part: Any) -> tuple[Any, ...]:
    """In the place of the one with its key, or else at the end."""
    if all(each.key != part.key for each in parts):
        return (*parts, part)
    return tuple(part if each.key == part.key else each for each in parts)


def without_part(parts: tuple[Any, ...], key: str) -> tuple[Any, ...]:
    return tuple(each for each in parts if each.key != key)


def without_segment(scenario: Scenario, key: str) -> Scenario:
    """A company that started in it starts in the first that is left."""
    start = replace(scenario.start, segment="") if scenario.start.segment == key else scenario.start
    return replace(scenario, segments=without_part(scenario.segments, key), start=start)


def without_partner(scenario: Scenario, key: str) -> Scenario:
    """Partnerships close with the last."""
    partners = without_part(scenario.partners, key)
    opens = {area: turn for area, turn in scenario.opens.items() if partners or area is not Area.PARTNERS}
    return replace(scenario, partners=partners, opens=opens)


def without_dilemma(scenario: Scenario, key: str) -> Scenario:
    script = {turn: each for turn, each in scenario.script.items() if each != key}
    return replace(scenario, dilemmas=without_part(scenario.dilemmas, key), script=script)


def with_choices(scenario: Scenario, dilemma: Dilemma, choices: tuple[Choice, ...]) -> Scenario:
    return replace(scenario, dilemmas=with_part(scenario.dilemmas, replace(dilemma, choices=choices)))


def with_stock_settled(scenario: Scenario) -> Scenario:
    """Stock is open by the first sales in a business that keeps it, and never in one that does not."""
    opens = scenario.opens | {Area.STOCK: min(scenario.opens.get(Area.STOCK, scenario.launch), scenario.launch)}
    if not scenario.economy.stocked:
        del opens[Area.STOCK]
    return replace(scenario, opens=opens)


def turns_of(scenario: Scenario, dilemma: Dilemma) -> list[int]:
    """Those in which it can come."""
    scripted = sorted(turn for turn, key in scenario.script.items() if key == dilemma.key)
    fitting = range(dilemma.earliest, min(dilemma.latest, scenario.turns) + 1)
    return scripted or [n for n in fitting if scenario.is_open(Area.DILEMMA, n) and n not in scenario.script]


def without_words(scenario: Scenario) -> Scenario:
    """All that decides how it plays. Two scenarios that differ only in their telling give the same."""

    def bare(part: Any, **more: Any) -> Any:
        return replace(part, **{name: Text() for name, x in vars(part).items() if isinstance(x, Text)}, **more)

    return bare(
        scenario,
        key="",
        look=Look.SOFTWARE,
        names={},
        currency="",
        headlines=(),
        segments=tuple(map(bare, scenario.segments)),
        partners=tuple(map(bare, scenario.partners)),
        dilemmas=tuple(
            bare(each, character=Character.MENTOR, choices=tuple(map(bare, each.choices))) for each in scenario.dilemmas
        ),
    )
