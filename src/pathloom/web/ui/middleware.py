from collections.abc import Callable

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.ui.errors import error_page

LARGEST_ID = 2**63 - 1  # SQLite fails on more
POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)


class SafeDefaults:
    """Refuses oversized uploads unread, shows bad input as a message, and keeps pages strict and out of caches."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length) > settings.MAX_UPLOAD_BYTES:
            limit = _("The limit is %(size)d MB.") % {"size": settings.MAX_UPLOAD_BYTES // 1000**2}
            response = error_page(request, _("That upload is too large"), limit, 413)
        elif "\x00" in request.path or "%00" in request.META.get("QUERY_STRING", ""):  # PostgreSQL cannot hold it
            response = error_page(request, _("That did not work"), _("The address holds a null character."), 400)
        else:
            response = self.get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    def process_view(self, request: HttpRequest, view: object, args: object, named: dict[str, object]) -> None:
        if any(isinstance(value, int) and value > LARGEST_ID for value in named.values()):
            raise Http404

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, InputError):
            return error_page(request, _("That did not work"), str(exception), 400)
        return None
