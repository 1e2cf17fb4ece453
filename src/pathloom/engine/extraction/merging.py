"""Two concepts made one, with nothing lost that either had."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from pathloom.engine.course import Concept, Course, OutsideLink, Relation, RelationKind, Resource, Task, Text
from pathloom.engine.graph.structure import ancestors, descendants, with_prerequisites
from pathloom.errors import InputError
from pathloom.translation import gettext as _

CLASH = " | "  # between the values of an attribute on which its sources differ

_Tagged = TypeVar("_Tagged", Task, Resource)


def merge_concept(keep: Concept, other: Concept) -> Concept:
    """It has the key, title and unit of `keep`, and every name of `other`."""
    title = Text(keep.title.main, _translations(keep.title, other.title))
    lesson, draft_lesson = _lesson(keep, other)
    defining, rest = (keep, other) if keep.definition or not other.definition else (other, keep)
    merged = replace(
        keep,
        title=title,
        aliases=other_names(title, [*keep.aliases, *other.names]),
        definition=defining.definition,
        passages=tuple(dict.fromkeys([*defining.passages, *rest.passages])),
        attributes=merge_attributes(keep.attributes, other.attributes),
        standards=tuple(dict.fromkeys([*keep.standards, *other.standards])),
        skills=tuple(dict.fromkeys([*keep.skills, *other.skills])),
        importance=max(keep.importance, other.importance),
        lesson=lesson,
        draft_lesson=draft_lesson,
    )
    both = dict.fromkeys([*keep.prerequisites, *other.prerequisites])
    prerequisites = tuple(key for key in both if key not in (keep.key, other.key))
    return with_prerequisites(merged, prerequisites)


def merge_in_course(course: Course, keep_key: str, other_key: str) -> Course:
    """Whatever named the other concept names the kept one.

    Where a concept stands between the two, the merge would close a cycle; the other's links that would do so go.
    """
    if keep_key not in course.index or other_key not in course.index:
        raise InputError(_("One of these concepts is no longer in the course."))
    if keep_key == other_key:
        return course
    keep, other = course.concept_by_key[keep_key], course.concept_by_key[other_key]
    before, after = ancestors(course, keep_key), descendants(course, keep_key)
    renamed = {other_key: keep_key}

    def rewired(concept: Concept) -> Concept:
        if concept is keep:
            earlier = tuple(key for key in other.prerequisites if key not in after)
            return merge_concept(keep, replace(other, prerequisites=earlier))
        if other_key not in concept.prerequisites:
            return concept
        if concept.key in before:
            return with_prerequisites(concept, tuple(key for key in concept.prerequisites if key != other_key))
        # Where both were prerequisites, the table keeps the states in which the two agree.
        doubled = tuple(renamed.get(key, key) for key in concept.prerequisites)
        return with_prerequisites(replace(concept, prerequisites=doubled), tuple(dict.fromkeys(doubled)))

    def retagged(parts: tuple[_Tagged, ...]) -> tuple[_Tagged, ...]:
        return tuple(
            replace(part, concepts=_renamed(part.concepts, renamed)) if other_key in part.concepts else part
            for part in parts
        )

    concepts = {concept.key: rewired(concept) for concept in course.concepts if concept is not other}
    relations = tuple(
        relation
        for relation in _moved(course.relations, renamed)
        if relation.kind is not RelationKind.PREREQUISITE
        or keep_key not in (relation.head, relation.tail)
        or (relation.tail in concepts and relation.head in concepts[relation.tail].prerequisites)
    )
    tasks, resources = retagged(course.tasks), retagged(course.resources)
    outside: dict[object, OutsideLink] = {}
    for link in course.outside_links:
        moved = replace(link, concept=renamed.get(link.concept, link.concept))
        outside.setdefault(moved.triple, moved)
    course = replace(course, relations=relations, outside_links=tuple(outside.values()))
    return replace(course, concepts=tuple(concepts.values()), tasks=tasks, resources=resources)


def merge_attributes(first: Mapping[str, str], second: Mapping[str, str]) -> dict[str, str]:
    """Where they differ, both values stay, for the teacher to choose."""
    merged, spellings = dict(first), {_plain(name): name for name in first}
    for given, value in second.items():
        name = spellings.setdefault(_plain(given), given)
        values: dict[str, str] = {}
        for each in [*merged.get(name, "").split(CLASH), *value.split(CLASH)]:
            values.setdefault(" ".join(each.split()), each)  # letter case counts: "Co" is not "CO"
        merged[name] = CLASH.join(each for plain, each in values.items() if plain)
    return merged


def other_names(title: Text, names: Iterable[str]) -> tuple[str, ...]:
    """Once each, without those that the title has."""
    found = dict.fromkeys(map(_plain, ["", title.main, *title.translations.values()]), "")
    for name in names:
        found.setdefault(_plain(name), name)
    return tuple(filter(None, found.values()))


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _translations(keep: Text, other: Text) -> dict[str, str]:
    offered = {language: text for language, text in other.translations.items() if text != keep.main}
    return offered | {language: text for language, text in keep.translations.items() if text}


def _lesson(keep: Concept, other: Concept) -> tuple[Text, bool]:
    """What a teacher wrote is never dropped; a drafted lesson gives way."""
    written = [each.lesson for each in (keep, other) if each.lesson and not each.draft_lesson]
    if not written:
        drafted = keep if keep.lesson or not other.lesson else other
        return drafted.lesson, drafted.draft_lesson

    def joined(texts: Iterable[str]) -> str:
        return "\n\n".join(dict.fromkeys(texts))

    languages = dict.fromkeys(language for lesson in written for language in lesson.translations)
    translations = {language: joined(lesson.in_language(language) for lesson in written) for language in languages}
    return Text(joined(lesson.main for lesson in written), translations), False


def _renamed(keys: tuple[str, ...], renamed: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(renamed.get(key, key) for key in keys))


def _moved(relations: Iterable[Relation], renamed: Mapping[str, str]) -> list[Relation]:
    moved: dict[tuple[str, RelationKind, str], Relation] = {}
    for old in relations:
        new = replace(old, head=renamed.get(old.head, old.head), tail=renamed.get(old.tail, old.tail))
        if twin := moved.get(new.triple):
            new = replace(
                max(twin, new, key=lambda relation: relation.confidence),
                evidence=tuple(dict.fromkeys([*twin.evidence, *new.evidence])),
                qualifiers=merge_attributes(twin.qualifiers, new.qualifiers),
            )
        if new.head != new.tail:
            moved[new.triple] = new
    return list(moved.values())
