"""A course's files, for those who may see them. None is ever served as a page."""

import re
from collections.abc import Callable, Iterator

from django.http import Http404, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.cache import get_conditional_response
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from pathloom.formats.courses.attached import CAPTIONS, is_file_name
from pathloom.formats.library.decks import DECK, deck_picture, read_deck
from pathloom.web.accounts.api import Request, User
from pathloom.web.courses.api import Course, courses_of, files_folder, latest_version, read_draft, read_version
from pathloom.web.library.derived import thumbnail_path
from pathloom.web.storage.api import Stored

# Of a video in one response. A player asks for the next stretch, so a slow phone holds no thread for long.
MAX_RANGE = 2 * 1024**2
CHUNK = 1024**2
LONGEST_NAME = 80  # characters, of which a file system may give a Chinese one three of its 255 bytes
SANDBOX = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:; media-src 'self'"
PDF_POLICY = "default-src 'none'; style-src 'unsafe-inline'; object-src 'self'; frame-src 'self'"  # its viewer's needs

_TYPES = {
    ".pdf": "application/pdf",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".gif": "image/gif",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
    ".mp4": "video/mp4",
    ".m4v": "video/mp4",
    ".mov": "video/mp4",
    ".webm": "video/webm",
    ".ogv": "video/ogg",
    ".vtt": "text/vtt; charset=utf-8",
}

Guard = Callable[[User, Course, str], bool]
_guards: list[Guard] = []


def register_file_guard(may_open: Guard) -> None:
    """Whoever it admits to a file's name gets its thumbnails, slides and captions too. Editors need no guard."""
    _guards.append(may_open)


@require_safe
def file(request: Request, course_id: int, name: str) -> HttpResponseBase:
    course = get_object_or_404(Course.objects.defer("draft"), pk=course_id)
    if not is_file_name(name) or not _may_open(request.user, course, name):
        raise Http404
    path = files_folder(course_id) / name
    if "thumbnail" in request.GET:
        path = thumbnail_path(course_id, name, _number(request.GET["thumbnail"]))
    elif "captions" in request.GET:
        path = path.with_name(name + CAPTIONS)
    if (entry := path.entry()) is None:
        raise Http404
    if path.suffix == DECK and "slide" not in request.GET:
        with path.open() as deck:
            title, slides = read_deck(deck)
        return render(request, "library/slides.html", {"title": title or _("Slides"), "slides": slides})

    media_type = "image/svg+xml" if path.suffix == DECK else _TYPES.get(path.suffix.lower(), "")
    tag = f'"{entry.tag}"'
    response = get_conditional_response(request, etag=tag)
    if response is None and path.suffix == DECK:
        with path.open() as deck:
            response = HttpResponse(deck_picture(deck, _number(request.GET["slide"])), media_type)
    answer = response or _send(request, path, entry.size, media_type or "application/octet-stream", tag)
    answer["ETag"] = tag
    answer["Cache-Control"] = "private, no-cache"  # the browser asks again, so a right that was withdrawn ends
    answer["Content-Security-Policy"] = PDF_POLICY if media_type == "application/pdf" else SANDBOX
    saved_as = _saved_as(request.user, course, path) if path.name == name and path.suffix != DECK else path.name
    answer["Content-Disposition"] = content_disposition_header(not media_type, saved_as) or ""
    answer["X-Frame-Options"] = "SAMEORIGIN"
    return answer


def _may_open(user: User, course: Course, name: str) -> bool:
    return courses_of(user).filter(pk=course.pk).exists() or any(guard(user, course, name) for guard in _guards)


def _saved_as(user: User, course: Course, path: Stored) -> str:
    """Its resource's title, since the stored name is a digest. Only an editor learns one that students may not read."""
    version = latest_version(course)
    published = read_version(version.pk).resources if version else ()
    own = [each for each in published if each.file == path.name and not each.staff_only]
    if not own and courses_of(user).filter(pk=course.pk).exists():
        own = [each for each in read_draft(course).resources if each.file == path.name]
    title = own[0].title.in_language(user.course_language) if own else ""
    stem = "".join(each if each.isprintable() and each not in "/\\" else "-" for each in title[:LONGEST_NAME])
    return stem.removesuffix(path.suffix) + path.suffix if stem else path.name


def _send(request: Request, path: Stored, size: int, media_type: str, tag: str) -> HttpResponseBase:
    asked = _range(request.headers.get("Range", ""), size) if request.headers.get("If-Range", tag) == tag else None
    if asked is not None and not asked:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})
    part = asked[:MAX_RANGE] if asked and media_type.startswith("video/") else asked or range(size)
    headers = {"Content-Type": media_type, "Content-Length": str(len(part)), "Accept-Ranges": "bytes"}
    if asked:
        headers["Content-Range"] = f"bytes {part.start}-{part.stop - 1}/{size}"
    chunks = _chunks(path, part) if request.method == "GET" else iter(())
    if len(part) <= MAX_RANGE:  # the server takes it whole, and sends it without a thread
        return HttpResponse(b"".join(chunks), status=206 if asked else 200, headers=headers)
    return StreamingHttpResponse(chunks, status=206 if asked else 200, headers=headers)


def _range(header: str, size: int) -> range | None:
    """Empty if it lies past the end. None for several ranges or a malformed one, which a server may ignore."""
    found = re.fullmatch(r"bytes=([0-9]{0,19})-([0-9]{0,19})", header.strip(), re.IGNORECASE)
    first, last = found.groups() if found else ("", "")
    if not first:
        return range(max(size - int(last), 0), size) if last else None
    if last and int(last) < int(first):
        return None
    return range(int(first), min(int(last) + 1, size) if last else size)


def _chunks(path: Stored, part: range) -> Iterator[bytes]:
    with path.open() as opened:
        opened.seek(part.start)
        for start in part[::CHUNK]:
            yield opened.read(min(CHUNK, part.stop - start))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 7 else 1
