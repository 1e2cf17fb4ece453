"""A company's member is an outsider: she opens only pages that say she may, and those that need no sign-in."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

AnyView = TypeVar("AnyView", bound=Callable[..., Any])


def open_to_partners(view: AnyView) -> AnyView:
    view.open_to_partners = True  # type: ignore[attr-defined]
    return view


class ConfinePartners(MiddlewareMixin):
    def process_view(self, request: HttpRequest, view: object, *_arguments: object) -> HttpResponse | None:
        is_closed = getattr(view, "login_required", True) and not getattr(view, "open_to_partners", False)
        if is_closed and getattr(request.user, "is_partner", False):
            if request.path == "/":
                return redirect(settings.PARTNER_START_URL)
            raise PermissionDenied
        return None
