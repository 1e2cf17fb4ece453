"""A scenario's balance report."""

from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.venture.balance import Balance
from pathloom.engine.venture.hindsight import strategy_name
from pathloom.engine.venture.telling import Teller
from pathloom.web.accounts.api import Request
from pathloom.web.scenarios.access import ScenarioRequest, scenario_view
from pathloom.web.scenarios.findings import extreme_name, findings_of
from pathloom.web.scenarios.library import Offer
from pathloom.web.scenarios.reports import SEEDS, Stage, request_report, standing_of


@scenario_view("balance")
def report(request: ScenarioRequest) -> HttpResponse:
    standing = standing_of(request.offer)
    context: dict[str, Any] = {"title": _("Balance"), "standing": standing, "seeds": f"{SEEDS:,}"}
    if standing.balance:
        findings = findings_of(request.scenario, standing.balance)
        context |= {"findings": findings, "unmet": sum(not each.met for each in findings)}
        context |= _tables(request.teller, standing.balance)
    return render(request, "scenarios/balance.html", context)


@scenario_view("balance")
@require_POST
def measure(request: ScenarioRequest) -> HttpResponse:
    request_report(request.scenario)
    return redirect("scenarios:balance", request.offer.ref)


@scenario_view("balance")
def stage(request: ScenarioRequest) -> HttpResponse:
    return JsonResponse({"stage": standing_of(request.offer).stage})


def verdict_link(request: Request, offer: Offer) -> str:
    """The verdict on a scenario as it is now. It links to the report for somebody who may open that."""
    standing = standing_of(offer)
    findings = (
        findings_of(offer.scenario, standing.balance) if standing.balance and standing.stage is Stage.DONE else []
    )
    context = {"offer": offer, "standing": standing, "unmet": sum(not each.met for each in findings)}
    return render_to_string("scenarios/verdict.html", {**context, "linked": request.user.is_teacher})


def _tables(teller: Teller, balance: Balance) -> dict[str, Any]:
    """A report that is out of date may name dilemmas and options that are gone."""
    names = {"informed": _("A good player"), "random": _("Random play"), "idle": _("Doing nothing")}
    bankrupt, wins = balance.bankrupt_shares, balance.strategy_win_shares
    players = [
        (names.get(key) or strategy_name(key), score, score / 100, bankrupt[key], wins.get(key))
        for key, score in sorted(balance.mean_scores.items(), key=lambda each: -each[1])
    ]
    winners = balance.winning_extremes
    extremes = [(extreme_name(x), x, x in winners) for x in sorted(balance.extremes, key=lambda x: -x.mean_score)]
    dilemmas = []
    for each in sorted(balance.dilemmas, key=lambda each: -max(each.best_shares.values())):
        if dilemma := teller.scenario.dilemma_by_key.get(each.key):
            best = max(each.best_shares, key=each.best_shares.__getitem__)
            text = next((teller.say(choice.text) for choice in dilemma.choices if choice.key == best), "–")
            dilemmas.append((teller.say(dilemma.title), each, text, each.best_shares[best]))
    return {"players": players, "extremes": extremes, "dilemmas": dilemmas}
