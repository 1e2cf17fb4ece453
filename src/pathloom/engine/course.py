"""A course: a graph of concepts, with units, tasks, resources and skills attached.

Everything is referred to by a stable key, never by position.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

MAX_CONCEPTS = 5_000
MAX_KEY_LENGTH = 100
LEVELS = (1, 2, 3)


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


@dataclass(frozen=True)
class Resource:
    """A link, or a reading held in `body`."""

    key: str
    title: Text
    concepts: tuple[str, ...]
    url: str = ""
    body: Text = field(default_factory=Text)


@dataclass(frozen=True, eq=True)
class Course:
    """Units and concepts stand in teaching order."""

    title: Text
    language: str = "en"
    description: Text = field(default_factory=Text)
    credit: str = ""
    units: tuple[Unit, ...] = ()
    concepts: tuple[Concept, ...] = ()
    tasks: tuple[Task, ...] = ()
    resources: tuple[Resource, ...] = ()
    skills: tuple[Skill, ...] = ()
    # The answers come from imported logs, so a concept needs no task of its own.
    log_only: bool = False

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
