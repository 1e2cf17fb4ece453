from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from pathloom.web.grades.models import Rule

MAX_PERCENT = 150  # leaves room for extra credit


class RuleForm(forms.Form):
    practice = forms.IntegerField(label=_("Practice, in %"), min_value=0, max_value=100)
    tests = forms.IntegerField(label=_("Tests, in %"), min_value=0, max_value=100)
    work = forms.IntegerField(label=_("Marked work, in %"), min_value=0, max_value=100)

    def __init__(self, *, rule: Rule, assessments: Sequence[Any], **options: Any) -> None:
        super().__init__(initial={name: getattr(rule, name) for name in self.base_fields}, **options)
        self.assessments = assessments
        for each in assessments:
            self.fields[f"weight{each.pk}"] = forms.FloatField(
                label=each.title, initial=f"{each.weight:g}", min_value=0, max_value=1000
            )

    def groups(self) -> list[tuple[Any, list[forms.BoundField]]]:
        return [
            (name, [self[f"weight{each.pk}"] for each in self.assessments if each.is_test == is_test])
            for name, is_test in ((_("Weights among the tests"), True), (_("Weights among the marked work"), False))
        ]

    def parts(self) -> dict[str, int]:
        return {name: self.cleaned_data[name] for name in self.base_fields}

    def weights(self) -> dict[int, float]:
        return {each.pk: self.cleaned_data[f"weight{each.pk}"] for each in self.assessments}


class OverrideForm(forms.Form):
    percent = forms.FloatField(label=_("Score, in %"), required=False, min_value=0, max_value=MAX_PERCENT)
    excused = forms.BooleanField(label=_("Excuse it instead, so that it counts neither way"), required=False)
    reason = forms.CharField(label=_("Reason"), max_length=500, help_text=_("The student sees this."))

    def __init__(self, *, total: bool, **options: Any) -> None:
        super().__init__(**options)
        if total:
            del self.fields["excused"]
            self.fields["percent"].label, self.fields["percent"].required = _("Grade, in %"), True

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if not self.has_error("percent") and (data["percent"] is None) != bool(data.get("excused")):
            raise forms.ValidationError(_("Either give a score or excuse it."))
        return data

    def share(self) -> float | None:
        percent = self.cleaned_data["percent"]
        return None if percent is None else percent / 100
