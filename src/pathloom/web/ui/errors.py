"""Error pages."""

import sys

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from pathloom.web.outages import outage_behind

API_PATH = "/api/"  # a program is asking, so its errors are JSON


def error_page(
    request: HttpRequest, title: str, text: str, status: int, *, is_for_others: bool = False
) -> HttpResponse:
    if request.path.startswith(API_PATH):
        return _plain(request, title, text, status)
    return render(
        request, "ui/error.html", {"title": title, "text": text, "is_for_others": is_for_others}, status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    text = _("The request was too large, or it used an address that this site was not started with (--url).")
    return _plain(request, _("That did not work"), text, 400)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    title, text = _("This page is not for your role"), _("Ask your teacher or administrator.")
    return error_page(request, title, text, 403, is_for_others=True)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, _("Page not found"), _("It may be gone, or belong to somebody else."), 404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(request, _("This form has expired"), _("Go back, reload the page and send it again."), 403)


def server_error(request: HttpRequest) -> HttpResponse:
    if outage_behind(sys.exception()):
        text = _(
            "Its database or its files are out of reach, or its disk is full. "
            "Try again in a minute, and then tell your administrator."
        )
        response = _plain(request, _("The site is unavailable just now"), text, 503)
        response["Retry-After"] = "10"
        return response
    return _plain(
        request, _("Something went wrong"), _("The fault is ours, and is in the server's log. Please try again."), 500
    )


def _plain(request: HttpRequest, title: str, text: str, status: int) -> HttpResponse:
    """Rendered without the request, whose session or database may be the trouble."""
    if request.path.startswith(API_PATH):
        return JsonResponse({"detail": f"{title}. {text}"}, status=status)
    return HttpResponse(render_to_string("ui/error.html", {"title": title, "text": text}), status=status)
