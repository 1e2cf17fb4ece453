"""The template processing of a QTI 2.1 item, which draws its numbers, as parameters and formulas."""

from xml.etree.ElementTree import Element

from pathloom.engine.course import Parameter
from pathloom.errors import InputError
from pathloom.formats.questions.answers import number, written
from pathloom.formats.questions.calculated import parameter_names
from pathloom.translation import gettext as _

_SIGNS = {"sum": " + ", "subtract": " - ", "product": " * ", "divide": " / ", "power": " ^ "}
_CALLS = {"integerDivide": "floor(({0}) / ({1}))", "round": "floor({0} + 0.5)", "integerToFloat": "{0}"}


class Template:
    def __init__(self, item: Element) -> None:
        self.names = parameter_names([each.get("identifier", "") for each in item.findall("templateDeclaration")])
        self.parameters: list[Parameter] = []
        self.answers: dict[str, str] = {}  # formulas, by response
        for rule in item.findall("templateProcessing/*"):
            name = rule.get("identifier", "")
            if rule.tag == "setTemplateValue" and name in self.names and len(rule):
                self.parameters.append(self._parameter(self.names[name], rule[0]))
            elif rule.tag == "setCorrectResponse" and len(rule):
                self.answers[name] = self._formula(rule[0])
            else:
                raise unsupported()

    def _parameter(self, name: str, expression: Element) -> Parameter:
        if expression.tag == "randomInteger":
            ends = [expression.get("min", "0"), expression.get("max", ""), expression.get("step", "1")]
            if any(end.strip("{}") in self.names for end in ends):
                raise unsupported()
            low, high, step = (float(number(end)) for end in ends)
            return Parameter(name, low=low, high=high, step=step)
        listed = expression.findall("*/*")
        if expression.tag == "random" and listed and all(map(_is_number, listed)):
            return Parameter(name, tuple(float(number(each.text or "")) for each in listed))
        return Parameter(name, formula=self._formula(expression))

    def _formula(self, expression: Element) -> str:
        parts = [self._formula(part) for part in expression]
        if _is_number(expression):
            value = number(expression.text or "")
            return f"({written(value)})" if value < 0 else written(value)
        if expression.tag == "variable" and expression.get("identifier") in self.names:
            return self.names[expression.attrib["identifier"]]
        if expression.tag in _SIGNS:
            return f"({_SIGNS[expression.tag].join(parts)})"
        if expression.tag in _CALLS and len(parts) == _CALLS[expression.tag].count("{"):
            return _CALLS[expression.tag].format(*parts)
        if expression.tag == "roundTo" and expression.get("roundingMode") == "decimalPlaces" and parts:
            return f"round({parts[0]}, {expression.get('figures')})"
        raise unsupported()


def unsupported() -> InputError:
    return InputError(_("It varies its content by rules that a task cannot follow."))


def _is_number(expression: Element) -> bool:
    return expression.tag == "baseValue" and expression.get("baseType") in ("integer", "float")
