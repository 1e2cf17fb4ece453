"""For staff: which model predicts an outcome and why, how well, for whom, and their say."""

from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pathloom.engine.outcomes.audit import SMALLEST_AUDITED
from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.outcomes.cases import OUTCOMES
from pathloom.web.training.api import compare_now, pin_model, seat_context, table_context, unpin_model

ACTIONS = {"pin": pin_model, "unpin": unpin_model, "compare": compare_now}


@staff_only
def model(request: Request, key: str) -> HttpResponse:
    if key not in OUTCOMES:
        raise Http404
    if request.method == "POST":
        if request.GET.get("do") not in ACTIONS:
            raise Http404
        ACTIONS[request.GET["do"]](request, key)
        return redirect("outcomes:model", key)
    context = seat_context(request, key)
    if (result := context["result"]) and "shortage" in result.facts:
        context["shortage"], context["may_compare"] = context["shortage"] or result.facts["shortage"], True
    elif result:
        context |= _comparison(request, key, has_classes=bool(result.facts["classes"]))
    context |= _checks(context) | {"title": OUTCOMES[key].title, "outcome": OUTCOMES[key], "may_pin": True}
    return render(request, "outcomes/model.html", context)


def _comparison(request: Request, key: str, *, has_classes: bool) -> dict[str, Any]:
    if has_classes:
        loss, metrics = _("Log loss"), {"auc": _("AUC"), "calibration_error": _("Calibration error")}
    else:
        loss, metrics = _("Squared error"), {"rmse": _("RMSE"), "mae": _("Mean error")}
    return table_context(request, key, {}, metrics) | {"loss": loss}


def _checks(context: dict[str, Any]) -> dict[str, Any]:
    """Of the model that serves: from the latest comparison if it took part, or else from its own."""
    for result in filter(None, (context["result"], context["won"])):
        if (entry := result.entries.get(context["option"]["key"])) and entry.details:
            return {"checks": entry.details, "classes": result.facts["classes"], "smallest": SMALLEST_AUDITED}
    return {}


def model_links(request: Request) -> str:
    if not (OUTCOMES and request.user.is_staff_member):
        return ""
    return render_to_string("outcomes/links.html", {"outcomes": OUTCOMES.values()})
