from datetime import datetime
from itertools import zip_longest
from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from pathloom.engine.surveys.questionnaire import Kind, Question, Questionnaire, Scale, Wording
from pathloom.web.surveys.catalogue import TEMPLATES, ratings
from pathloom.web.surveys.models import Privacy
from pathloom.web.ui.api import DateTimeInput

PRIVACY_CHOICES = [
    (Privacy.PSEUDONYMOUS, _("Pseudonymous: you see no names, and each student's waves are paired")),
    (Privacy.ANONYMOUS, _("Anonymous: nothing ties an answer to a student, so waves cannot be paired")),
    (Privacy.NAMED, _("Named: you see who said what; not for research")),
]


def lines(label: Any, rows: int, most: int, **options: Any) -> forms.CharField:
    widget = forms.Textarea({"rows": rows})
    return forms.CharField(label=label, required=False, max_length=most, widget=widget, **options)


def privacy_field() -> forms.ChoiceField:
    return forms.ChoiceField(
        label=_("Who can see the answers"),
        help_text=_("Students are told this, so it cannot change once a wave has opened."),
        choices=PRIVACY_CHOICES,
        initial=Privacy.PSEUDONYMOUS,
        widget=forms.RadioSelect,
    )


def background_field() -> forms.BooleanField:
    label = _("End with optional questions on gender, year and discipline")
    return forms.BooleanField(label=label, required=False, initial=True)


class NewSurveyForm(forms.Form):
    template = forms.ChoiceField(choices=[(key, key) for key in TEMPLATES], required=False, widget=forms.HiddenInput)
    title = forms.CharField(label=_("Title"), max_length=120)
    privacy = privacy_field()
    waves = forms.ChoiceField(
        label=_("When to ask"),
        help_text=_("You set the dates next, and can add more waves."),
        choices=[("twice", _("Before and after")), ("once", _("Once"))],
        initial="twice",
        widget=forms.RadioSelect,
    )
    background = background_field()


class WordingForm(forms.Form):
    """Has the fields `en` and `zh`, of which one must be filled in."""

    def clean(self) -> None:
        if not self.errors and not str(self.wording):
            self.add_error("en", _("Write it in English, in Chinese or in both."))

    @property
    def wording(self) -> Wording:
        return Wording(self.cleaned_data["en"], self.cleaned_data["zh"])


class DetailsForm(WordingForm):
    en = forms.CharField(label=_("Title in English"), max_length=120, required=False)
    zh = forms.CharField(label=_("Title in Chinese"), max_length=120, required=False)
    introduction_en = lines(
        _("Introduction in English"), 3, 3000, help_text=_("For research, say what it is for and whom to ask.")
    )
    introduction_zh = lines(_("Introduction in Chinese"), 3, 3000)
    privacy = privacy_field()
    background = background_field()


class ScaleForm(WordingForm):
    en = forms.CharField(label=_("Name in English"), max_length=80, required=False)
    zh = forms.CharField(label=_("Name in Chinese"), max_length=80, required=False)
    parent = forms.ChoiceField(
        label=_("A facet of"), required=False, help_text=_("A facet's items count towards that scale too.")
    )

    def __init__(self, questionnaire: Questionnaire, scale: Scale, frozen: bool, **options: Any) -> None:
        super().__init__(initial={"en": scale.title.en, "zh": scale.title.zh, "parent": scale.parent}, **options)
        self.key = scale.key
        has_facets = scale.key and any(each.parent == scale.key for each in questionnaire.scales)
        tops = [
            (s.key, str(s.title)) for s in questionnaire.scales if not (s.parent or s.key == self.key or has_facets)
        ]
        cast(forms.ChoiceField, self.fields["parent"]).choices = [("", _("No other scale")), *tops]
        self.fields["parent"].disabled = frozen

    @property
    def scale(self) -> Scale:
        return Scale(self.key, self.wording, self.cleaned_data["parent"])


