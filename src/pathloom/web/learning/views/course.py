"""The course as a student sees it: its map, its lessons, her goal and her skills."""

from functools import lru_cache
from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language_info
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.course import Concept
from pathloom.engine.tutoring.completion import completion_rule
from pathloom.engine.tutoring.tutor import path_to
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.courses.api import read_version
from pathloom.web.learning.log import log_view
from pathloom.web.learning.maps import Box, draw_graph
from pathloom.web.learning.mastery import Standing, standing_of
from pathloom.web.learning.models import Goal
from pathloom.web.learning.rounds import goal_of, is_adaptive
from pathloom.web.ui.api import is_visit


@class_view(STUDENTS)
def course_map(request: ClassRequest) -> HttpResponse:
    now, klass = timezone.now(), request.klass
    standing = standing_of(request.me, now)
    content, view = standing.model.course, request.GET.get("view")
    goal = goal_of(request.me)
    path = set(path_to(standing.model, standing.learner, standing.diagnosis, goal))
    boxes = {concept.key: _box(request, standing, concept.key, concept.key in path) for concept in content.concepts}
    version = request.me.klass.version_id
    units = [
        {
            "reading": reading,
            "dates": klass.dates(reading.key),
            "open": klass.dates(reading.key).is_open(now),
            "concepts": (concepts := [standing.concept(each.key) for each in content.concepts_by_unit[reading.key]]),
            "graph": view not in ("whole", "table") and draw_graph(version, {c.key: boxes[c.key] for c in concepts}),
        }
        for reading in standing.units()
    ]
    context = {
        "title": _("Course map"),
        "view": view if view in ("whole", "table") else "units",
        "units": units,
        "graph": view == "whole" and draw_graph(version, boxes),
        "linked": any(concept.prerequisites for concept in content.concepts),
        "goal": path and standing.concept(goal),
        "languages": _languages(version),
    }
    return render(request, "learning/map.html", context)


@class_view(STUDENTS)
def concept(request: ClassRequest, key: str) -> HttpResponse:
    now, klass, reader = timezone.now(), request.klass, request.reader
    found = _concept(request, key)
    dates = klass.dates(found.unit)
    is_open = dates.is_open(now)
    if is_open and not klass.archived and is_visit(request):
        log_view(request.me, key, now=now)
    standing = standing_of(request.me, now)
    context = {
        "title": reader.plain(found.title),
        "unit": klass.content.unit_by_key[found.unit],
        "opens": not is_open and dates.opens,
        "reading": standing.concept(key),
        "fading": standing.is_fading(key),
        "weak": klass.message("weak"),
        "rule": completion_rule(),
        "can_practise": is_open and not klass.archived and klass.content.practice_tasks[key],
        "lesson": is_open and reader.html(found.lesson),
        "before": [standing.concept(each) for each in found.prerequisites],
        "path": [standing.concept(each) for each in path_to(standing.model, standing.learner, standing.diagnosis, key)],
        "adaptive": is_adaptive(request.me),
        "is_goal": goal_of(request.me) == key,
    }
    return render(request, "learning/concept.html", context)


@class_view(STUDENTS)
@require_POST
def set_goal(request: ClassRequest, key: str) -> HttpResponse:
    if "clear" in request.POST:
        Goal.objects.filter(pk=request.me.pk).delete()
    else:
        Goal.objects.update_or_create(enrolment=request.me, defaults={"concept": _concept(request, key).key})
    return redirect("learning:concept", request.klass.pk, key)


@class_view(STUDENTS)
@require_POST
def set_language(request: ClassRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    request.user.course_language = language[:20] if language in _languages(request.klass.version_id) else ""
    request.user.save(update_fields=["course_language"])
    return redirect("learning:map", request.klass.pk)


@class_view(STUDENTS)
def skills(request: ClassRequest) -> HttpResponse:
    standing = standing_of(request.me, timezone.now())
    context = {"title": _("Your skills"), "units": standing.units(), "groups": standing.skills()}
    return render(request, "learning/skills.html", context)


def _concept(request: ClassRequest, key: str) -> Concept:
    if key not in request.klass.content.index:
        raise Http404
    return request.klass.content.concept_by_key[key]


def _box(request: ClassRequest, standing: Standing, key: str, on_path: bool) -> Box:
    reading = standing.concept(key)
    notes = [f"{reading.mastery:.0%}" if reading.has_evidence else "", "✓" if reading.complete else ""]
    url = reverse("learning:concept", args=[request.klass.pk, key])
    return Box(
        request.reader.plain(reading.title),
        reading.state,
        " ".join(notes).strip(),
        url,
        on_path,
        reading.complete_early,
    )


@lru_cache(maxsize=16)
def _languages(version_id: UUID) -> dict[str, str]:
    """The course's own language, and those that it has translations in, with their names."""
    content = read_version(version_id)
    texts = [content.title, *(task.prompt for task in content.tasks)]
    texts += [text for concept in content.concepts for text in (concept.title, concept.lesson)]
    names = {}
    for code in [content.language, *sorted({code for text in texts for code in text.translations})]:
        try:
            names[code] = str(get_language_info(code)["name_local"])
        except KeyError:
            names[code] = code
    return names
