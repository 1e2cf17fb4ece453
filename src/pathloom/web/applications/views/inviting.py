"""A project's managers invite students to apply, and a teacher to supervise."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.applications.applying import why_closed
from pathloom.web.applications.finding import find_students, invitations_left, invite_student
from pathloom.web.applications.forms import SearchForm, TeacherForm
from pathloom.web.applications.models import Supervision
from pathloom.web.applications.supervising import cancel_request, invite_teacher
from pathloom.web.applications.views.common import managed_project, manager_view, posted_id
from pathloom.web.partners.api import PortalRequest
from pathloom.web.ui.api import bind, flashed_errors, input_errors, paginate

CARDS_A_PAGE = 24


@manager_view
def students(request: PortalRequest, project_id: int) -> HttpResponse:
    """Cards are shown only for a project that they could apply to."""
    project, now = managed_project(request, project_id), timezone.now()
    if request.method == "POST":
        try:
            key = UUID(request.POST.get("card", ""))
        except ValueError:
            raise Http404 from None
        with flashed_errors(request):
            invite_student(project, key, by=request.user, now=now)
            messages.success(request, _("Your invitation is sent."))
        return redirect(request.get_full_path())
    form, closed = SearchForm(project.skills, data=request.GET), why_closed(project, now)
    skill = form.cleaned_data["skill"] if form.is_valid() else ""
    found = [] if closed else find_students(project, [skill] if skill else [])
    context = {"title": project.title, "project": project, "form": form, "closed": closed, "skill": skill}
    context |= {"page": paginate(request, found, CARDS_A_PAGE), "left": invitations_left(project)}
    return render(request, "applications/students.html", context)


@manager_view
def supervisor(request: PortalRequest, project_id: int) -> HttpResponse:
    project = managed_project(request, project_id)
    asked = Supervision.objects.filter(project=project).select_related("teacher")
    if "cancel" in request.POST:
        cancel_request(get_object_or_404(asked, pk=posted_id(request, "cancel")), by=request.user, now=timezone.now())
        return redirect(request.path)
    form = bind(TeacherForm, request)
    if form.is_valid():
        with input_errors(form):
            invite_teacher(project, **form.cleaned_data, by=request.user, now=timezone.now())
            messages.success(request, _("Your invitation is sent."))
            return redirect(request.path)
    context = {"title": project.title, "project": project, "form": form, "asked": asked}
    return render(request, "applications/supervisor.html", context)
