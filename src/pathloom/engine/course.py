"""A course: a graph of concepts, with units, tasks, resources, skills and standards attached.

Everything is referred to by a stable key, never by position.
"""

from dataclasses import dataclass, field
from enum import IntEnum, StrEnum
from functools import cached_property
from hashlib import sha256

MAX_CONCEPTS = 5_000
MAX_RESOURCES = 10_000  # that the library takes
MAX_KEY_LENGTH = 100
LEVELS = (1, 2, 3)
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")
VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".ogv")


@dataclass(frozen=True)
class Text:
    """Markdown in the course's own language, with translations by language code."""

    main: str = ""
    translations: dict[str, str] = field(default_factory=dict)

    def in_language(self, language: str) -> str:
        return self.translations.get(language) or self.main

    def __str__(self) -> str:
        return self.main

    def __bool__(self) -> bool:
        return bool(self.main)


class TaskKind(StrEnum):
    SINGLE = "single"
    MULTIPLE = "multiple"
    NUMERIC = "numeric"
    TEXT = "text"
    ORDERING = "ordering"
    MATCHING = "matching"


@dataclass(frozen=True)
class Option:
    """A choice, a step of an ordering task (listed in the right order), or a pair of a matching task."""

    key: str
    text: Text
    correct: bool = False
    feedback: Text = field(default_factory=Text)
    match: Text = field(default_factory=Text)


@dataclass(frozen=True)
class Parameter:
    """A number drawn for each variant: one of `values`, `low` to `high` by `step`, or a `formula` of earlier ones."""

    name: str
    values: tuple[float, ...] = ()
    low: float = 0
    high: float = 0
    step: float = 1
    formula: str = ""


@dataclass(frozen=True)
class Mistake:
    """A foreseen wrong answer: a formula in a numeric task, words in a text task."""

    answer: str
    feedback: Text


@dataclass(frozen=True)
class Task:
    key: str
    kind: TaskKind
    concepts: tuple[str, ...]
    level: int
    prompt: Text
    options: tuple[Option, ...] = ()
    parameters: tuple[Parameter, ...] = ()
    answer: str = ""  # numeric tasks: a formula of the parameters
    tolerance: float = 0
    relative: bool = False  # the tolerance is a share of the answer, not an amount
    unit: Text = field(default_factory=Text)
    accepted: tuple[Text, ...] = ()  # text tasks: right in any of their languages
    mistakes: tuple[Mistake, ...] = ()
    feedback: Text = field(default_factory=Text)  # for a wrong answer that has none of its own
    hints: tuple[Text, ...] = ()
    solution: Text = field(default_factory=Text)
    held_out: bool = False  # kept for tests, never served in practice
    credit: str = ""
    draft: bool = False  # written by Pathloom, and not yet approved or edited by a teacher


@dataclass(frozen=True)
class Passage:
    """Plain text from a teacher's file, and where it stands."""

    text: str
    source: str = ""  # the file's name
    page: int = 0  # or slide, from 1; 0 where a file has no pages
    heading: str = ""
    seconds: int | None = None  # into a recording
    note: bool = False  # a speaker's, which students may not read unless she says so


@dataclass(frozen=True)
class Concept:
    key: str
    title: Text
    unit: str
    lesson: Text = field(default_factory=Text)
    prerequisites: tuple[str, ...] = ()
    importance: float = 1
    skills: tuple[str, ...] = ()
    # P(mastered) for each state of the prerequisites; bit i of the index is set when prerequisite i is mastered.
    table: tuple[float, ...] = ()
    definition: str = ""  # plain text that completes "The concept is …", without its name
    aliases: tuple[str, ...] = ()
    passages: tuple[Passage, ...] = ()  # the one that defines it first
    attributes: dict[str, str] = field(default_factory=dict)
    subject: str = ""  # where it is not the course's
    standards: tuple[str, ...] = ()  # keys
    draft_lesson: bool = False  # as a task's `draft`

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.title.main, *self.title.translations.values(), *self.aliases]))


class RelationKind(StrEnum):
    """Each reads from head to tail: "margin is a prerequisite of break-even", "a wheel is part of a car"."""

    PREREQUISITE = "prerequisite"
    PART_OF = "part-of"
    KIND_OF = "kind-of"
    APPLIES_TO = "applies-to"
    RELATED = "related"


@dataclass(frozen=True)
class Relation:
    head: str
    kind: RelationKind
    tail: str
    confidence: float = 1
    reason: str = ""
    evidence: tuple[Passage, ...] = ()
    qualifiers: dict[str, str] = field(default_factory=dict)  # such as "grade" or "condition"

    @property
    def triple(self) -> tuple[str, RelationKind, str]:
        """What makes two relations the same one. "Related" has no direction."""
        head, tail = sorted([self.head, self.tail]) if self.kind is RelationKind.RELATED else (self.head, self.tail)
        return head, self.kind, tail


@dataclass(frozen=True)
class OutsideLink:
    """A link to a concept of another course. It names no course, so that it survives copying and export."""

    concept: str  # this course's
    kind: RelationKind
    subject: str  # the other concept's, as are `key` and `name`
    key: str
    name: str
    outward: bool = True  # this course's concept is the head
    confidence: float = 1
    reason: str = ""
    evidence: tuple[Passage, ...] = ()

    @property
    def other(self) -> str:
        """Stands for the other concept where a key is needed. No concept's key looks like it."""
        return "@" + sha256(f"{self.subject.casefold()}/{self.key}".encode()).hexdigest()[:16]

    @property
    def label(self) -> str:
        return f"{self.name} ({self.subject})"

    @property
    def relation(self) -> Relation:
        head, tail = (self.concept, self.other) if self.outward else (self.other, self.concept)
        return Relation(head, self.kind, tail, self.confidence, self.reason, self.evidence)

    @property
    def triple(self) -> tuple[str, RelationKind, str]:
        return self.relation.triple


