"""The form of a task, with its lists of options, parameters, accepted answers, mistakes and hints."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.course import Mistake, Option, Parameter, Task, TaskKind, Text
from pathloom.engine.tasks.formulas import NAME
from pathloom.web.authoring.changes import number_text, tolerance_text
from pathloom.web.authoring.forms.fields import Keeping, Keys, Line, Markdown, Number, to_number
from pathloom.web.authoring.forms.parts import PartForm, digest
from pathloom.web.authoring.texts import TASK_TYPES

_CHOICES = {TaskKind.SINGLE, TaskKind.MULTIPLE}
# The types of task that have each list.
_USERS = {
    "options": _CHOICES | {TaskKind.ORDERING, TaskKind.MATCHING},
    "accepted": {TaskKind.TEXT},
    "mistakes": {TaskKind.NUMERIC, TaskKind.TEXT},
    "parameters": set(TaskKind),
    "hints": set(TaskKind),
}


class Row(Keeping):
    origin = forms.CharField(widget=forms.HiddenInput, required=False)  # the item that it began as

    def is_blank(self) -> bool:
        texts = (name for name, field in self.fields.items() if isinstance(field, Line | Number))
        return not any((self[name].data or "").strip() for name in texts)


class OptionRow(Row):
    words = Markdown(_("Text"), rows=1, brief=True)
    match = Markdown(_("Its match"), rows=1, brief=True)
    feedback = Markdown(_("Feedback"), rows=1, brief=True)
    correct = forms.BooleanField(label=_("Correct"), required=False)


class HintRow(Row):
    words = Markdown(_("Text"), rows=1, brief=True)


class AcceptedRow(Row):
    words = Line(_("Text"))


class MistakeRow(Row):
    words = Line(_("Wrong answer"))
    feedback = Markdown(_("Feedback"), rows=1, brief=True)


class ParameterRow(Row):
    name = Line(pgettext_lazy("of a thing", "Name"))
    way = forms.ChoiceField(
        label=_("Comes from"), choices=[("range", _("A range")), ("list", _("A list")), ("formula", _("A formula"))]
    )
    low = Number(pgettext_lazy("first of a range", "From"))
    high = Number(_("To"))
    step = Number(_("In steps of"))
    values = Line(_("Numbers, such as 1, 1.5, 2"))
    formula = Line(_("Formula of earlier parameters"))

    def clean(self) -> None:
        typed = self.cleaned_data
        if typed.get("way") != "range":
            for name in ("low", "high", "step"):
                self.errors.pop(name, None)
        if not self.is_blank() and not NAME.fullmatch(typed.get("name", "")):
            self.add_error("name", _("Start with a letter, and use letters, digits and _."))
        items = (
            re.split(r",?\s+|\s*[;，、]\s*", typed.get("values", "").rstrip(",")) if typed.get("way") == "list" else []
        )
        try:
            if any("," in item for item in items):  # 100,200 is one number or two
                raise forms.ValidationError(_("Put a space after each comma, and write numbers like 1200.5."))
            typed["numbers"] = tuple(to_number(item) for item in items if item)
        except forms.ValidationError as error:
            self.add_error("values", error)

    def parameter(self, old: Parameter | None = None) -> Parameter:
        """One that is unfinished has a step of 0, which the checks report."""
        typed = self.cleaned_data
        if typed["way"] == "formula" and typed["formula"]:
            return Parameter(typed["name"], formula=self.string("formula", old.formula if old else ""))
        if typed["way"] != "range":
            return Parameter(typed["name"], values=typed["numbers"], step=1 if typed["numbers"] else 0)
        step = 0 if None in (typed["low"], typed["high"]) else 1 if typed["step"] is None else typed["step"]
        return Parameter(typed["name"], low=typed["low"] or 0, high=typed["high"] or 0, step=step)


@dataclass(frozen=True)
class Rows:
    """A list on the page. Each row posts its id under the list's name, so rows arrive in the order they stand in."""

    name: str
    forms: list[Any]
    blank: Row  # for the page to copy

    @classmethod
    def of(cls, name: str, row: type[Row], data: Any, initial: Sequence[dict[str, Any]] = ()) -> "Rows":
        if data is None:
            rows = [row(prefix=f"{name}-{place}", initial=values) for place, values in enumerate(initial)]
        else:
            prefixes = [each for each in dict.fromkeys(data.getlist(name)) if re.fullmatch(rf"{name}-\w{{1,20}}", each)]
            rows = [row(data, prefix=prefix) for prefix in prefixes]
        return cls(name, rows, row(prefix=f"{name}-ROW"))

    def filled(self) -> list[Any]:
        return [row for row in self.forms if not row.is_blank()]


