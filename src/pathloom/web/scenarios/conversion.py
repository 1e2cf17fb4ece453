"""The same scenario in a currency of another size."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.web.scenarios.labels import LABELS
from pathloom.web.scenarios.quantities import Unit, quantities_of


def currency_sign(typed: str) -> str:
    """As it stands before a sum: CHF 12, but $12."""
    return typed + "\N{NO-BREAK SPACE}" * typed[-1].isalpha()


def convert_sums(scenario: Scenario, rate: float) -> Scenario:
    """A dilemma's sums are in salaries, so they follow by themselves."""

    def converted(part: Any) -> Any:
        groups = LABELS[type(part)].values()
        sums = {name: label for group in groups for name, label in group.items() if label.unit is Unit.MONEY}
        values = {name: round(getattr(part, name) * rate, 2) for name in sums}
        for each in quantities_of(scenario, type(part), sums):
            if not each.ends[0] <= values[each.name] <= each.ends[1]:
                message = _("“%(name)s” would be %(sum)s, and it must be from %(low)s to %(high)s.")
                named = {"name": each.label.text, "sum": each.spelt(values[each.name]), **each.limits}
                raise InputError(message % named)
        return replace(part, **values)

    return replace(
        scenario,
        economy=converted(scenario.economy),
        start=converted(scenario.start),
        goals=converted(scenario.goals),
        segments=tuple(map(converted, scenario.segments)),
        partners=tuple(map(converted, scenario.partners)),
    )
