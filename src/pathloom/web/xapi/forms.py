from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.sign_on_settings import is_protected
from pathloom.web.xapi.models import Store

NAMES = _("By full name and username. Otherwise each has a code, the same in every class.")


class ExportForm(forms.Form):
    names = forms.BooleanField(label=_("Name the students"), help_text=NAMES, required=False)


class StoreForm(forms.ModelForm):
    past = forms.BooleanField(label=_("Also send all that students have done so far"), required=False)

    class Meta:
        model = Store
        fields = ["endpoint", "key", "secret", "names", "paused"]
        labels = {"endpoint": _("xAPI endpoint")}
        help_texts = {
            "endpoint": _("As your record store shows it, such as https://lrs.example.edu/xapi."),
            "names": NAMES,
        }
        widgets = {
            "endpoint": forms.URLInput,
            "key": forms.TextInput(attrs={"autocomplete": "off", "autocapitalize": "none"}),
            "secret": forms.PasswordInput(attrs={"autocomplete": "new-password"}),
        }

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        del self.fields["past" if self.instance.pk else "paused"]
        if self.instance.pk:
            self.fields["secret"].required = False
            self.fields["secret"].help_text = _("Leave it empty to keep the present one.")

    def clean_endpoint(self) -> str:
        endpoint = self.cleaned_data["endpoint"].rstrip("/").removesuffix("/statements")
        if not is_protected(endpoint) or {"?", "#"} & set(endpoint):
            raise forms.ValidationError(_("Give an address that begins with https:// and holds no password or query."))
        return endpoint

    def clean_key(self) -> str:
        if ":" in self.cleaned_data["key"]:
            raise forms.ValidationError(_("A key cannot hold a colon. Give the secret in its own field."))
        return self.cleaned_data["key"]

    def clean_secret(self) -> str:
        """The stored one is never shown, so it goes to no new address either."""
        is_moved = self.cleaned_data.get("endpoint", self.instance.endpoint) != self.instance.endpoint
        if is_moved and not self.cleaned_data["secret"]:
            raise forms.ValidationError(_("Give the secret again, since the endpoint has changed."))
        return self.cleaned_data["secret"] or self.instance.secret
