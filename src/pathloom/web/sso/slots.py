"""What this app adds to other apps' pages."""

from django.conf import settings
from django.http import HttpRequest
from django.template.loader import render_to_string

from pathloom.web.accounts.api import User


def on_sign_in_page(request: HttpRequest) -> str:
    return _button(request, request.POST.get("next") or request.GET.get("next", ""))


def on_join_page(request: HttpRequest) -> str:
    return _button(request, request.get_full_path())


def on_first_launch(request: HttpRequest) -> str:
    return _button(request, request.get_full_path(), "sso/link.html")


def on_person_page(request: HttpRequest, person: User) -> str:
    return render_to_string("sso/person.html", {"identities": person.sso_identities.order_by("pk")}, request)


def menu_link(request: HttpRequest) -> str:
    is_shown = _is_offered(request) and not getattr(request.user, "is_partner", False)
    return render_to_string("sso/menu_link.html") if is_shown else ""


def _button(request: HttpRequest, onward: str, template: str = "sso/button.html") -> str:
    context = {"provider": settings.SIGN_ON, "next": onward}
    return render_to_string(template, context) if _is_offered(request) else ""


def _is_offered(request: HttpRequest) -> bool:
    """Providers refuse to be shown in an LMS's frame."""
    return settings.SIGN_ON is not None and request.headers.get("Sec-Fetch-Dest") != "iframe"
