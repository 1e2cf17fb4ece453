"""A student's page of a round. It shows nothing of a proposal, nor of her classmates."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.careers.levels import skill_levels
from pathloom.engine.matching.fit import fit_of
from pathloom.web.allocation.forms import RankingForm
from pathloom.web.allocation.ranking import rank_projects, rankable, sit_out, why_excused
from pathloom.web.allocation.rounds import rounds_of
from pathloom.web.classes.api import Role
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.profiles.api import profile_of
from pathloom.web.ui.api import bind, flashed_errors, input_errors


@portal_view(Side.STUDENT)
def rank(request: PortalRequest, round_id: int) -> HttpResponse:
    round_, now = get_object_or_404(rounds_of(request.user, Role.STUDENT), pk=round_id), timezone.now()
    if "sit_out" in request.POST:
        with flashed_errors(request):
            sit_out(round_, by=request.user, now=now)
        return redirect("allocation:rank", round_.pk)
    seat, projects = round_.seats.filter(student=request.user).first(), list(rankable(round_, request.user, now))
    form = bind(RankingForm, request, round_=round_, projects=projects, seat=seat)
    if form.is_valid():
        with input_errors(form):
            whole = form.cleaned_data.get("whole_profile", False)
            rank_projects(round_, form.ranking, whole_profile=whole, by=request.user, now=now)
            messages.success(request, _("Your ranking is saved. You will be told when places are given."))
            return redirect("allocation:rank", round_.pk)
    levels = {skill: each.shown for skill, each in skill_levels(profile_of(request.user, now).shown).items()}
    by_id = {each.pk: each for each in projects}
    context = {
        "title": round_.title,
        "round": round_,
        "seat": seat,
        "form": form,
        "ranking": round_.takes_rankings(now),
        "excused": why_excused(round_, request.user, seat),
        "hers": [by_id[pk] for pk in (seat.ranking if seat else ()) if pk in by_id],
        "projects": sorted(((each, fit_of(each.skills, levels)) for each in projects), key=lambda each: -each[1].score),
    }
    return render(request, "allocation/rank.html", context)
