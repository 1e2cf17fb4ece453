from ipaddress import ip_address

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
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


@login_not_required
@require_POST
def enter(request: HttpRequest, who: str) -> HttpResponse:
    user = find_user(DOORS[who]) if is_open(request) and who in DOORS else None
    if user is None:
        raise Http404
    sign_in(request, user)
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
    others = [(who, label) for who, label in ROLES.items() if DOORS[who] != request.user.get_username()]
    return render_to_string("demo/banner.html", {"others": others}, request)
