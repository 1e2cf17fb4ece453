"""What is asked, in English and Chinese, and how the answers become a table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from pathloom.engine.surveys.dataset import Measure, Scoring, Variable
from pathloom.errors import InputError
from pathloom.translation import gettext as _
from pathloom.translation import reader_language

MAX_QUESTIONS = 200
MAX_OPTIONS = 30
MAX_POINTS = 11
MAX_TEXT = 1000  # characters of an open answer

# By question. Points and options count from 1, and a skipped question is absent.
Answers = dict[str, int | list[int] | str]


@dataclass(frozen=True)
class Wording:
    en: str = ""
    zh: str = ""

    def said(self, language: str) -> str:
        return (self.zh or self.en) if language.startswith("zh") else (self.en or self.zh)

    def __str__(self) -> str:
        return self.said(reader_language())


class Kind(StrEnum):
    LIKERT = "likert"
    CHOICE = "choice"
    MULTIPLE = "multiple"
    OPEN = "open"


@dataclass(frozen=True)
class Scale:
    key: str
    title: Wording
    parent: str = ""  # a facet's items count towards its parent too


@dataclass(frozen=True)
class Question:
    key: str
    kind: Kind
    wording: Wording
    options: tuple[Wording, ...] = ()  # a Likert item's points, lowest first
    scale: str = ""
    reversed: bool = False
    background: bool = False  # about her, for describing the sample


@dataclass(frozen=True)
class Questionnaire:
    title: Wording
    introduction: Wording = Wording()
    scales: tuple[Scale, ...] = ()
    questions: tuple[Question, ...] = ()

    @cached_property
    def by_key(self) -> dict[str, Question]:
        return {question.key: question for question in self.questions}

    @property
    def shape(self) -> list[tuple[Any, ...]]:
        """All that stored answers depend on. The questions' wording and order are no part of it."""
        asked = [(q.key, q.kind.value, [str(o) for o in q.options], q.scale, q.reversed) for q in self.questions]
        return [*sorted(asked), *sorted((scale.key, scale.parent) for scale in self.scales)]

    def items_of(self, scale: str) -> tuple[Question, ...]:
        within = {scale, *(facet.key for facet in self.scales if facet.parent == scale)}
        return tuple(question for question in self.questions if question.scale in within)

    def scoring(self, *, facets: bool = False) -> Scoring:
        """With `facets`, a scale that has facets gives way to them. Scales with no items are left out."""
        parents = {scale.parent for scale in self.scales}
        chosen = [s for s in self.scales if (s.key not in parents if facets else not s.parent) and self.items_of(s.key)]
        ranges = {q.key: (1.0, float(len(q.options))) for q in self.questions if q.kind is Kind.LIKERT}
        usual = max(ranges.values(), key=list(ranges.values()).count, default=None)
        return Scoring(
            scales={scale.key: tuple(item.key for item in self.items_of(scale.key)) for scale in chosen},
            bounds=usual,
            reversed=frozenset(question.key for question in self.questions if question.reversed),
            item_bounds={key: bounds for key, bounds in ranges.items() if bounds != usual},
            titles={scale.key: str(scale.title) for scale in chosen},
            least_answered=0.5,
        )

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Questionnaire":
        scales = (Scale(**{**each, "title": Wording(**each["title"])}) for each in data.get("scales", ()))
        questions = (question_from(each) for each in data.get("questions", ()))
        return cls(Wording(**data["title"]), Wording(**data.get("introduction", {})), tuple(scales), tuple(questions))


def question_from(data: Mapping[str, Any]) -> Question:
    fields: dict[str, Any] = {**data, "kind": Kind(data.get("kind", "likert")), "wording": Wording(**data["wording"])}
    fields["options"] = tuple(Wording(**option) for option in data.get("options", ()))
    return Question(**fields)


