from django.db.models import Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render

from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.placements.models import Placement
from pathloom.web.projects.api import Project


@portal_view(*Side)
def page(request: PortalRequest, placement_id: int) -> HttpResponse:
    user, found = request.user, Placement.objects.all()
    if not user.is_staff_member:
        found = found.filter(
            Q(supervisor=user) | Q(places__student=user) | Q(project__in=Project.objects.managed_by(user))
        )
    placement = get_object_or_404(found.distinct(), pk=placement_id)
    return render(request, "partners/base.html", {"title": placement.project.title})
