"""The API as a whole: who is asking, whom she may reach, and how errors look."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from ninja import NinjaAPI
from ninja.errors import AuthenticationError, HttpError, ValidationError
from ninja.security import HttpBearer

from pathloom.errors import InputError
from pathloom.web.classes.api import Enrolment, students_of
from pathloom.web.rest.models import Scope, Token
from pathloom.web.rest.tokens import use_token

ROOT = "/api/v1/"


class TokenRequest(HttpRequest):
    auth: Token


class BearerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        return use_token(token.strip(), now=timezone.now())


api = NinjaAPI(
    title="Pathloom API",
    version="1",
    description="Next task, answer and mastery. A token belongs to one person in one class, so no path names a class.",
    auth=BearerToken(),
    openapi_url=None,  # both are routes of our own: the usual page loads its scripts from another host
    docs_url=None,
)


def require_scope(request: TokenRequest, *scopes: Scope) -> None:
    """Any one of them."""
    if not set(scopes) & set(request.auth.present_scopes):
        message = _("This needs a token with the scope %(scopes)s, and a role that allows it.")
        raise HttpError(403, message % {"scopes": _(" or ").join(scopes)})


def reach_student(request: TokenRequest, student: str, own: Scope, others: Scope) -> Enrolment:
    """The student that a path names, given the scope for acting as oneself and that for acting on the class."""
    me = request.auth.enrolment
    if student in ("me", str(me.pk)):
        require_scope(request, own)
        return me
    require_scope(request, others)
    found = students_of(me.klass).filter(pk=student).first() if student.isdecimal() and len(student) < 19 else None
    if found is None:
        raise HttpError(404, _("The class has no such student."))
    found.klass = me.klass
    return found


def error(status: int, detail: str, **headers: Any) -> HttpResponse:
    return JsonResponse({"detail": detail}, status=status, headers=headers)


@api.exception_handler(AuthenticationError)
def _no_token(request: HttpRequest, exception: Any) -> HttpResponse:
    detail = _("Send a token that still works, as “Authorization: Bearer TOKEN”.")
    return error(401, detail, **{"WWW-Authenticate": "Bearer"})


@api.exception_handler(ValidationError)
def _wrong_shape(request: HttpRequest, exception: Any) -> HttpResponse:
    faults = (f"{fault['loc'][-1]}: {fault['msg'].removeprefix('Value error, ')}"[:200] for fault in exception.errors)
    return error(422, ". ".join(list(faults)[:5]) + ".")


@api.exception_handler(InputError)
def _not_now(request: HttpRequest, exception: Any) -> HttpResponse:
    return error(409, str(exception))


@api.exception_handler(RequestDataTooBig)
def _too_large(request: HttpRequest, exception: Any) -> HttpResponse:
    return error(413, _("The request's body is too large."))
