"""The cross-subject graph: its concepts, its links and its standards, each under an id that names no course."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from pathloom.engine.course import Concept, Course, Passage, RelationKind, Standard


def original_key(key: str) -> str:
    """A concept that is copied into a course where its key is taken gets a suffix there, such as "--2"."""
    return re.sub(r"(?<=.)--[0-9]{1,4}$", "", key)


@dataclass(frozen=True)
class Topic:
    """A concept in the atlas. Courses that have the same one, such as two copies of a course, share it."""

    id: str
    subject: str
    concept: Concept  # as the first of its courses has it
    courses: tuple[str, ...]
    standards: tuple[str, ...] = ()  # keys of `Atlas.standards`
    keys: tuple[str, ...] = ()  # in each of `courses`

    def key_in(self, course: str) -> str:
        return self.keys[self.courses.index(course)] if self.keys else self.concept.key

    @property
    def name(self) -> str:
        return self.concept.title.main


class Origin(StrEnum):
    COURSE = "course"  # a teacher wrote or accepted it
    TEXT = "text"  # the material itself joins the two, and `evidence` quotes it
    MODEL = "model"  # predicted, and not yet accepted


@dataclass(frozen=True)
class Link:
    head: str  # a topic's id, as is `tail`
    kind: RelationKind
    tail: str
    origin: Origin = Origin.COURSE
    confidence: float = 1
    reason: str = ""
    evidence: tuple[Passage, ...] = ()

    @property
    def triple(self) -> tuple[str, RelationKind, str]:
        """What makes two links the same one. "Related" has no direction."""
        head, tail = sorted([self.head, self.tail]) if self.kind is RelationKind.RELATED else (self.head, self.tail)
        return head, self.kind, tail


@dataclass(frozen=True, eq=False)
class Atlas:
    courses: Mapping[str, Course] = field(default_factory=dict)  # by the caller's names for them
    topics: Mapping[str, Topic] = field(default_factory=dict)  # by id, each course's in teaching order
    links: tuple[Link, ...] = ()
    standards: Mapping[str, Standard] = field(default_factory=dict)  # by key
    standard_links: tuple[tuple[str, str], ...] = ()  # keys; as the frameworks' authors state them

    @cached_property
    def subjects(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(topic.subject for topic in self.topics.values()))

    @cached_property
    def id_of(self) -> dict[tuple[str, str], str]:
        """A topic's id, by a course's name and its key there."""
        return {
            (course, key): topic.id
            for topic in self.topics.values()
            for course, key in zip(topic.courses, topic.keys or map(topic.key_in, topic.courses), strict=True)
        }

    @cached_property
    def links_at(self) -> dict[str, list[Link]]:
        found = defaultdict(list)
        for link in self.links:
            found[link.head].append(link)
            found[link.tail].append(link)
        return {topic: found[topic] for topic in self.topics}

    def is_bridge(self, link: Link) -> bool:
        return self.topics[link.head].subject != self.topics[link.tail].subject
