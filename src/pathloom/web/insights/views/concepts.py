"""The class's concepts: as a map, as a list, and one at a time."""

from dataclasses import dataclass
from functools import lru_cache

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from pathloom.engine.diagnosis.influence import STRONG_BITS, arc_strengths, teaching_effect
from pathloom.engine.diagnosis.mastery import Model
from pathloom.engine.insights.grid import Column
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.insights.snapshot import Snapshot, snapshot_of
from pathloom.web.insights.task_findings import tally_concept
from pathloom.web.insights.views.tasks import example_named
from pathloom.web.insights.wrong_answers import common_wrong_answers
from pathloom.web.learning.api import Box, Fit, basis_of, draw_graph
from pathloom.web.ui.api import paginate

WRONG_ANSWERS_SHOWN = 5
STUDENTS_SHOWN = 15
EFFECTS_SHOWN = 6
TASKS_SHOWN = 6
UNITS_SHOWN = 12
MOST_DRAWN = 300  # concepts in one picture

_strengths = lru_cache(maxsize=8)(arc_strengths)  # a Model is itself cached, and hashes by identity


@dataclass(frozen=True)
class Prerequisite:
    column: Column
    bits: float
    shared: int  # students weak both on it and on the concept

    @property
    def is_strong(self) -> bool:
        return self.bits > STRONG_BITS


@class_view(STAFF)
def course_map(request: ClassRequest) -> HttpResponse:
    snapshot, content = snapshot_of(request), request.klass.content
    whole = "whole" in request.GET and len(content.concepts) <= MOST_DRAWN

    def picture(keys: list[str]) -> object:
        boxes = {key: _box(request, snapshot.grid.concept(key)) for key in keys}
        return draw_graph(request.klass.version_id, boxes) if len(keys) <= MOST_DRAWN else None

    connected = any(concept.prerequisites for concept in content.concepts)
    units = [unit for unit in content.units if content.concepts_by_unit[unit.key]]
    page = paginate(request, units if connected and not whole else [], UNITS_SHOWN)
    context = {
        "title": _("Course map"),
        "snapshot": snapshot,
        "connected": connected,
        "can_be_whole": len(content.concepts) <= MOST_DRAWN and len(units) > 1,
        "graph": whole and connected and picture(list(content.index)),
        "page": page,
        "units": [
            (snapshot.grid.unit(unit.key), picture([each.key for each in content.concepts_by_unit[unit.key]]))
            for unit in page
        ],
    }
    return render(request, "insights/course_map.html", context)


@class_view(STAFF)
def concept_list(request: ClassRequest) -> HttpResponse:
    snapshot, content = snapshot_of(request), request.klass.content
    concepts = list(content.concepts)
    if request.GET.get("sort") == "weak":
        weak = snapshot.grid.weak.sum(axis=1)
        concepts.sort(key=lambda concept: -weak[content.index[concept.key]])
    page = paginate(request, concepts, 100)
    rows = [(snapshot.grid.concept(each.key), content.unit_by_key[each.unit]) for each in page]
    context = {"title": _("Concepts"), "snapshot": snapshot, "page": page, "rows": rows}
    return render(request, "insights/concepts.html", context)


@class_view(STAFF)
def concept(request: ClassRequest, key: str) -> HttpResponse:
    klass = request.klass
    if key not in klass.content.index:
        raise Http404
    snapshot, found = snapshot_of(request), klass.content.concept_by_key[key]
    cohort, weakness = snapshot.cohort, snapshot.weakness(key)
    column = weakness.concept
    page = paginate(request, column.ranking()[: column.counts["weak"]], STUDENTS_SHOWN)
    effects = teaching_effect(cohort.model, cohort.beliefs, key, cohort.now)
    largest = sorted(effects, key=lambda later: -effects[later])[:EFFECTS_SHOWN]
    context = {
        "title": request.reader.plain(found.title),
        "snapshot": snapshot,
        "key": key,
        "unit": klass.content.unit_by_key[found.unit],
        "column": column,
        "weakness": weakness,
        "page": page,
        "weak": [(cohort.students[place], column.mastery[place], column.answers[place]) for place in page],
        "wrong": common_wrong_answers(snapshot, [key], request.reader, WRONG_ANSWERS_SHOWN)[key],
        "tasks": [(each, example_named(request, each.task)) for each in tally_concept(snapshot, key)[:TASKS_SHOWN]],
        "prerequisites": _prerequisites(snapshot, cohort.model, column),
        "strong_bits": STRONG_BITS,
        "fit": Fit.objects.filter(pk=klass.pk, basis=basis_of(klass)).defer("tables").first(),
        "effects": [
            (klass.content.concept_by_key[each], effects[each], round(100 * effects[each])) for each in largest
        ],
        "more_effects": len(effects) - len(largest),
    }
    return render(request, "insights/concept.html", context)


def _prerequisites(snapshot: Snapshot, model: Model, concept: Column) -> list[Prerequisite]:
    columns = map(snapshot.grid.concept, model.course.concept_by_key[concept.key].prerequisites)
    found = [
        Prerequisite(column, _strengths(model)[column.key, concept.key], int((column.weak & concept.weak).sum()))
        for column in columns
    ]
    return sorted(found, key=lambda each: -each.bits)


def _box(request: ClassRequest, column: Column) -> Box:
    note = "" if column.mean is None else f"{column.mean:.0%}"
    if column.rests_on_few:
        figures = {"mastery": note, "count": column.counts["judged"], "size": len(column.answers)}
        note = _("%(mastery)s in %(count)d of %(size)d") % figures
    elif note and (weak := column.counts["weak"]):
        note = _("%(mastery)s, %(count)d weak") % {"mastery": note, "count": weak}
    url = reverse("insights:concept", args=[request.klass.pk, column.key])
    return Box(request.reader.plain(column.title), column.state, note, url)
