"""What a page may call a task without answering it."""

import re

from pathloom.engine.course import Concept, Course, Task, TaskKind, Text
from pathloom.engine.tasks.plain_text import comparable

_NOISE = re.compile(r"\s*[(（][^()（）]*[)）]$|[\\*]")  # an abbreviation in brackets, and Markdown's signs


def heading_for(course: Course, concept: Concept, task: Task) -> Text:
    """The concept's title or, where that is the answer, its unit's. Empty if that tells the answer too."""
    if task.kind is TaskKind.TEXT:
        answers = {_plain(text.main) for text in task.accepted}
    else:
        answers = {_plain(option.text.main) for option in task.options if option.correct}
    if answers.isdisjoint(map(_plain, concept.names)):
        return concept.title
    unit = course.unit_by_key.get(concept.unit)
    return unit.title if unit and not any(answer in _plain(unit.title.main) for answer in answers) else Text()


def _plain(name: str) -> str:
    return comparable(_NOISE.sub("", name)).removesuffix("s")
