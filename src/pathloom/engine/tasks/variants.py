"""A task's variants: the numbers drawn for it and the order of its options, both fixed by a seed.

Only `Random.random` is used, since it alone is promised to give the same numbers in every version of Python.
"""

import math
import random
import re
from collections.abc import Sequence

from pathloom.engine.course import Option, Parameter, Task, TaskKind
from pathloom.engine.tasks.formulas import Values, evaluate, exact
from pathloom.engine.tasks.numbers import format_number
from pathloom.errors import InputError
from pathloom.translation import gettext as _

PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}")
_PLACES = re.compile(r",?\.(\d)f")
_REDRAWS = 20


def draw_values(task: Task, seed: int) -> dict[str, float]:
    """The parameters of one variant. A draw for which a parameter's formula has no value is drawn again."""
    rng = random.Random(f"values {task.key} {seed}")
    counts = [count_choices(parameter) for parameter in task.parameters]
    redraws = _REDRAWS
    while True:
        try:
            return values_at(task, [int(rng.random() * count) for count in counts])
        except InputError:
            redraws -= 1
            if not redraws:
                raise


def count_choices(parameter: Parameter) -> int:
    """How many values the parameter is drawn from."""
    if not all(map(math.isfinite, (parameter.low, parameter.high, parameter.step, *parameter.values))):
        raise InputError(_("The parameter “%(name)s” needs ordinary numbers.") % {"name": parameter.name})
    if parameter.formula or parameter.values:
        return len(parameter.values) or 1
    if parameter.step <= 0 or parameter.high < parameter.low:
        message = _("The parameter “%(name)s” needs a range from low to high, and a step above 0.")
        raise InputError(message % {"name": parameter.name})
    steps = (exact(parameter.high) - exact(parameter.low)) / exact(parameter.step)
    if steps > 2**53:
        raise InputError(_("The parameter “%(name)s” has too small a step for its range.") % {"name": parameter.name})
    return int(steps) + 1


def values_at(task: Task, positions: Sequence[int]) -> dict[str, float]:
    """The variant in which each parameter takes the value at its position."""
    values: dict[str, float] = {}
    for parameter, position in zip(task.parameters, positions, strict=True):
        if parameter.formula:
            values[parameter.name] = evaluate(parameter.formula, values)
        elif parameter.values:
            values[parameter.name] = float(parameter.values[position])
        else:
            values[parameter.name] = float(exact(parameter.low) + position * exact(parameter.step))
    return values


def fill(text: str, values: Values) -> str:
    """Prints each `{{formula}}`. Without values the text stays as it is, and so does a formula that has no value."""

    def printed(placeholder: re.Match[str]) -> str:
        try:
            return format_number(*read_placeholder(placeholder[1], values))
        except InputError:
            return placeholder[0]

    return PLACEHOLDER.sub(printed, text) if values else text


def read_placeholder(inside: str, values: Values) -> tuple[float, int | None]:
    """The value of what stands between `{{` and `}}`, and the decimal places that it asks for."""
    formula, colon, style = inside.partition(":")
    places = _PLACES.fullmatch(style.strip())
    if colon and not places:
        message = _("“%(style)s” is no way to print a number. For two decimals, write :.2f after the formula.")
        raise InputError(message % {"style": colon + style})
    return evaluate(formula, values), int(places[1]) if places else None


def shuffled(task: Task, seed: int) -> list[Option]:
    """The options as she sees them. An ordering task never comes already in order."""
    rng = random.Random(f"options {task.key} {seed}")
    while True:
        order = _permutation(len(task.options), rng)
        if task.kind != TaskKind.ORDERING or len(order) < 2 or order != sorted(order):
            return [task.options[position] for position in order]


def shuffled_matches(task: Task, seed: int) -> list[Option]:
    """The options in the order in which their matches are offered, which tells nothing of the order of `shuffled`."""
    rng = random.Random(f"matches {task.key} {seed}")
    return [task.options[position] for position in _permutation(len(task.options), rng)]


def _permutation(count: int, rng: random.Random) -> list[int]:
    return sorted(range(count), key=lambda position: rng.random())
