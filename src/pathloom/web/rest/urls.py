from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from pathloom.web.rest import views
from pathloom.web.rest.service import ROOT, api, error


def _without_session(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """A token alone opens the API. A cookie never does, so there is no request to forge."""

    @login_not_required
    @csrf_exempt
    def serve(request: HttpRequest, **arguments: Any) -> HttpResponse:
        response = view(request, **arguments)
        if response.status_code == 405:
            return error(405, _("Use %(method)s here.") % {"method": response["Allow"]}, Allow=response["Allow"])
        return response

    return serve


for module in ("routes", "reference"):  # each adds its routes to the API
    import_module(f"{__package__}.{module}")

app_name = "rest"
urlpatterns = [
    path("tokens/", views.tokens, name="tokens"),
    path("tokens/<int:token_id>/revoke/", views.revoke, name="revoke"),
    *(
        path(f"{ROOT[1:]}{each.pattern}", _without_session(each.callback), name=each.name)
        for each in api.urls[0]
        if isinstance(each, URLPattern) and str(each.pattern)
    ),
]
