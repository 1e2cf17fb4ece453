"""The addresses that an LMS knows: this site's keys, the login and the launch."""

from secrets import token_hex
from urllib.parse import urlencode

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from pathloom.errors import InputError
from pathloom.web.lms.api import public_keys
from pathloom.web.lms.frames import PARTITIONED, PLAIN, allow_ancestors, keeps_cookies, mark_browser, set_probe
from pathloom.web.lms.launches import accept_launch, find_platform, login_address, read_state
from pathloom.web.lms.models import Platform
from pathloom.web.lms.registering import tool_of

HINTS = ("iss", "client_id", "login_hint", "lti_message_hint")
LONGEST_POST = 200_000  # bytes


@login_not_required
def keys(request: HttpRequest) -> HttpResponse:
    return JsonResponse(public_keys())


@login_not_required
@csrf_exempt
def login(request: HttpRequest) -> HttpResponse:
    """Cookies are tried before the LMS is asked, since its hint may work once, and a new tab would need it."""
    _refuse_uploads(request)
    sent = request.POST or request.GET
    hints = {name: sent[name] for name in HINTS if name in sent}
    if not hints:
        return _explain(request)
    issuer, client_id = (hints.get(name, "").replace("\x00", "") for name in ("iss", "client_id"))
    allow_ancestors(request, {origin for each in Platform.objects.filter(issuer=issuer) for origin in each.origins})
    platform = find_platform(issuer, client_id)
    if not hints.get("login_hint"):
        raise InputError(_("The LMS did not say who is signing in."))
    secret = request.COOKIES.get(PLAIN) or request.COOKIES.get(PARTITIONED)
    again = f"{request.path}?{urlencode(hints)}"
    if "tried" not in sent:
        probe = token_hex(4)
        response = HttpResponseRedirect(f"{again}&tried={probe}")
        set_probe(response, request.path, probe)
        mark_browser(response, secret or token_hex(16))
        return response
    if not (secret and keeps_cookies(request, sent["tried"])):
        context = {"title": _("Open Pathloom in a new tab"), "again": again}
        return render(request, "lms/no_cookies.html", context)
    return redirect(login_address(platform, hints, tool_of(request).launch, secret, PLAIN not in request.COOKIES))


@login_not_required
@csrf_exempt
def launch(request: HttpRequest) -> HttpResponse:
    """Another site posts this, so the browser may hold its cookies back. They are checked at the next address."""
    _refuse_uploads(request)
    if "state" not in request.POST:
        return _explain(request)
    text = request.POST["state"]
    platform = Platform.objects.filter(pk=read_state(text, max_age=None).platform_id, active=True).first()
    if platform is None:
        raise InputError(_("This LMS is not registered here, or is switched off. Tell Pathloom's administrator."))
    allow_ancestors(request, platform.origins)
    if "error" in request.POST:
        refusal = _("The LMS did not sign you in (%(cause)s). Sign in to it, and open the link again.")
        raise InputError(refusal % {"cause": request.POST["error"][:60]})
    accepted = accept_launch(platform, read_state(text), request.POST.get("id_token", ""), now=timezone.now())
    return redirect("lms:arrive", accepted.pk)


def _refuse_uploads(request: HttpRequest) -> None:
    length = request.META.get("CONTENT_LENGTH") or ""
    if length.isdecimal() and int(length) > LONGEST_POST:
        raise InputError(_("The LMS's message is too long."))


def _explain(request: HttpRequest) -> HttpResponse:
    text = _("This address is for your LMS. Open your course there, and follow its link to Pathloom.")
    return render(request, "lms/stop.html", {"title": _("Start from your LMS"), "text": text})
