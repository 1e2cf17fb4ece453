"""QTI 2.1 items. Versions 2.0 and 2.2 differ in nothing that is read here."""

import html
from dataclasses import replace
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element

from pathloom.errors import InputError
from pathloom.formats.questions.answers import FULL, Answer, Choice, Key, Numeric, Pairs, Steps, Typed, near, number
from pathloom.formats.questions.collecting import Collector, Draw, Question, exact_words, marked_by_hand, no_such_task
from pathloom.formats.questions.images import FindFile
from pathloom.formats.questions.markup import Markup, blank_mark
from pathloom.formats.questions.qti2_scoring import is_shown, outcomes_of, values_in
from pathloom.formats.questions.qti2_templates import Template, unsupported
from pathloom.translation import comma_list
from pathloom.translation import gettext as _

_WRONG = "-987654321"  # an answer that fits a response of any type, and no key
_FEEDBACK = ("modalFeedback", "feedbackBlock", "feedbackInline")
_CHOICES = ("simpleChoice", "inlineChoice", "hottext")
_INLINE = ("textEntryInteraction", "inlineChoiceInteraction")
_BY_HAND = ("extendedTextInteraction", "uploadInteraction", "drawingInteraction")
_UNSEEN = (*_FEEDBACK, "simpleChoice", "simpleMatchSet", "gapText", "gapImg", "endAttemptInteraction", "stylesheet")


def read_qti2(
    item: Element, collector: Collector, find_file: FindFile = lambda source: None, category: str = ""
) -> None:
    kinds = dict.fromkeys(each.tag for each in _interactions(item))
    collector.add(
        partial(_question, item),
        name=item.get("title", ""),
        words=" ".join(text for body in item.findall("itemBody") for text in body.itertext()),
        kind=comma_list(kinds) or item.tag,
        category=category,
        find_file=find_file,
    )


def _interactions(item: Element) -> list[Element]:
    return [each for each in item.iter() if each.tag.endswith("Interaction") and each.tag != "endAttemptInteraction"]


def _question(item: Element, markup: Markup) -> Question:
    return _Reader(item, markup).question()


