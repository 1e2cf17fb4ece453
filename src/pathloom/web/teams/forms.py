from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.engine.venture.roles import LARGEST, SMALLEST
from pathloom.web.teams.forming import USUAL_SIZE


class FormingForm(forms.Form):
    size = forms.TypedChoiceField(
        label=_("Students in a team"),
        choices=[(size, size) for size in range(SMALLEST, LARGEST + 1)],
        coerce=int,
        initial=USUAL_SIZE,
    )
    by_section = forms.BooleanField(label=_("Keep each team within one section"), required=False, initial=True)

    def __init__(self, *, has_sections: bool, **options: Any) -> None:
        super().__init__(**options)
        if not has_sections:
            del self.fields["by_section"]


class MoveForm(forms.Form):
    team = forms.TypedChoiceField(label=_("Move to"), coerce=int, empty_value=None, required=False)

    def __init__(self, *, teams: list[tuple[int, str]], **options: Any) -> None:
        super().__init__(**options)
        self.fields["team"].choices = [*teams, ("", _("A new team"))]  # type: ignore[attr-defined]


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name of the company"), max_length=40, required=False)
