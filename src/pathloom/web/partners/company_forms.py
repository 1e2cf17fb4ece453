"""The forms of a company and its people."""

from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import SignUpForm
from pathloom.web.partners.editing import EditForm
from pathloom.web.partners.models import DETAILS, Company
from pathloom.web.ui.api import Prose


class WebsiteField(forms.URLField):
    default_validators = [URLValidator(schemes=["http", "https"])]


class CompanyForm(forms.ModelForm):
    website = WebsiteField(
        label=_("Website (optional)"),
        max_length=200,
        required=False,
        assume_scheme="https",
        widget=forms.TextInput({"inputmode": "url", "autocapitalize": "none"}),  # a browser would demand "https://"
    )

    class Meta:
        model = Company
        fields = DETAILS
        field_classes = {"about": Prose}
        labels = {"sector": _("Line of business (optional)"), "about": _("About the company (optional)")}
        help_texts = {"about": _("What it does, and how it would like to work with students. They will read this.")}
        widgets = {"name": forms.TextInput({"autocomplete": "organization"}), "about": forms.Textarea({"rows": 5})}

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())


class DetailsForm(EditForm, CompanyForm):
    """It has no instance, since what an owner types may have to wait for staff."""

    is_edit = True

    class Meta(CompanyForm.Meta):
        pass


class NewCompanyForm(CompanyForm):
    email = forms.EmailField(
        label=_("Your contact's work email"), help_text=_("They are invited as its first owner."), max_length=254
    )


class AccountForm(SignUpForm):
    """A member's username is her email address, so that no outsider can take a student's number."""

    username = forms.EmailField(
        label=_("Work email"),
        help_text=_("It is your username when you sign in."),
        max_length=254,
        widget=forms.EmailInput({"autocomplete": "username"}),
    )
    job_title = forms.CharField(label=_("Job title (optional)"), max_length=120, required=False)
    field_order = ["name", "job_title", "username", "password"]

    class Meta(SignUpForm.Meta):
        error_messages: dict[str, Any] = {}

    def validate_unique(self) -> None:
        """Left to `add_colleague`, or a half-filled form would tell anybody, unnoticed, who has an account."""


class InvitationForm(forms.Form):
    email = forms.EmailField(label=_("Their work email"), max_length=254)
    is_owner = forms.BooleanField(label=_("As an owner, who manages the company's details and members"), required=False)


class DoorForm(forms.Form):
    is_open = forms.BooleanField(label=_("Companies may register themselves"), required=False)
