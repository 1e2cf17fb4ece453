"""A student's card: choosing, previewing and withdrawing it."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme, urlencode
from django.utils.translation import gettext as _

from pathloom.web.applications.cards import Choices, refresh_card, save_card, withdraw_card
from pathloom.web.applications.faces import face_of
from pathloom.web.applications.forms import CardForm
from pathloom.web.applications.models import Applicant, Card
from pathloom.web.applications.snapshots import finished_projects, shown_skills
from pathloom.web.applications.views.common import student_view
from pathloom.web.partners.api import PortalRequest
from pathloom.web.ui.api import bind


def card_path(request: PortalRequest) -> str:
    """It leads back to this page."""
    return f"{reverse('applications:card')}?{urlencode({'next': request.path})}"


@student_view
def card(request: PortalRequest) -> HttpResponse:
    student, now, action = request.user, timezone.now(), request.POST.get("action")
    if action == "withdraw":
        withdraw_card(by=student, now=now)
        messages.success(request, _("Your card is withdrawn, from searches and from all of your applications."))
        return redirect("applications:card")
    kept, latest = Card.objects.filter(user=student).select_related("user").first(), shown_skills(student, now)
    shown = kept.shown if kept else latest
    form = bind(CardForm, request, shown=shown, finished=finished_projects(student), initial=_initial(kept))
    onward = request.GET.get("next", "")
    onward = onward if onward.startswith("/") and url_has_allowed_host_and_scheme(onward, None) else ""
    if form.is_valid():
        save_card(Choices(**form.cleaned_data), by=student, now=now)
        if action == "refresh":
            refresh_card(by=student, now=now)
            messages.success(request, _("Your skills are up to date. A new one stays off the card until you tick it."))
            return redirect(request.get_full_path())
        messages.success(request, _("Your card is saved."))
        return redirect(onward or request.path)
    context = {
        "title": _("Your card"),
        "form": form,
        "onward": onward,
        "has_skills": bool(shown),
        "stale": shown != latest,
    }
    if kept and kept.active:
        seen = Applicant.objects.filter(student=student, shared=True, application__sent__isnull=False)
        context |= {
            "face": face_of(kept),
            "search_face": kept.findable and face_of(kept, in_search=True),
            "seen": seen.select_related("application", "project__company"),
        }
    return render(request, "applications/card.html", context)


def _initial(kept: Card | None) -> dict[str, Any]:
    if not kept:
        return {}
    fields = {name: getattr(kept, name) for name in ("headline", "about", "contact", "skills", "findable", "named")}
    return fields | {"projects": [placement for placement, _line in kept.projects]}
