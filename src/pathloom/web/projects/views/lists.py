"""Each side's list of projects."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.projects.finding import open_projects
from pathloom.web.projects.models import Project


@portal_view(*Side)
def projects(request: PortalRequest) -> HttpResponse:
    found = Project.objects.managed_by(request.user) if request.company else open_projects(timezone.now())
    return render(request, "projects/list.html", {"title": _("Projects"), "projects": found})
