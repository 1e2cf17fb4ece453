"""The class's page for mapping the game's concepts to its course's."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from pathloom.web.classes.api import TEACHERS, ClassRequest, class_view
from pathloom.web.scenarios.forms.mapping import MappingForm
from pathloom.web.scenarios.library import scenarios_for
from pathloom.web.scenarios.mapping import confirm_mapping, may_map

ORDER = ("removed", "suggested", "confirmed", "none")  # what needs her attention comes first


@class_view(TEACHERS)
def mapping(request: ClassRequest) -> HttpResponse:
    klass, allowed = request.klass, may_map(request.user, request.klass)
    if request.method == "POST" and not allowed:
        raise PermissionDenied
    used = {key for offer in scenarios_for(request.user) for key in offer.scenario.concepts}
    form = MappingForm(klass, used, request.POST if request.method == "POST" else None)
    if form.is_valid():
        confirm_mapping(klass, form.pairs())
        messages.success(request, _("Confirmed. It holds for decisions from now on."))
        return redirect(request.path)
    rows = sorted((row for row in form.rows if row.used), key=lambda row: ORDER.index(row.state))
    context = {
        "title": _("Settings"),
        "form": form,
        "allowed": allowed,
        "rows": rows,
        "unused": [row for row in form.rows if not row.used],
        "confirmed": sum(row.state == "confirmed" for row in rows),
        "suggested": sum(row.state == "suggested" for row in rows),
    }
    return render(request, "scenarios/mapping.html", context)
