"""Copying concepts from one course into another, so that an atlas of the two sees each as one topic."""

from collections.abc import Collection, Container, Mapping
from dataclasses import replace
from itertools import count
from typing import TypeVar

from pathloom.engine.atlas.atlas import original_key
from pathloom.engine.atlas.joining import subject_of
from pathloom.engine.course import (
    MAX_CONCEPTS,
    MAX_KEY_LENGTH,
    Concept,
    Course,
    RelationKind,
    Resource,
    Standard,
    Task,
    Text,
    Unit,
)
from pathloom.engine.extraction.keys import slug
from pathloom.engine.graph.structure import with_prerequisites
from pathloom.errors import InputError
from pathloom.translation import gettext as _

_Tagged = TypeVar("_Tagged", Task, Resource)


def key_in(course: Course, subject: str, concept: Concept) -> str | None:
    """The key under which the course has this concept of that subject, if it does."""
    key, names = original_key(concept.key), {name.casefold() for name in concept.names}
    for each in course.concepts:
        if each.key.startswith(key) and original_key(each.key) == key:
            alike = subject_of(course, each).casefold() == subject.casefold()
            if alike and any(name.casefold() in names for name in each.names):
                return each.key
    return None


def excerpt(course: Course, keys: Collection[str]) -> Course:
    """The lessons, tasks and resources of these concepts alone. The others stay, bare, for their links."""
    return replace(
        course,
        description=Text(),
        concepts=tuple(each if each.key in keys else replace(each, lesson=Text()) for each in course.concepts),
        tasks=tuple(each for each in course.tasks if any(key in keys for key in each.concepts)),
        resources=tuple(each for each in course.resources if any(key in keys for key in each.concepts)),
    )


def graft(course: Course, source: Course, keys: Container[str]) -> Course:
    """Each subject gets a unit at the end. No concept that the course has gains a prerequisite, so no cycle closes."""
    held = {each.key: key for each in source.concepts if (key := key_in(course, subject_of(source, each), each))}
    new = [each for each in source.concepts if each.key in keys and each.key not in held]
    if len(course.concepts) + len(new) > MAX_CONCEPTS:
        raise InputError(_("A course can have at most %(limit)d concepts.") % {"limit": MAX_CONCEPTS})
    taken = set(course.index)
    fresh = {each.key: _take_key(each.key, taken) for each in new}
    renamed, units, concepts = held | fresh, dict(course.unit_by_key), list(course.concepts)
    standards, standard_keys = _with_standards(course, source, [key for each in new for key in each.standards])
    for concept in new:
        subject = subject_of(source, concept)
        unit = f"from-{slug(subject)}"[:MAX_KEY_LENGTH]
        units.setdefault(unit, Unit(unit, Text(_("From %(subject)s") % {"subject": subject})))
        copy = with_prerequisites(concept, tuple(key for key in concept.prerequisites if key in renamed))
        copy = replace(copy, key=fresh[concept.key], unit=unit, subject=subject, skills=())
        aligned = tuple(standard_keys[key] for key in concept.standards if key in standard_keys)
        concepts.append(
            replace(copy, prerequisites=tuple(renamed[key] for key in copy.prerequisites), standards=aligned)
        )
    relations = [
        replace(each, head=renamed[each.head], tail=renamed[each.tail])
        for each in source.relations
        if each.head in renamed and each.tail in renamed
        if each.tail in fresh or (each.head in fresh and each.kind is not RelationKind.PREREQUISITE)
    ]
    place = {key: row for row, key in enumerate(units)}
    return replace(
        course,
        units=tuple(units.values()),
        concepts=tuple(sorted(concepts, key=lambda each: place.get(each.unit, len(place)))),
        tasks=_with_tagged(course.tasks, source.tasks, fresh, renamed, source.credit.main),
        resources=_with_tagged(course.resources, source.resources, fresh, renamed, source.credit.main),
        relations=(*course.relations, *relations),
        standards=standards,
    )


def _take_key(wanted: str, taken: set[str]) -> str:
    stem = original_key(wanted)
    others = (f"{stem[: MAX_KEY_LENGTH - 6]}--{number}" for number in count(2))
    key = stem if stem not in taken else next(each for each in others if each not in taken)
    taken.add(key)
    return key


def _with_tagged(
    own: tuple[_Tagged, ...], lent: tuple[_Tagged, ...], fresh: Container[str], renamed: Mapping[str, str], credit: str
) -> tuple[_Tagged, ...]:
    """One that came earlier with another of its concepts is only tagged with the new ones."""
    parts: list[_Tagged] = list(own)
    taken = {each.key for each in own}
    places = {_identity(each): place for place, each in enumerate(own)}
    for part in lent:
        if not any(key in fresh for key in part.concepts):
            continue
        tags: tuple[str, ...] = tuple(renamed[key] for key in part.concepts if key in renamed)
        place: int = places.get(_identity(part), -1)
        if place >= 0 and set(tags) & set(parts[place].concepts):
            parts[place] = replace(parts[place], concepts=tuple(dict.fromkeys([*parts[place].concepts, *tags])))
        else:
            parts.append(replace(part, key=_take_key(part.key, taken), concepts=tags, credit=part.credit or credit))
    return tuple(parts)


def _identity(part: Task | Resource) -> tuple[str, str]:
    return original_key(part.key), (part.prompt if isinstance(part, Task) else part.title).main


def _with_standards(course: Course, source: Course, wanted: list[str]) -> tuple[tuple[Standard, ...], dict[str, str]]:
    """With the headings that they stand under, and the key that each has in the course."""
    needed: set[str] = set()
    for key in wanted:
        while key in source.standard_by_key and key not in needed:
            needed.add(key)
            key = source.standard_by_key[key].parent
    lent = [each for each in source.standards if each.key in needed]
    known = {(each.code, each.statement): each.key for each in course.standards}
    taken = set(course.standard_by_key)
    keys = {each.key: known.get((each.code, each.statement)) or _take_key(each.key, taken) for each in lent}
    added = (replace(each, key=keys[each.key], parent=keys.get(each.parent, "")) for each in lent)
    return (*course.standards, *(each for each in added if each.key not in course.standard_by_key)), keys
