"""The draft as a student would meet it. What she does here lives in the page alone: nothing is stored."""

import secrets
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from pathloom.engine.course import Concept, Task
from pathloom.engine.graph.task_checks import task_findings
from pathloom.engine.tasks.headings import heading_for
from pathloom.errors import InputError
from pathloom.web.authoring.access import CourseRequest, course_view
from pathloom.web.authoring.texts import language_name, written_texts
from pathloom.web.authoring.views.parts import gone
from pathloom.web.courses.api import Content, Question, Reader
from pathloom.web.learning.api import TRIES

_STATE = ("seed", "hints", "tries")  # carried from page to page in hidden fields


@course_view("preview")
def start(request: CourseRequest) -> HttpResponse:
    if request.draft.concepts:
        return redirect("authoring:preview_concept", request.course.pk, request.draft.concepts[0].key)
    return render(request, "authoring/preview_concept.html", {"title": _("Preview")})


@course_view("preview")
def concept(request: CourseRequest, key: str) -> HttpResponse:
    draft, reader = request.draft, _reader(request)
    found = draft.concept_by_key.get(request.GET.get("concept", key))
    if found is None:
        return gone(request)
    resources = [each for each in draft.resources if found.key in each.concepts and not each.staff_only]
    context = {
        **_frame(request, found, found),
        "title": reader.plain(found.title),
        "lesson": reader.html(found.lesson),
        "resources": [
            (each, reader.plain(each.title), _safe_link(each.url), reader.html(each.body)) for each in resources
        ],
        "tasks": _tasks_of(draft, found),
    }
    return render(request, "authoring/preview_concept.html", context)


@course_view("preview")
def task(request: CourseRequest, key: str) -> HttpResponse:
    draft, reader = request.draft, _reader(request)
    found = draft.task_by_key.get(key)
    if found is None:
        return gone(request)
    keys = [each for each in found.concepts if each in draft.index]
    via = request.GET.get("concept")
    home = draft.concept_by_key[via if via in keys else keys[0]] if keys else None
    siblings = _tasks_of(draft, home) if home else [found]
    place = siblings.index(found) + 1
    context = {
        **_frame(request, home, found),
        "title": (home and reader.plain(heading_for(draft, home, found))) or _("Preview"),
        "task": found,
        "number": place,
        "count": len(siblings),
        "next_task": siblings[place] if place < len(siblings) else None,
        "lesson": home and reader.html(home.lesson),
        "faults": [sentence for blocking, sentence in task_findings(found) if blocking],
    }
    if not context["faults"]:
        context |= _play(request, found, reader)
    return render(request, "authoring/preview_task.html", context)


def _play(request: CourseRequest, task: Task, reader: Reader) -> dict[str, Any]:
    posted = request.POST
    seed, hints, tries = (int(text) if (text := posted.get(name, "")[:12]).isdecimal() else 0 for name in _STATE)
    seed, action = seed or 1 + secrets.randbelow(2**31), posted.get("do")
    response, mark, error = None, None, ""
    question = Question(task, seed, reader)
    try:
        response = question.read_form(posted) if posted else None
    except InputError as cause:
        error = str(cause) if action == "check" else ""
    if action == "unknown" or (action == "check" and not error):
        mark, tries = question.mark(None if action == "unknown" else response), tries + 1
    hints = min(hints + (action == "hint"), len(task.hints))
    typed = posted.get(question.name) if not task.options else None  # kept even if it cannot be read
    return {
        "question": Question(task, seed, reader, given=typed or response),
        "hints": question.hints()[:hints],
        "more_hints": hints < len(task.hints),
        "tries": tries,
        "error": error,
        "mark": mark,
        "feedback": [question.html(text) for text in mark.feedback] if mark else [],
        "unknown": action == "unknown",
        "closed": mark is not None and (mark.score >= 1 or tries >= TRIES or action == "unknown"),
    }


def _reader(request: CourseRequest) -> Reader:
    return Reader(request.course.pk, request.GET.get("language", ""))


def _frame(request: CourseRequest, home: Concept | None, shown: Concept | Task) -> dict[str, Any]:
    draft, language = request.draft, request.GET.get("language", "")
    texts = [draft.title, *written_texts(shown).values()]
    codes = sorted({language, *(code for text in texts for code in text.translations)} - {"", draft.language})
    following = draft.concepts[draft.index[home.key] + 1 :] if home else ()
    return {
        "concept": home,
        "next_concept": following[0] if following else None,
        "chosen_language": language,
        "languages": codes and [("", language_name(draft.language)), *((code, language_name(code)) for code in codes)],
    }


def _tasks_of(draft: Content, concept: Concept) -> list[Task]:
    tasks = [each for each in draft.tasks if concept.key in each.concepts]
    return sorted(tasks, key=lambda each: (each.held_out, each.level))


def _safe_link(url: str) -> str:
    """A draft's links have not been through the checks yet."""
    return url if url.lower().startswith(("https://", "http://")) else ""