class TaskForm(PartForm):
    kind = forms.TypedChoiceField(label=_("Type"), choices=list(TASK_TYPES.items()), coerce=TaskKind)
    level = forms.TypedChoiceField(
        label=_("Level"), coerce=int, choices=[(1, _("1: basic")), (2, _("2: applied")), (3, _("3: demanding"))]
    )
    concepts = Keys(_("Concepts"), help_text=_("An answer is evidence on each of them."))
    prompt = Markdown(_("Question"), rows=4)
    answer = Line(_("Right answer"), help_text=_("A number, or a formula of the parameters: ceil(rent / margin)"))
    tolerance = Line(_("Tolerance"), help_text=_("An amount, such as 0.5, or a share, such as 1%."))
    unit = Line(_("Unit"), help_text=_("Shown beside the box, such as € or months."))
    feedback = Markdown(_("Feedback on any other wrong answer"), rows=1, brief=True)
    solution = Markdown(_("Worked solution"))
    held_out = forms.BooleanField(
        label=_("Hold out for tests"), help_text=_("Practice never serves it."), required=False
    )
    credit = Line(_("Source and licence"))

    def prepare(self) -> None:
        self.fields["concepts"].offer_concepts(self.draft, self.part.concepts)  # type: ignore[attr-defined]
        data = self.data if self.is_bound else None
        rows = {"options": OptionRow, "accepted": AcceptedRow, "mistakes": MistakeRow}
        rows |= {"parameters": ParameterRow, "hints": HintRow}
        spare: dict[str, Any] = {"options": [{}, {}, {}], "accepted": [{}]}
        self.lists = {
            name: Rows.of(name, row, data, self.initial[name] or spare.get(name, [])) for name, row in rows.items()
        }

    def values(self, part: Task) -> dict[str, Any]:
        return {
            **super().values(part),
            "tolerance": tolerance_text(part),
            "options": [
                {"origin": each.key, "words": each.text.main, "correct": each.correct}
                | {"match": each.match.main, "feedback": each.feedback.main}
                for each in part.options
            ],
            "mistakes": [
                {"origin": origin, "words": each.answer, "feedback": each.feedback.main}
                for origin, each in _by_origin(part.mistakes).items()
            ],
            "accepted": [{"origin": origin, "words": each.main} for origin, each in _by_origin(part.accepted).items()],
            "hints": [{"origin": origin, "words": each.main} for origin, each in _by_origin(part.hints).items()],
            "parameters": [_parameter_values(each) for each in part.parameters],
        }

    def clean_tolerance(self) -> tuple[float, bool]:
        typed = self.cleaned_data["tolerance"].removeprefix("±") if self["kind"].data == TaskKind.NUMERIC else ""
        return to_number(typed or "0"), bool(re.search("[%％]", typed))

    def clean(self) -> None:
        used = [rows for name, rows in self.lists.items() if self.cleaned_data.get("kind") in _USERS[name]]
        names = set()
        for row in self.lists["parameters"].filled():
            if row.is_valid() and row.cleaned_data["name"] in names:
                row.add_error("name", _("Another parameter has this name."))
            names.add(row.cleaned_data.get("name"))
        if self.errors or not all(row.is_valid() for rows in used for row in rows.filled()):
            raise forms.ValidationError(_("Not saved: correct the fields that are marked below."))

    def apply(self, part: Task) -> Task:
        typed = self.cleaned_data
        parameters = {each.name: each for each in part.parameters}
        task = replace(
            part if typed["kind"] is part.kind else _without_key(part),
            kind=typed["kind"],
            level=typed["level"],
            concepts=self.picked("concepts", part.concepts),
            prompt=self.text("prompt", part.prompt),
            options=self._options(part) if typed["kind"] in _USERS["options"] else (),
            parameters=tuple(
                row.parameter(parameters.get(row.cleaned_data["name"])) for row in self.lists["parameters"].filled()
            ),
            feedback=self.text("feedback", part.feedback),
            hints=self._texts("hints", part.hints),
            solution=self.text("solution", part.solution),
            held_out=typed["held_out"],
            draft=False,
            credit=self.string("credit", part.credit),
        )
        if task.kind in _USERS["mistakes"]:
            task = replace(task, mistakes=self._mistakes(part))
        if task.kind is TaskKind.TEXT:
            task = replace(task, accepted=self._texts("accepted", part.accepted))
        if task.kind is TaskKind.NUMERIC:
            same = self["tolerance"].data == tolerance_text(part)
            tolerance, relative = (part.tolerance, part.relative) if same else typed["tolerance"]
            answer, unit = self.string("answer", part.answer), self.text("unit", part.unit)
            task = replace(task, answer=answer, unit=unit, tolerance=tolerance, relative=relative)
        return task

    def _options(self, part: Task) -> tuple[Option, ...]:
        kind, options = self.cleaned_data["kind"], []
        rows = self.lists["options"].filled()
        for row, old in zip(rows, _old_options(rows, part.options), strict=True):
            old = old or Option(digest([self.cleaned_data["token"], row.prefix, row.cleaned_data["words"]])[:8], Text())
            option = replace(
                old if kind is part.kind else replace(old, correct=False, match=Text()),
                text=row.text("words", old.text),
                feedback=row.text("feedback", old.feedback, [each.feedback for each in part.options]),
            )
            if kind in _CHOICES:
                option = replace(option, correct=row.cleaned_data["correct"])
            elif kind is TaskKind.MATCHING:
                option = replace(option, match=row.text("match", old.match, [each.match for each in part.options]))
            options.append(option)
        return tuple(options)

    def _texts(self, name: str, old: tuple[Text, ...]) -> tuple[Text, ...]:
        origins = _by_origin(old)
        rows = self.lists[name].filled()
        return tuple(row.text("words", origins.get(row.cleaned_data["origin"], Text()), old) for row in rows)

    def _mistakes(self, part: Task) -> tuple[Mistake, ...]:
        origins, feedback, mistakes = _by_origin(part.mistakes), [each.feedback for each in part.mistakes], []
        for row in self.lists["mistakes"].filled():
            old = origins.get(row.cleaned_data["origin"], Mistake("", Text()))
            mistakes.append(Mistake(row.string("words", old.answer), row.text("feedback", old.feedback, feedback)))
        return tuple(mistakes)


