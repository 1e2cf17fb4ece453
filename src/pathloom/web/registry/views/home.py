from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, staff_or_advisers


@staff_or_advisers
def home(request: Request) -> HttpResponse:
    return render(request, "registry/home.html", {"title": _("Advising")})
