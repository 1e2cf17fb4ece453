"""The preview of an import: worded answers, missing codes, and what each column is."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from pathloom.engine.surveys.dataset import Measure, Variable
from pathloom.formats.surveys.columns import listed, number_in
from pathloom.web.evidence.recipes import LEFT_OUT, Recipe, Table, Use

MOST_WORDS = 30
USES = [
    (Measure.RATING.value, _("Rating")),
    (Measure.NUMBER.value, _("Number")),
    (Measure.CATEGORY.value, _("Group or choice")),
    (Measure.TEXT.value, _("Written answer")),
    (LEFT_OUT, _("Leave out")),
]
_NUMBER = r"(-?\d{1,9}(?:\.\d{1,9})?)"
_RANGE = re.compile(rf"{_NUMBER}\s*(?:[-–—~～:]|to|到|至)\s*{_NUMBER}")


@dataclass
class Ladder:
    """Columns that share their worded answers, which she then numbers once."""

    names: list[str]
    words: dict[str, float | None]  # as the reader took them
    is_rated: bool  # as far as the reader could tell


class RangeField(forms.CharField):
    def to_python(self, value: Any) -> Any:
        if not (text := super().to_python(value)):
            return None
        if not (match := _RANGE.fullmatch(text)) or float(match[1]) >= float(match[2]):
            raise forms.ValidationError(gettext("Give the lowest and the highest answer, as in 1-5."))
        return [float(match[1]), float(match[2])]


def ladders_of(table: Table) -> list[Ladder]:
    ladders: list[Ladder] = []
    for variable in table.dataset.variables:
        words = _words(variable, unread=variable.name in table.unread)
        rated = variable.is_numeric or variable.name in table.unread
        for ladder in ladders if words else ():
            shared = words.keys() & ladder.words.keys()
            alike = 2 * len(shared) >= min(len(words), len(ladder.words)) and ladder.is_rated == rated
            if alike and all(words[word] == ladder.words[word] for word in shared):
                ladder.names.append(variable.name)
                ladder.words |= words
                break
        else:
            ladders += [Ladder([variable.name], words, rated)] if words else []
    return ladders


def _words(variable: Variable, *, unread: bool) -> dict[str, float | None]:
    if variable.is_numeric:
        words: dict[str, float | None] = {label: number for number, label in variable.value_labels.items()}
    elif variable.measure is Measure.CATEGORY or unread:
        words = {word: None for word in variable.levels or sorted(set(variable.values)) if word}
    else:
        return {}
    words = {word: number for word, number in words.items() if number_in(word) is None}
    return words if len(words) <= MOST_WORDS else {}


def _seen(variable: Variable) -> str:
    numbers = variable.values[~np.isnan(variable.values)] if variable.is_numeric else ()
    if not len(numbers):
        return ""
    return gettext("Answers from %(low)g to %(high)g") % {"low": np.min(numbers), "high": np.max(numbers)}


class RecipeForm(forms.Form):
    missing = forms.CharField(
        label=_("Codes that mean no answer"),
        help_text=_("Numbers or words, with commas between them, such as 99, -1. They count in every column."),
        required=False,
        max_length=500,
    )

    def __init__(self, *, table: Table, **options: Any) -> None:
        super().__init__(**options)
        self.table, self.ladders = table, ladders_of(table)
        self.fields["missing"].initial = ", ".join(table.guess.missing)
        uses = {use.name: use for use in table.guess.uses}
        for place, ladder in enumerate(self.ladders):
            given = ladder.words | dict(uses[ladder.names[0]].words)
            for at, word in enumerate(ladder.words):
                skipped = uses[ladder.names[0]].words.get(word, 0) is None
                number = "" if given[word] is None else f"{given[word]:.15g}"
                self._add(f"word-{place}-{at}", forms.FloatField, _("Number for “%s”") % word, number)
                self._add(f"skip-{place}-{at}", forms.BooleanField, _("“%s” means no answer") % word, skipped)
        for place, use in enumerate(table.guess.uses):
            bounds = "{:g}-{:g}".format(*use.bounds) if use.bounds else ""
            self._add(f"use-{place}", forms.ChoiceField, _("Kind of %s") % use.name, use.measure, choices=USES)
            self._add(f"scale-{place}", forms.CharField, _("Scale of %s") % use.name, use.scale, max_length=200)
            self._add(f"range-{place}", RangeField, _("Range of %s") % use.name, bounds)
            self._add(f"reversed-{place}", forms.BooleanField, _("%s is reversed") % use.name, use.reversed)
            self.fields[f"use-{place}"].required = True
            self.fields[f"scale-{place}"].widget.attrs |= {"list": "scales", "placeholder": _("Scale")}
            self.fields[f"range-{place}"].widget.attrs["placeholder"] = _("Range")

    def _add(self, name: str, field: type[forms.Field], label: str, initial: Any, **more: Any) -> None:
        self.fields[name] = field(label=label, initial=initial, required=False, **more)
        self.fields[name].widget.attrs["aria-label"] = label

    def ladder_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "names": listed(ladder.names, 4),
                "open": ladder.is_rated or self.is_bound,
                "rows": [
                    (word, self[f"word-{place}-{at}"], self[f"skip-{place}-{at}"])
                    for at, word in enumerate(ladder.words)
                ],
            }
            for place, ladder in enumerate(self.ladders)
        ]

    def column_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "variable": variable,
                "seen": _seen(variable),
                "doubtful": ", ".join(f"{each:g}" for each in self.table.doubtful.get(variable.name, ())),
                "fields": [self[f"{part}-{place}"] for part in ("use", "scale", "range", "reversed")],
            }
            for place, variable in enumerate(self.table.dataset.variables)
        ]

    def scale_names(self) -> list[str]:
        return sorted({use.scale for use in self.table.guess.uses} - {""})

    def recipe(self) -> Recipe:
        """A choice whose words she has just numbered becomes a rating."""
        data, numbered = self.cleaned_data, set()
        words: dict[str, dict[str, float | None]] = {}
        for place, ladder in enumerate(self.ladders):
            given: dict[str, float | None] = {}
            for at, word in enumerate(ladder.words):
                skipped, number = data[f"skip-{place}-{at}"], data[f"word-{place}-{at}"]
                if skipped or number is not None:
                    given[word] = None if skipped else number
                if number is not None and self.fields[f"word-{place}-{at}"].initial == "":
                    numbered.update(ladder.names)
            words |= dict.fromkeys(ladder.names, given)
        uses = []
        for place, use in enumerate(self.table.guess.uses):
            measure, scale, bounds = (data[f"{part}-{place}"] for part in ("use", "scale", "range"))
            if use.name in numbered and measure == use.measure and measure != Measure.NUMBER:
                measure = Measure.RATING.value
            uses.append(Use(use.name, measure, scale, data[f"reversed-{place}"], bounds, words.get(use.name, {})))
        return Recipe(uses, [code.strip() for code in re.split("[,;，；、]", data["missing"]) if code.strip()])