def _old_options(rows: Sequence[OptionRow], options: Sequence[Option]) -> list[Option | None]:
    """The option that each row is. Stored answers mean an option's words, so its key follows them to another row."""
    free = {option.key: option for option in options if option.key}
    found: list[Option | None] = [None] * len(rows)
    for same_row, same_words in ((True, True), (False, True), (True, False)):
        for place, row in enumerate(rows):
            for key, option in free.items() if found[place] is None else ():
                if (not same_row or key == row.cleaned_data["origin"]) and (
                    not same_words or row.string("words", option.text.main) == option.text.main
                ):
                    found[place] = free.pop(key)
                    break
    return found


def _by_origin(items: Sequence[Any]) -> dict[str, Any]:
    """Hints, mistakes and accepted answers have no key, so a row finds its item, and its translations, by its words."""
    seen: Counter[str] = Counter()
    named = {}
    for item in items:
        words = item.answer if isinstance(item, Mistake) else item.main
        seen[words] += 1
        named[digest([words, seen[words]])] = item
    return named


def _without_key(task: Task) -> Task:
    return replace(task, answer="", tolerance=0, relative=False, unit=Text(), accepted=(), mistakes=())


def _parameter_values(parameter: Parameter) -> dict[str, Any]:
    if parameter.formula:
        return {"name": parameter.name, "way": "formula", "formula": parameter.formula}
    if parameter.values:
        return {"name": parameter.name, "way": "list", "values": ", ".join(map(number_text, parameter.values))}
    bounds = {name: getattr(parameter, name) for name in ("low", "high", "step")}
    return {"name": parameter.name, "way": "range", **{name: n for name, n in bounds.items() if n or parameter.step}}
