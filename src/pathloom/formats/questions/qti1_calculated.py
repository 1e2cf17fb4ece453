"""The calculated questions that Canvas and Blackboard add to QTI 1.2."""

import re
from decimal import Decimal
from xml.etree.ElementTree import Element

from pathloom.engine.tasks.formulas import MAX_FORMULA_LENGTH, NAME, evaluate
from pathloom.errors import InputError
from pathloom.formats.questions.answers import Answer, Numeric, number
from pathloom.formats.questions.calculated import (
    CANVAS_CALLS,
    PI,
    draws_from,
    parameter_names,
    whole_sets,
    with_our_calls,
)
from pathloom.formats.questions.collecting import Draw
from pathloom.formats.questions.markup import Markup
from pathloom.formats.questions.sources import text_at
from pathloom.translation import gettext as _


def read_calculated(element: Element, stem: str, markup: Markup) -> tuple[str, Numeric, list[Draw]]:
    """The file lists sets of numbers with their answers. Its formula is used only if it gives every one of them."""
    listed = [each for each in element.iter("var_set") if text_at(each, "answer")]
    given = [{var.get("name", ""): number(var.text or "") for var in each.iter("var")} for each in listed]
    if not given or any(each.keys() != given[0].keys() for each in given):
        raise InputError(_("The file does not hold the numbers for its wildcards."))
    names = parameter_names(list(given[0]))
    sets = [{names[name]: value for name, value in each.items()} for each in given]
    answers = [number(text_at(each, "answer").replace("*10^", "e")) for each in listed]

    markup.has_parameters = True
    for name, ours in names.items():
        stem = stem.replace(f"[{name}]", markup.hold("{{" + ours + "}}"))
    formula = _formula(element, names)
    if _gives(formula, sets, answers):
        draws = draws_from(sets)
    else:
        formula = "answer" + "_" * max(map(len, (name for name in sets[0] if name.startswith("answer"))), default=0)
        draws = [whole_sets([each | {formula: answer} for each, answer in zip(sets, answers, strict=True)])]
        markup.notes.append(_("Its formula could not be used, so it has the answers that the file lists."))

    margin = element.find("answer_tolerance")
    text = text_at(element, "answer_tolerance") or "0"
    relative = text.endswith("%") or (margin is not None and "percent" in " ".join(margin.attrib.values()))
    tolerance = abs(number(text.removesuffix("%"))) / (100 if relative else 1)
    answer = Answer(formula, 1, tolerance=float(tolerance))
    return stem, Numeric([answer], text_at(element, "unit_value"), relative, calculated=True), draws


def _formula(element: Element, names: dict[str, str]) -> str:
    """Canvas's lines may each name a result, and the last is the answer. "" if they cannot be read."""
    known = {"pi": PI, "e": "exp(1)"} | names
    formula = ""
    for line in element.findall("formulas/formula"):
        name, _equals, source = (line.text or "").rpartition("=")
        if len(source) > MAX_FORMULA_LENGTH or len(formula) > MAX_FORMULA_LENGTH:
            return ""
        source = with_our_calls(source, CANVAS_CALLS)
        formula = re.sub(rf"(?<![\w.]){NAME.pattern}", lambda found: known.get(found[0], found[0]), source)
        known[name.strip()] = f"({formula})"
    formulas = element.find("formulas")
    places = "" if formulas is None else formulas.get("decimal_places", "")
    return f"round({formula}, {places})" if formula and places.isdecimal() else formula


def _gives(formula: str, sets: list[dict[str, Decimal]], answers: list[Decimal]) -> bool:
    try:
        found = [evaluate(formula, {name: float(value) for name, value in each.items()}) for each in sets]
    except InputError:
        return False
    return all(abs(ours - float(theirs)) <= 1e-9 * abs(ours) for ours, theirs in zip(found, answers, strict=True))
