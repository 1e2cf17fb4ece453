"""Applying, and joining a team. Each shows her what the company will see before she consents."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.translation import comma_list
from pathloom.web.applications.applying import apply_to, asks_of, join_team, why_no_room, why_not
from pathloom.web.applications.cards import card_of
from pathloom.web.applications.faces import face_of
from pathloom.web.applications.forms import MessageForm
from pathloom.web.applications.leaving import withdraw_application
from pathloom.web.applications.models import Applicant, Application
from pathloom.web.applications.views.card import card_path
from pathloom.web.applications.views.common import student_view
from pathloom.web.partners.api import PortalRequest
from pathloom.web.projects.api import Project
from pathloom.web.ui.api import bind, flashed_errors


@student_view
def apply(request: PortalRequest, project_id: int) -> HttpResponse:
    project = get_object_or_404(Project.objects.published().select_related("company", "capacity"), pk=project_id)
    if hers := Applicant.objects.filter(project=project, student=request.user, live=True).first():
        return redirect(hers.application)
    form, now = bind(MessageForm, request), timezone.now()
    reason = why_not(project, request.user, now)
    if not reason and form.is_valid():
        as_team = request.POST.get("action") == "team"
        with flashed_errors(request):
            made = apply_to(project, by=request.user, now=now, message=form.cleaned_data["message"], as_team=as_team)
            if not as_team:
                messages.success(request, _("Your application is sent."))
            return redirect(made)
    context = {"title": _("Apply to “%(title)s”") % {"title": project.title}, "reason": reason}
    return _consent_page(request, project, form, context)


@student_view
def join(request: PortalRequest, link: str) -> HttpResponse:
    application = get_object_or_404(Application.objects.select_related("project__company"), link=link)
    student, project, now = request.user, application.project, timezone.now()
    if application.members().filter(student=student).exists():
        return redirect(application)
    if request.POST.get("action") == "refuse":
        withdraw_application(application, by=student, now=now)
        return redirect("applications:list")
    form, reason = bind(MessageForm, request), why_no_room(application) or why_not(project, student, now)
    if not reason and form.is_valid():
        with flashed_errors(request):
            join_team(application, by=student, now=now, message=form.cleaned_data["message"])
            messages.success(request, _("You have joined the team."))
            return redirect(application)
    context = {
        "title": _("Join a team for “%(title)s”") % {"title": application.title},
        "reason": reason,
        "team": comma_list(each.student.name for each in application.members()),
        "is_asked": asks_of(student).filter(application=application).exists(),
    }
    return _consent_page(request, project, form, context)


def _consent_page(request: PortalRequest, project: Project, form: MessageForm, context: dict[str, Any]) -> HttpResponse:
    card = card_of(request.user)
    context |= {
        "project": project,
        "form": form,
        "face": card and face_of(card, asked=project.skills),
        "card_path": card_path(request),
    }
    return render(request, "applications/apply.html", context)
