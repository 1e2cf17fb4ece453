"""A scenario's dilemmas and their options."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from pathloom.engine.course import Text
from pathloom.engine.venture.checks import MOST_CHOICES
from pathloom.engine.venture.revising import turns_of, with_choices, with_part, without_dilemma, without_part
from pathloom.engine.venture.scenario import Character, Choice, Dilemma
from pathloom.translation import comma_list
from pathloom.web.scenarios.access import ScenarioRequest, scenario_view
from pathloom.web.scenarios.concepts import concept_title
from pathloom.web.scenarios.forms.parts import DilemmaSheet, OptionSheet, new_key, new_token
from pathloom.web.scenarios.labels import ROLES
from pathloom.web.scenarios.library import scenarios_for
from pathloom.web.scenarios.previews import preview_option, typical_company
from pathloom.web.scenarios.reports import Stage, standing_of
from pathloom.web.scenarios.views.editing import gone, posted, save_change, save_sheet


@scenario_view("dilemmas")
def dilemma_list(request: ScenarioRequest) -> HttpResponse:
    context = {"title": _("Dilemmas"), "rows": _rows(request, request.scenario.dilemmas)}
    return render(request, "scenarios/dilemmas.html", context)


@scenario_view("dilemmas", edits=True)
def borrow(request: ScenarioRequest) -> HttpResponse:
    """From the built-in scenarios and her other copies. Sums are in salaries, so they fit any business."""
    scenario = request.scenario
    everywhere = {each.key: each for offer in scenarios_for(request.user) for each in offer.scenario.dilemmas}
    others = [each for key, each in everywhere.items() if key not in scenario.dilemma_by_key]
    if request.method == "POST":
        chosen = [each for each in others if each.key in request.POST.getlist("key")]
        done = ngettext("%d dilemma was added.", "%d dilemmas were added.", len(chosen)) % len(chosen)
        save_change(request, replace(scenario, dilemmas=(*scenario.dilemmas, *chosen)), done)
        return redirect("scenarios:dilemmas", request.offer.ref)
    context = {"title": _("Add dilemmas from other scenarios"), "rows": _rows(request, others)}
    return render(request, "scenarios/borrow.html", context)


@scenario_view("dilemmas")
def dilemma(request: ScenarioRequest, key: str) -> HttpResponse:
    scenario, teller = request.scenario, request.teller
    found = scenario.dilemma_by_key.get(key)
    if found is None:
        return gone(request, "scenarios:dilemmas")
    company, standing = typical_company(scenario, found), standing_of(request.offer)
    measured = standing.balance.dilemmas if standing.balance and standing.stage is Stage.DONE else []
    best = next((each.best_shares for each in measured if each.key == key), {})
    context = {
        **_row(request, found),
        "hint": teller.say(found.hint),
        "role": ROLES[found.character],
        "options": [(preview_option(scenario, company, each), best.get(each.key)) for each in found.choices],
        "turn": company.turn + 1,
        "has_room": len(found.choices) < MOST_CHOICES,
        "token": new_token(),
    }
    return render(request, "scenarios/dilemma.html", context)


@scenario_view("dilemmas", edits=True)
def edit(request: ScenarioRequest, key: str = "") -> HttpResponse:
    scenario, ref = request.scenario, request.offer.ref
    blank = Dilemma("", Text(), Text(), Character.COFOUNDER, (), (), earliest=1, latest=scenario.turns)
    found = scenario.dilemma_by_key.get(key)
    if key and not found and request.method != "POST":
        return gone(request, "scenarios:dilemmas")
    form = DilemmaSheet(scenario, found or blank, posted(request))
    if save_sheet(request, form):
        return redirect("scenarios:dilemma", ref, form.made.key)
    context = {"title": _("New dilemma"), "back": reverse("scenarios:dilemmas", args=[ref]), "parent": _("Dilemmas")}
    if found:
        context = {"title": _("Edit the dilemma"), **_way_back(request, found)}
    return render(request, "scenarios/sheet.html", {**context, "form": form})


@scenario_view("dilemmas", edits=True)
@require_POST
def duplicate(request: ScenarioRequest, key: str) -> HttpResponse:
    scenario = request.scenario
    found = scenario.dilemma_by_key.get(key)
    if found is None:
        return gone(request, "scenarios:dilemmas")
    title = replace(found.title, main=_("%s (copy)") % found.title.main.removesuffix(_("%s (copy)") % ""))
    twin = replace(found, key=new_key(found.title, key, request.POST.get("token") or new_token()), title=title)
    twin = scenario.dilemma_by_key.get(twin.key, twin)
    done = _("This is the copy. The original is unchanged.")
    saved = save_change(request, replace(scenario, dilemmas=with_part(scenario.dilemmas, twin)), done)
    return redirect("scenarios:dilemma", request.offer.ref, twin.key if saved else key)


@scenario_view("dilemmas", edits=True)
@require_POST
def remove(request: ScenarioRequest) -> HttpResponse:
    scenario = request.scenario
    keys = scenario.dilemma_by_key.keys() & request.POST.getlist("key")
    for key in keys:
        scenario = without_dilemma(scenario, key)
    if "key" in request.POST:
        save_change(
            request, scenario, ngettext("%d dilemma was removed.", "%d dilemmas were removed.", len(keys)) % len(keys)
        )
    else:
        messages.warning(request, _("Tick the dilemmas to remove."))
    return redirect("scenarios:dilemmas", request.offer.ref)


@scenario_view("dilemmas", edits=True)
def edit_option(request: ScenarioRequest, key: str, option: str = "") -> HttpResponse:
    """Posted with `preview`, it saves nothing and gives the option as a student would read it."""
    scenario = request.scenario
    found = scenario.dilemma_by_key.get(key)
    if found is None:
        return gone(request, "scenarios:dilemmas")
    choice = next((each for each in found.choices if each.key == option), Choice("", Text()))
    if option and not choice.key and request.method != "POST":
        return gone(request, "scenarios:dilemma", key)
    form = OptionSheet(scenario, choice, posted(request), dilemma=found)
    if "preview" not in request.POST and save_sheet(request, form):
        return redirect("scenarios:dilemma", request.offer.ref, key)
    company = typical_company(scenario, found)
    shown = form.made if form.is_valid() else None if form.is_bound else choice
    context = {"form": form, "option": shown and preview_option(scenario, company, shown), "turn": company.turn + 1}
    if "preview" in request.POST:
        return render(request, "scenarios/option_preview.html", context)
    title = _("Edit the option") if choice.key else _("New option")
    return render(request, "scenarios/edit_option.html", {"title": title, **context, **_way_back(request, found)})


@scenario_view("dilemmas", edits=True)
@require_POST
def remove_option(request: ScenarioRequest, key: str, option: str) -> HttpResponse:
    found = request.scenario.dilemma_by_key.get(key)
    if found is None:
        return gone(request, "scenarios:dilemmas")
    revised = with_choices(request.scenario, found, without_part(found.choices, option))
    save_change(request, revised, _("The option was removed."))
    return redirect("scenarios:dilemma", request.offer.ref, key)


def _way_back(request: ScenarioRequest, to: Dilemma) -> dict[str, str]:
    return {
        "back": reverse("scenarios:dilemma", args=[request.offer.ref, to.key]),
        "parent": request.teller.say(to.title),
    }


def _rows(request: ScenarioRequest, dilemmas: Iterable[Dilemma]) -> list[dict[str, Any]]:
    """Those that have every word that she searched for, by title."""
    words, rows = request.GET.get("q", "").casefold().split(), []
    for each in dilemmas:
        row = _row(request, each)
        options = (request.teller.say(choice.text) for choice in each.choices)
        text = " ".join([row["title"], row["story"], row["who"], *row["concepts"], *options]).casefold()
        rows += [row] if all(word in text for word in words) else []
    return sorted(rows, key=lambda row: row["title"].casefold())


def _row(request: ScenarioRequest, each: Dilemma) -> dict[str, Any]:
    teller, turns = request.teller, turns_of(request.scenario, each)
    if each.key in request.scenario.script.values():
        when = _("Always in turn %s") % comma_list(map(str, turns))
    elif len(turns) > 1:
        when = _("Turns %(first)d to %(last)d") % {"first": turns[0], "last": turns[-1]}
    else:
        when = _("Turn %d") % turns[0] if turns else ""
    return {
        "dilemma": each,
        "title": teller.say(each.title),
        "story": teller.say(each.story),
        "who": teller.name(each.character),
        "concepts": [concept_title(key) for key in each.concepts],
        "when": when,
    }
