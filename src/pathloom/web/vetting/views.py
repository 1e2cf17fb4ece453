"""The two pages, and the one address that their scripts talk to."""

from dataclasses import asdict
from itertools import groupby
from typing import Annotated, Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_http_methods
from pydantic import Field, TypeAdapter, ValidationError

from pathloom.errors import InputError
from pathloom.web.authoring.api import CourseRequest, course_view, editors_only
from pathloom.web.courses.api import read_draft
from pathloom.web.vetting import commands
from pathloom.web.vetting.cards import card_of, cards_of
from pathloom.web.vetting.desk import Desk
from pathloom.web.vetting.overview import overview_of
from pathloom.web.vetting.steps import Outcome, revisit_step, take_steps
from pathloom.web.vetting.words import page_words

MAX_CARDS = 30  # in one answer
MAX_COMMANDS = 20  # in one request
_AHEAD = 12  # cards sent with the queue, so that the next ones are there before she is
_SENT = TypeAdapter(commands.Sent)
_BATCH = TypeAdapter[list[Any]](Annotated[list[Any], Field(max_length=MAX_COMMANDS)])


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
    if request.method == "GET":
        return _answer({"cards": cards_of(request.course, request.user, request.GET.getlist("item")[:MAX_CARDS])})
    try:
        batch = [_read(each) for each in _BATCH.validate_json(request.body)]
    except ValidationError:
        return _answer({"error": _("Send a list of up to %(limit)d commands.") % {"limit": MAX_COMMANDS}}, status=400)
    outcomes, desk = _run(request, batch)
    desk = desk or Desk(request.course, read_draft(request.course), request.user)
    return _answer(_state(request, desk, queue="queue" in request.GET) | {"notes": list(map(asdict, outcomes))})


def _answer(data: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(data, status=status, json_dumps_params={"ensure_ascii": False, "separators": (",", ":")})


def _read(data: object) -> commands.Sent | None:
    try:
        return _SENT.validate_python(data)
    except ValidationError:
        return None


def _run(request: CourseRequest, batch: list[commands.Sent | None]) -> tuple[list[Outcome], Desk | None]:
    """With the desk as the last of them left it, where that is at hand."""
    course, user, now = request.course, request.user, timezone.now()
    outcomes: list[Outcome] = []
    desk = None
    for edits, group in groupby(
        batch, lambda sent: sent is not None and not isinstance(sent.command, commands.Revisit)
    ):
        if edits:
            own, desk = take_steps(course, list(filter(None, group)), by=user, now=now)
            outcomes += own
            continue
        for sent in group:
            try:
                if sent is None or not isinstance(sent.command, commands.Revisit):
                    raise InputError(_("Something in it is too long, or cannot be read."))
                desk = revisit_step(course, sent.command, by=user, now=now)
                outcomes.append(Outcome())
            except InputError as error:
                outcomes.append(Outcome(str(error), refused=True))
    return outcomes, desk


def _state(request: CourseRequest, desk: Desk, *, queue: bool) -> dict[str, Any]:
    state = overview_of(desk, request.user, queue=queue)
    ahead = state["rows"][:_AHEAD] if queue else []
    return state | {"cards": {row["id"]: card_of(desk, row["id"]) for row in ahead}}


def _page(request: CourseRequest, template: str, title: str, *, queue: bool) -> HttpResponse:
    state = _state(request, Desk(request.course, request.draft, request.user), queue=queue)
    limits = {"max_title": commands.MAX_TITLE, "max_definition": commands.MAX_DEFINITION}
    return render(request, template, {"title": title, "state": state, "words": page_words(), **limits})
