"""What this app adds to other apps' pages."""

from django.http import HttpRequest
from django.template.loader import render_to_string

from pathloom.web.accounts.api import User
from pathloom.web.lms.frames import frame_of


def settings_tab(request: HttpRequest) -> str:
    return render_to_string("lms/tab.html", request=request)


def frame_script(request: HttpRequest) -> str:
    return render_to_string("lms/frame_script.html") if frame_of(request) else ""


def frame_bar(request: HttpRequest) -> str:
    frame = frame_of(request)
    if not (frame and request.user.is_authenticated) or request.path.startswith("/lms/launch/"):
        return ""
    return render_to_string("lms/frame_bar.html", {"frame": frame})


def way_back_in(request: HttpRequest) -> str:
    return render_to_string("lms/way_back_in.html") if frame_of(request) else ""


def on_person_page(request: HttpRequest, person: User) -> str:
    return render_to_string("lms/person.html", {"identities": person.lms_identities.order_by("pk")}, request)
