"""A resource as a list shows it."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from pathloom.engine.course import Resource, ResourceKind
from pathloom.web.classes.api import ClassRequest
from pathloom.web.courses.api import Course, courses_of
from pathloom.web.library.api import thumbnail_url
from pathloom.web.reading.marks import Marks, marks_of
from pathloom.web.reading.visibility import is_open, resource_url

KINDS = {
    ResourceKind.TEXT: (_("Reading"), "book"),
    ResourceKind.VIDEO: (_("Video"), "play"),
    ResourceKind.PICTURE: (_("Picture"), "image"),
    ResourceKind.DOCUMENT: (_("Document"), "news"),
    ResourceKind.LINK: (_("Link"), "globe"),
}
LEVELS = {1: _("Introductory"), 2: _("Intermediate"), 3: _("Advanced")}


@dataclass(frozen=True)
class Card:
    title: str
    summary: str
    url: str
    thumbnail: str
    kind: str
    symbol: str
    level: str
    host: str
    viewed: bool
    finished: bool
    bookmarked: bool
    dismissed: bool
    unopened: bool  # shown to staff before its unit opens


def her_marks(request: ClassRequest) -> Marks:
    """Asks the database once for each request."""
    if "resource_marks" not in vars(request):
        vars(request)["resource_marks"] = marks_of(request.me) if request.me.is_student else Marks()
    return vars(request)["resource_marks"]


def course_of(request: ClassRequest) -> Course:
    """Enough for the addresses of its files, without reading its draft."""
    return Course(pk=request.klass.course_id)


def edits_course(request: ClassRequest) -> bool:
    return not request.me.is_student and courses_of(request.user).filter(pk=request.klass.course_id).exists()


def card_of(request: ClassRequest, resource: Resource) -> Card:
    marks, key, (kind, symbol) = her_marks(request), resource.key, KINDS[resource.kind]
    is_listed = request.me.is_student or resource.staff_only or is_open(request.klass, resource, timezone.now())
    return Card(
        title=request.reader.plain(resource.title),
        summary=request.reader.plain(resource.summary),
        url=resource_url(request.klass, key),
        thumbnail=thumbnail_url(course_of(request), resource),
        kind=str(kind),
        symbol=symbol,
        level=str(LEVELS.get(resource.level, "")),
        host=_host(resource.url),
        viewed=key in marks.viewed,
        finished=key in marks.finished,
        bookmarked=key in marks.bookmarked,
        dismissed=key in marks.dismissed,
        unopened=not is_listed,
    )


def _host(url: str) -> str:
    """Empty unless it is a web address."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return ""
    return (parts.hostname or "").removeprefix("www.") if parts.scheme in ("http", "https") else ""
