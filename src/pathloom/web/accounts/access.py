"""Who may open a page outside a class. Every page needs a signed-in person, unless it says otherwise."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth import login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.http.response import HttpResponseBase

from pathloom.web.accounts.models import User

View = Callable[..., HttpResponseBase]


class Request(HttpRequest):
    """A signed-in person's request."""

    user: User


def _only(allowed: Callable[[User], bool]) -> Callable[[View], View]:
    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: Request, **arguments: Any) -> HttpResponseBase:
            if not allowed(request.user):
                raise PermissionDenied
            return view(request, **arguments)

        return guarded

    return decorate


teachers_only = _only(lambda user: user.is_teacher)
staff_only = _only(lambda user: user.is_staff_member)
staff_or_advisers = _only(lambda user: user.is_staff_member or user.is_adviser)
administrators_only = _only(lambda user: user.is_admin)


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend="pathloom.web.accounts.sessions.Backend")
