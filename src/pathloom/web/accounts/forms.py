from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.contrib.auth.forms import AuthenticationForm
from django.db import IntegrityError, transaction
from django.utils.translation import gettext_lazy as _

from pathloom.errors import InputError
from pathloom.web.accounts.models import User, tidy_username


def _new_password() -> forms.CharField:
    return forms.CharField(
        label=_("New password"),
        help_text=_("At least 8 characters."),
        strip=False,
        max_length=200,
        validators=[password_validation.validate_password],
        widget=forms.PasswordInput(attrs={"autocomplete": "new-password"}),
    )


class SignInForm(AuthenticationForm):
    error_messages = {**AuthenticationForm.error_messages, "invalid_login": _("That username or password is wrong.")}


class PersonForm(forms.ModelForm):
    """An administrator's view of a person."""

    class Meta:
        model = User
        fields = ["name", "username", "email", "is_teacher", "is_staff_member", "is_adviser", "is_admin", "is_active"]
        help_texts = {"is_staff_member": _("Staff also add and approve companies, and what they post.")}
        widgets = {"username": forms.TextInput(attrs={"autocapitalize": "none", "autocomplete": "username"})}
        error_messages = {"username": {"unique": _("Somebody has this username already.")}}

    def clean_username(self) -> str:
        username = tidy_username(self.cleaned_data["username"])
        if ":" in username and username != self.instance.username:  # kept for the names that imports make
            raise forms.ValidationError(_("A username cannot hold a colon."))
        return username


class SignUpForm(PersonForm):
    password = _new_password()

    class Meta(PersonForm.Meta):
        fields = ["name", "username"]

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.fields["password"].label = _("Password")

    def clean(self) -> None:
        super().clean()
        if not self.errors:  # hashing is slow, so it is done before any transaction
            self.instance.set_password(self.cleaned_data["password"])

    def sign_up(self) -> User:
        """The same form sent twice at once passes the check of the username twice, and gives the same account."""
        try:
            with transaction.atomic():
                return self.save()
        except IntegrityError:
            twin = User.objects.get(username=self.instance.username)
            if not twin.check_password(self.cleaned_data["password"]):
                raise InputError(_("Somebody has this username already.")) from None
            return twin


class ProfileForm(forms.ModelForm):
    class Meta:
        model = User
        fields = ["name", "email"]


class SetPasswordForm(forms.Form):
    password = _new_password()


class ChangePasswordForm(SetPasswordForm):
    current = forms.CharField(
        label=_("Current password"), strip=False, widget=forms.PasswordInput(attrs={"autocomplete": "current-password"})
    )
    field_order = ["current", "password"]

    def __init__(self, *, user: User, **options: Any) -> None:
        super().__init__(**options)
        self.user = user

    def clean_current(self) -> None:
        if not self.user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your current password."))
