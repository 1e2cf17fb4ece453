"""The form that converts a scenario's sums."""

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.engine.tasks.numbers import read_number
from pathloom.errors import InputError
from pathloom.web.scenarios.forms.sheet import LONGEST_CURRENCY, Words


class ConversionForm(forms.Form):
    currency = Words(label=_("New currency"), longest=LONGEST_CURRENCY, names=())
    rate = forms.CharField(label=_("Multiply every sum by"), help_text=_("From euros to yen, that is about 160."))
    seen = forms.CharField(widget=forms.HiddenInput)  # the salary, so that a form sent twice converts once

    def clean_rate(self) -> float:
        try:
            rate = read_number(self.cleaned_data["rate"])
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        if rate.percent or not 0 < rate.value <= 1e6:
            raise forms.ValidationError(_("Enter a number above 0, and up to a million."))
        return rate.value
