"""The library in the course editor."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.db.models import Case, Count, When
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from pathloom.engine.course import Resource
from pathloom.formats.courses.attached import is_file_name
from pathloom.web.authoring.api import CourseRequest, course_view, editors_only
from pathloom.web.courses.api import files_folder
from pathloom.web.library import derived
from pathloom.web.library.actions import act
from pathloom.web.library.finding import KINDS, STATES, Search
from pathloom.web.library.models import WAITING, Library, Status
from pathloom.web.library.tags import Suggestion, suggestions_of
from pathloom.web.studio.api import files_of
from pathloom.web.ui.api import paginate, table_download

PAGE = 50
REPORTED = 100  # lines on the page; the download has all

_OUTCOMES = {
    Status.LEFT_OUT: (gettext_lazy("Left out"), "bad"),
    Status.ADDED: (gettext_lazy("Added"), "good"),
    Status.CHANGED: (gettext_lazy("Updated"), "info"),
    Status.REPEAT: (gettext_lazy("Already there"), ""),
    Status.TABLE: (gettext_lazy("Table read"), ""),
}


@dataclass(frozen=True)
class Row:
    part: Resource
    above: str  # the keys of its neighbours in the draft
    below: str
    kind: str
    symbol: str
    url: str
    thumbnail: str
    missing: bool
    concepts: list[str]
    suggestions: list[Suggestion]


def library(request: CourseRequest, course_id: int) -> HttpResponseBase:
    """A script that asks for the job's progress gets it alone, and the draft is not read."""
    return (_progress if "X-Fragment" in request.headers else _page)(request, course_id=course_id)


@editors_only
def _progress(request: CourseRequest) -> HttpResponse:
    work = _work(request)
    return render(request, "library/progress.html", {"work": work}) if work else HttpResponse(status=204)


@course_view("resources")
def _page(request: CourseRequest) -> HttpResponseBase:
    course, draft, search = request.course, request.draft, Search.of(request.GET.dict())
    if "download" in request.GET:
        return _download(request)
    if request.method == "POST":
        if sentence := act(request, search, now=timezone.now()):
            messages.success(request, sentence)
        place = request.POST.get("next", "")
        return redirect(request.get_full_path() + (f"#r-{place}" if place in draft.resource_by_key else ""))
    work, suggested = _work(request), suggestions_of(course, draft)
    page = paginate(request, search.run(course, draft, suggested), PAGE)
    keys = ["", *draft.resource_by_key, ""]
    neighbours = {key: (keys[at], keys[at + 2]) for at, key in enumerate(draft.resource_by_key)}
    context = {
        "title": _("Library"),
        "page": page,
        "rows": [_row(request, each, suggested, neighbours[each.key]) for each in page],
        "search": search,
        "kinds": [(kind, label) for kind, (label, _symbol) in KINDS.items()],
        "states": STATES.items(),
        "suggested": len(suggested),
        "work": work,
        "report": None if work else _report(request),
        "studio_files": files_of(course).count(),
        **_limits(),
    }
    return render(request, "library/library.html", context)


def resource_top(request: CourseRequest, resource: Resource) -> str:
    """Its file and its suggestions, above the form that edits it."""
    row = _row(request, resource, suggestions_of(request.course, request.draft))
    filing = request.course.filings.filter(resource=resource.key).first()
    context = {"row": row, "filing": filing, "captions": derived.captions_url(request.course, resource), **_limits()}
    return render_to_string("library/resource.html", context, request)


def resource_link(request: CourseRequest, resource: Resource, title: str) -> str:
    url = derived.file_url(request.course, resource)
    return url and format_html('<p><a href="{}">{}</a></p>', url, title)


def _row(
    request: CourseRequest, resource: Resource, suggested: dict[str, list[Suggestion]], near: tuple[str, str] = ("", "")
) -> Row:
    course, known = request.course, request.draft.concept_by_key
    there = is_file_name(resource.file) and (files_folder(course.pk) / resource.file).glance()
    label, symbol = KINDS[resource.kind]
    return Row(
        resource,
        *near,
        kind=str(label),
        symbol=symbol,
        url=derived.file_url(course, resource) if there else "",
        thumbnail=derived.thumbnail_url(course, resource) if there else "",
        missing=bool(resource.file) and not there,
        concepts=[known[key].title.main if key in known else key for key in resource.concepts],
        suggestions=suggested.get(resource.key, []),
    )


def _limits() -> dict[str, int]:
    most = settings.MAX_UPLOAD_BYTES
    return {"most_files": settings.DATA_UPLOAD_MAX_NUMBER_FILES, "most_bytes": most, "most_mb": most // 1000**2}


def _work(request: CourseRequest) -> dict[str, Any] | None:
    if not Library.objects.filter(course=request.course, working=True).exists():
        return None
    rows = request.course.arrivals
    waiting = rows.filter(status__in=WAITING).exclude(status=Status.READY)
    share = 1 - (waiting.count() + 1) / (rows.count() + 1)
    return {"share": share, "name": waiting.filter(tries__gt=0).values_list("name", flat=True).first()}


def _report(request: CourseRequest) -> dict[str, Any] | None:
    rows = request.course.arrivals.exclude(status__in=WAITING)
    counts = dict(rows.order_by().values_list("status").annotate(Count("pk")))
    first = Case(When(status=Status.LEFT_OUT, then=0), When(notes=[], then=2), default=1)
    lines = [(each, *_OUTCOMES[Status(each.status)]) for each in rows.order_by(first, "pk")[:REPORTED]]
    return lines and {  # type: ignore[return-value]
        "counts": [(counts[each], *shown) for each, shown in _OUTCOMES.items() if each in counts],
        "lines": lines,
        "more": sum(counts.values()) - len(lines),
        "open": Status.LEFT_OUT in counts or bool(lines[0][0].notes),
    }


def _download(request: CourseRequest) -> HttpResponseBase:
    if request.GET["download"] == "template":
        header = ["title", "url", "file", "concepts", "level", "minutes", "keywords", "summary", "credit", "staff only"]
        concepts = "; ".join(each.title.main for each in request.draft.concepts[:2])
        examples = [
            [_("An example of a link"), "https://example.org/article", "", concepts, 1, 10, _("one; another")],
            [_("An example of a file"), "", "lecture-1.mp4", "", 2, 25, "", _("Zip it with this table.")],
        ]
        return table_download(
            request,
            pgettext("name of a file", "library"),
            header,
            [row + [""] * (len(header) - len(row)) for row in examples],
        )
    if request.GET["download"] != "report":
        raise Http404
    rows = (
        (each.place or each.archive, each.name, str(_OUTCOMES[Status(each.status)][0]), " ".join(each.notes))
        for each in request.course.arrivals.exclude(status__in=WAITING)
    )
    return table_download(
        request,
        pgettext("name of a file", "library-report"),
        [_("From"), pgettext("of a thing", "Name"), _("Outcome"), _("Notes")],
        rows,
    )
