"""The audit log's record of staff opening a student's data. It goes by the route, so a new page is covered too."""

from collections.abc import Callable
from typing import Any

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import ResolverMatch
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action

OPENED = Action("access.opened", _("Opened a person's data"))
DOWNLOADED = Action("access.downloaded", _("Downloaded a table or a student's work"))
UNLOCKED = Action("access.unlocked", _("Made a password link"))
COPIED = Action("access.copied", _("Downloaded all of a person's data"))

# A route's argument, and the lookup from an account to it.
ARGUMENTS = {
    "enrolment_id": "enrolments",
    "user_id": "pk",
    "student_id": "pk",
    "submission_id": "enrolments__submissions",
}
IN_REGISTRY = {"student_id": "registration", "record_id": "registration__records"}
# Their downloads are about nobody.
MATERIAL = ("authoring", "courses", "demand", "exchange", "library", "privacy", "reading", "studio", "themes")


class RecordAccess:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        response = self.get_response(request)
        if response.status_code == 200 and request.resolver_match:
            _record(request, is_file=response.get("Content-Disposition", "").startswith("attachment"))
        return response


def _record(request: Any, *, is_file: bool) -> None:
    match = request.resolver_match
    if is_file and match.namespace not in MATERIAL:
        action, about = DOWNLOADED, _about(match)
    elif match.url_name == "password_link":
        action, about = UNLOCKED, _about(match)
    elif request.method == "GET" and (about := _about(match)):
        action = OPENED
    else:
        return
    person = User.objects.filter(**about).first() if about else None
    if (viewer := _staff_behind(request)) and viewer != person:
        action.record(request.path, by=viewer, now=timezone.now(), person=person)


def _about(match: ResolverMatch) -> dict[str, Any]:
    if "token" in match.kwargs:  # the address is a secret, and its page is for whoever holds it
        return {}
    if str(student := match.kwargs.get("student")).isdecimal():  # the API's
        return {"enrolments": student}
    lookups = IN_REGISTRY if match.namespace == "registry" else ARGUMENTS
    return {lookups[name]: value for name, value in match.kwargs.items() if name in lookups}


def _staff_behind(request: Any) -> User | None:
    token = getattr(request, "auth", None)
    if me := getattr(token, "enrolment", None) or getattr(request, "me", None):
        return None if me.is_student else me.user if token else request.user
    user = request.user
    return user if user.is_authenticated and not (user.has_no_office or user.is_partner) else None
