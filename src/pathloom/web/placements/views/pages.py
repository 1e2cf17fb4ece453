"""The Work tab, and a placement's overview with its buttons."""

from django.contrib import messages
from django.db.models import Count, Q
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.placements.feedback import finish_work
from pathloom.web.placements.forms import SupervisorForm
from pathloom.web.placements.models import LIVE, Place, Placement, Stage
from pathloom.web.placements.parties import contacts, placements_of
from pathloom.web.placements.placing import confirm_place, set_supervisor
from pathloom.web.placements.steps import steps_of, unsupervised, waiting_for
from pathloom.web.placements.viewing import Sight, in_full, sights_of
from pathloom.web.placements.views.frame import placement_view, show
from pathloom.web.ui.api import flashed_errors, paginate

PAGE = 25


@portal_view(*Side)
def work(request: PortalRequest) -> HttpResponse:
    user, hers = request.user, placements_of(request.user)
    found, stage, words = hers, request.GET.get("stage", ""), request.GET.get("q", "").replace("\0", "").strip()
    if stage in Stage.values:
        found = found.filter(stage=stage)
    if words:
        named = Place.objects.filter(student__name__icontains=words, confirmed__isnull=False, withdrew=False)
        about = Q(title__icontains=words) | Q(project__company__name__icontains=words)
        found = found.filter(about if user.has_no_office else about | Q(pk__in=named.values("placement")))
    page = paginate(request, in_full(found.alias(live=Q(stage__in=LIVE)).order_by("-live", "-pk")), PAGE)
    today = timezone.localdate()
    context = {
        "title": _("Placements"),
        "page": page,
        "rows": [(each, next(steps_of(each, today), None)) for each in sights_of(user, page)],
        "stages": Stage.choices,
        "filtered": bool(words or stage),
    }
    if user.is_teacher:
        wanting = unsupervised().select_related("project__company").order_by("pk")
        context["wanting"] = wanting.annotate(size=Count("places", filter=Q(places__left=None)))[:PAGE]
    return render(request, "placements/list.html", context)


@placement_view(lambda _sight: True)
def page(request: PortalRequest, sight: Sight) -> HttpResponse:
    placement = sight.placement
    assigns = request.user.is_staff_member and placement.is_live
    return show(
        request,
        sight,
        "page",
        "page",
        steps=list(steps_of(sight, timezone.localdate())),
        waiting=waiting_for(placement),
        terms=placement.in_force or placement.agreement,
        team=[(each, sight.name_of(each.student)) for each in sight.places],
        contacts=contacts(placement) if sight.parties else [],
        supervisor_form=assigns and SupervisorForm(initial={"teacher": placement.supervisor_id}),
    )


@placement_view(lambda _sight: True)
@require_POST
def act(request: PortalRequest, sight: Sight) -> HttpResponse:
    action, now = request.POST.get("action"), timezone.now()
    with flashed_errors(request):
        if action == "confirm" and sight.place:
            confirm_place(sight.place, by=request.user, now=now)
            messages.success(request, _("Your place is confirmed."))
        elif action == "supervise":
            set_supervisor(sight.placement, request.user, by=request.user, now=now)
            messages.success(request, _("You now supervise it."))
        elif action == "finish":
            finish_work(sight.placement, by=request.user, now=now)
            messages.success(request, _("The work has ended, and feedback is open."))
        else:
            raise Http404
    return redirect(sight.placement)


@portal_view(Side.TEACHER, Side.STAFF)
@require_POST
def supervise(request: PortalRequest, placement_id: int) -> HttpResponse:
    """Any teacher may offer, so that one who comes second is told so."""
    placement, user = get_object_or_404(Placement, pk=placement_id), request.user
    form = SupervisorForm({"teacher": request.POST.get("teacher", user.pk)})
    with flashed_errors(request):
        if not form.is_valid():
            raise InputError(_("Choose a teacher."))
        teacher = form.cleaned_data["teacher"]
        set_supervisor(placement, teacher, by=user, now=timezone.now())
        messages.success(request, _("%(name)s is the supervisor.") % {"name": teacher.name})
        return redirect(placement)
    return redirect(placement if user.is_staff_member else "placements:list")
