from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.careers.interviews import CHECKS, MAX_ANSWER


class StepForm(forms.Form):
    title = forms.CharField(label=_("Add a step of your own"), max_length=200)


class Lines(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class RehearsalForm(forms.Form):
    answer = Lines(label=_("Your answer"), max_length=MAX_ANSWER, required=False, widget=forms.Textarea({"rows": 8}))
    checks = forms.MultipleChoiceField(
        label=_("Check it yourself"), choices=CHECKS, required=False, widget=forms.CheckboxSelectMultiple
    )


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class ReleaseForm(forms.Form):
    database = forms.Field(
        label=_("The O*NET database"),
        help_text=_("The text or Excel zip as downloaded from onetcenter.org, or several of its files."),
        widget=ManyFiles,
        error_messages={"required": _("Choose at least one file.")},
    )
