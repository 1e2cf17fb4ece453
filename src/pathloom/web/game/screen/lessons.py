"""From the game's concepts to the lessons of a class's course."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.urls import reverse

from pathloom.web.classes.api import Class


@dataclass(frozen=True)
class Lesson:
    title: str
    url: str


def lessons_on(klass: Class, mapping: Mapping[str, str], language: str, concepts: Iterable[str]) -> list[Lesson]:
    """A concept that is not mapped has none."""
    known = klass.content.concept_by_key
    return [
        Lesson(known[key].title.in_language(language), reverse("learning:concept", args=[klass.pk, key]))
        for key in dict.fromkeys(mapping[each] for each in concepts if each in mapping)
    ]
