from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.crypto import constant_time_compare
from django.views.decorators.http import conditional_page

from pathloom.web.accounts.api import Request
from pathloom.web.courses.models import Image
from pathloom.web.courses.text import image_token


@conditional_page
def image(request: Request, course_id: int, token: str, name: str) -> HttpResponse:
    if not constant_time_compare(token, image_token(course_id, name)):
        raise Http404
    found = get_object_or_404(Image, course=course_id, name=name)
    headers = {
        # An SVG never runs, and shows only the pictures that it holds.
        "Content-Security-Policy": "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
        "Cache-Control": "private, no-cache",  # an author may remove an image and give its name to another
    }
    return HttpResponse(bytes(found.data), content_type=found.media_type, headers=headers)
