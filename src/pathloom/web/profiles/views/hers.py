from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.profiles.tabs import tab_links


def start(request: Request) -> HttpResponse:
    return redirect(tab_links(request.path)[0]["url"])


def profile(request: Request) -> HttpResponse:
    return render(request, "profiles/base.html", {"title": _("Your profile")})
