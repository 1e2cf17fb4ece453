"""The concepts that are still short of a lesson or of tasks, and what their teacher can do about it."""

from dataclasses import dataclass

from pathloom.engine.course import Concept, Course
from pathloom.engine.graph.checks import FEW_TASKS
from pathloom.translation import gettext as _


@dataclass(frozen=True)
class Lack:
    concept: Concept
    lesson: bool  # whether it has one
    tasks: int  # how many it has for practice
    reason: str


def find_lacking(course: Course) -> list[Lack]:
    """In teaching order, each concept that has no lesson or fewer than three tasks for practice."""
    lacks = []
    for concept in course.concepts:
        lesson, tasks = bool(concept.lesson.main.strip()), len(course.practice_tasks[concept.key])
        if not lesson or tasks < FEW_TASKS:
            lacks.append(Lack(concept, lesson, tasks, _reason(concept, lesson, tasks)))
    return lacks


def _reason(concept: Concept, lesson: bool, tasks: int) -> str:
    if tasks >= FEW_TASKS:
        return _("Write its lesson, or give it a definition and draft again.")
    if concept.definition:
        return _(
            "Too few fair questions follow from its definition and the concepts near it. "
            "Reword the definition without the concept's name and draft again, or write tasks yourself."
        )
    if lesson:
        return _(
            "Your files mention it, but say too little about it for three fair questions. "
            "Give it a one-line definition and draft again, or write tasks yourself."
        )
    return _("Your files say nothing about it. Give it a definition or add a file that explains it, and draft again.")
