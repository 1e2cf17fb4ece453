"""What the views share."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.api import Project

student_view = portal_view(Side.STUDENT)
manager_view = portal_view(Side.PARTNER, Side.TEACHER, Side.STAFF)


def posted_id(request: PortalRequest, name: str) -> int:
    typed = request.POST.get(name, "")
    if not (typed.isdecimal() and len(typed) < 10):
        raise Http404
    return int(typed)


def managed_project(request: PortalRequest, project_id: int) -> Project:
    hers = Project.objects.managed_by(request.user).select_related("company", "capacity", "supervisor")
    project: Project = get_object_or_404(hers, pk=project_id)
    return project
