"""The list of scenarios, the page that tells of one, and copying and deleting."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django.views.decorators.http import require_POST

from pathloom.engine.venture.scenario import Area, Character, Kind, Scenario
from pathloom.engine.venture.score import LINES
from pathloom.engine.venture.telling import Teller, area_name
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.scenarios.access import ScenarioRequest, scenario_view
from pathloom.web.scenarios.concepts import concept_title
from pathloom.web.scenarios.forms.parts import new_token
from pathloom.web.scenarios.forms.sheet import TITLE, Words
from pathloom.web.scenarios.labels import KINDS, LABELS, ROLES
from pathloom.web.scenarios.library import copy_scenario, delete_copy, scenarios_for
from pathloom.web.scenarios.quantities import quantities_of
from pathloom.web.ui.api import bind, current_language, form_page, input_errors


class CopyForm(forms.Form):
    title = Words(label=gettext_lazy("Title of your copy"), longest=TITLE, names=("company",))
    token = forms.RegexField(r"^[0-9a-f]{16}$", widget=forms.HiddenInput)


@teachers_only
def library(request: Request) -> HttpResponse:
    shelves: dict[str, list[dict[str, Any]]] = {"own": [], Kind.CAMPAIGN: [], Kind.CASE: []}
    for offer in scenarios_for(request.user):
        scenario, teller = offer.scenario, Teller(offer.scenario, current_language())
        told = {"title": teller.say(scenario.title), "summary": teller.say(scenario.summary)}
        shelves["own" if offer.own else scenario.kind].append({"offer": offer, "kind": KINDS[scenario.kind], **told})
    return render(request, "scenarios/library.html", {"title": _("Scenarios"), "shelves": shelves})


@scenario_view("scenario")
def overview(request: ScenarioRequest) -> HttpResponse:
    scenario, teller = request.scenario, request.teller
    openings: dict[int, list[str]] = {}
    for area in (each for each in Area if each in scenario.opens):
        openings.setdefault(scenario.opens[area], []).append(area_name(area))
    weights = [getattr(scenario.goals, f"{line}_weight") for line in LINES]
    lines = (_("Survival"), _("Customers"), pgettext("of a company", "Value"), _("Founder’s control"), _("Team"))
    context = {
        "title": _("Overview"),
        "kind": KINDS[scenario.kind],
        "summary": teller.say(scenario.summary),
        "story": teller.say(scenario.story),
        "cash": teller.money(scenario.start.cash),
        "value": teller.money(scenario.goals.value),
        "people": f"{scenario.goals.people:,.0f}",
        "openings": sorted(openings.items()),
        "weights": [(line, weight / sum(weights)) for line, weight in zip(lines, weights, strict=True)],
        "cast": [(who, teller.name(who), ROLES[who]) for who in Character],
        "concepts": sorted(map(concept_title, scenario.concepts)),
        "numbers": [
            (_("Economy"), numbers_of(scenario, scenario.economy)),
            (pgettext("opening position of a game", "Start"), numbers_of(scenario, scenario.start)),
        ],
    }
    return render(request, "scenarios/overview.html", context)


def numbers_of(scenario: Scenario, part: Any) -> list[tuple[str, str]]:
    """Labelled and with their units, leaving out those that stand at their usual 0."""
    return [
        (each.label.text, each.spelt(getattr(part, each.name)))
        for labels in LABELS[type(part)].values()
        for each in quantities_of(scenario, type(part), labels)
        if getattr(part, each.name) or each.default
    ]


@scenario_view("scenario")
def copy(request: ScenarioRequest) -> HttpResponse:
    title = (_("%s (copy)") % request.scenario.title.main)[:TITLE]
    form = bind(CopyForm, request, initial={"title": title, "token": new_token()})
    if form.is_valid():
        with input_errors(form):
            mine = copy_scenario(request.user, request.scenario, now=timezone.now(), **form.cleaned_data)
            messages.success(request, _("This is your copy. Change its story and numbers, then check its balance."))
            return redirect("scenarios:scenario", mine.ref)
    intro = _("Only you see your copy, until you set it as a game for a class. The original stays as it is.")
    back = reverse("scenarios:scenario", args=[request.offer.ref])
    return form_page(request, form, _("Make a copy"), _("Make the copy"), intro=intro, back=back)


@scenario_view("scenario", edits=True)
@require_POST
def delete(request: ScenarioRequest) -> HttpResponse:
    delete_copy(request.offer)
    messages.success(request, _("“%s” was deleted. Games that were set with it go on.") % request.scenario_title)
    return redirect("scenarios:list")
