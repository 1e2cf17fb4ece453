"""The response processing of a QTI 1.2 item: which answers earn credit, and which feedback they show."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from pathloom.formats.questions.answers import number

_SCORE_ATTRIBUTES = {"varname", "variablename", "action"}  # Blackboard's others set shares and penalties
_HIGHEST = 100.0


@dataclass(frozen=True)
class Rule:
    condition: Element
    points: float
    links: tuple[str, ...]  # to feedback
    way: str = ""  # how Blackboard compares a typed answer: "exact", "contains" or "matches"

    @property
    def is_fallback(self) -> bool:
        return self.condition.find(".//other") is not None

    def tests(self, response: str | None, *tags: str) -> list[Element]:
        """Its comparisons that are not negated. None takes those of any response."""
        negated = {test for negation in self.condition.iter("not") for test in negation.iter()}
        return [
            test
            for test in self.condition.iter()
            if test.tag in tags and test not in negated and response in (None, test.get("respident"))
        ]

    def values(self, response: str | None) -> list[str]:
        return [value for test in self.tests(response, "varequal") if (value := (test.text or "").strip())]

    def holds_for(self, label: str, labels: set[str]) -> bool:
        """Whether it applies when this one label is chosen. Tests side by side are read as alternatives."""

        def holds(test: Element) -> bool:
            match test.tag:
                case "varequal":
                    value = (test.text or "").strip()
                    return value == label or (value not in labels and value.lower() == label.lower())
                case "not":
                    return test.find("unanswered") is None and not any(map(holds, test))
                case "and":
                    return all(map(holds, test))
                case "or":
                    return any(map(holds, test))
            return False

        side_by_side = any if all(test.tag == "varequal" for test in self.condition) else all
        return len(self.condition) > 0 and side_by_side(map(holds, self.condition))


def read_rules(item: Element) -> list[Rule]:
    rules = []
    for element in item.iter("respcondition"):
        condition = element.find("conditionvar")
        links = tuple(link.get("linkrefid", "") for link in element.iter("displayfeedback"))
        if condition is not None:
            way = element.findtext("setvar[@variablename='EvaluationType']", "").strip().lower()
            rules.append(Rule(condition, _points(element, links), links, way))
    return rules


def _points(rule: Element, links: tuple[str, ...]) -> float:
    changes = [change for change in rule.iter("setvar") if set(change.attrib) <= _SCORE_ATTRIBUTES]
    changes = [change for change in changes if change.get("variablename", "SCORE") == "SCORE"]
    if not changes:
        # Blackboard marks a typed or matched answer as right by its feedback alone.
        return _HIGHEST if "correct" in links or rule.get("title", "").lower() == "correct" else 0
    change = next((each for each in changes if "score" in each.get("varname", "score").lower()), changes[0])
    text = (change.text or "").strip() or "0"
    points = _HIGHEST if text.lower().endswith(".max") else float(number(text))
    # Brightspace counts wrong answers in a variable of their own.
    against = change.get("action") == "Subtract" or "incorrect" in change.get("varname", "").lower()
    return -abs(points) if against else points
