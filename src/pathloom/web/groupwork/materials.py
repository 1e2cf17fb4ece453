"""What a theme's concepts and readings are for one class: its own course's, another course's, or out of reach."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from uuid import UUID

from django.utils import timezone

from pathloom.engine.atlas.joining import subject_of
from pathloom.engine.course import Concept, Resource, Text
from pathloom.engine.themes.theme import Member, Reading
from pathloom.web.accounts.api import User
from pathloom.web.classes.api import STAFF, Class
from pathloom.web.courses.api import Content, Course, read_version
from pathloom.web.groupwork.models import Option
from pathloom.web.linking.api import published_versions
from pathloom.web.reading.api import open_resources


@dataclass(frozen=True)
class Material:
    """A reading that opens for the class's students."""

    course_id: int
    resource: Resource
    topics: tuple[str, ...]

    @property
    def id(self) -> str:
        return resource_id(self.course_id, self.resource.key)


def resource_id(course_id: int, key: str) -> str:
    return f"{course_id}/{key}"


def topic_id(content: Content, concept: Concept) -> str:
    return f"{subject_of(content, concept).casefold()}/{concept.key}"


def own_concepts(content: Content, members: Iterable[Member]) -> dict[str, Concept]:
    """By topic. A concept that was renamed keeps its id, and one that was borrowed its subject and name."""
    by_id = {topic_id(content, each): each for each in content.concepts}
    by_name = {(subject_of(content, each).casefold(), each.title.main.casefold()): each for each in content.concepts}
    found = {each.id: by_name.get((each.subject.casefold(), each.name.casefold())) for each in members}
    return {topic: concept for topic, named in found.items() if (concept := named or by_id.get(topic))}


class Materials:
    """Another course is read as published, and while the teacher may read it, so what is withdrawn there goes here."""

    def __init__(self, klass: Class, option: Option, now: datetime) -> None:
        self.klass, self.option, self.now = klass, option, now

    @cached_property
    def own(self) -> dict[str, Concept]:
        return own_concepts(self.klass.content, self.option.theme.concepts)

    @cached_property
    def readings(self) -> list[Material]:
        found = filter(None, map(self._material, self.option.theme.readings))
        return list({each.id: each for each in found}.values())

    def opens(self, topic: str) -> datetime | None:
        """When its unit opens, if that is yet to come."""
        dates = self.klass.dates(self.own[topic].unit) if topic in self.own else None
        return dates.opens if dates and not dates.is_open(self.now) else None

    def is_out_of_reach(self, topic: str) -> bool:
        """Whether it is in another course that is no longer shared, or was never published."""
        return bool(topic) and topic not in self.own and self.lesson(topic) is None

    def can_practise(self, topic: str) -> bool:
        has_tasks = topic in self.own and bool(self.klass.content.practice_tasks[self.own[topic].key])
        return has_tasks and not self.opens(topic) and not self.klass.archived

    def lesson(self, topic: str) -> tuple[int, Text] | None:
        """With the course that holds its pictures."""
        if topic in self.own:
            return None if self.opens(topic) else (self.klass.course_id, self.own[topic].lesson)
        for course, key in self.option.homes.get(topic, ()):
            if (content := self._other(course)) and (concept := content.concept_by_key.get(key)):
                return int(course), concept.lesson
        return None

    @cached_property
    def _open_here(self) -> set[str]:
        return {each.key for each in open_resources(self.klass, self.now)}

    @cached_property
    def _versions(self) -> dict[str, UUID]:
        return published_versions(self.option.teacher) if self.option.teacher else {}

    def _material(self, reading: Reading) -> Material | None:
        here = self.klass.content.resource_by_key.get(reading.key)
        if here and (reading.course == str(self.klass.course_id) or here.title.main == reading.title):
            return Material(self.klass.course_id, here, reading.topics) if here.key in self._open_here else None
        content = self._other(reading.course)
        there = content.resource_by_key.get(reading.key) if content else None
        return Material(int(reading.course), there, reading.topics) if there and not there.staff_only else None

    def _other(self, course: str) -> Content | None:
        is_other = course != str(self.klass.course_id) and course in self._versions
        return read_version(self._versions[course]) if is_other else None


def may_open_file(user: User, course: Course, name: str) -> bool:
    """For the files of other courses that her projects list."""
    hers = Option.objects.filter(groups__seats__enrolment__user=user, groups__seats__enrolment__dropped=None)
    staffed = Option.objects.filter(
        project__klass__enrolments__user=user,
        project__klass__enrolments__dropped=None,
        project__klass__enrolments__role__in=STAFF,
    )
    return any(
        (each.course_id, each.resource.file) == (course.pk, name)
        for options in (hers, staffed)
        for option in options.select_related("project__klass")
        for each in Materials(option.project.klass, option, timezone.now()).readings
    )
