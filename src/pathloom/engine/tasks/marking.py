"""Marks a response against a task's key, and puts both into words."""

import contextlib
import itertools
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from pathloom.engine.course import Option, Task, TaskKind, Text
from pathloom.engine.tasks.formulas import Values, evaluate
from pathloom.engine.tasks.numbers import TypedNumber, format_number, read_number
from pathloom.engine.tasks.plain_text import comparable, escape_markdown
from pathloom.engine.tasks.variants import fill
from pathloom.errors import InputError
from pathloom.translation import gettext as _
from pathloom.translation import semicolon_list

MAX_TYPED_LENGTH = 500
_FLOAT_NOISE = 1e-12  # as a share of the answer

Response = str | list[str] | dict[str, str]


@dataclass(frozen=True)
class Mark:
    score: float
    feedback: tuple[Text, ...] = ()


def check_response(task: Task, response: Response) -> None:
    """Raises InputError, in words for the student, if the response cannot be marked."""
    keys = {option.key for option in task.options}
    match task.kind:
        case TaskKind.SINGLE:
            if not (isinstance(response, str) and response in keys):
                raise InputError(_("Choose one of the options."))
        case TaskKind.MULTIPLE:
            if not (_is_list(response) and response and set(response) <= keys):
                raise InputError(_("Choose at least one of the options."))
        case TaskKind.ORDERING:
            if not (_is_list(response) and sorted(response) == sorted(keys)):
                raise InputError(_("Give each step a place of its own."))
        case TaskKind.MATCHING:
            if _pairs(response).keys() != keys or not set(_pairs(response).values()) <= keys:
                raise InputError(_("Choose a match for each item."))
        case _:
            if not (isinstance(response, str) and comparable(response[: MAX_TYPED_LENGTH + 1])):
                raise InputError(_("Type an answer first."))
            if len(response) > MAX_TYPED_LENGTH:
                raise InputError(_("Keep the answer to %(limit)d characters.") % {"limit": MAX_TYPED_LENGTH})
            if any(unicodedata.category(sign) in ("Cc", "Cs") and not sign.isspace() for sign in response):
                raise InputError(_("The answer holds a character that cannot be shown. Type it again."))
            if task.kind == TaskKind.NUMERIC:
                read_number(response, _versions(task.unit))


def mark(task: Task, values: Values, response: Response, *, language: str = "") -> Mark:
    """The score from 0 to 1, and the feedback still to be filled.

    A response that does not fit this version of the task scores 0. Every language of the task is accepted whatever
    `language` she works in, so that a regrade needs no record of it.
    """
    score, feedback = _MARKERS[task.kind](task, with_derived(task, values), response)
    feedback = [text for text in feedback if text]
    if score < 1 and not feedback and task.feedback:
        feedback = [task.feedback]
    return Mark(float(score), tuple(feedback))


def right_response(task: Task, values: Values, language: str = "") -> Response:
    """The task's own key, as a student would give it."""
    match task.kind:
        case TaskKind.SINGLE:
            return next((option.key for option in task.options if option.correct), "")
        case TaskKind.MULTIPLE:
            return [option.key for option in task.options if option.correct]
        case TaskKind.ORDERING:
            return [option.key for option in task.options]
        case TaskKind.MATCHING:
            return {option.key: option.key for option in task.options}
        case TaskKind.TEXT:
            return fill(task.accepted[0].in_language(language), values) if task.accepted else ""
    answer = evaluate(task.answer, with_derived(task, values))
    return task.answer.strip() if re.fullmatch(r"\s*-?\d+ ?/ ?\d+\s*", task.answer) else format_number(answer)


def describe_response(task: Task, values: Values, response: Response, language: str = "") -> str:
    """The response as one line of Markdown."""
    options = {option.key: option for option in task.options}

    def show(key: str, part: Callable[[Option], Text] = lambda option: option.text) -> str:
        if key not in options:
            return _("(an option that was removed)")
        return fill(part(options[key]).in_language(language), values).strip()

    if isinstance(response, dict):
        keys = _in_task_order(task, list(response))
        return semicolon_list(f"{show(key)} → {show(response[key], lambda option: option.match)}" for key in keys)
    if isinstance(response, list):
        if task.kind == TaskKind.ORDERING:
            return " → ".join(map(show, response))
        return semicolon_list(map(show, _in_task_order(task, response)))
    if task.kind in (TaskKind.NUMERIC, TaskKind.TEXT) or not response:
        return escape_markdown(response)
    return show(response)


def describe_key(task: Task, values: Values, language: str = "") -> str:
    """The right answer as one line of Markdown."""
    try:
        response = right_response(task, values, language)
    except InputError:
        return escape_markdown(task.answer)
    unit = fill(task.unit.in_language(language), values).strip()
    if task.kind != TaskKind.NUMERIC:
        return describe_response(task, values, response, language)
    if unit and unicodedata.category(unit[0]) == "Sc":
        response = re.sub(r"\.\d$", r"\g<0>0", str(response))  # cents have two digits
        sign = "-" if str(response).startswith("-") else ""
        return f"{sign}{unit[0]}{str(response).removeprefix('-')}{unit[1:]}"
    return f"{response}{unit}" if unit.startswith("%") else f"{response} {unit}".strip()


def same_key(old: Task, new: Task) -> bool:
    """Whether the two give every response the same score, so that nothing needs regrading."""
    return old.kind == new.kind and _key_of(old) == _key_of(new)


