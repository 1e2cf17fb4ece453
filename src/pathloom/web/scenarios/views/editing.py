"""The editor's pages for what a scenario has one of, and the saving that all its pages share."""

from dataclasses import replace
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from pathloom.engine.venture.scenario import Scenario
from pathloom.errors import InputError
from pathloom.web.scenarios.access import ScenarioRequest, scenario_view
from pathloom.web.scenarios.conversion import convert_sums, currency_sign
from pathloom.web.scenarios.forms import pages
from pathloom.web.scenarios.forms.conversion import ConversionForm
from pathloom.web.scenarios.forms.sheet import Sheet
from pathloom.web.scenarios.library import save_copy
from pathloom.web.scenarios.reports import remember_report
from pathloom.web.ui.api import bind, form_page, input_errors

PAGES: dict[str, tuple[type[Sheet], Any, Any]] = {
    "story": (pages.StorySheet, gettext_lazy("Story"), ""),
    "economy": (pages.EconomySheet, gettext_lazy("Economy"), gettext_lazy("A turn is a quarter of a year.")),
    "start": (
        pages.StartSheet,
        pgettext_lazy("opening position of a game", "Start"),
        gettext_lazy("The company before turn 1. A campaign needs little but cash; a case starts in trouble."),
    ),
    "score": (
        pages.ScoreSheet,
        pgettext_lazy("a scenario tab", "Score"),
        gettext_lazy("A game is scored on five lines, each out of 100."),
    ),
    "turns": (pages.TurnsSheet, pgettext_lazy("a scenario tab", "Turns"), ""),
    "headlines": (
        pages.HeadlinesSheet,
        gettext_lazy("Headlines"),
        gettext_lazy("The news tells students what is about to act on them. Empty a headline to remove it."),
    ),
}


@scenario_view("", edits=True)
def edit_page(request: ScenarioRequest, page: str) -> HttpResponse:
    sheet, title, intro = PAGES[page]
    request.tab, form = page, sheet(request.scenario, posted(request))
    if save_sheet(request, form):
        return redirect(request.path)
    return render(request, "scenarios/sheet.html", {"title": title, "intro": intro, "form": form})


@scenario_view("economy", edits=True)
def convert(request: ScenarioRequest) -> HttpResponse:
    scenario, back = request.scenario, reverse("scenarios:economy", args=[request.offer.ref])
    salary = repr(float(scenario.economy.salary))
    form = bind(ConversionForm, request, initial={"currency": scenario.currency.strip(), "seen": salary})
    if form.is_valid():
        if form.cleaned_data["seen"] != salary:
            messages.warning(request, _("The sums had changed since you opened that page, so they were left alone."))
            return redirect(back)
        with input_errors(form, "rate"):
            converted = convert_sums(scenario, form.cleaned_data["rate"])
            _save(request, replace(converted, currency=currency_sign(form.cleaned_data["currency"])), _("Converted."))
            return redirect(back)
    intro = _("Costs, prices, goals and the dilemmas’ sums all change together. Sums written in your texts do not.")
    return form_page(request, form, _("Convert to another currency"), _("Convert"), intro=intro, back=back)


def posted(request: ScenarioRequest) -> QueryDict | None:
    return request.POST if request.method == "POST" else None


def save_sheet(request: ScenarioRequest, form: Sheet) -> bool:
    """False if the form has to be shown again."""
    if form.is_valid():
        with input_errors(form):
            _save(request, form.revised, _("Saved."))
            return True
    return False


def save_change(request: ScenarioRequest, scenario: Scenario, done: str) -> bool:
    """For a button, which has no form to show a refusal on."""
    try:
        _save(request, scenario, done)
    except InputError as error:
        messages.error(request, _("Nothing was changed. %s") % error)
        return False
    return True


def gone(request: ScenarioRequest, route: str, *keys: str) -> HttpResponse:
    messages.warning(request, _("That is no longer in the scenario."))
    return redirect(route, request.offer.ref, *keys)


def _save(request: ScenarioRequest, scenario: Scenario, done: str) -> None:
    remember_report(request.offer)
    changed = save_copy(request.offer, scenario, now=timezone.now())
    messages.success(request, done if changed else _("Nothing was changed."))
