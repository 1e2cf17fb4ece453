"""The course that a log implies, for a class that has none."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from pathloom.engine.course import Concept, Course, Text, Unit
from pathloom.formats.logs.concepts import concept_key
from pathloom.formats.logs.log import Log


def course_from_log(log: Log, title: str) -> Course:
    """One unit of unconnected concepts, titled as in the log."""
    return course_from_names(log.concepts, title)


def course_from_names(names: Iterable[str], title: str, renamed: Mapping[str, str] = {}) -> Course:
    """`renamed` gives some of the log's concepts other titles. Their keys, by which logs find them, stay."""
    unit = Unit("log", Text(title))
    concepts = tuple(Concept(concept_key(name), Text(renamed.get(name) or name), unit.key) for name in names)
    return Course(Text(title), units=(unit,), concepts=concepts, log_only=True)


def add_concepts(course: Course, titles: Mapping[str, str]) -> Course:
    """`titles` are by key. Those that the course lacks go to the end of its last unit."""
    units = course.units or (Unit("log", course.title),)
    new = [Concept(key, Text(title), units[-1].key) for key, title in titles.items() if key not in course.index]
    return replace(course, units=units, concepts=(*course.concepts, *new)) if new else course


def remove_concepts(course: Course, keys: Collection[str]) -> Course:
    return replace(course, concepts=tuple(concept for concept in course.concepts if concept.key not in keys))


def built_on(course: Course) -> set[str]:
    """The concepts that have more than a title, or that something refers to."""
    keys = {each.key for each in course.concepts if each != Concept(each.key, each.title, each.unit)}
    keys.update(key for concept in course.concepts for key in concept.prerequisites)
    keys.update(key for task in course.tasks for key in task.concepts)
    return keys | {key for resource in course.resources for key in resource.concepts}
