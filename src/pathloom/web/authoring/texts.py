"""The texts of a part, each under a name of its own, and the languages that they have."""

from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pathloom.engine.course import Option, TaskKind, Text
from pathloom.web.authoring.parts import Part, all_parts
from pathloom.web.courses.api import Content

TASK_TYPES = {
    TaskKind.SINGLE: gettext_lazy("Single choice"),
    TaskKind.MULTIPLE: gettext_lazy("Multiple choice"),
    TaskKind.NUMERIC: gettext_lazy("Number"),
    TaskKind.TEXT: gettext_lazy("Short text"),
    TaskKind.ORDERING: gettext_lazy("Ordering"),
    TaskKind.MATCHING: gettext_lazy("Matching"),
}
_PLAIN = {"title", "credit", "summary", "group", "unit", "accepted"}  # the others are Markdown


@dataclass(frozen=True)
class Place:
    """Where a text stands in its part: its `field`, and if that is a list, the `item` and its `inner` field."""

    field: str = ""
    item: str = ""  # an option's key, or else the number
    number: int = 0
    inner: str = ""

    @property
    def name(self) -> str:
        return "-".join(filter(None, [self.field, self.item, self.inner]))

    @property
    def is_markdown(self) -> bool:
        return self.field not in _PLAIN

    @property
    def label(self) -> str:
        labels = {
            ("title", ""): _("Title"),
            ("description", ""): _("Description"),
            ("credit", ""): _("Authors and licence"),
            ("group", ""): pgettext("category of skills", "Group"),
            ("lesson", ""): _("Lesson"),
            ("body", ""): _("Reading"),
            ("summary", ""): _("Summary"),
            ("prompt", ""): _("Question"),
            ("unit", ""): _("Unit of the answer"),
            ("feedback", ""): _("Feedback on any other wrong answer"),
            ("solution", ""): _("Worked solution"),
            ("options", "text"): _("Option %(number)d"),
            ("options", "match"): _("Match of option %(number)d"),
            ("options", "feedback"): _("Feedback on option %(number)d"),
            ("accepted", ""): _("Accepted answer %(number)d"),
            ("mistakes", "feedback"): _("Feedback on mistake %(number)d"),
            ("hints", ""): _("Hint %(number)d"),
        }
        return labels[self.field, self.inner] % {"number": self.number}


def map_texts(value: Any, change: Callable[[Place, Text], Text], place: Place | None = None) -> Any:
    """A part, with `change` applied to each of its texts."""
    place = place or Place()
    if isinstance(value, Text):
        return change(place, value)
    if isinstance(value, tuple):
        return tuple(
            map_texts(item, change, Place(place.field, item.key if isinstance(item, Option) else str(number), number))
            for number, item in enumerate(value, 1)
        )
    if is_dataclass(value) and not isinstance(value, type):
        inside = {
            field.name: map_texts(held, change, replace(place, inner=field.name) if place.field else Place(field.name))
            for field in fields(value)
            if isinstance(held := getattr(value, field.name), Text | tuple)
        }
        return replace(value, **inside)
    return value


def written_texts(part: Part) -> dict[Place, Text]:
    found: dict[Place, Text] = {}
    map_texts(part, lambda place, text: found.setdefault(place, text))
    return {place: text for place, text in found.items() if text.main.strip()}


def reworded(text: Text, main: str) -> Text:
    """Its translations stay, unless the text itself is gone."""
    return text if main == text.main else Text(main, text.translations if main else {})


def translated(text: Text, language: str, words: str) -> Text:
    translations = {**text.translations, language: words}
    return Text(text.main, {code: each for code, each in translations.items() if each or code != language})


def count_translations(content: Content) -> tuple[int, dict[str, int]]:
    """How many texts the course has, and how many of them each language has."""
    texts = [text for part in all_parts(content) for text in written_texts(part).values()]
    codes = sorted({code for text in texts for code in text.translations})
    return len(texts), {code: sum(bool(text.translations.get(code)) for text in texts) for code in codes}


def language_name(code: str) -> str:
    name = dict(settings.LANGUAGES).get(code)
    return _(name) if name else code


def language_choices(*others: str) -> list[tuple[str, str]]:
    codes = {*dict(settings.LANGUAGES), *others}
    return sorted(((code, language_name(code)) for code in codes), key=lambda choice: choice[1])
