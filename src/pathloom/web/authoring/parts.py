"""The things in a course that are edited one at a time, and how they are put in, moved and taken out.

Every function returns a new course. Concepts stay grouped in the order of their units, as a course folder has them.
"""

import re
import unicodedata
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any, TypeVar

from django.utils.text import slugify
from django.utils.translation import gettext as _

from pathloom.engine.course import MAX_CONCEPTS, Concept, RelationKind, Resource, Skill, Task, Text, Unit
from pathloom.engine.graph.structure import with_prerequisites
from pathloom.errors import InputError
from pathloom.web.courses.api import Content


class Kind(StrEnum):
    COURSE = "course"
    UNIT = "unit"
    CONCEPT = "concept"
    TASK = "task"
    RESOURCE = "resource"
    SKILL = "skill"


@dataclass(frozen=True)
class Details:
    """A course's own fields."""

    title: Text
    description: Text
    language: str
    credit: Text
    log_only: bool
    subject: str

    @property
    def key(self) -> str:
        return "details"


Part = Details | Unit | Concept | Task | Resource | Skill
_Tagged = TypeVar("_Tagged", Task, Resource)
_KINDS = dict(zip((Details, Unit, Concept, Task, Resource, Skill), Kind, strict=True))


def kind_of(part: Part) -> Kind:
    return _KINDS[type(part)]


def parts_of(content: Content, kind: Kind) -> tuple[Any, ...]:
    if kind is Kind.COURSE:
        return (Details(**{field.name: getattr(content, field.name) for field in fields(Details)}),)
    return getattr(content, f"{kind}s")


def all_parts(content: Content) -> list[Part]:
    return [part for kind in Kind for part in parts_of(content, kind)]


def find_part(content: Content, kind: Kind, key: str) -> Any:
    return next((part for part in parts_of(content, kind) if part.key == key), None)


def name_of(part: Part) -> str:
    """Its title, or a task's question in short."""
    if not isinstance(part, Task):
        return part.title.main.strip() or _("Untitled")
    words = re.sub(r"(?m)!\[[^\]]*\]\([^)]*\)|\*\*|\$\$|\||-{3,}|\\(?=[\W_])|^> ", "", part.prompt.main[:4000])
    words = re.sub(r"\{\{([^{}:]+)[^{}]*\}\}", r"[\1]", words)
    words = " ".join(words.split())
    if len(words) > 150:  # tasks about one case differ only in how they end
        words = f"{words[:70].rsplit(' ', 1)[0]} … {words[-70:].split(' ', 1)[-1]}"
    return words or _("Task with no question yet")


def key_for(part: Part, token: str) -> str:
    """Words that help a reader of the folder, and a random `token` that keeps the key from ever coming up again."""
    words = (part.concepts[0] if part.concepts else "") if isinstance(part, Task) else part.title.main
    stem = slugify(unicodedata.normalize("NFKC", words))[:40].strip("-_")
    return f"{stem or kind_of(part)}-{token}"


def put_part(content: Content, part: Part) -> Content:
    """In place of the part with its key, or else after its like."""
    if isinstance(part, Details):
        return replace(content, **vars(part))
    kind = kind_of(part)
    parts = list(parts_of(content, kind))
    place = next((place for place, each in enumerate(parts) if each.key == part.key), None)
    if isinstance(part, Concept) and place is not None:
        # The evidence for a prerequisite goes with it.
        dropped = {
            (key, RelationKind.PREREQUISITE, part.key)
            for key in parts[place].prerequisites
            if key not in part.prerequisites
        }
        content = replace(content, relations=tuple(each for each in content.relations if each.triple not in dropped))
    if place is None:
        if kind is Kind.CONCEPT and len(parts) >= MAX_CONCEPTS:
            raise InputError(_("A course can have at most %(limit)d concepts.") % {"limit": MAX_CONCEPTS})
        parts.insert(_place_of_task(content, part) if isinstance(part, Task) else len(parts), part)
    elif isinstance(part, Concept) and parts[place].unit != part.unit:
        parts = [*parts[:place], *parts[place + 1 :], part]
    elif parts[place] == part:
        return content
    else:
        parts[place] = part
    return _with_parts(content, kind, parts)


def move_part(content: Content, kind: Kind, key: str, neighbour: str, *, before: bool) -> Content:
    """Next to a neighbour, so that a request sent twice moves it once. A concept joins its neighbour's unit."""
    part, other = find_part(content, kind, key), find_part(content, kind, neighbour)
    if part is None or other is None or part is other:
        return content
    parts = [each for each in parts_of(content, kind) if each is not part]
    moved = replace(part, unit=other.unit) if kind is Kind.CONCEPT else part
    parts.insert(parts.index(other) + (not before), moved)
    return _with_parts(content, kind, parts)


def remove_part(content: Content, kind: Kind, key: str) -> Content:
    """With everything that would be left with no home, and every mention of them."""
    content = _with_parts(content, kind, [part for part in parts_of(content, kind) if part.key != key])
    if kind is Kind.SKILL:
        concepts = (replace(each, skills=_without(each.skills, {key})) for each in content.concepts)
        return replace(content, concepts=tuple(concepts))
    if kind is Kind.UNIT:
        return without_concepts(content, {each.key for each in content.concepts if each.unit == key})
    return without_concepts(content, {key}) if kind is Kind.CONCEPT else content


def _with_parts(content: Content, kind: Kind, parts: list[Any]) -> Content:
    changed: dict[str, Any] = {f"{kind}s": tuple(parts)}
    content = replace(content, **changed)
    if kind in (Kind.UNIT, Kind.CONCEPT):
        return replace(content, concepts=tuple(each for unit in content.concepts_by_unit.values() for each in unit))
    return content


def _place_of_task(content: Content, task: Task) -> int:
    def row(each: Task) -> int:
        return content.index.get(each.concepts[0] if each.concepts else "", len(content.concepts))

    return max((place + 1 for place, each in enumerate(content.tasks) if row(each) <= row(task)), default=0)


def without_concepts(content: Content, gone: set[str]) -> Content:
    def untagged(parts: tuple[_Tagged, ...]) -> tuple[_Tagged, ...]:
        kept = (part for part in parts if not (part.concepts and gone.issuperset(part.concepts)))
        return tuple(replace(part, concepts=_without(part.concepts, gone)) for part in kept)

    concepts = tuple(
        with_prerequisites(each, _without(each.prerequisites, gone))
        for each in content.concepts
        if each.key not in gone
    )
    relations = tuple(each for each in content.relations if gone.isdisjoint((each.head, each.tail)))
    tasks, resources = untagged(content.tasks), untagged(content.resources)
    outside = tuple(each for each in content.outside_links if each.concept not in gone)
    content = replace(content, relations=relations, outside_links=outside)
    return replace(content, concepts=concepts, tasks=tasks, resources=resources)


def _without(keys: tuple[str, ...], gone: set[str]) -> tuple[str, ...]:
    return tuple(key for key in keys if key not in gone)
