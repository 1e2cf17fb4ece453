"""What every page of one placement shares."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, TypeVar

from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.partners.api import PortalRequest, Side, portal_view
from pathloom.web.placements.models import Stage
from pathloom.web.placements.parties import placements_of
from pathloom.web.placements.viewing import Sight, in_full, sights_of

View = Callable[..., HttpResponseBase]
Row = TypeVar("Row", bound=Model)


def placement_view(allowed: Callable[[Sight], Any] = lambda sight: sight.parties) -> Callable[[View], View]:
    """The view is given her Sight in place of the id."""

    def decorate(view: View) -> View:
        @portal_view(*Side)
        @wraps(view)
        def guarded(request: PortalRequest, placement_id: int, **arguments: Any) -> HttpResponseBase:
            placement = get_object_or_404(in_full(placements_of(request.user)), pk=placement_id)
            sight = sights_of(request.user, [placement])[0]
            if not allowed(sight):
                raise PermissionDenied
            return view(request, sight, **arguments)

        return guarded

    return decorate


def among(rows: Iterable[Row], pk: int) -> Row:
    for row in rows:
        if row.pk == pk:
            return row
    raise Http404


def show(request: PortalRequest, sight: Sight, template: str, section: str, **context: Any) -> HttpResponse:
    placement = sight.placement
    has_feedback = placement.stage in (Stage.ASSESSING, Stage.COMPLETED)
    sections = [
        ("page", _("Overview"), not sight.is_out),
        ("agreement", _("Agreement"), not sight.is_out),
        ("discussion", _("Discussion"), sight.parties),
        ("private", _("University only"), sight.parties and not sight.is_company_alone),
        ("feedback", _("Feedback"), sight.parties and has_feedback),
    ]
    links = [
        {"label": label, "url": reverse(f"placements:{name}", args=[placement.pk]), "current": name == section}
        for name, label, shown in sections
        if shown
    ]
    shared = {"title": placement.title, "sight": sight, "placement": placement, "sections": links}
    return render(request, f"placements/{template}.html", {**shared, "today": timezone.localdate(), **context})
