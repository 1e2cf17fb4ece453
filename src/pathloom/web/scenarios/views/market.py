"""A scenario's customer segments and partners."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import MOST_PARTNERS, MOST_SEGMENTS
from pathloom.engine.venture.revising import without_partner, without_segment
from pathloom.engine.venture.scenario import Area, Partner
from pathloom.engine.venture.terms import partner_terms
from pathloom.web.scenarios.access import ScenarioRequest, scenario_view
from pathloom.web.scenarios.forms.parts import PartnerSheet, PartSheet, SegmentSheet
from pathloom.web.scenarios.views.editing import gone, posted, save_change, save_sheet
from pathloom.web.scenarios.views.library import numbers_of


@scenario_view("market")
def market(request: ScenarioRequest) -> HttpResponse:
    scenario, teller = request.scenario, request.teller

    def told(part: Any, **more: Any) -> dict[str, Any]:
        return {"key": part.key, "title": teller.say(part.title), "story": teller.say(part.story), **more}

    context = {
        "title": _("Market"),
        "segments": [told(each, numbers=numbers_of(scenario, each)) for each in scenario.segments],
        "partners": [told(each, terms=partner_terms(teller, each)) for each in scenario.partners],
        "most_segments": MOST_SEGMENTS,
        "most_partners": MOST_PARTNERS,
        "partners_shut": scenario.partners and Area.PARTNERS not in scenario.opens,
    }
    return render(request, "scenarios/market.html", context)


@scenario_view("market", edits=True)
def edit_segment(request: ScenarioRequest, key: str = "") -> HttpResponse:
    """A new one starts from the first's numbers, which fit the business."""
    segments = request.scenario.segments
    blank = replace(segments[0], key="", title=Text(), story=Text())
    form = SegmentSheet(request.scenario, next((x for x in segments if x.key == key), blank), posted(request))
    return _edit(request, form, key, _("New segment"))


@scenario_view("market", edits=True)
def edit_partner(request: ScenarioRequest, key: str = "") -> HttpResponse:
    partner = next((each for each in request.scenario.partners if each.key == key), Partner("", Text()))
    return _edit(request, PartnerSheet(request.scenario, partner, posted(request)), key, _("New partner"))


@scenario_view("market", edits=True)
@require_POST
def remove_segment(request: ScenarioRequest, key: str) -> HttpResponse:
    save_change(request, without_segment(request.scenario, key), _("The segment was removed."))
    return redirect("scenarios:market", request.offer.ref)


@scenario_view("market", edits=True)
@require_POST
def remove_partner(request: ScenarioRequest, key: str) -> HttpResponse:
    save_change(request, without_partner(request.scenario, key), _("The partner was removed."))
    return redirect("scenarios:market", request.offer.ref)


def _edit(request: ScenarioRequest, form: PartSheet, key: str, new: str) -> HttpResponse:
    back = reverse("scenarios:market", args=[request.offer.ref])
    if key and not form.part.key and not form.is_bound:
        return gone(request, "scenarios:market")
    if save_sheet(request, form):
        return redirect(back)
    context = {"title": request.teller.say(form.part.title) or new, "form": form}
    return render(request, "scenarios/sheet.html", {**context, "back": back, "parent": _("Market")})
