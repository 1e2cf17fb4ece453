from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.formats.logs.layouts import NO_COLUMN
from pathloom.formats.logs.quizzes import MAX_QUIZ_LENGTH
from pathloom.formats.tables.cells import clean_text, shorten
from pathloom.web.classes.api import time_zones
from pathloom.web.imports.models import Upload

ROLE_NAMES = {
    "learner": _("Learner"),
    "correct": _("Score"),
    "concept": _("Concept"),
    "task": _("Task"),
    "time": _("Time"),
    "attempts": _("Tries"),
    "hints": _("Hints"),
    "help": _("Asked for help"),
}
_ROLE_HELP = {
    "learner": _("An id, a username or an email address."),
    "correct": _("0 to 1, a percentage, or right and wrong."),
    "concept": _("Needed unless there is a task."),
    "time": _("Without one, the file's order counts."),
}
RENAMED = 200  # concepts that can be named before the import


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Log of answers"),
        help_text=_("CSV, TSV or Excel, up to 500 MB. You see a preview before anything changes."),
    )


class NewClassForm(UploadForm):
    class_name = forms.CharField(label=_("Name of the class"), max_length=120)
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=time_zones, help_text=_("The log's dates are in it."))
    field_order = ["class_name", "file"]

    def __init__(self, **options: Any) -> None:
        super().__init__(initial={"time_zone": "UTC"}, **options)
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-guess-time-zone"] = True


class ColumnsForm(forms.Form):
    def __init__(self, *, upload: Upload, **options: Any) -> None:
        super().__init__(**options)
        self._recognised = upload.recognised
        choices = [(NO_COLUMN, _("No column")), *((column, shorten(column)) for column in upload.header)]
        for role, label in ROLE_NAMES.items():
            initial = upload.columns.get(role) or upload.recognised.get(role, NO_COLUMN)
            self.fields[role] = forms.ChoiceField(
                label=label, choices=choices, initial=initial, help_text=_ROLE_HELP.get(role, "")
            )
        if upload.is_quiz:
            self.fields["quiz"] = forms.CharField(
                label=_("Name of the quiz"),
                initial=upload.quiz,
                required=False,
                max_length=MAX_QUIZ_LENGTH,
                help_text=_(
                    "Give each quiz its own name, and the same one whenever you upload it again. In a course with "
                    "tasks, Q. 1 of “Week 2” is the task with the key week-2-q1, or with no name q1."
                ),
            )
        if upload.ambiguous_dates:
            self.fields["dates"] = forms.ChoiceField(
                label=_("What does 01/02/2026 mean in this file?"),
                choices=[("day", _("1 February: the day comes first")), ("month", _("2 January: the month does"))],
                initial=None if upload.day_first is None else "day" if upload.day_first else "month",
                widget=forms.RadioSelect,
            )

    def roles(self) -> list[forms.BoundField]:
        return [self[role] for role in ROLE_NAMES]

    def clean(self) -> None:
        used = [column for role in ROLE_NAMES if (column := self.cleaned_data.get(role, NO_COLUMN)) != NO_COLUMN]
        same_subject = self.cleaned_data.get("task") == self.cleaned_data.get("concept") != NO_COLUMN
        if len(used) - same_subject > len(set(used)):
            raise forms.ValidationError(_("One column is chosen twice. Choose “No column” for one of them."))

    def changed_columns(self) -> dict[str, str]:
        """Naming a recognised column would turn off what its layout knows, such as a second column of skills."""
        chosen = {role: self.cleaned_data[role] for role in ROLE_NAMES}
        return {role: column for role, column in chosen.items() if column != self._recognised.get(role, NO_COLUMN)}

    def quiz_name(self) -> str | None:
        return clean_text(self.cleaned_data["quiz"]) if "quiz" in self.fields else None

    def day_first(self) -> bool | None:
        return self.cleaned_data["dates"] == "day" if "dates" in self.fields else None


class TitlesForm(forms.Form):
    """Names for the concepts that a log adds. `taken` are those of the course's others."""

    def __init__(self, *, concepts: Sequence[str], taken: Sequence[str] = (), **options: Any) -> None:
        super().__init__(**options)
        self._concepts, self._taken = concepts, taken
        for place, name in enumerate(concepts[:RENAMED]):
            widget = forms.TextInput({"placeholder": shorten(name)})
            self.fields[f"title-{place}"] = forms.CharField(
                label=shorten(name), required=False, max_length=200, widget=widget
            )

    def titles(self) -> dict[str, str]:
        typed = (clean_text(self.cleaned_data.get(field, "")) for field in self.fields)
        return {name: title for name, title in zip(self._concepts, typed, strict=False) if title}

    def clean(self) -> None:
        titles = self.titles()
        final = [titles.get(name, name).casefold() for name in self._concepts] + [
            each.casefold() for each in self._taken
        ]
        for field, name, title in zip(self.fields, self._concepts, final, strict=False):
            if name in titles and final.count(title) > 1:
                self.add_error(field, _("Another concept has this name."))
