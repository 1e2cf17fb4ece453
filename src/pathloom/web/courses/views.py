from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare

from pathloom.web.accounts.api import Request
from pathloom.web.courses.models import Image
from pathloom.web.courses.text import image_token


def image(request: Request, course_id: int, token: str, name: str) -> HttpResponse:
    if not constant_time_compare(token, image_token(course_id, name)):
        raise Http404
    found = get_object_or_404(Image, course=course_id, name=name)
    headers = {
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'",  # an SVG never runs
        "Cache-Control": "private, max-age=600",
    }
    return HttpResponse(bytes(found.data), content_type=found.media_type, headers=headers)
