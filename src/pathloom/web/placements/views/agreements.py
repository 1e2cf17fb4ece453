"""Reading, accepting and changing the agreement."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.agreements import TERMS, accept_agreement, amend_agreement, decline_amendment, differs
from pathloom.web.placements.forms import AmendmentForm
from pathloom.web.placements.models import Agreement, Party
from pathloom.web.placements.viewing import Sight
from pathloom.web.placements.views.frame import placement_view, show
from pathloom.web.ui.api import bind, flashed_errors, form_page, input_errors


@placement_view(lambda sight: not sight.is_out)
def agreement(request: PortalRequest, sight: Sight) -> HttpResponse:
    placement = sight.placement
    versions = {str(each.number): each for each in placement.agreements.all()}
    if request.method == "POST":
        read = versions.get(request.POST.get("number", ""))
        number, declines = read.number if read else 0, "decline" in request.POST
        with flashed_errors(request):
            (decline_amendment if declines else accept_agreement)(
                placement, number, by=request.user, now=timezone.now()
            )
            messages.success(request, _("The earlier terms hold.") if declines else _("You have accepted it."))
            return redirect(placement)
        return redirect(request.path)
    default = placement.agreement if placement.is_unfinished else placement.in_force or placement.agreement
    shown = versions.get(request.GET.get("version", ""), default)
    earlier = [each for each in versions.values() if each.number < shown.number]
    before = next((each for each in reversed(earlier) if each.agreed), earlier[-1] if earlier else None)
    return show(
        request,
        sight,
        "agreement",
        "agreement",
        shown=shown,
        is_open=placement.is_unfinished and shown == placement.agreement,
        versions=list(versions.values()),
        clauses=_clauses(shown, before),
        signatures=_signatures(sight, shown),
    )


def _clauses(shown: Agreement, before: Agreement | None) -> list[dict[str, Any]]:
    clauses = []
    for name in TERMS:
        value, old = getattr(shown, name), getattr(before or shown, name)
        if value or old:
            label = capfirst(Agreement._meta.get_field(name).verbose_name)  # type: ignore[union-attr]
            clauses.append({"label": label, "value": value, "old": old, "changed": differs(value, old)})
    return clauses


def _signatures(sight: Sight, shown: Agreement) -> list[dict[str, Any]]:
    placement = sight.placement
    signers: list[tuple[Party, int | None, str]] = [(Party.COMPANY, None, placement.project.owner_name)]
    signers += [
        (Party.STUDENT, each.student_id, sight.name_of(each.student)) for each in sight.places if not each.withdrew
    ]
    signers.append((Party.SUPERVISOR, placement.supervisor_id, str(placement.supervisor or _("Not yet chosen"))))
    rows = [
        {"party": party.label, "name": name, "accepted": shown.acceptance(party, pk)} for party, pk, name in signers
    ]
    return [row for row in rows if row["accepted"] or not shown.agreed]


@placement_view()
def amend(request: PortalRequest, sight: Sight) -> HttpResponse:
    placement, latest = sight.placement, sight.placement.agreement
    back = reverse("placements:agreement", args=[placement.pk])
    initial = {"after": latest.number, **{name: getattr(latest, name) for name in TERMS}}
    form = bind(AmendmentForm, request, initial=initial)
    if form.is_valid():
        data = form.cleaned_data
        with input_errors(form):
            amend_agreement(
                placement, data, note=data["note"], after=data["after"], by=request.user, now=timezone.now()
            )
            messages.success(request, _("The others are asked to accept your change."))
            return redirect(back)
        form.data = request.POST.dict() | {"after": latest.number}  # she has been warned, and may send it again
    intro = _("A change holds once the company, the students and the supervisor have all accepted it.")
    return form_page(request, form, _("Propose a change"), _("Propose"), intro=intro, back=back)
