"""The library's list."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.classes.api import EVERYONE, ClassRequest, class_view
from pathloom.web.reading.visibility import visible_resources
from pathloom.web.ui.api import paginate


@class_view(EVERYONE)
def library(request: ClassRequest) -> HttpResponse:
    page = paginate(request, visible_resources(request.me, timezone.now()), 20)
    return render(request, "reading/library.html", {"title": _("Library"), "page": page})