class _Reader:
    def __init__(self, item: Element, markup: Markup) -> None:
        self.item, self.markup = item, markup
        self.interactions = _interactions(item)
        self.declared = {each.get("identifier", ""): each for each in item.findall("responseDeclaration")}
        self.correct = {name: values_in(each, "correctResponse") for name, each in self.declared.items()}
        self.feedback = [each for each in item.iter() if each.tag in _FEEDBACK]
        self.used: set[Element] = set()  # feedback that has found its place
        self.blanks: list[Element] = []

    def question(self) -> Question:
        if self.interactions and all(each.tag in _BY_HAND for each in self.interactions):
            raise marked_by_hand()
        if any(each.tag in _FEEDBACK and _interactions(each) for each in self.feedback):
            raise InputError(_("It changes as it is answered."))
        self.template = Template(self.item)
        self.markup.has_parameters = bool(self.template.parameters)
        if set(self.template.answers) - {each.get("responseIdentifier") for each in self.item.iter(_INLINE[0])}:
            raise unsupported()
        hints = self.hints()
        right, wrong = self.shown(self.correct), self.shown(dict.fromkeys(self.correct, (_WRONG,)))
        solution = self.said([each for each in right if each in wrong])
        if len(self.interactions) > 1:  # it may speak of any of them
            right = wrong = []
        keys = []
        for interaction in self.interactions:
            if interaction.tag in _BY_HAND:
                self.markup.notes.append(_("A part that a person must mark is left out."))
            else:
                keys += self.keys(interaction)
        question = Question(
            self.markup.html("".join(map(self.html, self.item.findall("itemBody")))),
            keys,
            solution=solution,
            praise=self.said([each for each in right if each not in self.used]),
            feedback=self.said([each for each in wrong if each not in self.used]),
            hints=hints,
            draws=[Draw(tuple(self.template.parameters))],
        )
        if set(self.feedback) - self.used:
            self.markup.notes.append(_("Some of its feedback is not kept."))
        return question

    def html(self, element: Element) -> str:
        """What stands inside an element."""
        parts = [html.escape(element.text or "")]
        for child in element:
            parts += [self.outer_html(child), html.escape(child.tail or "")]
        return "".join(parts)

    def outer_html(self, element: Element) -> str:
        tag = element.tag
        blank = blank_mark(self.blanks.index(element)) if element in self.blanks else ""
        if tag in _UNSEEN or (tag == "rubricBlock" and "candidate" not in element.get("view", "")):
            return ""
        if tag in (*_INLINE, "gap"):
            return blank
        if tag in ("templateBlock", "templateInline"):
            raise unsupported()
        name = element.get("identifier", "") if tag == "printedVariable" else (element.text or "").strip()
        if tag in ("printedVariable", "mi") and name in self.template.names:
            value = self.markup.hold("{{" + self.template.names[name] + "}}")
            return f"<mn>{value}</mn>" if tag == "mi" else value
        if tag == "printedVariable":
            raise unsupported()
        if tag == "hottext":
            return f"<b>{self.html(element)}</b>"
        if tag == "object" and element.get("type", "").startswith("image/"):
            alt = html.escape(" ".join("".join(element.itertext()).split()))
            return f'<img src="{html.escape(element.get("data", ""))}" alt="{alt}">'
        if tag.endswith("Interaction") or tag in ("prompt", "rubricBlock"):
            return f"<div>{self.html(element)}{blank if len(self.blanks) > 1 else ''}</div>"
        attributes = "".join(f' {key}="{html.escape(value)}"' for key, value in element.attrib.items())
        return f"<{tag}{attributes}>" + ("" if tag in ("br", "img", "hr") else f"{self.html(element)}</{tag}>")

    def label(self, choice: Element) -> str:
        return self.markup.html(self.html(choice), inline=True)

    def shown(self, responses: dict[str, Any]) -> list[Element]:
        outcomes = outcomes_of(self.item, {name: list(values) for name, values in responses.items()})
        return [each for each in self.feedback if outcomes is not None and is_shown(each, outcomes)]

    def said(self, feedback: list[Element]) -> str:
        self.used |= set(feedback)
        return self.markup.html("".join(f"<div>{self.html(each)}</div>" for each in feedback))

    def hints(self) -> list[str]:
        """What a button other than "submit" shows."""
        anyway = [*self.shown({}), *self.shown(self.correct)]
        buttons = [each.get("responseIdentifier", "") for each in self.item.iter("endAttemptInteraction")]
        return [self.said([each for each in self.shown({name: ["true"]}) if each not in anyway]) for name in buttons]

    def keys(self, interaction: Element) -> list[Key]:
        name = interaction.get("responseIdentifier", "")
        if name not in self.declared:
            raise InputError(_("No answer is marked as fully right."))
        points = {
            " ".join(entry.get("mapKey", "").split()): float(number(entry.get("mappedValue", "0")))
            for entry in self.declared[name].iter("mapEntry")
        }
        if interaction.tag == "gapMatchInteraction":
            return self.gaps(interaction, self.pairs_of(name, points))
        self.blanks.append(interaction)
        match interaction.tag:
            case "choiceInteraction" | "inlineChoiceInteraction" | "hottextInteraction":
                return [self.choice(interaction, name, points)]
            case "textEntryInteraction" | "sliderInteraction":
                return [self.typed(name, points)]
            case "orderInteraction":
                labels = {each.get("identifier", ""): self.label(each) for each in interaction.iter("simpleChoice")}
                if sorted(self.correct[name]) != sorted(labels):
                    raise InputError(_("The file does not give the right order of all its steps."))
                return [Steps([labels[ident] for ident in self.correct[name]])]
            case "matchInteraction":
                return [self.matches(interaction, self.pairs_of(name, points))]
        raise no_such_task()

    def scores(self, name: str, values: list[str], points: dict[str, float]) -> dict[str, float]:
        """Each answer's share of the best score: by the item's own rules, else its mapping, else its correct value."""
        runs = [outcomes_of(self.item, self.correct | {name: [value]}) or {} for value in values]
        found = [run["SCORE"] for run in runs if isinstance(run.get("SCORE"), float)]
        # With several responses, the others' points are in every score.
        floor = min(found, default=0) if len(self.interactions) > 1 else 0
        if len(found) == len(values) and max(found, default=0) > max(floor, 0):
            return {value: (score - floor) / (max(found) - floor) for value, score in zip(values, found, strict=True)}
        top = max(points.values(), default=0)
        template = self.item.find("responseProcessing[@template]")
        if top > 0 and (
            template is None or "match_correct" not in template.attrib["template"] or not self.correct[name]
        ):
            shares = {value: points.get(value, 0) / top for value in values}
            return shares | {value: 1 for value in self.correct[name] if value not in points}
        return {value: value in self.correct[name] for value in values}

    def answer(self, name: str, value: str, text: str, credit: float) -> Answer:
        """With the feedback that this answer shows."""
        shown = self.shown(self.correct | {name: [value]}) if len(self.interactions) == 1 else []
        always = [each for each in self.shown(self.correct) if each in self.shown({name: [_WRONG]})]
        return Answer(text, credit, self.said([each for each in shown if each not in always]))

    def choice(self, interaction: Element, name: str, points: dict[str, float]) -> Choice:
        choices = {each.get("identifier", ""): each for each in interaction.iter() if each.tag in _CHOICES}
        if set(self.correct[name]) - set(choices):
            raise InputError(_("Its right answer is not among its options."))
        if self.declared[name].get("cardinality") == "single":
            scores = self.scores(name, list(choices), points)
            return Choice([self.answer(name, key, self.label(each), scores[key]) for key, each in choices.items()])
        right = self.correct[name] or [key for key, value in points.items() if value > 0]
        answers = [
            Answer(self.label(each), key in right, self.said([part for part in each if part.tag in _FEEDBACK]))
            for key, each in choices.items()
        ]
        return Choice(answers, several=True)

    def typed(self, name: str, points: dict[str, float]) -> Key:
        tests = (
            [
                test
                for rules in self.item.findall("responseProcessing")
                for test in rules.iter()
                if test.find(f"variable[@identifier='{name}']") is not None
            ]
            if "'" not in name
            else []
        )
        named = [(each.text or "").strip() for test in tests for each in test.findall("baseValue")]
        values = list(dict.fromkeys([*self.correct[name], *points, *named]))
        if self.declared[name].get("baseType") in ("integer", "float"):
            return self.numeric(name, points, tests)
        if name in self.template.answers:
            raise unsupported()
        if not values:
            raise marked_by_hand()
        if any(test.tag in ("patternMatch", "substring", "customOperator") for test in tests):
            self.markup.notes.append(exact_words())
        scores = self.scores(name, [*values, _WRONG], points)
        ignored = any(each.get("caseSensitive") == "false" for each in [*tests, *self.declared[name].iter("mapEntry")])
        return Typed([self.answer(name, value, value, scores[value]) for value in values], case_matters=not ignored)

    def numeric(self, name: str, points: dict[str, float], tests: list[Element]) -> Numeric:
        if any(test.tag in ("gt", "gte", "lt", "lte", "customOperator") for test in tests):
            raise InputError(_("It is marked by rules that a task cannot follow."))
        values = list(dict.fromkeys([*self.correct[name], *points]))
        if name in self.template.answers:
            answers = [Answer(self.template.answers[name], 1)]
        else:
            scores = self.scores(name, values, points)
            answers = [near(value, "", scores[value]) for value in values]
        margins = [test for test in tests if test.tag in ("equal", "equalRounded")]
        tolerance, relative = _tolerance(margins[0], answers) if margins else (0, False)
        if len({_tolerance(test, answers) for test in margins}) > 1:
            self.markup.notes.append(_("It has several tolerances, of which the first is kept."))
        answers = [replace(each, tolerance=tolerance) if each.credit >= FULL else each for each in answers]
        return Numeric(answers, relative=relative, calculated=name in self.template.answers)

    def pairs_of(self, name: str, points: dict[str, float]) -> list[list[str]]:
        return [pair.split() for pair in self.correct[name] or [key for key, value in points.items() if value > 0]]

    def matches(self, interaction: Element, pairs: list[list[str]]) -> Pairs:
        sides = [
            {each.get("identifier", ""): self.label(each) for each in side}
            for side in interaction.findall("simpleMatchSet")
        ]
        if (
            len(sides) != 2
            or not pairs
            or not all(len(p) == 2 and p[0] in sides[0] and p[1] in sides[1] for p in pairs)
        ):
            raise InputError(_("The file does not give the match for each item."))
        if len({left for left, _right in pairs}) < len(pairs):  # groups and their members
            sides, pairs = sides[::-1], [pair[::-1] for pair in pairs]
        if set(sides[0]) - {left for left, _right in pairs}:
            self.markup.notes.append(_("Items that have no match are left out."))
        spare = [("", text) for text in sides[1].values()]
        return Pairs([*((sides[0][left], sides[1][right]) for left, right in pairs), *spare])

    def gaps(self, interaction: Element, pairs: list[list[str]]) -> list[Key]:
        words = {
            each.get("identifier", ""): self.label(each) for each in interaction if each.tag in ("gapText", "gapImg")
        }
        keys: list[Key] = []
        for gap in interaction.iter("gap"):
            self.blanks.append(gap)
            right = {words[each] for pair in pairs if gap.get("identifier") in pair for each in pair if each in words}
            keys.append(Choice([Answer(word, word in right) for word in dict.fromkeys(words.values())]))
        return keys


def _tolerance(test: Element, answers: list[Answer]) -> tuple[float, bool]:
    """An amount or a share, and whether it is a share."""
    if test.tag == "equalRounded":
        places = int(number(test.get("figures", "0")))
        if test.get("roundingMode", "significantFigures") == "significantFigures":
            places -= number(answers[0].text if answers else "0").adjusted() + 1
        return 0.5 * 10.0 ** -max(min(places, 100), -100), False
    mode = test.get("toleranceMode", "exact")
    margins = {abs(number(each)) for each in test.get("tolerance", "").split()} if mode != "exact" else set()
    if len(margins) > 1:
        raise InputError(_("Its tolerance is wider on one side of the answer."))
    return float(max(margins, default=0) / (100 if mode == "relative" else 1)), mode == "relative"
