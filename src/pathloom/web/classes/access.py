"""Who may open a class's pages, and which of its students those pages show."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, User
from pathloom.web.classes.conditions import Factor, goes_without
from pathloom.web.classes.models import Class, Enrolment, Role, Section
from pathloom.web.courses.api import Reader
from pathloom.web.rows import select_row
from pathloom.web.ui.api import error_page

TEACHERS = frozenset({Role.TEACHER})
STAFF = frozenset({Role.TEACHER, Role.ASSISTANT})
STUDENTS = frozenset({Role.STUDENT})
EVERYONE = STAFF | STUDENTS

View = Callable[..., HttpResponseBase]


class ClassRequest(Request):
    """A request by a member of a class."""

    me: Enrolment
    klass: Class
    reader: Reader
    frame: str
    sections: list[Section]  # these two are set once the page has asked for its students
    section: Section | None


def enrolments_of(user: User) -> QuerySet[Enrolment]:
    return Enrolment.objects.filter(user=user, dropped=None).select_related("klass")


def read_class(class_id: int) -> Class:
    klass = select_row(Class, id=class_id)
    if klass is None:
        raise Class.DoesNotExist
    return klass


def class_view(roles: Collection[str]) -> Callable[[View], View]:
    """For a view whose route has a `class_id`. To outsiders the class does not exist."""

    def decorate(view: View) -> View:
        @wraps(view)
        def guarded(request: ClassRequest, class_id: int, **arguments: Any) -> HttpResponseBase:
            me = select_row(Enrolment, related="klass", klass_id=class_id, user_id=request.user.pk)
            if me is None or me.dropped:
                raise Http404
            if me.role not in roles:
                raise PermissionDenied
            enter_class(request, me)
            if me.klass.varied and _is_withheld(request):
                return error_page(request, _("This is not open to you just now"), why_withheld(), 403)
            with timezone.override(me.klass.zone):
                return view(request, **arguments)

        return guarded

    return decorate


def enter_class(request: ClassRequest, me: Enrolment) -> None:
    request.me, request.klass, request.frame = me, me.klass, "classes/base.html"
    request.reader = Reader(me.klass.course_id, request.user.course_language)


def require_running(klass: Class) -> None:
    if klass.archived:
        raise InputError(_("This class has ended, so it takes no more answers."))


def students_of(klass: Class) -> QuerySet[Enrolment]:
    """The class's present students, by name."""
    students = Enrolment.objects.filter(klass=klass, role=Role.STUDENT, dropped=None)
    return students.select_related("user", "section").order_by("user__name", "pk")


def students_in_view(request: ClassRequest) -> QuerySet[Enrolment]:
    """The students of the section that she last chose. Calling this puts the section filter on the page."""
    key = f"section-{request.klass.pk}"
    if "section" in request.GET:
        request.session[key] = request.GET["section"][:20]
    if not hasattr(request, "sections"):
        request.sections = list(request.klass.sections.all())
    request.section = next((each for each in request.sections if str(each.pk) == request.session.get(key)), None)
    students = students_of(request.klass)
    return students.filter(section=request.section) if request.section else students


def student_or_404(request: ClassRequest, enrolment_id: int) -> Enrolment:
    """One student of this class, dropped or not."""
    students = request.klass.enrolments.filter(role=Role.STUDENT).select_related("user", "section")
    return get_object_or_404(students, pk=enrolment_id)


@dataclass(frozen=True)
class Tab:
    """An entry of a class's menu. The first that a role sees is its home. Its route takes `class_id` alone."""

    label: Any  # a lazy translation
    route: str
    icon: str
    roles: frozenset[Role]
    order: int
    factor: Factor | None = None  # a student who goes without it has neither the tab nor any address below it


_tabs: list[Tab] = []


def register_tab(tab: Tab) -> None:
    _tabs.append(tab)
    _tabs.sort(key=lambda each: each.order)


def tabs_for(member: Enrolment) -> list[Tab]:
    return [tab for tab in _tabs if member.role in tab.roles and not _lacks(member, tab)]


def why_withheld() -> str:
    return _(
        "Your class is trying different ways of teaching, and your group works without this for now. "
        "It costs you no marks, and you get it when the trial ends."
    )


def _lacks(member: Enrolment, tab: Tab) -> bool:
    return tab.factor is not None and goes_without(member, tab.factor)


def _is_withheld(request: ClassRequest) -> bool:
    below = (
        tab for tab in _tabs if tab.factor and request.path.startswith(reverse(tab.route, args=[request.klass.pk]))
    )
    return any(_lacks(request.me, tab) for tab in below)
