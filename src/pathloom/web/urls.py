from importlib.util import find_spec

from django.conf import settings
from django.urls import include, path

urlpatterns = [path("", include(f"{app}.urls")) for app in settings.PATHLOOM_APPS if find_spec(f"{app}.urls")]

handler400 = "pathloom.web.ui.errors.bad_request"
handler403 = "pathloom.web.ui.errors.forbidden"
handler404 = "pathloom.web.ui.errors.not_found"
handler500 = "pathloom.web.ui.errors.server_error"
