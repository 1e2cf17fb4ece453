"""What a project's managers do to it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.partners.api import PortalRequest, Review, Side, portal_view
from pathloom.web.projects import posting
from pathloom.web.projects.forms import ProjectForm
from pathloom.web.projects.models import PROJECT, Project
from pathloom.web.ui.api import bind, flashed_errors, input_errors

POSTERS = (Side.PARTNER, Side.TEACHER, Side.STAFF)
COPIED = [name for name in posting.REVIEWED + posting.ADJUSTABLE if name not in ("apply_by", "starts", "ends")]


def _managed(request: PortalRequest, project_id: int) -> Project:
    project: Project = get_object_or_404(Project.objects.managed_by(request.user), pk=project_id)
    return project


@portal_view(*POSTERS)
def new(request: PortalRequest) -> HttpResponse:
    project = Project(kind=PROJECT, company=request.company)
    if (copy := request.GET.get("copy", "")).isdecimal() and len(copy) < 19:
        earlier = _managed(request, int(copy))
        for name in COPIED:
            setattr(project, name, getattr(earlier, name))
    return _form(request, project, _("Post a project or internship"), reverse("projects:list"))


@portal_view(*POSTERS)
def edit(request: PortalRequest, project_id: int) -> HttpResponse:
    project = _managed(request, project_id)
    return _form(request, project, _("Edit “%(title)s”") % {"title": project.title}, project.get_absolute_url())


def _form(request: PortalRequest, project: Project, title: str, back: str) -> HttpResponse:
    now, before, submit = timezone.now(), project.review, "draft" not in request.POST
    form = bind(ProjectForm, request, instance=project, today=timezone.localdate(now))
    if form.is_valid():
        with input_errors(form):
            if project.pk:
                posting.save_project(project, by=request.user, now=now, submit=submit)
            else:
                project = posting.post_project(project, by=request.user, now=now, submit=submit)
            messages.success(request, _saved(before, project.review))
            return redirect(project)
    context = {"title": title, "form": form, "back": back, "submitted": before in posting.SUBMITTED}
    context["reviewed"] = bool(project.company_id or (project.reason and not request.user.is_staff_member))
    return render(request, "projects/form.html", {**context, "project": project})


def _saved(before: str, after: str) -> str:
    if after == Review.DRAFT:
        return _("It is saved as a draft.")
    if after == before:
        return _("It is saved.")
    return _("It is sent. You will be told what staff decide.") if after == Review.PENDING else _("It is published.")


@portal_view(*POSTERS)
@require_POST
def change(request: PortalRequest, project_id: int) -> HttpResponse:
    project, now = _managed(request, project_id), timezone.now()
    with flashed_errors(request):
        if "delete" in request.POST:
            posting.delete_project(project)
            messages.success(request, _("It is deleted."))
            return redirect("projects:list")
        if "reopen" in request.POST:
            posting.reopen_project(project, by=request.user, now=now)
            messages.success(request, _("It takes applications again."))
        elif "close" in request.POST:
            posting.close_project(project, by=request.user, now=now)
            messages.success(request, _("It takes no new applications. Those that you have still need an answer."))
    return redirect(project)