def check_questionnaire(questionnaire: Questionnaire) -> None:
    if len(questionnaire.questions) > MAX_QUESTIONS:
        raise InputError(_("A survey has at most %(most)d questions.") % {"most": MAX_QUESTIONS})
    keys = [*(each.key for each in questionnaire.questions), *(each.key for each in questionnaire.scales)]
    if len(set(keys)) < len(keys):
        raise InputError(_("Two questions or scales have the same name."))
    for question in questionnaire.questions:
        _check_question(question, {scale.key for scale in questionnaire.scales})
    for scale in questionnaire.scales:
        if len({len(item.options) for item in questionnaire.items_of(scale.key)}) > 1:
            raise InputError(_("All items of “%(scale)s” need the same number of points.") % {"scale": scale.title})


def _check_question(question: Question, scales: set[str]) -> None:
    most = MAX_POINTS if question.kind is Kind.LIKERT else MAX_OPTIONS
    if not str(question.wording):
        raise InputError(_("Write the question in English, in Chinese or in both."))
    if question.kind is not Kind.OPEN and not 2 <= len(question.options) <= most:
        raise InputError(_("Give from 2 to %(most)d answers to choose from.") % {"most": most})
    if len({str(option) for option in question.options}) < len(question.options):
        raise InputError(_("Two of the answers to choose from are the same."))
    if question.kind is not Kind.LIKERT and (question.scale or question.reversed):
        raise InputError(_("Only a rating can be reversed or belong to a scale."))
    if question.scale and question.scale not in scales:
        raise InputError(_("This scale is no longer in the survey."))


def clean_answers(questionnaire: Questionnaire, given: Mapping[str, Any]) -> Answers:
    """Only what was asked, in one form for each answer, so that its spelling tells nothing of the sender."""
    answers: Answers = {}
    for question in questionnaire.questions:
        value = given.get(question.key)
        if value is None or value in ("", []):
            continue
        if question.kind is Kind.OPEN:
            text = re.sub(r"[\x00-\x08\x0b-\x1f]", "", str(value)).strip()
            if len(text) > MAX_TEXT:
                raise InputError(_("Keep each written answer within %(most)d characters.") % {"most": MAX_TEXT})
            if text:
                answers[question.key] = text
        elif question.kind is Kind.MULTIPLE:
            ticked = value if isinstance(value, list | tuple) else [value]
            answers[question.key] = sorted({_option(question, each) for each in ticked})
        else:
            answers[question.key] = _option(question, value)
    return answers


def _option(question: Question, value: Any) -> int:
    if str(value) not in {str(place + 1) for place in range(len(question.options))}:
        raise InputError(_("“%(question)s” has no such answer.") % {"question": question.wording})
    return int(value)


def tabulate(questionnaire: Questionnaire, responses: Sequence[Answers]) -> tuple[Variable, ...]:
    """A variable for each question, or for each option where several may be ticked."""
    variables = []
    for question in questionnaire.questions:
        given: list[Any] = [answers.get(question.key) for answers in responses]
        key, label, options = question.key, str(question.wording), tuple(map(str, question.options))
        if question.kind is Kind.LIKERT:
            points = {float(place): option for place, option in enumerate(options, 1)}
            variables.append(Variable(key, Measure.RATING, np.array(given, dtype=float), label, points))
        elif question.kind is Kind.CHOICE:
            chosen = np.array([options[each - 1] if each else "" for each in given], dtype=object)
            variables.append(Variable(key, Measure.CATEGORY, chosen, label, levels=options))
        elif question.kind is Kind.MULTIPLE:
            for place, option in enumerate(options, 1):
                ticks = np.array([place in each if each else np.nan for each in given], dtype=float)
                variables.append(Variable(f"{key}_{place}", Measure.NUMBER, ticks, f"{label}: {option}"))
        else:
            variables.append(Variable(key, Measure.TEXT, np.array([each or "" for each in given], dtype=object), label))
    return tuple(variables)
