"""Runs the response processing of a QTI 2.1 item on one answer, to learn its score and the feedback that it shows."""

import math
import operator
from collections import Counter
from typing import Any
from xml.etree.ElementTree import Element

_COMPARISONS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


class _UnknownError(Exception):
    """A rule or an operator that is not implemented here."""


def outcomes_of(item: Element, responses: dict[str, list[str]]) -> dict[str, Any] | None:
    """None if the item has no rules of its own, or rules that cannot be followed."""
    rules = item.find("responseProcessing")
    if rules is None or not len(rules):
        return None
    try:
        run = _Run(item, responses)
        run.follow(list(rules))
    except (_UnknownError, ArithmeticError, LookupError, TypeError, ValueError):
        return None
    return run.values


def is_shown(feedback: Element, outcomes: dict[str, Any]) -> bool:
    value = outcomes.get(feedback.get("outcomeIdentifier", ""))
    named = feedback.get("identifier") in (value if isinstance(value, list | Counter) else [value])
    return named == (feedback.get("showHide", "show") == "show")


def values_in(declaration: Element, tag: str) -> list[str]:
    return [" ".join((value.text or "").split()) for value in declaration.findall(f"{tag}/value")]


def _typed(text: str, base_type: str | None) -> Any:
    if base_type in ("integer", "float"):
        return float(text)
    return text == "true" if base_type == "boolean" else text


def _value(declaration: Element, texts: list[str]) -> Any:
    """None for no value, a Counter for several, and a list for several in order."""
    values = [_typed(text, declaration.get("baseType")) for text in texts]
    if not values:
        return None
    return {"multiple": Counter(values), "ordered": values}.get(declaration.get("cardinality", ""), values[0])


def _members(value: Any) -> list[Any]:
    if isinstance(value, Counter):
        return list(value.elements())
    return value if isinstance(value, list) else [] if value is None else [value]


class _Run:
    def __init__(self, item: Element, responses: dict[str, list[str]]) -> None:
        self.declared = {each.get("identifier", ""): each for each in item if each.tag.endswith("Declaration")}
        self.values: dict[str, Any] = {"numAttempts": 1.0}
        for name, declaration in self.declared.items():
            texts = responses.get(name) or values_in(declaration, "defaultValue")
            if declaration.tag == "outcomeDeclaration" and declaration.get("baseType") in ("integer", "float"):
                texts = texts or ["0"]
            self.values[name] = _value(declaration, texts)

    def follow(self, rules: list[Element]) -> bool:
        """False once a rule has ended the processing."""
        for rule in rules:
            if rule.tag == "setOutcomeValue":
                self.values[rule.attrib["identifier"]] = self.work_out(rule[0])
            elif rule.tag == "responseCondition":
                branch = next((each for each in rule if each.tag == "responseElse" or self.work_out(each[0])), None)
                if branch is not None and not self.follow(list(branch)[branch.tag != "responseElse" :]):
                    return False
            elif rule.tag == "exitResponse":
                return False
            else:
                raise _UnknownError
        return True

    def work_out(self, expression: Element) -> Any:
        name = expression.get("identifier", "")
        parts = [self.work_out(part) for part in expression]
        match expression.tag:
            case "baseValue":
                return _typed(" ".join((expression.text or "").split()), expression.get("baseType"))
            case "variable":
                return self.values.get(name)
            case "correct" | "default":
                tag = "correctResponse" if expression.tag == "correct" else "defaultValue"
                return _value(self.declared[name], values_in(self.declared[name], tag))
            case "mapResponse":
                return self.mapped(name)
            case "multiple" | "ordered":
                members = [member for part in parts for member in _members(part)]
                return (Counter(members) if expression.tag == "multiple" else members) or None
            case "isNull":
                return parts[0] is None
            case "and":
                return all(parts)
            case "or":
                return any(parts)
        return None if None in parts else _operate(expression, parts)

    def mapped(self, name: str) -> float:
        mapping = self.declared[name].find("mapping")
        if mapping is None:
            raise _UnknownError
        base_type = self.declared[name].get("baseType")
        points = {_typed(each.attrib["mapKey"], base_type): float(each.attrib["mappedValue"]) for each in mapping}
        total = sum(
            points.get(each, float(mapping.get("defaultValue", 0))) for each in set(_members(self.values[name]))
        )
        return min(max(total, float(mapping.get("lowerBound", "-inf"))), float(mapping.get("upperBound", "inf")))


def _operate(expression: Element, parts: list[Any]) -> Any:
    match expression.tag:
        case "not":
            return not parts[0]
        case "match":
            return parts[0] == parts[1]
        case "equal" if expression.get("toleranceMode", "exact") == "exact":
            return parts[0] == parts[1]
        case "stringMatch":
            exact = expression.get("caseSensitive") == "true"
            return parts[0] == parts[1] if exact else str(parts[0]).lower() == str(parts[1]).lower()
        case "member":
            return parts[0] in _members(parts[1])
        case "contains" if isinstance(parts[0], Counter):
            return parts[0] >= parts[1]
        case "sum":
            return math.fsum(member for part in parts for member in _members(part))
        case "product":
            return math.prod(map(float, parts))
        case "subtract":
            return float(parts[0]) - float(parts[1])
        case "divide":
            return parts[0] / parts[1]
        case tag if tag in _COMPARISONS:
            return _COMPARISONS[tag](*parts)
    raise _UnknownError
