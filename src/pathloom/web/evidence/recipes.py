"""How a teacher says that an imported file is to be read. The file is gone, so this works on its table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from django.utils.translation import gettext as _

from pathloom.engine.surveys.dataset import Dataset, Measure, Scoring, Variable
from pathloom.errors import InputError
from pathloom.formats.models import pack, unpack
from pathloom.formats.surveys.columns import listed, number_in
from pathloom.formats.surveys.missing import lies_apart, likely_codes

LEFT_OUT = "none"


@dataclass(frozen=True)
class Use:
    """Of one column."""

    name: str
    measure: str  # a Measure, or LEFT_OUT
    scale: str = ""
    reversed: bool = False
    bounds: list[float] | None = None
    words: Mapping[str, float | None] = field(default_factory=dict)  # None means no answer


@dataclass(frozen=True)
class Recipe:
    uses: list[Use]
    missing: list[str] = field(default_factory=list)  # codes for no answer, in every column

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Recipe":
        return cls([Use(**each) for each in data["uses"]], data["missing"])


@dataclass(frozen=True)
class Table:
    """A file's answers as the reader took them, with its first guess and its doubts."""

    dataset: Dataset
    guess: Recipe
    unread: Mapping[str, list[str]]
    doubtful: Mapping[str, list[float]]


def pack_table(dataset: Dataset, about: Mapping[str, Any]) -> bytes:
    """`about` has the other fields of a Table, as JSON's types."""
    described = [
        {
            "name": each.name,
            "measure": each.measure.value,
            "label": each.label,
            "value_labels": list(each.value_labels.items()),
            "levels": each.levels,
        }
        for each in dataset.variables
    ]
    values = {
        str(place): each.values if each.is_numeric else each.values.tolist()
        for place, each in enumerate(dataset.variables)
    }
    return pack({"variables": described, "values": values, "notes": dataset.notes, **about})


def unpack_table(data: bytes | memoryview) -> Table:
    parts, variables = unpack(bytes(data)), []
    for place, each in enumerate(parts["variables"]):
        values = parts["values"][str(place)]
        values = np.array(values, dtype=object) if isinstance(values, list) else values
        labels, levels = dict(each["value_labels"]), tuple(each["levels"])
        variables.append(Variable(each["name"], Measure(each["measure"]), values, each["label"], labels, levels))
    dataset = Dataset(tuple(variables), tuple(parts["notes"]))
    return Table(dataset, Recipe.from_data(parts["guess"]), parts["unread"], parts["doubtful"])


def apply_recipe(dataset: Dataset, recipe: Recipe) -> tuple[Dataset, Scoring]:
    uses = [use for use in recipe.uses if use.measure != LEFT_OUT]
    if not uses:
        raise InputError(_("Keep at least one column."))
    variables = tuple(_recoded(dataset.by_name[use.name], use, recipe.missing) for use in uses)
    return Dataset(variables), _scoring(uses)


def _scoring(uses: list[Use]) -> Scoring:
    scales: dict[str, list[Use]] = {}
    for use in uses:
        names = {"name": use.name}
        if use.scale and use.measure not in (Measure.RATING, Measure.NUMBER):
            raise InputError(_("“%(name)s” is in a scale, so it must be a rating or a number.") % names)
        if use.reversed and not (use.scale and use.bounds):
            raise InputError(_("“%(name)s” is reversed, so it needs a scale and a range.") % names)
        if use.scale:
            scales.setdefault(use.scale, []).append(use)
    for scale, items in scales.items():
        if any(each.bounds != items[0].bounds for each in items):
            raise InputError(_("All items of “%(name)s” need the same range.") % {"name": scale})
        if any(use.name == scale for use in uses):
            raise InputError(_("“%(name)s” is a column. Give the scale another name.") % {"name": scale})
    ranges = {use.name: (use.bounds[0], use.bounds[1]) for use in uses if use.scale and use.bounds}
    alike = len(set(ranges.values())) == 1 and len(ranges) == sum(map(len, scales.values()))
    return Scoring(
        {scale: tuple(each.name for each in items) for scale, items in scales.items()},
        bounds=next(iter(ranges.values())) if alike else None,
        reversed=frozenset(use.name for use in uses if use.reversed),
        item_bounds={} if alike else ranges,
    )


def _recoded(variable: Variable, use: Use, missing: Iterable[str]) -> Variable:
    """Each distinct answer is settled once, by its words if it has any."""
    measure, codes = Measure(use.measure), {code.casefold() for code in missing}
    code_numbers = {number_in(code) for code in codes} - {None}
    answers, places = np.unique(variable.values, return_inverse=True)
    if measure is Measure.NUMBER and variable.is_numeric and not use.scale:
        present = set(answers[~np.isnan(answers)].tolist())
        rest = present - code_numbers - set(likely_codes(present))
        if near := [code for code in sorted(present) if code in code_numbers and not lies_apart(code, rest)]:
            message = _(
                "%(code)g could be a real value of “%(name)s”. If it is, take it off the codes: an item's answers "
                "outside its range count as missing anyway. If not, empty those cells and import the file again."
            )
            raise InputError(message % {"code": near[0], "name": variable.name})
    texts, numbers, labels, unclear = [], [], {}, []
    for answer in answers.tolist():
        if variable.is_numeric:
            given = None if np.isnan(answer) else answer
            text = "" if given is None else variable.value_labels.get(answer, f"{answer:.15g}")
        else:
            given, text = number_in(answer), answer
        number = use.words.get(text, given)
        if not text or text.casefold() in codes or given in code_numbers or use.words.get(text, 0) is None:
            text, number = "", np.nan
        elif number is None:
            unclear.append(text)
        elif number_in(text) is None:
            labels[number] = text
        texts.append(text)
        numbers.append(number)
    if measure in (Measure.CATEGORY, Measure.TEXT):
        order = (*variable.levels, *texts) if variable.levels or variable.is_numeric else ()
        levels = tuple(each for each in dict.fromkeys(order) if each and each in texts and measure is Measure.CATEGORY)
        return Variable(variable.name, measure, np.array(texts, dtype=object)[places], variable.label, levels=levels)
    if unclear:
        message = _("Give these answers to “%(name)s” a number, or mark them as no answer: %(words)s.")
        raise InputError(message % {"name": variable.name, "words": listed(unclear)})
    for value, text in variable.value_labels.items():  # that nobody chose
        if value not in answers and (number := use.words.get(text, value)) is not None:
            labels.setdefault(number, text)
    return replace(
        variable,
        measure=measure,
        values=np.array(numbers, dtype=float)[places],
        value_labels=dict(sorted(labels.items())),
        levels=(),
    )
