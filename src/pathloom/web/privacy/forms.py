from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User, tidy_username
from pathloom.web.privacy.retention import expiries

MOST_DAYS = 36_500


class EraseForm(forms.Form):
    heir = forms.ModelChoiceField(User.objects.none(), label=_("Teacher who takes over the classes and courses"))
    username = forms.CharField(
        label=_("Type the username to confirm"),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "none"}),
    )

    def __init__(self, *, person: User, needs_heir: bool, **options: Any) -> None:
        super().__init__(**options)
        self.person = person
        if needs_heir:
            teachers = User.objects.filter(is_teacher=True, is_active=True).exclude(pk=person.pk)
            self.fields["heir"].queryset = teachers  # type: ignore[attr-defined]
        else:
            del self.fields["heir"]

    def clean_username(self) -> None:
        if tidy_username(self.cleaned_data["username"]) != tidy_username(self.person.username):
            raise forms.ValidationError(_("That is not this person's username."))


class DeclineForm(forms.Form):
    reason = forms.CharField(
        label=_("Why the data has to be kept"), max_length=500, help_text=_("The person is told this.")
    )


class RetentionForm(forms.Form):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for each in expiries():
            self.fields[each.key] = forms.IntegerField(
                label=each.label,
                required=False,
                min_value=each.least_days,
                max_value=MOST_DAYS,
                help_text=_("In days: %(least)d or more. Leave it empty to keep them.") % {"least": each.least_days},
            )

    def days(self) -> dict[str, int]:
        return {key: count for key, count in self.cleaned_data.items() if count}
