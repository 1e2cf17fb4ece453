"""The audit log's record of staff opening people's data. It goes by the route, so a new page is covered too."""

import logging
from collections.abc import Callable
from typing import Any

from django.db import Error
from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.urls import ResolverMatch, reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.web.accounts.api import User
from pathloom.web.audit.api import Action

OPENED = Action("access.opened", _("Opened a person's data"))
LISTED = Action("access.listed", _("Opened a page about several people"))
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
# Apps and routes whose pages name no student. Any other page counts as a list of people.
NAMELESS = {
    *("authoring", "courses", "library", "linking", "reading", "scenarios", "studio", "themes", "vetting"),
    *("advising", "careers", "demand", "lms", "notices:inbox", "outcomes", "sso", "xapi"),
    *("accounts:administration", "accounts:change_password", "accounts:language", "accounts:profile"),
    *("classes:list", "classes:new", "classes:invite", "classes:settings", "classes:dates", "classes:tutoring"),
    *("classes:copy", "partners:door", "registry:catalogue", "registry:choose", "registry:entry"),
    *("accounts:add_person", "accounts:sign_in", "demo", "privacy:inventory", "privacy:retention"),
    *("assessments:criterion", "assessments:look", "assessments:new_test", "assessments:new_work"),
    *("classes:new_section", "suggestions:model", "suggestions:usage"),
    *("classes:find_code", "classes:join", "graduates:answer"),  # whose codes and keys must stay out of the log
    *("clients:heartbeat", "clients:log", "clients:next_task", "rest:docs", "rest:openapi", "rest:token_owner"),
    *("game:act", "game:briefing", "game:play", "game:report", "game:state", "game:what_if"),
    *("hosting:choose", "hosting:new", "hosting:edit", "grades:rule", "grades:concepts"),
    *("profiles:start", "profiles:profile", "profiles:edit", "profiles:sharing", "privacy:mine"),
    *("surveys:list", "surveys:new", "surveys:questions", "surveys:preview", "experiments:design"),
}
# A poll counts as the page that sends it.
POLLS = {"hosting:board": "hosting:game", "hosting:projected_board": "hosting:projector"}

logger = logging.getLogger(__name__)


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
    elif match.url_name in ("password_link", "sign_in_links"):
        action, about = UNLOCKED, _about(match)
    elif request.method == "GET" and (about := _about(match)):
        action = OPENED
    else:
        if _is_list(match) and (viewer := _staff_behind(request)):
            _record_list(request, viewer)
        return
    if viewer := _staff_behind(request):
        people: list[User | None] = [*User.objects.filter(**about)] if about else []
        for person in people or [None]:
            if person != viewer:
                action.record(request.path, by=viewer, now=timezone.now(), person=person)


def _record_list(request: Any, viewer: User) -> None:
    """Most of a teacher's pages are lists, so a full disk would otherwise shut her out of her class."""
    try:
        LISTED.record_daily(_list_of(request), by=viewer, now=timezone.now())
    except Error as error:
        logger.error(
            "The audit log missed that account %d read %s: %s", viewer.pk, request.resolver_match.view_name, error
        )


def is_nameless(match: ResolverMatch) -> bool:
    return match.namespace in NAMELESS or match.view_name in NAMELESS


def _is_list(match: ResolverMatch) -> bool:
    if match.view_name == "audit:log":  # reading the log would add to what is being read
        return False
    return not (is_nameless(match) or "token" in match.kwargs or _about(match))


def _list_of(request: Any) -> str:
    match = request.resolver_match
    if member := getattr(getattr(request, "auth", None), "enrolment", None):  # the API's addresses name no class
        return f"{request.path} ({reverse('classes:home', args=[member.klass_id])})"
    return reverse(POLLS[match.view_name], kwargs=match.kwargs) if match.view_name in POLLS else request.path


def _about(match: ResolverMatch) -> dict[str, Any]:
    if "token" in match.kwargs:  # the address is a secret, and its page is for whoever holds it
        return {}
    if str(student := match.kwargs.get("student")).isdecimal():  # the API's
        return {"enrolments": student}
    if match.view_name == "game:debrief":
        return {"enrolments__game_players__play": match.kwargs["play_id"]}
    lookups = IN_REGISTRY if match.namespace == "registry" else ARGUMENTS
    return {lookups[name]: value for name, value in match.kwargs.items() if name in lookups}


def _staff_behind(request: Any) -> User | None:
    token = getattr(request, "auth", None)
    if me := getattr(token, "enrolment", None) or getattr(request, "me", None):
        return None if me.is_student else me.user if token else request.user
    user = request.user
    return user if user.is_authenticated and not (user.has_no_office or user.is_partner) else None
