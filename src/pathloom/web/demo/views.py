from collections.abc import Callable
from functools import wraps
from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from pathloom.web.accounts.api import find_user, sign_in
from pathloom.web.demo.people import DOORS, demo_class

ROLES = {
    "teacher": _("The teacher"),
    "student": _("A student"),
    "newcomer": _("A new student"),
    "adviser": _("An adviser"),
    "staff": _("Registry staff"),
    "company": _("A company"),
}


def is_open(request: HttpRequest) -> bool:
    """In the demo, for somebody at this computer. A proxy in front of it would make everybody look so."""
    proxied = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
    return settings.DEMO and not proxied and ip_address(request.META["REMOTE_ADDR"]).is_loopback


def demo_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        if not is_open(request):
            raise Http404
        return view(request, **arguments)

    return guarded


@login_not_required
@demo_only
def tour(request: HttpRequest) -> HttpResponse:
    return render(request, "demo/tour.html", {"title": _("Tour"), "stops": _stops()})


def _stops() -> list[tuple[Any, Any, str]]:
    stops = [
        (_("Privacy"), _("A student who has left asks to be erased."), reverse("privacy:office")),
        (_("Merge accounts"), _("One student has two accounts."), reverse("merging:merge")),
        (_("Audit log"), _("See who decided what, and who opened a student's data."), reverse("audit:log")),
    ]
    if klass := demo_class():
        export = reverse("xapi:export", args=[klass.pk])
        stops.insert(0, (_("xAPI export"), _("Download what the class did, for a record store."), export))
        for context in klass.lms_contexts.all()[:1]:
            outbox = reverse("passback:course", args=[klass.pk, context.pk]) + "#outbox"
            stops.insert(0, (_("Outbox"), _("The scores that went to the LMS, and those that it refused."), outbox))
    return stops


@login_not_required
@require_POST
@demo_only
def enter(request: HttpRequest, who: str) -> HttpResponse:
    user = find_user(DOORS[who]) if who in DOORS else None
    if user is None:
        raise Http404
    sign_in(request, user)
    if url_has_allowed_host_and_scheme(onward := request.POST.get("next", ""), None):
        return HttpResponseRedirect(onward)
    if who in ("adviser", "staff"):
        return redirect("registry:home")
    if who == "company":
        return redirect("partners:home")
    klass = demo_class()  # they have a second class too, and "/" would ask which
    return redirect("classes:home", klass.pk) if klass else redirect("/")


def doors(request: HttpRequest) -> str:
    return render_to_string("demo/doors.html", request=request) if is_open(request) else ""


def banner(request: HttpRequest) -> str:
    if not (is_open(request) and hasattr(request, "user") and request.user.is_authenticated):  # an early error has none
        return ""
    if request.headers.get("Sec-Fetch-Dest") == "iframe":  # there the LMS says who she is
        return ""
    others = [(who, label) for who, label in ROLES.items() if DOORS[who] != request.user.get_username()]
    return render_to_string("demo/banner.html", {"others": others}, request)