class QuestionForm(WordingForm):
    en = lines(_("Wording in English"), 2, 500)
    zh = lines(_("Wording in Chinese"), 2, 500, help_text=_("Where one language is empty, students read the other."))
    rating = forms.ChoiceField(label=pgettext_lazy("of a rating scale", "Points"), required=False)
    options_en = lines(_("Answers in English"), 5, 3000, help_text=_("One on each line. For a rating, lowest first."))
    options_zh = lines(_("Answers in Chinese"), 5, 3000, help_text=_("In the same order."))
    scale = forms.ChoiceField(label=_("Scale"), required=False)
    reversed = forms.BooleanField(
        label=_("Reversed"), required=False, help_text=_("A high answer means less of what the scale measures.")
    )
    multiple = forms.BooleanField(label=_("Students can choose several"), required=False)

    UNUSED = {
        Kind.LIKERT: ("multiple",),
        Kind.CHOICE: ("rating", "scale", "reversed"),
        Kind.MULTIPLE: ("rating", "scale", "reversed"),
        Kind.OPEN: ("rating", "options_en", "options_zh", "scale", "reversed", "multiple"),
    }

    def __init__(self, questionnaire: Questionnaire, question: Question, frozen: bool, **options: Any) -> None:
        rating = next((key for key, points in ratings().items() if points == question.options), "")
        initial = {
            "en": question.wording.en,
            "zh": question.wording.zh,
            "rating": rating,
            "options_en": "\n".join(each.en for each in question.options).strip(),
            "options_zh": "\n".join(each.zh for each in question.options).strip(),
            "scale": question.scale,
            "reversed": question.reversed,
            "multiple": question.kind is Kind.MULTIPLE,
        }
        super().__init__(initial=initial, **options)
        self.before = question
        presets = [(key, f"1–{len(points)}: {points[0]} … {points[-1]}") for key, points in ratings().items()]
        scales = [(each.key, str(each.title)) for each in questionnaire.scales]
        cast(forms.ChoiceField, self.fields["rating"]).choices = [*presets, ("", _("My own, as written below"))]
        cast(forms.ChoiceField, self.fields["scale"]).choices = [("", _("None")), *scales]
        for name in ("rating", "options_en", "scale", "reversed", "multiple"):
            self.fields[name].disabled = frozen
        for name in self.UNUSED[question.kind]:
            del self.fields[name]

    def _typed(self, name: str) -> list[str]:
        return [line.strip() for line in self.cleaned_data.get(name, "").splitlines() if line.strip()]

    def clean(self) -> None:
        super().clean()
        english, chinese = self._typed("options_en"), self._typed("options_zh")
        if english and chinese and len(english) != len(chinese) and not self.cleaned_data.get("rating"):
            self.add_error("options_zh", _("Give as many answers in Chinese as in English, or none."))

    @property
    def question(self) -> Question:
        given, kind = self.cleaned_data, self.before.kind
        if "multiple" in given:
            kind = Kind.MULTIPLE if given["multiple"] else Kind.CHOICE
        pairs = zip_longest(self._typed("options_en"), self._typed("options_zh"), fillvalue="")
        options = ratings().get(given.get("rating", "")) or tuple(Wording(*pair) for pair in pairs)
        scale, is_reversed = given.get("scale", ""), given.get("reversed", False)
        return Question(self.before.key, kind, self.wording, options, scale, is_reversed, self.before.background)


class MomentField(forms.DateTimeField):
    widget = DateTimeInput

    def validate(self, value: datetime | None) -> None:
        if value and not 2000 <= value.year <= 2100:
            raise forms.ValidationError(_("Check the year."))


class WaveForm(forms.Form):
    name = forms.CharField(label=pgettext_lazy("of a thing", "Name"), max_length=60)
    opens = MomentField(label=_("Opens"), required=False, help_text=_("Leave it empty to open the wave yourself."))
    closes = MomentField(label=_("Closes"), required=False, help_text=_("A closed wave cannot open again."))

    def __init__(self, now: datetime, **options: Any) -> None:
        super().__init__(**options)
        self.now = now

    def clean_closes(self) -> datetime | None:
        closes: datetime | None = self.cleaned_data["closes"]
        if closes and closes <= self.now and not self.fields["closes"].disabled:
            raise forms.ValidationError(_("This time has passed."))
        return closes
