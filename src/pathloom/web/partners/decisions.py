"""The forms on which staff decide."""

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.web.ui.api import Prose


class ReasonForm(forms.Form):
    reason = Prose(
        label=_("Reason"), help_text=_("They will read it."), max_length=1000, widget=forms.Textarea({"rows": 3})
    )


class DecisionForm(forms.Form):
    """Shown by "partners/decision.html"."""

    revision = forms.IntegerField(min_value=0)
    decision = forms.ChoiceField(choices=[("approve", ""), ("refuse", "")])
    reason = Prose(
        label=_("Reason, if you refuse"),
        help_text=_("They will read it, so say what would have to change."),
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 3}),
    )

    @property
    def approves(self) -> bool:
        return self.cleaned_data.get("decision") == "approve"

    def clean(self) -> None:
        if not self.approves and self.cleaned_data.get("reason") == "":
            self.add_error("reason", gettext("Give a reason. They will read it."))
