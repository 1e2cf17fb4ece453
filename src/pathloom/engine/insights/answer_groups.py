"""Which responses to a task are the same answer, though numbers, spelling or the order of ticks differ."""

import json
from contextlib import suppress

from pathloom.engine.course import Mistake, Task, TaskKind
from pathloom.engine.tasks.formulas import Values
from pathloom.engine.tasks.marking import Response, mark
from pathloom.engine.tasks.numbers import read_number
from pathloom.engine.tasks.plain_text import comparable
from pathloom.errors import InputError

RIGHT = "right"
UNKNOWN = "unknown"  # "I don't know", or left blank
OTHER = "other"  # wrong, and not comparable with anybody else's


def is_typed(task: Task) -> bool:
    return task.kind in (TaskKind.NUMERIC, TaskKind.TEXT)


def needs_numbers(task: Task) -> bool:
    """A response means nothing without the numbers that she was given."""
    return is_typed(task) and bool(task.parameters)


def group_of(task: Task, values: Values, response: Response | None) -> str:
    """A label that equal answers share."""
    if response is None:
        return UNKNOWN
    marked = mark(task, values, response)
    if marked.score >= 1:
        return RIGHT
    if not is_typed(task):
        ticks = task.kind is TaskKind.MULTIPLE and isinstance(response, list)
        return "chose:" + json.dumps(sorted(response) if ticks else response, sort_keys=True)
    for place, mistake in enumerate(task.mistakes):
        if any(text is mistake.feedback for text in marked.feedback):
            return f"mistake:{place}"
    if task.parameters or not isinstance(response, str):
        return OTHER
    if task.kind is TaskKind.TEXT:
        return f"typed:{comparable(response)}"
    with suppress(InputError):
        return f"typed:{read_number(response, [task.unit.main, *task.unit.translations.values()]).value}"
    return OTHER


def mistake_of(task: Task, group: str) -> Mistake | None:
    kind, _colon, place = group.partition(":")
    return task.mistakes[int(place)] if kind == "mistake" else None


def is_shared_error(group: str) -> bool:
    return group not in (RIGHT, UNKNOWN, OTHER)
