from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.engine.recommend.advice.fuzzy import Factor, Weights
from pathloom.engine.recommend.advice.interests import split_interests
from pathloom.errors import InputError
from pathloom.web.suggestions.wording import FACTORS


class InterestsForm(forms.Form):
    typed = forms.CharField(
        label=_("Your interests"),
        help_text=_("Keywords in English or Chinese, with commas between them."),
        required=False,
        max_length=1000,
    )

    def clean_typed(self) -> str:
        try:
            split_interests(self.cleaned_data["typed"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        return self.cleaned_data["typed"]


def _weight(factor: Factor, meaning: Any) -> forms.IntegerField:
    return forms.IntegerField(label=FACTORS[factor], help_text=meaning, min_value=0, max_value=100)


class WeightsForm(forms.Form):
    interest = _weight(Factor.INTEREST, _("What a student has named and opened."))
    need = _weight(Factor.NEED, _("Weak concepts, and what they build on."))
    readiness = _weight(Factor.READINESS, _("Mastery of the prerequisites."))
    fit = _weight(Factor.FIT, _("The resource's level against mastery."))

    def clean(self) -> None:
        if not self.errors:
            try:
                self.weights = Weights(**self.cleaned_data)
            except InputError as error:
                raise forms.ValidationError(str(error)) from None
