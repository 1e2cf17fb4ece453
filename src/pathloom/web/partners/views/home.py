"""Each side's dashboard."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.partners.access import PortalRequest, Side, portal_view


@portal_view(*Side)
def home(request: PortalRequest) -> HttpResponse:
    return render(request, "partners/home.html", {"title": str(request.company or _("Projects with companies"))})
