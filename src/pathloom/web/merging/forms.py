from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User, find_user


class AccountField(forms.CharField):
    widget = forms.TextInput(attrs={"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"})

    def clean(self, value: str) -> User:
        if user := find_user(super().clean(value)):
            return user
        raise forms.ValidationError(_("Nobody has this username."))


class PairForm(forms.Form):
    keep = AccountField(label=_("Username of the account to keep"), max_length=254)
    close = AccountField(label=_("Username of the account to close"), max_length=254)


class ConfirmForm(forms.Form):
    reason = forms.CharField(
        label=_("How do you know that they are one person?"),
        help_text=_("For the audit log. A matching name or email address is no proof, since people type their own."),
        max_length=500,
    )
