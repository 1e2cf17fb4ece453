"""What the studio's pages share."""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.authoring.api import CourseRequest, course_view, editors_only
from pathloom.web.courses.api import Content, Question
from pathloom.web.studio.models import Studio


def studio_view(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """A script that asks for the job's progress gets it alone, while there is any, and the draft is not read."""
    page = course_view("studio")(view)

    @editors_only
    def progress(request: CourseRequest) -> HttpResponse:
        studio = studio_of(request)
        if not studio.is_working:
            return HttpResponse(status=204)
        return render(request, "studio/progress.html", {"studio": studio})

    @wraps(view)
    def either(request: CourseRequest, **arguments: Any) -> HttpResponseBase:
        return (progress if "X-Fragment" in request.headers else page)(request, **arguments)

    return either


def studio_of(request: CourseRequest) -> Studio:
    return Studio.objects.defer("drafted").filter(course=request.course).first() or Studio()


def studio_page(request: CourseRequest, step: str, title: str, context: dict[str, Any]) -> HttpResponse:
    context = {"title": title, "step": step, "studio": studio_of(request), **context}
    return render(request, f"studio/{step}.html", context)


def back(request: CourseRequest, anchor: str = "") -> HttpResponse:
    """To the same page of the same list."""
    query = urlencode(request.GET, doseq=True)
    return redirect(request.path + (query and f"?{query}") + (anchor and f"#{anchor}"))


class ConceptNames:
    """A name for each concept that she can type. Two of the same title are told apart by their units."""

    def __init__(self, draft: Content) -> None:
        titles = Counter(_typed(each.title.main) for each in draft.concepts)
        self.labels: dict[str, str] = {}
        self._keys: dict[str, str] = {}
        for concept in draft.concepts:
            label = concept.title.main.strip()
            if titles[_typed(label)] > 1 and (unit := draft.unit_by_key.get(concept.unit)):
                label = f"{label} ({unit.title})"
            if not label or _typed(label) in self._keys:
                label = f"{label} [{concept.key}]"
            self.labels[concept.key], self._keys[_typed(label)] = label, concept.key

    def key_of(self, label: str) -> str:
        if _typed(label) not in self._keys:
            raise InputError(_("The draft has no concept “%(name)s”. Pick one from the list.") % {"name": label[:200]})
        return self._keys[_typed(label)]


def _typed(label: str) -> str:
    return " ".join(label.casefold().split())


def options_of(question: Question) -> list[tuple[bool, str, str]]:
    """For studio/task.html: whether each option is right, its text, and its match. They stand as written."""
    return [
        (each.correct, question.html(each.text, inline=True), question.html(each.match, inline=True))
        for each in question.task.options
    ]
