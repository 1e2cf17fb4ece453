"""Taking a visit out of another site's frame, whose cookies a new tab does not have."""

from secrets import token_hex

from django.contrib.auth.decorators import login_not_required
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.accounts.api import User, sign_in
from pathloom.web.lms.frames import PLAIN, frame_of, mark_browser
from pathloom.web.lms.launches import move_launch

TICKET_LIFE = 20  # seconds


@login_not_required
@csrf_exempt
@require_POST
def new_tab(request: HttpRequest) -> HttpResponse:
    """The frame fetches a ticket, and posts it to the new tab. That has no CSRF cookie, so the browser vouches."""
    if request.headers.get("Sec-Fetch-Site") != "same-origin":
        raise PermissionDenied
    if "launch" in request.POST:
        return _take_launch(request)
    if "ticket" not in request.POST:
        if not (isinstance(request.user, User) and frame_of(request)):
            raise PermissionDenied
        return JsonResponse({"ticket": signing.dumps(request.user.pk, salt="lms tab")})
    try:
        user_id = signing.loads(request.POST["ticket"], salt="lms tab", max_age=TICKET_LIFE)
        user = User.objects.get(pk=user_id, is_active=True)
    except (signing.BadSignature, User.DoesNotExist):
        raise PermissionDenied from None
    if request.user != user:
        sign_in(request, user)
    onward = request.POST.get("next", "")
    return HttpResponseRedirect(onward if url_has_allowed_host_and_scheme(onward, None) else "/")


def _take_launch(request: HttpRequest) -> HttpResponse:
    """In a tab she may be signed in already, or can use single sign-on, and so show which account is hers."""
    secret = request.COOKIES.get(PLAIN) or token_hex(16)
    try:
        response = redirect("lms:arrive", move_launch(request.POST["launch"], secret))
    except signing.BadSignature:
        raise InputError(_("This took too long, or did not start here. Open the link in your LMS again.")) from None
    mark_browser(response, secret)
    return response
