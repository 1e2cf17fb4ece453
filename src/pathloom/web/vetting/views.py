"""The two pages, and the one address that their scripts talk to."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_http_methods
from pydantic import TypeAdapter, ValidationError

from pathloom.errors import InputError
from pathloom.web.authoring.api import CourseRequest, course_view, editors_only
from pathloom.web.courses.api import read_draft
from pathloom.web.vetting import commands
from pathloom.web.vetting.cards import card_of
from pathloom.web.vetting.desk import Desk
from pathloom.web.vetting.overview import overview_of
from pathloom.web.vetting.steps import revisit_step, take_step
from pathloom.web.vetting.words import page_words

MAX_CARDS = 30  # in one answer
MAX_COMMANDS = 20  # in one request
_AHEAD = 12  # cards sent with the queue, so that the next ones are there before she is
_SENT = TypeAdapter(commands.Sent)
_BATCH = TypeAdapter(list[Any])


@gzip_page
@require_GET
@course_view("studio")
def queue(request: CourseRequest) -> HttpResponse:
    return _page(request, "vetting/queue.html", _("Review"), queue=True)


@gzip_page
@require_GET
@course_view("graph")
def graph(request: CourseRequest) -> HttpResponse:
    return _page(request, "vetting/graph.html", _("Graph"), queue=False)


@gzip_page
@require_http_methods(["GET", "POST"])
@editors_only
def exchange(request: CourseRequest) -> HttpResponse:
    """GET gives cards. POST carries out commands in order, and gives what came of each and how things now stand."""
    notes = []
    if request.method == "POST":
        try:
            batch = _BATCH.validate_json(request.body)
        except ValidationError:
            batch = None
        if batch is None or len(batch) > MAX_COMMANDS:
            return JsonResponse(
                {"error": _("Send a list of up to %(limit)d commands.") % {"limit": MAX_COMMANDS}}, status=400
            )
        notes = [_run(request, each) for each in batch]
    request.course.refresh_from_db(fields=["draft"])
    desk = Desk(request.course, read_draft(request.course))
    if request.method == "POST":
        answer = _state(request, desk, queue="queue" in request.GET) | {"notes": notes}
    else:
        answer = {"cards": {item: card_of(desk, item) for item in request.GET.getlist("item")[:MAX_CARDS]}}
    return JsonResponse(answer, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})


def _run(request: CourseRequest, data: object) -> dict[str, Any]:
    try:
        sent, course, now = _SENT.validate_python(data), request.course, timezone.now()
        if isinstance(sent.command, commands.Revisit):
            revisit_step(course, sent.command, by=request.user, now=now)
            return {}
        return {
            "message": take_step(course, sent.command, by=request.user, now=now, token=sent.token, label=sent.label)
        }
    except ValidationError:
        return {"refused": True, "message": _("Something in it is too long, or cannot be read.")}
    except InputError as error:
        return {"refused": True, "message": str(error)}


def _state(request: CourseRequest, desk: Desk, *, queue: bool) -> dict[str, Any]:
    state = overview_of(desk, request.user, queue=queue)
    ahead = state["rows"][:_AHEAD] if queue else []
    return state | {"cards": {row["id"]: card_of(desk, row["id"]) for row in ahead}}


def _page(request: CourseRequest, template: str, title: str, *, queue: bool) -> HttpResponse:
    state = _state(request, Desk(request.course, request.draft), queue=queue)
    limits = {"max_title": commands.MAX_TITLE, "max_definition": commands.MAX_DEFINITION}
    return render(request, template, {"title": title, "state": state, "words": page_words(), **limits})
