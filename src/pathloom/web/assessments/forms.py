"""The forms that set tests and work, and extend them."""

import html
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from django import forms
from django.utils.html import strip_tags
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from pathloom.engine.course import Task
from pathloom.translation import comma_list
from pathloom.web.assessments.models import Assessment, Takes, TimedTest
from pathloom.web.assessments.questions import tasks_of
from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Question, Reader
from pathloom.web.ui.api import DateTimeInput

MAX_MINUTES = 24 * 60


class MomentField(forms.DateTimeField):
    widget = DateTimeInput

    def validate(self, value: datetime | None) -> None:
        super().validate(value)
        if value and not datetime(2000, 1, 1, tzinfo=UTC) <= value <= datetime(2100, 1, 1, tzinfo=UTC):
            raise forms.ValidationError(_("Check the year."))


class AssessmentForm(forms.Form):
    title = forms.CharField(label=_("Title"), max_length=120)
    instructions = forms.CharField(
        label=_("Instructions"),
        required=False,
        max_length=20_000,
        widget=forms.Textarea({"rows": 5}),
        help_text=_("Markdown works here: **bold**, lists, links and $$formulas$$."),
    )
    opens = MomentField(label=_("Opens"))
    due = MomentField(label=_("Due"))
    weight = forms.FloatField(
        label=_("Weight"),
        initial=1,
        min_value=0,
        max_value=1000,
        help_text=_("2 counts twice as much as 1. With 0 it is not part of the grade."),
    )
    sections = forms.MultipleChoiceField(  # a model choice would put whatever number was sent into a query
        label=_("Only for these sections"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Tick none to set it for the whole class."),
    )

    def __init__(self, *, klass: Class, editing: Assessment | None, **options: Any) -> None:
        super().__init__(**options)
        self._sections = {str(section.pk): section for section in klass.sections.all()}
        self.has_sections = bool(self._sections)
        choices = [(pk, section.name) for pk, section in self._sections.items()]
        self.fields["sections"].choices = choices  # type: ignore[attr-defined]
        if editing:
            self.initial = {name: getattr(editing, name) for name in self.fields}
            self.initial["sections"] = [section.pk for section in editing.sections.all()]

    def values(self) -> dict[str, Any]:
        return {**self.cleaned_data, "sections": [self._sections[pk] for pk in self.cleaned_data["sections"]] or None}


class WorkForm(AssessmentForm):
    takes = forms.ChoiceField(label=_("Students hand in"), choices=Takes, initial=Takes.EITHER)
    takes_late = forms.BooleanField(label=_("Accept late work, and flag it"), required=False, initial=True)


@dataclass(frozen=True)
class Listed:
    """A task in a line."""

    task: Task
    concepts: str
    opening: str
    warning: Any  # a lazy translation


def list_task(task: Task, klass: Class, reader: Reader) -> Listed:
    content = klass.content
    titles = [reader.plain(content.concept_by_key[key].title) for key in task.concepts if key in content.index]
    words = html.unescape(strip_tags(Question(task, 0, reader).prompt()))
    warning = _("Removed from the course") if task.key not in content.task_by_key else ""
    warning = warning or ("" if task.held_out else _("Also in practice"))
    return Listed(task, comma_list(titles) or task.key, Truncator(" ".join(words.split())).chars(130), warning)


class TimedTestForm(AssessmentForm):
    minutes = forms.IntegerField(label=_("Minutes"), initial=30, min_value=1, max_value=MAX_MINUTES)
    hold_results = forms.BooleanField(
        label=_("Hold the results until I release them"),
        required=False,
        help_text=_("Otherwise students see scores and solutions once nobody can still sit the test."),
    )
    tasks = forms.MultipleChoiceField(error_messages={"required": _("Pick at least one task.")})

    def __init__(self, *, klass: Class, editing: TimedTest | None, reader: Reader, **options: Any) -> None:
        super().__init__(klass=klass, editing=editing, **options)
        self.klass, self.reader = klass, reader
        self.fields["due"].label = _("Closes")
        self.fields["instructions"].widget.attrs["rows"] = 2
        self.begun = bool(editing and editing.sittings.exists())
        offered = [] if self.begun else [task for task in klass.content.tasks if task.held_out]
        self.offered = {task.key: task for task in [*offered, *tasks_of(klass, editing.tasks if editing else [])]}
        self.fields["tasks"].choices = [(key, key) for key in self.offered]  # type: ignore[attr-defined]
        self.fields["tasks"].disabled = self.begun
        others = TimedTest.objects.filter(klass=klass).exclude(pk=editing.pk if editing else 0)
        self.used = {key: title for title, keys in others.values_list("title", "tasks") for key in keys}

    def units(self) -> list[dict[str, Any]]:
        content, picked = self.klass.content, set(self["tasks"].value() or ())
        units: dict[str, dict[str, Any]] = {
            unit.key: {"title": self.reader.plain(unit.title)} for unit in content.units
        } | {"": {"title": _("No longer in a unit")}}
        for task in self.offered.values():
            concept = content.concept_by_key.get(task.concepts[0])
            unit = units[concept.unit if concept else ""]
            row = list_task(task, self.klass, self.reader), task.key in picked, self.used.get(task.key)
            unit.setdefault("tasks", []).append(row)
            unit["open"] = unit.get("open") or task.key in picked
        return [unit for unit in units.values() if "tasks" in unit]


class ExtensionForm(forms.Form):
    minutes = forms.IntegerField(
        label=_("Extra minutes"),
        required=False,
        min_value=0,
        max_value=MAX_MINUTES,
        help_text=_("In all, on top of the test's own. The close moves by as much."),
    )
    until = MomentField(label=_("A later close"), required=False)
    reopen = forms.BooleanField(
        label=_("Let the student go on with the sitting"),
        required=False,
        initial=True,
        help_text=_("The answers are kept. The clock starts again when the student comes back."),
    )

    def __init__(self, *, is_test: bool, ended: bool, **options: Any) -> None:
        super().__init__(**options)
        if not ended:
            del self.fields["reopen"]
        if not is_test:
            del self.fields["minutes"]
            self.fields["until"].label, self.fields["until"].required = _("Due for this student"), True

    def clean_minutes(self) -> int:
        return self.cleaned_data["minutes"] or 0
