"""One project's page."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, render

from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.finding import is_involved
from pathloom.web.projects.models import Project


@portal_view(*Side)
def page(request: PortalRequest, project_id: int) -> HttpResponse:
    project = get_object_or_404(Project.objects.select_related("company", "capacity"), pk=project_id)
    this = Project.objects.filter(pk=project_id)
    if not (this.managed_by(request.user).exists() or Side.STAFF in request.sides):
        if Side.PARTNER in request.sides or not (this.published().exists() or is_involved(request.user, project)):
            raise Http404
    return render(request, "projects/page.html", {"title": project.title, "project": project})
