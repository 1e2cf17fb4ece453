"""The form on which a teacher confirms which of her concepts each of the game's is."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms.utils import flatatt
from django.http import QueryDict
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from pathloom.web.classes.api import Class
from pathloom.web.courses.api import Content
from pathloom.web.scenarios.concepts import game_course
from pathloom.web.scenarios.forms.merging import MergingForm
from pathloom.web.scenarios.mapping import concept_map, confirmed_pairs, suggestions_for

LONGEST_MENU = 150  # concepts; a longer course is searched by typing, in one list that all rows share


@dataclass(frozen=True)
class Row:
    field: Any
    state: str  # "confirmed", "suggested", "removed" or "none"
    used: bool


class Menu(forms.TextInput):
    """Django's own Select renders a template for each option, and here there are thousands."""

    def __init__(self, units: list[tuple[str, list[str]]]) -> None:
        super().__init__()
        self.units = units

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        def options(names: list[str]) -> str:
            return format_html_join("", "<option{}>{}</option>", ((" selected" * (x == value), x) for x in names))

        groups = ((unit, options(names)) for unit, names in self.units if names)
        return format_html(
            '<select name="{}"{}><option value="">{}</option>{}</select>',
            name,
            flatatt(attrs),
            _("Leave no evidence"),
            format_html_join("", '<optgroup label="{}">{}</optgroup>', groups),
        )


class MappingForm(MergingForm):
    """Her concepts go by name, as she would type them. Only concepts that are `used` come with a suggestion."""

    def __init__(self, klass: Class, used: Collection[str], data: QueryDict | None = None) -> None:
        self.klass, self.used, self.names = klass, used, names_of(klass.content)
        self.keys = {_folded(name): key for key, name in self.names.items()}
        self.is_long = len(self.names) > LONGEST_MENU
        self.rows: list[Row] = []
        super().__init__(data)

    def build(self) -> None:
        content, mapped, pairs = self.klass.content, concept_map(self.klass), confirmed_pairs(self.klass)
        suggested = suggestions_for(self.klass.version_id)
        units = [(x.title.main, [self.names[c.key] for c in content.concepts_by_unit[x.key]]) for x in content.units]
        typed = {"list": "her-concepts", "autocomplete": "off", "placeholder": _("Leave no evidence")}
        for concept in game_course().concepts:
            key, used = concept.key, concept.key in self.used
            # An ended class keeps an old version, which may lack a match that the running classes have.
            settled = pairs.get(key) == "" or (key in pairs and self.klass.archived)
            offered = suggested.get(key, "") if used and not settled else ""
            state = (
                "confirmed" if key in mapped else "suggested" if offered else "removed" if pairs.get(key) else "none"
            )
            self.fields[key] = forms.CharField(
                label=concept.title.main,
                initial=self.names.get(mapped.get(key, offered), ""),
                required=False,
                widget=forms.SearchInput(typed) if self.is_long else Menu(units),
            )
            self.rows.append(Row(self[key], state, used))

    def clean(self) -> None:
        for row in self.rows:
            typed = self.cleaned_data.get(row.field.name)
            if typed and _folded(typed) not in self.keys:
                self.add_error(
                    row.field.name, _("Your course has no concept “%s”. Pick one from the list.") % typed[:80]
                )
        super().clean()

    def pairs(self) -> dict[str, str]:
        """A row that was empty and stays so is left out, so that it can get a suggestion when the course grows."""
        typed = {row.field.name: self.cleaned_data[row.field.name] for row in self.rows}
        return {key: name and self.keys[_folded(name)] for key, name in typed.items() if name or self[key].initial}


def names_of(content: Content) -> dict[str, str]:
    """A different one for each concept, by key."""
    titles = {each.key: " ".join(each.title.main.split()) or each.key for each in content.concepts}
    counts = Counter(map(_folded, titles.values()))
    return {key: title if counts[_folded(title)] == 1 else f"{title} ({key})" for key, title in titles.items()}


def _folded(name: str) -> str:
    return " ".join(name.split()).casefold()
