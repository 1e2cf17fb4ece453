"""Giving feedback, reading it, and disputing an assessment."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.partners.api import PortalRequest
from pathloom.web.placements.feedback import dispute_assessment, give_feedback, rule_on_dispute
from pathloom.web.placements.forms import DisputeForm, FeedbackForm, RulingForm
from pathloom.web.placements.milestones import PLANNERS
from pathloom.web.placements.models import Feedback, Place, Stage
from pathloom.web.placements.rubric import criterion_lines, skill_lines
from pathloom.web.placements.steps import waiting_for
from pathloom.web.placements.viewing import Sight
from pathloom.web.placements.views.frame import among, placement_view, show
from pathloom.web.ui.api import bind, input_errors


@dataclass
class Card:
    """One direction of one place's feedback."""

    place: Place
    by_company: bool
    is_given: bool
    is_hers_to_give: bool
    feedback: Feedback | None  # if she may read it
    shows_dispute: bool = False
    form: forms.Form | None = None

    @property
    def lines(self) -> list[Any]:
        return criterion_lines(self.feedback) if self.feedback else []

    @property
    def skills(self) -> list[Any]:
        return skill_lines(self.feedback) if self.feedback else []


@placement_view()
def feedback(request: PortalRequest, sight: Sight) -> HttpResponse:
    places = [each for each in sight.placement.team if each == sight.place or not sight.is_student]
    cards = [_card(sight, place, by_company) for place in places for by_company in (True, False)]
    if request.method == "POST":
        card = next(
            (each for each in cards if each.shows_dispute and str(each.place.pk) == request.POST.get("place")), None
        )
        if not card:
            raise Http404
        card.form = bind(DisputeForm if sight.is_student else RulingForm, request, auto_id=f"%s-{card.place.pk}")
        if card.form.is_valid():
            with input_errors(card.form):
                _settle(request, card.place, card.form.cleaned_data)
                return redirect(request.path)
    return show(request, sight, "feedback", "feedback", cards=cards, waiting=waiting_for(sight.placement))


def _card(sight: Sight, place: Place, by_company: bool) -> Card:
    given, stage, hers = (
        place.assessment if by_company else place.her_feedback,
        sight.placement.stage,
        place == sight.place,
    )
    to_give = not given and (sight.assesses if by_company else hers and stage == Stage.ASSESSING)
    card = Card(place, by_company, bool(given), to_give, given if given and sight.reads(place, given) else None)
    if given and by_company and stage == Stage.COMPLETED and (hers or sight.judges(given)):
        card.shows_dispute = True
        if hers and not given.dispute:
            card.form = DisputeForm()
        elif not hers and given.awaits_ruling:
            card.form = RulingForm(auto_id=f"%s-{place.pk}")
    return card


def _settle(request: PortalRequest, place: Place, data: dict[str, str]) -> None:
    if "decision" in data:
        set_aside = data["decision"] == "set_aside"
        rule_on_dispute(place, data["reason"], set_aside=set_aside, by=request.user, now=timezone.now())
        messages.success(request, _("The student is told of your decision."))
    else:
        dispute_assessment(place, data["reason"], by=request.user, now=timezone.now())
        messages.success(request, _("The university will decide, and tell you."))


@placement_view()
def give(request: PortalRequest, sight: Sight, place_id: int) -> HttpResponse:
    placement = sight.placement
    place = among(placement.team, place_id)
    by_company = place != sight.place
    if by_company and not sight.parties & PLANNERS:
        raise PermissionDenied
    form = bind(FeedbackForm, request, by_company=by_company, skills=placement.skills)
    if not form.is_bound and not _card(sight, place, by_company).is_hers_to_give:
        return redirect(placement)
    if form.is_valid():
        with input_errors(form):
            give_feedback(
                place,
                form.marks_for(form.criteria),
                skills=form.marks_for(form.skills),
                satisfaction=form.cleaned_data["satisfaction"],
                comment=form.cleaned_data["comment"],
                by=request.user,
                now=timezone.now(),
            )
            messages.success(request, _("Thank you. Your feedback is saved."))
            return redirect(placement)
    name = sight.name_of(place.student)
    return show(request, sight, "give_feedback", "feedback", form=form, name=name, by_company=by_company)
