"""A scenario's numbers in the units that a teacher thinks in."""

import math
from dataclasses import dataclass, fields
from enum import Enum, auto
from typing import Any

from django.utils.translation import gettext as _

from pathloom.engine.tasks.formulas import exact
from pathloom.engine.tasks.numbers import format_number, read_number
from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError

PLACES = 6  # decimals that are kept of what she types


class Unit(Enum):
    PLAIN = auto()
    WHOLE = auto()
    TIMES = auto()
    MONEY = auto()
    SALARIES = auto()  # shown as money
    PERCENT = auto()
    POINTS = auto()  # out of 100
    YEARLY = auto()  # a rate for a turn, shown in per cent a year


@dataclass(frozen=True)
class Label:
    text: Any  # lazy translations
    unit: Unit
    help: Any = ""


@dataclass(frozen=True)
class Quantity:
    """One number field of one of the scenario's dataclasses."""

    name: str
    label: Label
    ends: tuple[float, float]
    default: float
    scenario: Scenario

    @property
    def factor(self) -> float:
        factors = {Unit.SALARIES: self.scenario.economy.salary, Unit.PERCENT: 100, Unit.POINTS: 100, Unit.YEARLY: 400}
        return factors.get(self.label.unit, 1)

    @property
    def prefix(self) -> str:
        return self.scenario.currency.strip() if self.label.unit in (Unit.MONEY, Unit.SALARIES) else ""

    @property
    def suffix(self) -> str:
        suffixes = {Unit.PERCENT: "%", Unit.POINTS: _("points"), Unit.YEARLY: _("%(sign)s a year") % {"sign": "%"}}
        return {**suffixes, Unit.TIMES: "×"}.get(self.label.unit, "")

    def digits(self, value: float) -> str:
        return format_number(round(value * self.factor, PLACES))

    def spelt(self, value: float) -> str:
        """With its unit."""
        money = self.scenario.currency if self.prefix else ""
        gap = " " if self.label.unit is Unit.POINTS else ""
        return f"{'−' if value < 0 else ''}{money}{self.digits(abs(value))}{gap}{self.suffix}"

    @property
    def limits(self) -> dict[str, str]:
        low, high = map(self.spelt, self.ends)
        return {"low": low.removesuffix(self.suffix).strip(), "high": high}

    def read(self, typed: str) -> float:
        """As the scenario keeps it. Raises InputError with the cause."""
        in_percent = self.label.unit in (Unit.PERCENT, Unit.POINTS, Unit.YEARLY)
        number = read_number(typed, [self.prefix, self.suffix, "%" * in_percent])
        if number.percent:
            raise InputError(_("This is not a percentage."))
        if self.label.unit is Unit.WHOLE and not float(number.value).is_integer():
            raise InputError(_("Enter a whole number."))
        value = float(exact(round(number.value, PLACES)) / exact(self.factor)) + 0.0
        within = min(max(value, self.ends[0]), self.ends[1])
        if not math.isclose(value, within, rel_tol=1e-5 * (self.label.unit is Unit.SALARIES)):  # printed rounded
            raise InputError(_("Enter a number from %(low)s to %(high)s.") % self.limits)
        return int(within) if self.label.unit is Unit.WHOLE else float(within)


def quantities_of(scenario: Scenario, kind: type, labels: dict[str, Label]) -> list[Quantity]:
    """These fields of the dataclass `kind`, with the ranges that it declares."""
    declared: dict[str, Any] = {each.name: each for each in fields(kind)}
    return [
        Quantity(name, label, declared[name].metadata["range"], declared[name].default, scenario)
        for name, label in labels.items()
    ]
