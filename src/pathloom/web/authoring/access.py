"""Who may open a course's pages, and the buttons that lead there from a class."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.functional import SimpleLazyObject
from django.utils.html import format_html
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, User
from pathloom.web.authoring.menu import CourseTab, course_tabs
from pathloom.web.authoring.parts import Kind
from pathloom.web.classes.api import ClassRequest
from pathloom.web.courses.api import Content, Course, Version, courses_of, latest_version, read_draft, read_version

View = Callable[..., HttpResponseBase]


class CourseRequest(Request):
    """A request by an editor of a course."""

    course: Course
    draft: Content  # as it stood when the request came
    version: Version | None  # the latest
    unpublished: object  # whether the draft differs from it; for templates
    tab: str
    tabs: list[CourseTab]
    frame: str


def has_courses(user: User) -> bool:
    return user.is_teacher or courses_of(user).exists()


def editors_only(view: View) -> View:
    """For a view whose route has a `course_id`. To anybody but its editors the course does not exist."""

    @wraps(view)
    def guarded(request: CourseRequest, course_id: int, **arguments: Any) -> HttpResponseBase:
        request.course = get_object_or_404(courses_of(request.user), pk=course_id)
        return view(request, **arguments)

    return guarded


def course_view(tab: str) -> Callable[[View], View]:
    """For editors only, with the draft read and the course's menu around the page."""

    def decorate(view: View) -> View:
        @wraps(view)
        def framed(request: CourseRequest, **arguments: Any) -> HttpResponseBase:
            request.course.refresh_from_db(fields=["draft", "revision"])  # together, so that they belong together
            request.draft, request.tab, request.frame = read_draft(request.course), tab, "authoring/base.html"
            request.tabs = course_tabs
            version = request.version = latest_version(request.course)
            request.unpublished = SimpleLazyObject(lambda: not version or read_version(version.pk) != request.draft)
            return view(request, **arguments)

        return editors_only(framed)

    return decorate


def part_url(course_id: int, kind: Kind, key: str) -> str:
    """The page that edits a part."""
    return reverse(f"authoring:{kind}", args=[course_id] if kind is Kind.COURSE else [course_id, key])


def edits_course(request: ClassRequest) -> bool:
    """Asks the database once for each request."""
    if "edits_course" not in vars(request):
        vars(request)["edits_course"] = courses_of(request.user).filter(pk=request.klass.course_id).exists()
    return vars(request)["edits_course"]


def edit_button(kind: Kind, request: ClassRequest, key: str) -> str:
    content = request.klass.content
    if key not in (content.task_by_key if kind is Kind.TASK else content.index) or not edits_course(request):
        return ""
    url = part_url(request.klass.course_id, kind, key)
    return format_html('<a class="button small" href="{}">{}</a>', url, _("Edit"))