def same_question(old: Task, new: Task) -> bool:
    """Whether students were asked the same thing. Translations, and which match belongs where, may differ."""

    def question(task: Task) -> object:
        texts = {option.key: option.text.main.strip() for option in task.options}
        matches = {option.match.main.strip() for option in task.options}
        return task.kind, task.prompt.main.strip(), texts, matches, task.parameters

    return question(old) == question(new)


def _key_of(task: Task) -> object:
    match task.kind:
        case TaskKind.SINGLE:
            return {option.key for option in task.options if option.correct}
        case TaskKind.MULTIPLE:
            return {option.key: option.correct for option in task.options}
        case TaskKind.ORDERING:
            return [option.key for option in task.options]
        case TaskKind.MATCHING:
            return {option.key: option.match.main.strip() for option in task.options}, task.parameters
        case TaskKind.TEXT:
            return {comparable(words) for text in task.accepted for words in _versions(text)}, task.parameters
    tolerance = (task.tolerance, task.relative) if task.tolerance else None
    return task.answer.replace(" ", ""), tolerance, set(_versions(task.unit)), task.parameters


_Marked = tuple[float, list[Text]]


def _mark_single(task: Task, values: Values, response: Response) -> _Marked:
    for option in task.options:
        if option.key == response:
            return option.correct, [option.feedback]
    return 0, []


def _mark_multiple(task: Task, values: Values, response: Response) -> _Marked:
    # A single choice still counts after the task has become a multiple choice.
    keys = response if isinstance(response, list) else [response]
    right = [option for option in task.options if option.correct]
    wrong = [option for option in task.options if not option.correct]
    hits = sum(option.key in keys for option in right)
    slips = [option for option in wrong if option.key in keys]
    score = hits / max(len(right), 1) - len(slips) / max(len(wrong), 1)
    return max(score, 0), [option.feedback for option in slips]


def _mark_ordering(task: Task, values: Values, response: Response) -> _Marked:
    """Kendall's tau, which is 0 for a random order, cut off at 0."""
    place = {key: position for position, key in enumerate(response)} if _is_list(response) else {}
    pairs = list(itertools.combinations([option.key for option in task.options], 2))
    in_order = sum(first in place and second in place and place[first] < place[second] for first, second in pairs)
    return max(2 * in_order / max(len(pairs), 1) - 1, 0), []


def _mark_matching(task: Task, values: Values, response: Response) -> _Marked:
    picks = _pairs(response)
    matches = {option.key: fill(option.match.main, values).strip() for option in task.options}
    wrong = [option for option in task.options if matches.get(picks.get(option.key, "")) != matches[option.key]]
    return (len(task.options) - len(wrong)) / max(len(task.options), 1), [option.feedback for option in wrong]


def _mark_text(task: Task, values: Values, response: Response) -> _Marked:
    typed = comparable(response) if isinstance(response, str) else ""

    def is_typed(words: str) -> bool:
        return bool(typed) and comparable(fill(words, values)) == typed

    if any(is_typed(words) for text in task.accepted for words in _versions(text)):
        return 1, []
    return 0, [mistake.feedback for mistake in task.mistakes if is_typed(mistake.answer)][:1]


def _mark_numeric(task: Task, values: Values, response: Response) -> _Marked:
    try:
        typed = read_number(response if isinstance(response, str) else "", _versions(task.unit))
    except InputError:
        return 0, []
    if _equals(task, typed, task.answer, values):
        return 1, []
    return 0, [mistake.feedback for mistake in task.mistakes if _equals(task, typed, mistake.answer, values)][:1]


_MARKERS = {
    TaskKind.SINGLE: _mark_single,
    TaskKind.MULTIPLE: _mark_multiple,
    TaskKind.ORDERING: _mark_ordering,
    TaskKind.MATCHING: _mark_matching,
    TaskKind.TEXT: _mark_text,
    TaskKind.NUMERIC: _mark_numeric,
}


def within_tolerance(task: Task, number: float, answer: float) -> bool:
    tolerance = task.tolerance * abs(answer) if task.relative else task.tolerance
    return abs(number - answer) <= tolerance + _FLOAT_NOISE * max(abs(answer), tolerance)


def _equals(task: Task, typed: TypedNumber, formula: str, values: Values) -> bool:
    try:
        answer = evaluate(formula, values)
    except InputError:
        return False
    if typed.percent and within_tolerance(task, typed.value / 100, answer):
        return True
    # A task with no unit may ask "what percentage" and expect 25, but 0.25% is not the probability 0.25.
    return (not typed.percent or abs(answer) >= 1) and within_tolerance(task, typed.value, answer)


def with_derived(task: Task, values: Values) -> Values:
    """Adds the parameters that a later version of the task derives from those that she was given."""
    complete = dict(values)
    for parameter in task.parameters:
        if parameter.formula and parameter.name not in complete:
            with contextlib.suppress(InputError):
                complete[parameter.name] = evaluate(parameter.formula, complete)
    return complete


def _versions(text: Text) -> list[str]:
    return [text.main, *text.translations.values()]


def _is_list(response: Response) -> bool:
    return isinstance(response, list) and all(isinstance(key, str) for key in response)


def _pairs(response: Response) -> dict[str, str]:
    if not isinstance(response, dict):
        return {}
    return {key: picked for key, picked in response.items() if isinstance(picked, str)}


def _in_task_order(task: Task, keys: list[str]) -> list[str]:
    place = {option.key: position for position, option in enumerate(task.options)}
    return sorted(set(keys), key=lambda key: (place.get(key, len(place)), key))
