"""A visit inside an LMS's frame.

A browser that blocks third-party cookies still keeps partitioned ones, in a jar for each site that frames us. So in
another site's frame every cookie of every app is made a partitioned one, and nothing else need know of the frame.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from http.cookies import Morsel

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from pathloom.web.lms.models import Platform

COOKIE = "lms_frame"
# One secret in two cookies. Which of them come back shows what the browser allows where it is.
PLAIN, PARTITIONED = "lms_browser", "lms_browser_framed"
PROBE, PROBE_SECONDS = "lms_probe_", 60


@dataclass(frozen=True)
class Frame:
    platform_id: int
    partitioned: bool


def frame_of(request: HttpRequest) -> Frame | None:
    """The cookie needs no signature: all that it can do is to name a registered LMS."""
    if "lms.frame" in request.META:
        return request.META["lms.frame"]
    found = re.fullmatch(r"([0-9]{1,9})(p?)", request.COOKIES.get(COOKIE, ""))
    return Frame(int(found[1]), bool(found[2])) if found else None


def enter_frame(request: HttpRequest, frame: Frame) -> None:
    """For this answer and, by the cookie, for the rest of the visit."""
    request.META["lms.frame"] = frame


def allow_ancestors(request: HttpRequest, origins: Iterable[str]) -> None:
    """For this answer alone."""
    request.META["lms.ancestors"] = list(origins)


def partition(cookie: Morsel) -> None:
    cookie["secure"], cookie["samesite"] = True, "None; Partitioned"  # Python knows the attribute only from 3.14


def mark_browser(response: HttpResponse, secret: str) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(PLAIN, secret, path="/lms/", secure=secure, httponly=True, samesite="Lax")
    response.set_cookie(PARTITIONED, secret, path="/lms/", httponly=True)
    partition(response.cookies[PARTITIONED])


def set_probe(response: HttpResponse, path: str, key: str) -> None:
    """WebKit can send a frame the cookies that a tab was given, and yet keep no new one. Each login has its own."""
    response.set_cookie(PROBE + key, "1", PROBE_SECONDS, path=path, httponly=True)
    partition(response.cookies[PROBE + key])


def keeps_cookies(request: HttpRequest, key: str) -> bool:
    return PLAIN in request.COOKIES or PROBE + key in request.COOKIES


class KeepInFrame:
    """Stands outside whatever sets a cookie or a policy."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        frame = frame_of(request)
        if frame and ("lms.frame" in request.META or settings.SESSION_COOKIE_NAME in response.cookies):
            value = f"{frame.platform_id}{'p' if frame.partitioned else ''}"
            age, secure = settings.SESSION_COOKIE_AGE, settings.SESSION_COOKIE_SECURE
            response.set_cookie(COOKIE, value, age, secure=secure, httponly=True, samesite="Lax")
        if frame and frame.partitioned:
            for name in response.cookies.keys() - {PLAIN}:
                partition(response.cookies[name])
        if origins := request.META.get("lms.ancestors") or (frame and _origins(request, frame)):
            _let_frame(response, origins)
        return response


def _origins(request: HttpRequest, frame: Frame) -> list[str]:
    if request.headers.get("Sec-Fetch-Dest") in ("document", "empty", "image"):  # no frame, so spare it the query
        return []
    platform = Platform.objects.filter(pk=frame.platform_id, active=True).defer("keys").first()
    return platform.origins if platform else []


def _let_frame(response: HttpResponse, origins: list[str]) -> None:
    rules = [rule.strip() for rule in response.get("Content-Security-Policy", "").split(";")]
    kept = [rule for rule in rules if rule and not rule.startswith("frame-ancestors")]
    own = ["'self'"] if response.get("X-Frame-Options") == "SAMEORIGIN" else []  # a PDF within a page
    response["Content-Security-Policy"] = "; ".join([*kept, " ".join(["frame-ancestors", *own, *origins])])
    del response["X-Frame-Options"]
