"""A collection's terms and gaps: a class's for its staff, and the draft's for the course's editors."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.authoring.api import CourseRequest, course_view
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.courses.api import Content, Course
from pathloom.web.reading.cards import course_of, edits_course
from pathloom.web.reading.surveys import survey_of
from pathloom.web.ui.api import paginate

TERMS_SHOWN, GAPS_SHOWN = 20, 20


@class_view(STAFF)
def of_class(request: ClassRequest) -> HttpResponse:
    klass = request.klass
    context = {"in_class": True, "can_edit": edits_course(request)}
    return _page(request, course_of(request), klass.version_id.hex, klass.content, context)


@course_view("keywords")
def of_course(request: CourseRequest) -> HttpResponse:
    return _page(request, request.course, "", request.draft, {"can_edit": True})


def _page(request: Request, course: Course, edition: str, content: Content, context: dict[str, Any]) -> HttpResponse:
    languages = sorted(
        {code for each in content.resources for code in {*each.title.translations, *each.body.translations}}
    )
    language = asked[:20] if (asked := request.GET.get("language", "")) in languages else ""
    survey, waiting = survey_of(course, edition, content, language)
    if "X-Fragment" in request.headers:
        return render(request, "reading/surveying.html") if waiting else HttpResponse(status=204)
    covered = {key for each in content.resources if not each.staff_only for key in each.concepts}
    gaps = [(each, content.unit_by_key.get(each.unit)) for each in content.concepts if each.key not in covered]
    context |= {
        "title": _("Library") if "in_class" in context else _("Keywords"),
        "course_id": course.pk,
        "language": language,
        "languages": languages,
        "waiting": waiting,
        "failed": survey and not waiting and survey.keywords is None,
        "has_concepts": bool(content.concepts),
        "gaps": Paginator(gaps, GAPS_SHOWN).get_page(request.GET.get("gaps")),
    }
    if survey and survey.keywords:
        context |= _figures(request, survey.keywords)
    return render(request, "reading/keywords.html", context)


def _figures(request: Request, found: dict[str, Any]) -> dict[str, Any]:
    order = "betweenness" if request.GET.get("order") == "betweenness" else "uses"
    terms, nodes = sorted(found["terms"], key=lambda term: -term[order]), found["nodes"]
    most = max((term[order] for term in terms), default=0) or 1
    links = sorted(found["links"], key=lambda link: -link[2])
    return {
        "found": found,
        "order": order,
        "page": paginate(request, [{**term, "share": term[order] / most} for term in terms], TERMS_SHOWN),
        "nodes": [{**node, "below": node["y"] + node["radius"] + 14} for node in nodes],
        "edges": [
            {"first": nodes[a], "second": nodes[b], "count": count, "width": round(1 + 3 * count / links[0][2])}
            for a, b, count in links
        ],
    }
