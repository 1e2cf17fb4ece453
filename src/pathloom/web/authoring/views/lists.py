"""The pages that list a draft's parts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.engine.course import Concept, Task
from pathloom.engine.graph.checks import count_drafts
from pathloom.engine.graph.task_checks import task_findings
from pathloom.engine.graph.texts import texts_of
from pathloom.web.authoring.access import CourseRequest, course_view
from pathloom.web.authoring.parts import Part, name_of
from pathloom.web.authoring.texts import TASK_TYPES
from pathloom.web.courses.api import Content
from pathloom.web.ui.api import paginate

OUTLINE_ROWS = 150


@dataclass(frozen=True)
class Movable:
    """A part in a list, with the keys of the neighbours that its arrows move it past."""

    part: Any
    above: str
    below: str


@dataclass(frozen=True)
class TaskRow:
    task: Task
    name: str
    type: str
    concepts: list[str]
    unfinished: bool


def task_rows(draft: Content, tasks: Sequence[Task]) -> list[TaskRow]:
    return [
        TaskRow(
            task,
            name_of(task),
            str(TASK_TYPES[task.kind]),
            _titles(draft, task.concepts),
            any(blocking for blocking, _sentence in task_findings(task)),
        )
        for task in tasks
    ]


@course_view("outline")
def outline(request: CourseRequest) -> HttpResponse:
    draft = request.draft
    rows: list[tuple[Movable, Movable | None]] = []
    for unit in _movables(draft.units):
        concepts = [each for each in _movables(draft.concepts_by_unit[unit.part.key]) if _found(request, each.part)]
        if concepts or _found(request, unit.part):
            rows += [(unit, each) for each in concepts or [None]]  # type: ignore[list-item]
    page = paginate(request, rows, OUTLINE_ROWS)
    tasks = Counter(key for task in draft.tasks for key in task.concepts)

    def summary(concept: Concept) -> dict[str, Any]:
        practised = draft.log_only or bool(draft.practice_tasks[concept.key])
        return {"tasks": tasks[concept.key], "practised": practised, "after": _titles(draft, concept.prerequisites)}

    units = [
        (unit, [(concept, summary(concept.part)) for _unit, concept in group if concept])
        for unit, group in groupby(page, lambda row: row[0])
    ]
    return render(request, "authoring/outline.html", {"title": _("Outline"), "page": page, "units": units})


@course_view("tasks")
def tasks(request: CourseRequest) -> HttpResponse:
    draft, asked = request.draft, request.GET
    concept = draft.concept_by_key.get(asked.get("concept", ""))
    found = [
        task
        for task in draft.tasks
        if (concept is None or concept.key in task.concepts)
        and asked.get("type", "") in ("", task.kind, "held-out" if task.held_out else "")
        and (task.draft or not asked.get("drafts"))
        and _found(request, task)
    ]
    page = paginate(request, found, 30)
    context = {"title": _("Tasks"), "page": page, "rows": task_rows(draft, page), "concept": concept}
    return render(
        request, "authoring/tasks.html", {**context, "types": TASK_TYPES.items(), "drafts": count_drafts(draft)[1]}
    )


@course_view("skills")
def skills(request: CourseRequest) -> HttpResponse:
    page = paginate(request, _movables(request.draft.skills))
    counts = Counter(key for concept in request.draft.concepts for key in concept.skills)
    rows = [(each, counts[each.part.key]) for each in page]
    return render(request, "authoring/skills.html", {"title": _("Skills"), "page": page, "rows": rows})


def _movables(parts: Sequence[Part]) -> list[Movable]:
    keys = ["", *(part.key for part in parts), ""]
    return [Movable(part, keys[place], keys[place + 2]) for place, part in enumerate(parts)]


def _found(request: CourseRequest, part: Part) -> bool:
    words = request.GET.get("q", "").casefold().split()[:10]
    text = " ".join([part.key, *texts_of(part)]).casefold() if words else ""
    return all(word in text for word in words)


def _titles(draft: Content, keys: Sequence[str]) -> list[str]:
    return [name_of(draft.concept_by_key[key]) if key in draft.index else key for key in keys]
