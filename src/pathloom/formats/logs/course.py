"""The course that a log implies, for a class that has none."""

from collections.abc import Iterable, Mapping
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
