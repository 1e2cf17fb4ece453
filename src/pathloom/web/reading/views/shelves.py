"""The library's list, with its search box and filters."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.course import Resource
from pathloom.engine.library.questions import parse_question
from pathloom.web.classes.api import EVERYONE, ClassRequest, class_view
from pathloom.web.reading.asking import Answerer
from pathloom.web.reading.cards import KINDS, LEVELS, her_marks
from pathloom.web.reading.finding import LENGTHS, SHELVES, Filters, file_texts, read_filters, search, sift, snippet_of
from pathloom.web.reading.marks import ratings_of
from pathloom.web.reading.visibility import visible_resources
from pathloom.web.ui.api import paginate

PAGE = 20
CONCEPTS_LISTED = 300  # past this the filter lists units, and the concepts of the chosen one


@class_view(EVERYONE)
def library(request: ClassRequest) -> HttpResponse:
    now, klass = timezone.now(), request.klass
    filters, visible = read_filters(request.GET, klass.content), visible_resources(request.me, now)
    resources = sift(visible, filters, klass.content, her_marks(request))
    question = parse_question(filters.q)
    answer = Answerer(request, visible, now).answer(question) if question else None
    words, loose = frozenset[str](), False
    if answer and answer.concepts:
        asked = set(answer.concepts)
        resources = [each for each in resources if asked.intersection(each.concepts)]
        resources.sort(key=lambda each: not asked.issubset(each.concepts))
    elif filters.q:
        resources, words, loose = search(klass, answer.words if answer else filters.q, resources)
    page = paginate(request, resources, PAGE)
    ratings, texts = ratings_of(klass, [each.key for each in page]), file_texts(klass) if words else {}
    context = {
        "title": _("Library"),
        "filters": filters,
        "is_plain": filters == Filters() and page.number == 1,
        "is_empty": not visible,
        "answer": answer,
        "loose": loose,
        "page": page,
        "rows": [
            (each, snippet_of(each, texts.get(each.key, ""), words, request.reader), ratings.get(each.key))
            for each in page
        ],
        "shelves": SHELVES.items(),
        "kinds": [(kind.value, label) for kind, (label, _symbol) in KINDS.items()],
        "levels": [(str(level), label) for level, label in LEVELS.items()],
        "lengths": [(name, label) for name, (label, _minutes) in LENGTHS.items()],
        "topics": _topics(request, visible, filters.about),
        "example": _example(request),
    }
    return render(request, "reading/library.html", context)


def _topics(request: ClassRequest, visible: list[Resource], chosen: str) -> list[dict[str, Any]]:
    """The units and concepts that have a resource for her."""
    content, plain = request.klass.content, request.reader.plain
    used = {key for each in visible for key in each.concepts} | {chosen.removeprefix("concept:")}
    topics = []
    for unit in content.units:
        concepts = {f"concept:{c.key}": plain(c.title) for c in content.concepts_by_unit[unit.key] if c.key in used}
        value = f"unit:{unit.key}"
        if concepts or chosen == value:
            listed = len(used) <= CONCEPTS_LISTED or chosen == value or chosen in concepts
            topics.append({"value": value, "title": plain(unit.title), "concepts": concepts.items() if listed else []})
    return topics


def _example(request: ClassRequest) -> str:
    """A concept that it is worth asking about."""
    later = [request.reader.plain(each.title) for each in request.klass.content.concepts if each.prerequisites]
    return min(later, key=len, default="")
