"""Leaving a place, and cancelling the work."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.ending import cancel_placement, withdraw_place
from pathloom.web.placements.forms import CancelForm, LeavingForm, RemovalForm
from pathloom.web.placements.milestones import PLANNERS
from pathloom.web.placements.viewing import Sight
from pathloom.web.placements.views.frame import among, placement_view
from pathloom.web.ui.api import bind, form_page, input_errors


@placement_view(lambda sight: sight.place or sight.oversees)
def leave(request: PortalRequest, sight: Sight, place_id: int) -> HttpResponse:
    placement = sight.placement
    place = among(placement.places.all(), place_id)
    hers = place == sight.place
    if not hers and not sight.oversees:
        raise PermissionDenied
    form = bind(LeavingForm, request) if hers else bind(RemovalForm, request)
    if form.is_valid():
        with input_errors(form):
            withdraw_place(place, form.cleaned_data["reason"], by=request.user, now=timezone.now())
            messages.success(request, _("The place is given up."))
            return redirect(placement)
    names = {"name": place.student.name, "title": placement.title}
    if not hers:
        title, submit = _("Take %(name)s off “%(title)s”") % names, _("Take off the project")
    elif place.confirmed:
        title, submit = _("Withdraw from “%(title)s”") % names, _("Withdraw")
    else:
        title, submit = _("Decline your place on “%(title)s”") % names, _("Decline")
    if len(placement.team) > 1:
        intro = _("This cannot be undone. The place is freed, and the rest of the team goes on.")
    else:
        intro = _("This cannot be undone. The place is freed, and with nobody left the work is cancelled.")
    return form_page(request, form, title, submit, intro=intro, back=placement.get_absolute_url(), danger=True)


@placement_view(lambda sight: sight.parties & PLANNERS)
def cancel(request: PortalRequest, sight: Sight) -> HttpResponse:
    placement, form = sight.placement, bind(CancelForm, request)
    if not sight.oversees:
        del form.fields["at_fault"]
    if form.is_valid():
        reason, at_fault = form.cleaned_data["reason"], form.cleaned_data.get("at_fault")
        with input_errors(form):
            cancel_placement(placement, reason, by=request.user, now=timezone.now(), no_fault=not at_fault)
            return redirect(placement)
    title = _("Cancel the work on “%(title)s”") % {"title": placement.title}
    intro = _("This cannot be undone. The places are freed and nobody is assessed. What was handed in is kept.")
    back = placement.get_absolute_url()
    return form_page(request, form, title, _("End it without assessment"), intro=intro, back=back, danger=True)
