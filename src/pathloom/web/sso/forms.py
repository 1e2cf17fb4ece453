from typing import Any

from django import forms
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import SignInForm


class OwnAccountForm(SignInForm):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.fields["username"].widget.attrs["autofocus"] = False  # it is one choice of several

    def confirm_login_allowed(self, user: Any) -> None:
        if user.is_partner:
            raise forms.ValidationError(_("A company's account cannot use single sign-on."))
