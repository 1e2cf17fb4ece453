from itertools import groupby
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.engine.venture.roles import LARGEST, SMALLEST
from pathloom.web.teams.forming import USUAL_SIZE
from pathloom.web.teams.models import Member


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
    swap = forms.ChoiceField(
        label=_("Or swap with"),
        required=False,
        help_text=_("Each takes the other's team and role. A full team can swap."),
    )

    def __init__(self, *, teams: list[tuple[int, str]], others: list[Member], **options: Any) -> None:
        super().__init__(**options)
        self.fields["team"].choices = [*teams, ("", _("A new team"))]  # type: ignore[attr-defined]
        self._others = {f"{each.team.number}:{each.enrolment_id}": each for each in others}
        groups = [
            (team.title, [(key, each.enrolment.user.name) for key, each in members])
            for team, members in groupby(self._others.items(), key=lambda pair: pair[1].team)
        ]
        self.fields["swap"].choices = [("", _("Nobody")), *groups]  # type: ignore[attr-defined]
        if not others:
            self.fields["swap"].widget = forms.HiddenInput()

    def partner(self) -> Member | None:
        return self._others.get(self.cleaned_data["swap"])


class NameForm(forms.Form):
    name = forms.CharField(label=_("Name of the company"), max_length=40, required=False)
