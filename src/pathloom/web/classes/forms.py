from dataclasses import asdict
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from pathloom.engine.diagnosis.filter import check_settings
from pathloom.engine.settings import Settings
from pathloom.web.accounts.api import User
from pathloom.web.classes.models import DEFAULT_MESSAGES, Class, Role, Section
from pathloom.web.courses.api import courses_of
from pathloom.web.ui.api import DateInput, input_errors

BUILT_IN = "built-in"


@cache
def time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in sorted(available_timezones() - {"localtime", "Factory"})]


def _day(label: Any, **options: Any) -> forms.DateField:
    limits = [MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(2100, 1, 1))]
    return forms.DateField(label=label, widget=DateInput(), validators=limits, **options)


def _chance(label: Any, help_text: Any = "") -> forms.FloatField:
    return forms.FloatField(label=label, help_text=help_text, min_value=0, max_value=1)


class ClassForm(forms.ModelForm):
    starts = _day(_("First day"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=time_zones, help_text=_("Dates open and fall due in it.")
    )

    class Meta:
        model = Class
        fields = ["name", "starts", "time_zone", "weekly_goal", "placement", "joining"]
        help_texts = {"weekly_goal": _("A round of five minutes has about five tasks. 0 sets no goal.")}


class NewClassForm(ClassForm):
    source = forms.ChoiceField(label=_("Course"))
    field_order = ["name", "source"]

    class Meta(ClassForm.Meta):
        fields = ["name", "starts", "time_zone"]
        help_texts = {"name": _("Such as “Entrepreneurship, spring term”.")}

    def __init__(self, *, teacher: User, **options: Any) -> None:
        super().__init__(**options)
        courses = courses_of(teacher).exclude(versions=None)
        choices: list[tuple[Any, Any]] = [(course.pk, course.title) for course in courses]
        if not any(course.built_in for course in courses):
            choices.append((BUILT_IN, _("Innovation and Entrepreneurship (built in)")))
        self.fields["source"] = forms.ChoiceField(label=_("Course"), choices=choices)
        if not self.is_bound:
            self.fields["time_zone"].widget.attrs["data-guess-time-zone"] = True


class CopyForm(forms.Form):
    name = forms.CharField(label=_("Name of the new class"), max_length=120)
    starts = _day(_("Its first day"))


class TutoringForm(forms.Form):
    """The engine's Settings, and the messages that go with its thresholds."""

    adaptive = forms.TypedChoiceField(
        label=_("Order of practice"),
        coerce=lambda value: value == "True",
        widget=forms.RadioSelect,
        choices=[
            (True, _("Adaptive: each student gets the task that they need")),
            (False, _("Fixed: everybody goes through the concepts in the course's order")),
        ],
    )
    min_answers = forms.IntegerField(label=_("Answers before these apply"), min_value=1, max_value=20)
    weak = _chance(_("A concept is weak below"))
    low = _chance(_("Tasks get easier below"))
    high = _chance(_("Tasks get harder above"))
    prior = _chance(_("Mastery before any answer"))
    right = _chance(_("Chance of a right answer when mastered"))
    guess = _chance(_("Chance of a right answer when not"))
    learn = _chance(_("Chance that one task teaches it"))
    half_life_days = forms.FloatField(label=_("Days until half has faded"), min_value=1, max_value=36500)

    MESSAGES = {
        "easier": _("When tasks get easier"),
        "review": _("When review is offered"),
        "steady": _("When practice goes on steadily"),
        "harder": _("When tasks get harder"),
        "weak": _("On a weak concept"),
    }

    def __init__(self, *, klass: Class, **options: Any) -> None:
        super().__init__(initial=_typed(klass.settings), **options)
        for name, default in _typed(Settings()).items():
            if name in self.fields and name != "adaptive":
                self.fields[name].help_text = format_lazy(_("Default: {number}"), number=default)
        for key, label in self.MESSAGES.items():
            self.fields[f"say_{key}"] = forms.CharField(
                label=label,
                initial=klass.messages.get(key, ""),
                required=False,
                max_length=300,
                widget=forms.TextInput(attrs={"placeholder": DEFAULT_MESSAGES[key]}),
            )

    def clean(self) -> None:
        if not self.errors:
            with input_errors(self):
                check_settings(Settings(**self.numbers()))

    def numbers(self) -> dict[str, Any]:
        typed = {**self.cleaned_data, "slip": round(1 - self.cleaned_data["right"], 10)}
        return {name: typed[name] for name in asdict(Settings())}

    def messages(self) -> dict[str, str]:
        return {key: self.cleaned_data[f"say_{key}"] for key in self.MESSAGES}

    def message_fields(self) -> list[forms.BoundField]:
        return [self[f"say_{key}"] for key in self.MESSAGES]


def _typed(settings: Settings) -> dict[str, Any]:
    return {**asdict(settings), "right": round(1 - settings.slip, 10)}


class DatesForm(forms.Form):
    def __init__(self, *, klass: Class, **options: Any) -> None:
        super().__init__(**options)
        self.units = klass.content.units
        for unit in self.units:
            opens, due = klass.unit_days.get(unit.key, ("", ""))
            self.fields[f"opens-{unit.key}"] = _day(_("Opens"), required=False, initial=opens)
            self.fields[f"due-{unit.key}"] = _day(_("Due"), required=False, initial=due)

    def rows(self) -> list[tuple[Any, forms.BoundField, forms.BoundField]]:
        return [(unit, self[f"opens-{unit.key}"], self[f"due-{unit.key}"]) for unit in self.units]

    def clean(self) -> None:
        for key, (opens, due) in self.unit_days().items():
            if due and due < opens:
                self.add_error(f"due-{key}", _("This is before the unit opens."))

    def unit_days(self) -> dict[str, list[str]]:
        typed = {
            unit.key: [str(self.cleaned_data.get(f"{end}-{unit.key}") or "") for end in ("opens", "due")]
            for unit in self.units
        }
        return {key: days for key, days in typed.items() if any(days)}


class SpreadForm(forms.Form):
    first_day = _day(_("First unit opens"))
    weeks = forms.IntegerField(label=_("Weeks for each unit"), min_value=1, max_value=8, initial=1)


class SectionChoice(forms.Form):
    """Asks for a section, if the class has any."""

    def __init__(self, *, klass: Class, section_required: bool = False, **options: Any) -> None:
        super().__init__(**options)
        if klass.sections.exists():
            self.fields["section"] = forms.ModelChoiceField(
                klass.sections.all(),
                label=_("Section"),
                required=section_required,
                empty_label=_("Choose…") if section_required else _("No section"),
            )


class MemberForm(SectionChoice):
    role = forms.ChoiceField(
        label=_("Role"),
        choices=Role.choices,
        initial=Role.STUDENT,
        help_text=_("An assistant sees the class, marks work and assigns review, but changes no settings or grades."),
    )


class NewMemberForm(MemberForm):
    username = forms.RegexField(
        r"^[^:]+$", label=_("Username"), max_length=150, strip=True, help_text=_("A student number or email will do.")
    )
    name = forms.CharField(
        label=_("Full name"), max_length=200, required=False, help_text=_("Only if they have no account yet.")
    )
    field_order = ["username", "name"]


class SectionForm(forms.ModelForm):
    class Meta:
        model = Section
        fields = ["name"]

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        if self.instance.klass.sections.exclude(pk=self.instance.pk).filter(name__iexact=name).exists():
            raise forms.ValidationError(_("The class has a section of that name."))
        return name


class RosterForm(forms.Form):
    file = forms.FileField(
        label=_("Roster file"),
        help_text=_(
            "CSV or Excel, with a column of student ids, usernames or emails. Names and sections are read too."
        ),
    )
