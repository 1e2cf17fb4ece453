from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.formats.adaptive_config import BANDS, Diff

DIFF_NAMES: dict[Diff, Any] = {
    "easier": _("One level easier"),
    "same": _("The same level"),
    "harder": _("One level harder"),
    1: _("Level 1, easy"),
    2: _("Level 2, medium"),
    3: _("Level 3, hard"),
}


class AccessForm(forms.Form):
    players = forms.BooleanField(
        label=_("Take results from players' own tokens"),
        required=False,
        help_text=_("For a game with no server. A player can then claim any result for herself, but for nobody else."),
    )
    origins = forms.CharField(
        label=_("Allowed sites (origins)"),
        required=False,
        max_length=10_000,
        widget=forms.Textarea(attrs={"rows": 2, "spellcheck": "false", "autocapitalize": "none"}),
        help_text=_("Only for a game that runs in a browser. One on each line, such as https://games.example.edu"),
    )

    def clean_origins(self) -> list[str]:
        return self.cleaned_data["origins"].replace(",", " ").replace(";", " ").split()


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Name of a new token"), max_length=80, help_text=_("Such as “Game server”."))


class DiffsForm(forms.Form):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        for band in BANDS:
            self.fields[band] = forms.TypedChoiceField(
                label=_("Next task"),
                choices=DIFF_NAMES.items(),
                coerce=lambda diff: int(diff) if diff.isdecimal() else diff,
            )


class ConfigForm(forms.Form):
    file = forms.FileField(
        label="adaptive_config.json",
        help_text=_("You will see what it changes before anything is saved."),
        widget=forms.FileInput(attrs={"accept": ".json,application/json"}),
    )
