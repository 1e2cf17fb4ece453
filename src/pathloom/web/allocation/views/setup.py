"""A teacher's rounds, and the form that opens or changes one."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.allocation.board import on_offer
from pathloom.web.allocation.forms import RoundForm
from pathloom.web.allocation.models import Round
from pathloom.web.allocation.rounds import classes_of, rounds_of, save_round
from pathloom.web.classes.api import Role
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.api import open_projects
from pathloom.web.ui.api import bind, input_errors


@portal_view(Side.TEACHER)
def round_list(request: PortalRequest) -> HttpResponse:
    rounds = list(rounds_of(request.user, Role.TEACHER))
    classes = [
        (klass, own)
        for klass in classes_of(request.user, Role.TEACHER)
        if (own := [each for each in rounds if each.klass_id == klass.pk]) or not klass.archived
    ]
    return render(request, "allocation/list.html", {"title": _("Place a class on projects"), "classes": classes})


@portal_view(Side.TEACHER)
def new_round(request: PortalRequest, class_id: int) -> HttpResponse:
    klass = get_object_or_404(classes_of(request.user, Role.TEACHER), pk=class_id)
    title = _("Project round %(number)d") % {"number": Round.objects.filter(klass=klass).count() + 1}
    closes = timezone.localdate(timezone=klass.zone) + timedelta(days=7)
    return _form(request, Round(klass=klass, title=title, closes=closes), _("Open a round"))


@portal_view(Side.TEACHER)
def round_settings(request: PortalRequest, round_id: int) -> HttpResponse:
    round_ = get_object_or_404(rounds_of(request.user, Role.TEACHER), pk=round_id)
    return redirect(round_) if round_.is_confirmed else _form(request, round_, _("Projects and settings"))


def _form(request: PortalRequest, round_: Round, title: str) -> HttpResponse:
    now, is_new = timezone.now(), round_.pk is None
    quotas = {} if is_new else {each.project_id: each for each in round_.quotas.all()}
    offered = on_offer(now).filter(pk__in=open_projects(now).values("pk")) | on_offer(now).filter(pk__in=quotas)
    today = timezone.localdate(now, round_.klass.zone)
    projects = list(offered.order_by("title", "pk"))
    form = bind(RoundForm, request, instance=round_, projects=projects, quotas=quotas, today=today)
    if form.is_valid():
        with input_errors(form):
            saved = save_round(round_, form.quotas, by=request.user, now=now)
            messages.success(request, _("The class has been asked to rank the projects.") if is_new else _("Saved."))
            return redirect(saved)
    return render(request, "allocation/form.html", {"title": title, "form": form, "round": round_})
