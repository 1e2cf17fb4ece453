import logging
import secrets
import time
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pathloom.web.logs import request_id
from pathloom.web.operations.probes import PROBES
from pathloom.web.operations.proxies import client_address
from pathloom.web.queueing import ARRIVED

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
NO_SCHEME = (
    "This site is at %s. If that is the address that you opened, tell its administrator: "
    "the proxy must set the header X-Forwarded-Proto: https.\n"
)

logger = logging.getLogger("pathloom.requests")


class FrontDoor:
    """Outermost: answers probes, finds the visitor's address, and logs and counts each request by its route."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response
        self.count: Callable[[str, int, float], None] | None = None
        if settings.DEPLOYMENT.metrics_token:
            from pathloom.web.operations.metrics import count_request

            self.count = count_request

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if probe := PROBES.get(request.path.rstrip("/")):
            response = probe(request)
            response["Cache-Control"] = "no-store"
            return response
        if settings.SECURE_SSL_REDIRECT and "X-Forwarded-Proto" not in request.headers and not request.is_secure():
            return HttpResponse(NO_SCHEME % settings.SITE_URL, "text/plain", 400)  # a redirect might never end
        arrived = request.META.get(ARRIVED) or time.perf_counter()
        if forwarded := request.META.get("HTTP_X_FORWARDED_FOR"):
            request.META["REMOTE_ADDR"] = client_address(request.META["REMOTE_ADDR"], forwarded)
        marked = request_id.set(secrets.token_hex(8))
        try:
            response = self.get_response(request)
            response["X-Request-ID"] = request_id.get()
            self._record(request, response.status_code, time.perf_counter() - arrived)
        finally:
            request_id.reset(marked)
        return response

    def _record(self, request: HttpRequest, status: int, seconds: float) -> None:
        route = request.resolver_match.view_name if request.resolver_match else "none"
        if self.count:
            self.count(route, status, seconds)
        if logger.isEnabledFor(logging.INFO):
            method = request.method if request.method in METHODS else "other"
            facts = {"method": method, "route": route, "status": status, "ms": round(1000 * seconds)}
            logger.info("A request was answered", extra={"facts": facts})
