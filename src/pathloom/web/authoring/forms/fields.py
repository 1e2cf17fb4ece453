"""Fields that give back exactly what they were given unless she changes it."""

import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _

from pathloom.engine.course import Text
from pathloom.engine.graph.checks import MAX_TEXT_LENGTH
from pathloom.engine.tasks.formulas import exact
from pathloom.engine.tasks.numbers import read_number
from pathloom.errors import InputError
from pathloom.web.authoring.changes import number_text
from pathloom.web.authoring.parts import name_of
from pathloom.web.authoring.texts import reworded
from pathloom.web.courses.api import Content


class Line(forms.CharField):
    def __init__(self, label: Any, *, required: bool = False, **options: Any) -> None:
        super().__init__(label=label, required=required, max_length=MAX_TEXT_LENGTH, **options)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        return {"autocomplete": "off"}  # and no maxlength, which would cut a paste short without a word

    def prepare_value(self, value: Any) -> Any:
        return value and re.sub(r"\r\n?|\n", " ", value)


class Markdown(Line):
    """With buttons for a preview and an image. A `brief` one leaves its line of help to the list that it is in."""

    def __init__(self, label: Any, *, rows: int = 3, brief: bool = False, **options: Any) -> None:
        widget = forms.Textarea({"rows": rows, "class": "tall" if rows > 5 else "short" if rows < 3 else ""})
        super().__init__(label, strip=False, widget=widget, template_name="authoring/markdown_field.html", **options)
        self.brief = brief

    def prepare_value(self, value: Any) -> Any:
        return value

    def to_python(self, value: Any) -> str:
        return re.sub(r"\r\n?", "\n", value or "").rstrip().lstrip("\n")


class Names(Line):
    """One on each line."""

    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label, widget=forms.Textarea({"rows": 2, "class": "short"}), **options)

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, tuple) else value

    def to_python(self, value: Any) -> str:
        return "\n".join(dict.fromkeys(filter(None, map(str.strip, (value or "").splitlines()))))


class Number(forms.Field):
    """Reads numbers as students may type them."""

    def __init__(self, label: Any, *, required: bool = False, **options: Any) -> None:
        widget = forms.TextInput({"autocomplete": "off", "class": "amount"})
        super().__init__(label=label, required=required, widget=widget, **options)

    def prepare_value(self, value: Any) -> Any:
        return number_text(value) if isinstance(value, int | float) else value

    def to_python(self, value: Any) -> Any:
        return to_number(value) if value and value.strip() else None


class Count(forms.IntegerField):
    """Blank is 0."""

    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, required=False, min_value=0, max_value=10**6, **options)

    def prepare_value(self, value: Any) -> Any:
        return value or None

    def to_python(self, value: Any) -> int:
        return super().to_python(value) or 0


class Clock(Number):
    """Seconds, typed as such or as a player shows them."""

    def prepare_value(self, value: Any) -> Any:
        return f"{value // 60}:{value % 60:02}" if value and isinstance(value, int) else value or None

    def to_python(self, value: Any) -> int:
        typed = unicodedata.normalize("NFKC", value or "").strip() or "0"
        if not re.fullmatch(r"[0-9]{1,6}(:[0-5]?[0-9]){0,2}", typed):
            raise forms.ValidationError(_("Give minutes and seconds, such as 12:30."))
        return sum(int(part) * 60**place for place, part in enumerate(reversed(typed.split(":"))))


def to_number(typed: str) -> float:
    """A percentage is a share: 25% is 0.25."""
    try:
        number = float(typed)
    except ValueError:
        try:
            read = read_number(typed)
        except InputError as error:
            raise forms.ValidationError(str(error)) from None
        number = float(exact(read.value).scaleb(-2)) if read.percent else read.value
    if not math.isfinite(number):
        raise forms.ValidationError(_("Enter a number."))
    return number


class Picker(forms.CheckboxSelectMultiple):
    """Tick boxes for what is chosen, and a menu of the rest, which may be thousands."""

    titles: Mapping[str, str]
    groups: Sequence[tuple[str, Sequence[str]]]
    prompt: str

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        chosen = [key for key in dict.fromkeys(value or ()) if key]
        titles = [(name, key, self.titles.get(key) or _("%(key)s (does not exist)") % {"key": key}) for key in chosen]
        box = '<label class="check"><input type="checkbox" name="{}" value="{}" checked>{}</label>'
        options = [
            (group, format_html_join("", '<option value="{}">{}</option>', ((key, self.titles[key]) for key in keys)))
            for group, keys in self.groups
            if keys
        ]
        return format_html(
            '<div class="picked">{}</div>'
            '<select name="{}" aria-label="{}" data-picker><option value="">{}</option>{}</select>',
            format_html_join("", box, titles),
            name,
            self.prompt,
            self.prompt,
            format_html_join("", '<optgroup label="{}">{}</optgroup>', options),
        )


class Keys(forms.Field):
    """Some of a course's concepts or skills. Those that the part had keep their order, which a table depends on."""

    widget = Picker

    def __init__(self, label: Any, **options: Any) -> None:
        super().__init__(label=label, required=False, **options)
        self.allowed: set[str] = set()

    def offer_concepts(self, draft: Content, had: Sequence[str], *, but: str = "") -> None:
        units = [(name_of(unit), draft.concepts_by_unit[unit.key]) for unit in draft.units]
        self.offer([(name, [each for each in group if each.key != but]) for name, group in units], had)
        self.widget.prompt = _("Add a concept…")

    def offer(self, groups: Sequence[tuple[str, Sequence[Any]]], had: Sequence[str]) -> None:
        self.widget.titles = {part.key: name_of(part) for _name, parts in groups for part in parts}
        self.widget.groups = [(name, [part.key for part in parts]) for name, parts in groups]
        self.allowed = {*self.widget.titles, *had}

    def to_python(self, value: Any) -> list[str]:
        keys = [key for key in dict.fromkeys(value or ()) if key]
        if not self.allowed.issuperset(keys):
            raise forms.ValidationError(_("One of these is no longer in the course. Untick it."))
        return keys


class Keeping(forms.Form):
    """Browsers change line ends and fields trim spaces, so a text that she left alone is taken from the old part."""

    use_required_attribute = False

    def string(self, name: str, old: str) -> str:
        field, typed = self.fields[name], self.cleaned_data[name]
        return old if field.to_python(field.prepare_value(old)) == typed else typed

    def text(self, name: str, old: Text, others: Sequence[Text] = ()) -> Text:
        """Words moved here from one of the `others` bring their translations along."""
        same = (text for text in (old, *others) if self.string(name, text.main) == text.main)
        return next(same, reworded(old, self.cleaned_data[name]))

    def picked(self, name: str, old: tuple[str, ...]) -> tuple[str, ...]:
        chosen = self.cleaned_data[name]
        return tuple(dict.fromkeys([*(key for key in old if key in chosen), *chosen]))
