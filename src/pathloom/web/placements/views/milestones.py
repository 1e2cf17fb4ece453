"""Planning milestones, handing work in and reviewing it."""

from django.contrib import messages
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.forms import HandInForm, MilestoneForm, ReviewForm
from pathloom.web.placements.milestones import PLANNERS, hand_in, remove_milestone, review_work, save_milestone
from pathloom.web.placements.models import Deliverable, Milestone, Stage, Verdict
from pathloom.web.placements.viewing import Sight
from pathloom.web.placements.views.frame import among, placement_view, show
from pathloom.web.ui.api import bind, flashed_errors, form_page, input_errors, send_upload


@placement_view(lambda sight: sight.parties & PLANNERS)
def plan(request: PortalRequest, sight: Sight, milestone_id: int | None = None) -> HttpResponse:
    placement, now = sight.placement, timezone.now()
    if milestone_id and "remove" in request.POST:
        with flashed_errors(request):
            remove_milestone(Milestone(pk=milestone_id, placement=placement), by=request.user, now=now)
            messages.success(request, _("The milestone is removed."))
        return redirect(placement)
    found = None if milestone_id is None else among(placement.milestones.all(), milestone_id)
    form = bind(MilestoneForm, request, instance=found)
    if form.is_valid():
        with input_errors(form):
            save_milestone(placement, **form.cleaned_data, by=request.user, now=now, milestone=found)
            messages.success(request, _("The milestone is saved."))
            return redirect(placement)
    title = _("Edit the milestone") if found else _("Add a milestone")
    return form_page(request, form, title, _("Save"), intro=placement.title, back=placement.get_absolute_url())


@placement_view()
def milestone(request: PortalRequest, sight: Sight, milestone_id: int) -> HttpResponse:
    found = among(sight.placement.milestones.all(), milestone_id)
    form: HandInForm | ReviewForm
    if sight.is_student:
        form, is_open = bind(HandInForm, request), sight.placement.stage == Stage.WORKING and not found.accepted
    else:
        form, is_open = bind(ReviewForm, request), sight.reviews and found.awaits_review
    if form.is_valid():
        with input_errors(form):
            if sight.is_student:
                hand_in(found, **form.cleaned_data, by=request.user, now=timezone.now())
                messages.success(request, _("It is handed in."))
                return redirect(found)
            _review(request, found, form)
            return redirect(sight.placement)
    versions = [(each, sight.name_of(each.author)) for each in found.deliverables.select_related("author")]
    shown = form if is_open or form.is_bound else None  # a form that came too late keeps what was typed
    return show(request, sight, "milestone", "", milestone=found, versions=versions, form=shown)


def _review(request: PortalRequest, found: Milestone, form: HandInForm | ReviewForm) -> None:
    data = form.cleaned_data
    read = next((each for each in found.deliverables.all() if each.number == data["version"]), None)
    if not read:
        raise InputError(_("There is no such version."))
    verdict = Verdict(data["verdict"])
    review_work(read, verdict, data["reply"], by=request.user, now=timezone.now())
    accepted = verdict == Verdict.ACCEPTED
    messages.success(request, _("The work is accepted.") if accepted else _("The students are asked for changes."))


@placement_view()
def file(request: PortalRequest, sight: Sight, deliverable_id: int) -> FileResponse:
    found = get_object_or_404(
        Deliverable.objects.exclude(file=""), pk=deliverable_id, milestone__placement=sight.placement
    )
    return send_upload(found.file, found.file_name)
