"""What a question file gives: a report on each question, with its task if it can be one."""

from dataclasses import dataclass, field

from pathloom.engine.course import Task


@dataclass(frozen=True)
class Imported:
    """One question of a file, or one blank of a question that has several."""

    name: str
    kind: str  # the format's own word
    category: str = ""
    task: Task | None = None  # with a key that is the same each time the file is read, and no concepts
    left_out: str = ""  # why there is no task
    notes: tuple[str, ...] = ()  # how the task differs from the question


@dataclass(frozen=True)
class Bank:
    questions: tuple[Imported, ...] = ()
    images: dict[str, bytes] = field(default_factory=dict)  # those that its tasks show, by name under images/
    pages: dict[str, str] = field(default_factory=dict)  # a cartridge's content pages, as HTML by name
    notes: tuple[str, ...] = ()  # on the file as a whole

    @property
    def tasks(self) -> list[Task]:
        return [question.task for question in self.questions if question.task]
