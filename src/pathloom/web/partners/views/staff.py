"""Staff's pages."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.partners.access import PortalRequest, Side, portal_view
from pathloom.web.partners.models import Post, Review
from pathloom.web.ui.api import paginate


@portal_view(Side.STAFF)
def queue(request: PortalRequest) -> HttpResponse:
    page = paginate(request, Post.objects.filter(review=Review.PENDING).select_related("company"))
    return render(request, "partners/queue.html", {"title": _("Waiting for approval"), "page": page})
