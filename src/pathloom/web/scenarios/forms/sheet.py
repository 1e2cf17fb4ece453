"""One page of the editor: sections of texts, numbers and menus, which give back exactly what she left alone."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from django import forms
from django.conf import settings
from django.http import QueryDict
from django.utils.translation import gettext as _

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import Unplayable, check_scenario
from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.translation import comma_list
from pathloom.web.scenarios.forms.merging import MergingForm
from pathloom.web.scenarios.labels import LABELS
from pathloom.web.scenarios.quantities import Label, Quantity, Unit, quantities_of

NAME, TITLE, LINE, PARAGRAPH = 40, 120, 400, 2000  # characters
LONGEST_CURRENCY = 4


class Words(forms.CharField):
    """It has no maxlength, which would cut a paste short without a word."""

    def __init__(self, *, longest: int, names: Any, rows: int = 1, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows}) if rows > 1 else forms.TextInput({"autocomplete": "off"})
        super().__init__(widget=widget, **options)
        self.longest, self.names, self.is_line, self.wide = longest, names, rows == 1, longest > NAME
        self.initial = self.to_python(self.initial)

    def to_python(self, value: Any) -> str:
        words = re.sub(r"\r\n?", "\n", value or "").strip()
        return words.replace("\n", " ") if self.is_line else words

    def validate(self, value: str) -> None:
        super().validate(value)
        if value == self.initial:
            return
        if len(value) > self.longest:
            message = _("This has %(length)d characters. Shorten it to %(most)d.")
            raise forms.ValidationError(message % {"length": len(value), "most": self.longest})
        if unknown := [name for name in re.findall(r"\{(\w+)\}", value) if name not in self.names]:
            known = comma_list(f"{{{name}}}" for name in self.names)
            message = _("{%(name)s} stands for nobody. You can use %(known)s.") if known else _("Leave out {%(name)s}.")
            raise forms.ValidationError(message % {"name": unknown[0], "known": known})


class Amount(forms.Field):
    """One that is usually 0 may be left empty. An `effect` is out of sight while it is."""

    def __init__(self, quantity: Quantity, value: float, *, effect: bool = False) -> None:
        self.quantity, self.kept, self.effect = quantity, value, effect
        label, (low, high) = quantity.label, quantity.ends
        obvious = (low, high) == (0, 1) and label.unit is Unit.PERCENT
        limits = _("From %(low)s to %(high)s.") % quantity.limits if high <= 100 and not obvious else ""
        super().__init__(
            label=label.text,
            help_text=f"{label.help} {limits}".strip(),
            required=bool(quantity.default),
            initial=quantity.digits(value) if value or quantity.default else "",
            template_name="scenarios/amount.html",
            # A phone's decimal keys have no minus sign.
            widget=forms.TextInput({"autocomplete": "off", "inputmode": "text" if low < 0 else "decimal"}),
        )

    def to_python(self, value: Any) -> Any:
        if not value or not value.strip():
            return None if self.required else 0
        try:
            return self.kept if value.strip() == self.initial else self.quantity.read(value)
        except InputError as error:
            raise forms.ValidationError(str(error)) from None


@dataclass
class Section:
    title: Any
    intro: Any = ""
    fields: list[Any] = field(default_factory=list)
    effects: dict[Any, list[Any]] = field(default_factory=dict)  # by heading


class Sheet(MergingForm):
    """Once it is valid, `revised` is the scenario as she wants it, and playable."""

    revised: Scenario

    def __init__(self, scenario: Scenario, data: QueryDict | None = None, *, merges: bool = True) -> None:
        self.scenario = scenario
        self.sections: list[Section] = []
        super().__init__(data, merges=merges)

    def apply(self) -> Scenario:
        raise NotImplementedError

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        try:
            self.revised = self.apply()
            check_scenario(self.revised)
        except InputError as error:
            mends = [name for name in (error.fields if isinstance(error, Unplayable) else ()) if name in self.fields]
            self.add_error(next((name for name in mends if not self.is_untouched(name)), [*mends, None][0]), str(error))

    def begin(self, title: Any, intro: Any = "") -> None:
        self.sections.append(Section(title, intro))

    def add(self, name: str, new: forms.Field) -> None:
        self.fields[name] = new
        self.sections[-1].fields.append(self[name])

    def add_menu(self, name: str, label: Any, value: Any, choices: Any, help_text: Any = "") -> None:
        """It may be left empty if it has an empty choice."""
        menu = forms.ChoiceField(label=label, initial=str(value), choices=choices, help_text=help_text)
        menu.required = not menu.valid_value("")
        self.add(name, menu)

    def add_text(self, name: str, label: Any, text: Text, longest: int, **options: Any) -> None:
        """With a field for each translation that it has, since that is what some students read."""
        options = {"required": False, "longest": longest, "names": self.scenario.names, **options}
        self.add(name, Words(label=label, initial=text.main, **options))
        for code, words in text.translations.items():
            language = _(dict(settings.LANGUAGES).get(code, code))
            translated = {**options, "required": False, "help_text": ""}
            self.add(f"{name}@{code}", Words(label=f"{label} ({language})", initial=words, **translated))

    def text(self, name: str, old: Text) -> Text:
        def words(name: str, old: str) -> str:
            return old if self.is_untouched(name) else self.cleaned_data[name]

        main = words(name, old.main)
        translations = {code: words(f"{name}@{code}", each) for code, each in old.translations.items()}
        return Text(main, {code: each for code, each in translations.items() if main and each})

    def add_numbers(self, prefix: str, part: Any, labels: dict[str, Label]) -> None:
        for each in quantities_of(self.scenario, type(part), labels):
            self.add(f"{prefix}.{each.name}", Amount(each, getattr(part, each.name)))

    def add_groups(self, prefix: str, part: Any) -> None:
        """All of a part's numbers, a section for each heading."""
        for heading, labels in LABELS[type(part)].items():
            self.begin(heading)
            self.add_numbers(prefix, part, labels)

    def add_effects(self, prefix: str, effects: Any) -> None:
        for heading, labels in LABELS[type(effects)].items():
            for each in quantities_of(self.scenario, type(effects), labels):
                name = f"{prefix}.{each.name}"
                self.fields[name] = Amount(each, getattr(effects, each.name), effect=True)
                self.sections[-1].effects.setdefault(heading, []).append(self[name])

    def section_of(self, name: str) -> Section:
        return next(each for each in self.sections if self[name] in each.fields)

    def numbers(self, prefix: str, part: Any, **more: Any) -> Any:
        """The part with the numbers on the form, and with `more`."""
        names = [name for labels in LABELS[type(part)].values() for name in labels]
        return replace(part, **{name: self.cleaned_data[f"{prefix}.{name}"] for name in names}, **more)
