"""Each side's dashboard. Higher apps add what awaits a person to the slot "portal-home"."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.partners.access import PortalRequest, Side, portal_view, staff_members
from pathloom.web.partners.companies import awaiting_decision
from pathloom.web.partners.models import NEWS, Company, Post, Review, Standing
from pathloom.web.partners.views.posts import POSTERS

SHOWN = 5


@portal_view(*Side)
def home(request: PortalRequest) -> HttpResponse:
    news = Post.objects.published().filter(kind=NEWS).select_related("company").order_by("-published", "-pk")
    unpublished = Post.objects.managed_by(request.user).filter(
        review__in=[Review.DRAFT, Review.PENDING, Review.REFUSED]
    )
    context = {
        "title": str(request.company or _("Work with companies")),
        "news": news[:SHOWN],
        "may_post": not request.sides.isdisjoint(POSTERS),
        "unpublished": unpublished if request.company else unpublished.filter(author=request.user),
        "companies": Company.objects.filter(standing=Standing.APPROVED).order_by("-registered", "-pk")[:SHOWN],
    }
    if Side.STAFF in request.sides:
        context |= {"is_staff": True, "waiting": awaiting_decision().count() + Post.objects.waiting().count()}
    elif Side.TEACHER in request.sides:
        context["lacks_staff"] = not staff_members().exists()
    return render(request, "partners/home.html", context)
