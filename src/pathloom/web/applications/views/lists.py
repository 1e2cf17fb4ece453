"""The Applications tab of each side."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db.models import Count, Min, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import User
from pathloom.web.applications.applying import asks_of
from pathloom.web.applications.cards import card_of
from pathloom.web.applications.faces import received_by
from pathloom.web.applications.finding import dismiss_invitation, invitations_of
from pathloom.web.applications.models import WAITING, Applicant, State, Supervision
from pathloom.web.applications.supervising import answer_request, listed_teachers, requests_to, set_listed
from pathloom.web.applications.views.common import posted_id
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.api import Project
from pathloom.web.ui.api import flashed_errors


@dataclass(frozen=True)
class Tally:
    project: Project
    new: int
    shortlisted: int
    offered: int


def tallies(manager: User) -> list[Tally]:
    """Of her projects that have been published, those with new applications first."""
    counts = Counter(received_by(manager).prefetch_related(None).values_list("project", "state"))
    projects = Project.objects.managed_by(manager).filter(published__isnull=False).select_related("capacity")
    found = [Tally(each, *(counts[each.pk, state] for state in (*WAITING, State.OFFERED))) for each in projects]
    return sorted(found, key=lambda each: not each.new)


def overdue_projects() -> QuerySet[Project]:
    """Whose managers have let a reminder pass."""
    late = Project.objects.published().filter(applications__state__in=WAITING, applications__nudges__gt=1)
    counted = late.annotate(waiting=Count("applications"), since=Min("applications__sent"))
    found: QuerySet[Project] = counted.select_related("company").order_by("since")
    return found


def invited_to(request: PortalRequest, now: datetime) -> dict[str, Any]:
    """The context of "applications/invitations.html"."""
    if Side.STUDENT in request.sides:
        return {"asks": list(asks_of(request.user)), "invitations": list(invitations_of(request.user, now))}
    return {"requests": list(requests_to(request.user))} if Side.TEACHER in request.sides else {}


@portal_view(*Side)
def applications(request: PortalRequest) -> HttpResponse:
    user, now = request.user, timezone.now()
    if request.method == "POST":
        with flashed_errors(request):
            _answer(request, now)
        return redirect(request.path)
    context = {"title": _("Applications"), **invited_to(request, now)}
    if Side.STUDENT in request.sides:
        hers = Applicant.objects.filter(student=user, consented__isnull=False).order_by("-live", "-pk")
        context |= {"hers": hers.select_related("application", "project__company"), "card": card_of(user)}
        return render(request, "applications/own_list.html", context)
    context["tallies"] = tallies(user)
    if Side.STAFF in request.sides:
        context["overdue"] = overdue_projects()
    if Side.TEACHER in request.sides:
        context["listed"] = listed_teachers().filter(pk=user.pk).exists()
    return render(request, "applications/list.html", context)


def _answer(request: PortalRequest, now: datetime) -> None:
    user, action = request.user, request.POST.get("action")
    if action == "dismiss":
        dismiss_invitation(posted_id(request, "project"), by=user)
    elif action in ("list", "unlist") and Side.TEACHER in request.sides:
        set_listed(user, listed=action == "list")
    elif action in ("supervise", "refuse"):
        asked = get_object_or_404(Supervision, teacher=user, pk=posted_id(request, "request"))
        answer_request(asked, accept=action == "supervise", by=user, now=now)
        messages.success(request, _("You now supervise it.") if action == "supervise" else _("You have declined."))
