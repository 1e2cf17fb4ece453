"""Calculated questions: other systems' formulas and sets of numbers, as a task's formulas and parameters."""

import itertools
import re
from collections.abc import Mapping, Sequence
from decimal import Decimal

from pathloom.engine.course import Parameter
from pathloom.engine.tasks.formulas import MAX_FORMULA_LENGTH, NAME
from pathloom.errors import InputError
from pathloom.formats.questions.answers import written
from pathloom.formats.questions.collecting import Draw
from pathloom.translation import gettext as _

PI = "3.141592653589793"

_CALL = re.compile(r"(?<!\w)([A-Za-z]\w*)\s*\(")
# By name and number of arguments. Any other call is left for the formula's own parser to take or refuse.
_SHARED = {
    ("pi", 0): PI,
    ("pow", 2): "(({0})^({1}))",
    ("ln", 1): "log({0})",
    ("log10", 1): "log({0}, 10)",
    ("log1p", 1): "log(1 + ({0}))",
    ("expm1", 1): "(exp({0}) - 1)",
    ("deg2rad", 1): f"(({{0}}) * {PI} / 180)",
    ("rad2deg", 1): f"(({{0}}) * 180 / {PI})",
}
MOODLE_CALLS = _SHARED
CANVAS_CALLS = _SHARED | {("log", 1): "log({0}, 10)"}


def parameter_names(names: Sequence[str]) -> dict[str, str]:
    """Moodle allows spaces and hyphens in a name."""
    return {name: name if NAME.fullmatch(name) else f"value_{at}" for at, name in enumerate(names, 1)}


def with_our_calls(formula: str, calls: Mapping[tuple[str, int], str]) -> str:
    if len(formula) > MAX_FORMULA_LENGTH:
        raise InputError(_("Its formula is longer than %(limit)d characters.") % {"limit": MAX_FORMULA_LENGTH})
    for call in reversed(list(_CALL.finditer(formula))):
        depth, cuts = 0, [call.end() - 1]
        for at in range(call.end(), len(formula)):
            depth += (formula[at] == "(") - (formula[at] == ")")
            if depth < 0 or (formula[at] == "," and not depth):
                cuts.append(at)
            if depth < 0:
                arguments = [formula[start + 1 : end].strip() for start, end in itertools.pairwise(cuts)]
                if ours := calls.get((call[1].lower(), sum(map(bool, arguments)))):
                    formula = formula[: call.start()] + ours.format(*arguments) + formula[at + 1 :]
                break
    return formula.strip()


def draws_from(sets: Sequence[Mapping[str, Decimal]]) -> list[Draw]:
    """Each number on its own gives the most variants, but only the file's own sets may suit the formula."""
    parameters = tuple(
        Parameter(name, tuple(sorted({float(each[name]) for each in sets}))) for name in (sets[0] if sets else ())
    )
    if sum(len(parameter.values) > 1 for parameter in parameters) < 2:
        return [Draw(parameters)]
    return [Draw(parameters, _("Its numbers are drawn from the file's, in new combinations too.")), whole_sets(sets)]


def whole_sets(sets: Sequence[Mapping[str, Decimal]]) -> Draw:
    """One parameter picks a set, and each number is a sum in which only that set's term is not 0."""
    picker = "set" + "_" * max(map(len, (name for name in sets[0] if name.startswith("set"))), default=0)
    terms = {
        name: [f"{written(each[name])}*0^abs({picker}-{at})" for at, each in enumerate(sets[:50], 1)]
        for name in sets[0]
    }
    count = min(len(sets), 50)
    while count > 1 and any(len("+".join(each[:count])) > MAX_FORMULA_LENGTH for each in terms.values()):
        count -= 1
    parameters = [Parameter(name, formula="+".join(each[:count])) for name, each in terms.items()]
    note = _("It uses %(used)d of the file's %(count)d sets of numbers.") % {"used": count, "count": len(sets)}
    return Draw((Parameter(picker, low=1, high=count), *parameters), note if count < len(sets) else "")
