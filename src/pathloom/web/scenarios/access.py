"""Who may open a scenario's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import Http404
from django.http.response import HttpResponseBase

from pathloom.engine.venture.scenario import Scenario
from pathloom.engine.venture.telling import Teller
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.scenarios.library import Offer, find_offer

View = Callable[..., HttpResponseBase]


class ScenarioRequest(Request):
    """A teacher's request about a built-in scenario, or a copy of her own."""

    offer: Offer
    scenario: Scenario
    teller: Teller
    scenario_title: str
    tab: str
    frame: str


def scenario_view(tab: str, *, edits: bool = False) -> Callable[[View], View]:
    """For a view whose route has a `ref`. Another's copy does not exist, and neither does a built-in one's editor."""

    def decorate(view: View) -> View:
        @teachers_only
        @wraps(view)
        def guarded(request: ScenarioRequest, ref: str, **arguments: Any) -> HttpResponseBase:
            offer = find_offer(request.user, ref)
            if offer is None or (edits and not offer.own):
                raise Http404
            request.offer, request.scenario, request.teller = offer, offer.scenario, Teller(offer.scenario)
            request.scenario_title = request.teller.say(offer.scenario.title)
            request.tab, request.frame = tab, "scenarios/base.html"
            return view(request, **arguments)

        return guarded

    return decorate
