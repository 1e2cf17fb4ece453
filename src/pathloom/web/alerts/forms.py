from collections.abc import Sequence
from datetime import date, timedelta
from typing import Any
from uuid import uuid4

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.alerts.models import Deed
from pathloom.web.classes.api import Class
from pathloom.web.ui.api import DateInput

LONGEST_WAIT = timedelta(days=366)


class ActionForm(forms.Form):
    key = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4)
    deed = forms.ChoiceField(label=_("What you did"), choices=Deed.choices)
    note = forms.CharField(
        label=_("Note"),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("For this class's staff and the student's advisers. Keep to facts and what was agreed."),
    )
    follow_up = forms.DateField(
        label=_("Follow up on"),
        required=False,
        widget=DateInput(),
        initial=lambda: timezone.localdate() + timedelta(days=7),
    )

    def clean_follow_up(self) -> date | None:
        day, today = self.cleaned_data["follow_up"], timezone.localdate()
        if day and not today <= day <= today + LONGEST_WAIT:
            raise forms.ValidationError(_("Choose a day from today to a year ahead, or leave it empty."))
        return day

    def clean(self) -> None:
        if self.cleaned_data.get("deed") == Deed.NOTE and self.cleaned_data.get("note") == "":
            self.add_error("note", _("Write the note."))


class AdviserActionForm(ActionForm):
    klass = forms.TypedChoiceField(label=_("Who sees it"), coerce=int, empty_value=None, required=False)

    def __init__(self, *, classes: Sequence[Class], **options: Any) -> None:
        super().__init__(**options)
        self.fields["note"].help_text = _("Keep to facts and what was agreed.")
        self.fields["klass"].choices = [  # type: ignore[attr-defined]
            ("", _("The student's advisers only")),
            *((each.pk, _("Advisers, and the staff of %(name)s") % {"name": each.name}) for each in classes),
        ]