class Cognition(IntEnum):
    """The cognitive levels of Bloom's taxonomy as revised by Anderson and Krathwohl (2001)."""

    UNKNOWN = 0
    REMEMBER = 1
    UNDERSTAND = 2
    APPLY = 3
    ANALYSE = 4
    EVALUATE = 5
    CREATE = 6


@dataclass(frozen=True)
class CrossLink:
    """A link that a framework's authors state. Its target may be in a framework that the course does not have."""

    kind: str
    target: str  # a code where the file gives one, else an address or identifier


@dataclass(frozen=True)
class Standard:
    key: str
    statement: str
    code: str = ""  # as its framework prints it, which may repeat
    framework: str = ""
    subject: str = ""
    grades: tuple[str, ...] = ()
    level: Cognition = Cognition.UNKNOWN
    parent: str = ""  # the key of the statement or heading that it stands under
    links: tuple[CrossLink, ...] = ()
    notes: str = ""
    identifier: str = ""  # its publisher's, so that an export refers to the same statement
    uri: str = ""


@dataclass(frozen=True)
class Unit:
    key: str
    title: Text


@dataclass(frozen=True)
class Skill:
    """Something broader that concepts roll up into, such as a competence of a framework."""

    key: str
    title: Text
    group: Text


class ResourceKind(StrEnum):
    TEXT = "text"  # held in `body`
    LINK = "link"
    DOCUMENT = "document"
    PICTURE = "picture"
    VIDEO = "video"


@dataclass(frozen=True)
class Resource:
    """A link, a reading held in `body`, or a file that the site keeps."""

    key: str
    title: Text
    concepts: tuple[str, ...]
    url: str = ""
    body: Text = field(default_factory=Text)
    file: str = ""  # its name among the course's files, which keeps its content for good
    page: int = 0  # where a document opens, from 1
    seconds: int = 0  # where a video starts
    summary: Text = field(default_factory=Text)
    level: int = 0  # as a task's; 0 where the teacher has not said
    minutes: int = 0
    keywords: tuple[str, ...] = ()
    staff_only: bool = False
    credit: str = ""

    @property
    def kind(self) -> ResourceKind:
        if not self.file:
            return ResourceKind.LINK if self.url else ResourceKind.TEXT
        if self.file.lower().endswith(VIDEO_SUFFIXES):
            return ResourceKind.VIDEO
        return ResourceKind.PICTURE if self.file.lower().endswith(PICTURE_SUFFIXES) else ResourceKind.DOCUMENT


@dataclass(frozen=True, eq=True)
class Course:
    """Units and concepts stand in teaching order."""

    title: Text
    language: str = "en"
    description: Text = field(default_factory=Text)
    credit: Text = field(default_factory=Text)
    units: tuple[Unit, ...] = ()
    concepts: tuple[Concept, ...] = ()
    tasks: tuple[Task, ...] = ()
    resources: tuple[Resource, ...] = ()
    skills: tuple[Skill, ...] = ()
    # The answers come from imported logs, so a concept needs no task of its own.
    log_only: bool = False
    subject: str = ""
    # A prerequisite holds only through `Concept.prerequisites`; one listed here adds its evidence and qualifiers.
    relations: tuple[Relation, ...] = ()
    standards: tuple[Standard, ...] = ()
    outside_links: tuple[OutsideLink, ...] = ()

    @cached_property
    def unit_by_key(self) -> dict[str, Unit]:
        return {unit.key: unit for unit in self.units}

    @cached_property
    def concept_by_key(self) -> dict[str, Concept]:
        return {concept.key: concept for concept in self.concepts}

    @cached_property
    def task_by_key(self) -> dict[str, Task]:
        return {task.key: task for task in self.tasks}

    @cached_property
    def resource_by_key(self) -> dict[str, Resource]:
        return {resource.key: resource for resource in self.resources}

    @cached_property
    def standard_by_key(self) -> dict[str, Standard]:
        return {standard.key: standard for standard in self.standards}

    @cached_property
    def links(self) -> list[Relation]:
        """Every relation that holds between two of its concepts, prerequisites included, once each."""
        noted = {relation.triple: relation for relation in self.relations}
        links = {triple: each for triple, each in noted.items() if each.kind is not RelationKind.PREREQUISITE}
        for concept in self.concepts:
            for first in concept.prerequisites:
                triple = (first, RelationKind.PREREQUISITE, concept.key)
                links[triple] = noted.get(triple) or Relation(*triple)
        return [link for link in links.values() if link.head in self.index and link.tail in self.index]

    @cached_property
    def index(self) -> dict[str, int]:
        """Each concept's row in the engine's arrays. Valid for this version of the course alone."""
        return {concept.key: row for row, concept in enumerate(self.concepts)}

    @cached_property
    def concepts_by_unit(self) -> dict[str, list[Concept]]:
        grouped: dict[str, list[Concept]] = {unit.key: [] for unit in self.units}
        for concept in self.concepts:
            grouped.setdefault(concept.unit, []).append(concept)
        return grouped

    @cached_property
    def practice_tasks(self) -> dict[str, list[Task]]:
        """For each concept, the tasks that practice may serve."""
        grouped: dict[str, list[Task]] = {concept.key: [] for concept in self.concepts}
        for task in self.tasks:
            if not task.held_out:
                for key in task.concepts:
                    grouped.setdefault(key, []).append(task)
        return grouped
