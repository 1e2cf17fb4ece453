import uuid
from collections.abc import Sequence
from datetime import date
from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.classes.api import Class, Enrolment
from pathloom.web.ui.api import DateInput


class NoteForm(forms.Form):
    note = forms.CharField(
        label=_("Note to the students (optional)"),
        help_text=_("They see it on their Today page. They do not see who else got it."),
        required=False,
        max_length=1000,
        widget=forms.Textarea({"rows": 3}),
    )
    due_day = forms.DateField(label=_("Due (optional)"), required=False, widget=DateInput())

    def clean_due_day(self) -> date | None:
        day = self.cleaned_data["due_day"]
        if day and day < timezone.localdate() and day != self.initial.get("due_day"):
            raise forms.ValidationError(_("That day has passed."))
        if day and day.year > 2100:
            raise forms.ValidationError(_("That day is too far off. Check its year."))
        return day


class Ticks(forms.MultipleChoiceField):
    """Checks its values against a set, where Django's own field would search a list for each."""

    allowed: frozenset[str] = frozenset()

    def valid_value(self, value: str) -> bool:
        return value in self.allowed


class ReviewForm(NoteForm):
    key = forms.UUIDField(initial=uuid.uuid4, widget=forms.HiddenInput)
    concepts = Ticks(
        error_messages={
            "required": _("Tick at least one concept."),
            "invalid_choice": _("A concept that you ticked has just left the course. Send this again without it."),
        }
    )
    students = Ticks(
        error_messages={
            "required": _("Tick at least one student."),
            "invalid_choice": _("A student that you ticked is not in the class. Send this again without them."),
        }
    )
    only_weak = forms.BooleanField(
        label=_("Give each student only the concepts that they are weak on"),
        help_text=_("Somebody who is weak on none of them gets them all."),
        required=False,
    )

    def __init__(self, *, klass: Class, students: Sequence[Enrolment], **options: Any) -> None:
        super().__init__(**options)
        concepts = (key for key, tasks in klass.content.practice_tasks.items() if tasks)
        for name, allowed in (("concepts", concepts), ("students", (str(student.pk) for student in students))):
            field = self.fields[name]
            assert isinstance(field, Ticks)
            field.allowed = frozenset(allowed)
