from typing import Any

from django import forms
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext

from pathloom.web.assessments.api import TimedTest
from pathloom.web.classes.api import Factor
from pathloom.web.experiments.designing import MOST_ARMS, Arms, has_begun, outcomes_on_offer
from pathloom.web.experiments.models import CONDITIONS, FACTORS, Experiment


class PercentField(forms.IntegerField):
    """A share, typed in per cent."""

    def clean(self, value: Any) -> float:
        return super().clean(value) / 100


class DesignForm(forms.ModelForm):
    by_section = forms.TypedChoiceField(
        label=_("Randomise"),
        coerce=lambda sent: sent == "True",
        widget=forms.RadioSelect,
        choices=[
            (False, _("By student: needs the fewest students")),
            (True, _("By section: keeps classmates together, but needs at least two sections an arm")),
        ],
    )
    primary = forms.ChoiceField(
        label=_("Primary outcome"), help_text=_("The one that decides the question. Choose it before you see any data.")
    )
    secondary = forms.MultipleChoiceField(
        label=_("Other outcomes"), required=False, widget=forms.CheckboxSelectMultiple
    )
    effect = forms.FloatField(
        label=_("Smallest effect worth finding"),
        min_value=0.02,
        max_value=2,
        help_text=_("Cohen's f: 0.1 is small, 0.25 medium and 0.4 large."),
    )
    power = PercentField(label=_("Chance of finding it, in %"), min_value=50, max_value=99, help_text=_("The power."))
    attrition = PercentField(
        label=_("Students lost, in %"),
        min_value=0,
        max_value=90,
        help_text=_("Those who leave, miss the outcome or do not consent to research."),
    )
    correlation = forms.FloatField(
        label=_("Correlation with the pre-test"),
        min_value=0,
        max_value=0.95,
        help_text=_("About 0.5 for a like test. It counts only if the primary outcome has a pre-test."),
    )
    icc = forms.FloatField(
        label=_("Likeness within a section"),
        min_value=0,
        max_value=0.9,
        help_text=_("The intraclass correlation. It counts only if you randomise by section."),
    )

    class Meta:
        model = Experiment
        fields = (
            "title",
            "hypothesis",
            "pre_test",
            "by_section",
            "within_sections",
            "prior",
            "effect",
            "power",
            "attrition",
            "correlation",
            "icc",
        )
        widgets = {"hypothesis": forms.Textarea({"rows": 2})}
        labels = {"pre_test": _("Pre-test")}
        help_texts = {
            "pre_test": _("Tests and success are compared allowing for it, and a scale for its survey's first wave."),
            "within_sections": _("When you randomise by student."),
        }

    def __init__(self, *, instance: Experiment, arms: Arms, **options: Any) -> None:
        super().__init__(instance=instance, **options)
        pre_test: Any = self.fields["pre_test"]
        pre_test.queryset, pre_test.empty_label = TimedTest.objects.filter(klass=instance.klass), _("None")
        pre_test.label_from_instance = lambda test: test.title
        primary, *secondary = [each.key for each in instance.outcomes.all()] if instance.pk else ["", "time", "success"]
        now = timezone.now()
        offered = [
            (key, outcome.title)
            for key, outcome in outcomes_on_offer(instance.klass).items()
            if key in (primary, *secondary) or not has_begun(outcome, now)
        ]
        self.fields["primary"].choices = [("", _("Choose one")), *offered]  # type: ignore[attr-defined]
        self.fields["secondary"].choices = offered  # type: ignore[attr-defined]
        self.initial.update(primary=primary, secondary=secondary)
        self.initial.update({name: round(100 * getattr(instance, name)) for name in ("power", "attrition")})
        self.shown = len(arms)
        for place in range(MOST_ARMS):
            name, conditions = arms[place] if place < len(arms) else ("", {})
            self.fields[f"name_{place}"] = forms.CharField(
                label=pgettext("of a thing", "Name"), max_length=60, required=False, initial=name
            )
            for factor in Factor:
                self.fields[f"{factor}_{place}"] = forms.ChoiceField(
                    label=capfirst(FACTORS[factor]),
                    choices=[("", _("As the class has it")), *CONDITIONS[factor].items()],
                    required=False,
                    initial=conditions.get(factor, ""),
                )

    def arm_rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{part}_{place}"] for part in ("name", *Factor)] for place in range(MOST_ARMS)]

    def first_arms(self) -> list[tuple[int, list[forms.BoundField]]]:
        return list(enumerate(self.arm_rows(), start=1))[: self.shown]

    def spare_arms(self) -> list[tuple[int, list[forms.BoundField]]]:
        return list(enumerate(self.arm_rows(), start=1))[self.shown :]

    @property
    def arms(self) -> Arms:
        """Those with a name or a condition."""
        rows = [[self.cleaned_data[field.name] for field in row] for row in self.arm_rows()]
        return [
            (name, {factor.value: each for factor, each in zip(Factor, conditions, strict=True) if each})
            for name, *conditions in rows
            if name or any(conditions)
        ]

    @property
    def outcomes(self) -> list[str]:
        return [self.cleaned_data["primary"], *self.cleaned_data["secondary"]]
