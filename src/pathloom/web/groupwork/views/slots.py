"""What projects put on other apps' pages."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.themes.theme import Theme
from pathloom.web.accounts.api import Request
from pathloom.web.classes.api import Class, ClassRequest, Enrolment, Role, enrolments_of
from pathloom.web.courses.api import Course
from pathloom.web.groupwork.models import Group, Option, Post, PostKind, Preference, Project
from pathloom.web.groupwork.progress import work_of
from pathloom.web.groupwork.ranking import rank_for_class
from pathloom.web.groupwork.tastes import keep_fitted
from pathloom.web.groupwork.views.student import ways_form
from pathloom.web.learning.api import Due
from pathloom.web.themes.api import SavedTheme


@dataclass(frozen=True)
class Part:
    """Her part in one project."""

    project: Project
    group: Group | None
    done: int = 0
    handed_in: bool = False

    @property
    def url(self) -> str:
        return reverse("groupwork:mine", args=[self.project.klass_id, self.project.pk])

    @property
    def detail(self) -> str:
        if self.group is None:
            return _("Groups are being formed")
        if self.group.option_id is None:
            return _("%(group)s, waiting for its theme") % {"group": self.group.shown_name}
        counts = {"group": self.group.shown_name, "done": self.done, "total": len(self.group.path)}
        return _("%(group)s: %(done)d of %(total)d steps done") % counts


def parts_of(student: Enrolment) -> Iterator[Part]:
    projects = list(Project.objects.filter(klass=student.klass_id))
    seats = {each.project_id: each.group for each in student.project_seats.select_related("group")} if projects else {}
    for project in projects:
        if project.pk not in seats:
            dates = list(project.groups.values_list("due", flat=True))
            is_ahead = not dates and project.started > timezone.now()  # as one copied from last term may be
            if is_ahead:
                continue
            if not dates or any(due is None or due >= timezone.now() for due in dates):  # or she joined too late for it
                yield Part(project, None)
        elif group := seats[project.pk]:
            done = work_of(project, [student])[student.pk].done
            handed_in = Post.objects.filter(group=group, kind=PostKind.PRODUCT).exists()
            yield Part(project, group, sum(each.key in done for each in group.path), handed_in)


def projects_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    for part in () if request.klass.archived else parts_of(request.me):
        if not part.handed_in:
            yield Due(part.project.title, part.url, part.group.due if part.group else None, part.detail, "people")


def today_card(request: ClassRequest) -> str:
    """Asks once, when a project has begun."""
    asks = not request.klass.archived and request.klass.projects.filter(started__lte=timezone.now()).exists()
    return ways_card(request) if asks and not Preference.objects.filter(enrolment=request.me).exists() else ""


def ways_card(request: ClassRequest) -> str:
    return render_to_string("groupwork/ways.html", {"ways": ways_form(request)}, request)


def work_card(request: ClassRequest) -> str:
    parts = list(parts_of(request.me))
    return render_to_string("groupwork/parts.html", {"parts": parts}, request) if parts else ""


def student_card(request: ClassRequest, student: Enrolment) -> str:
    parts = [each for each in parts_of(student) if each.group]
    return render_to_string("groupwork/parts.html", {"parts": parts, "staff": True}, request) if parts else ""


def theme_card(request: Request, saved: SavedTheme) -> str:
    places = enrolments_of(request.user).filter(role=Role.TEACHER, klass__archived=False).order_by("-klass__starts")
    classes = sorted((each.klass for each in places), key=lambda each: each.pk != saved.klass_id)
    return render_to_string("groupwork/use.html", {"classes": classes, "saved": saved}, request) if classes else ""


def offers_card(request: Request, klass: Class, themes: Sequence[Theme]) -> str:
    now = timezone.now()
    keep_fitted(klass.course_id, now)
    ranked = rank_for_class(klass, themes, now) if len(themes) > 1 else []
    is_telling = any(why.fit for _theme, why in ranked)
    return render_to_string("groupwork/offers.html", {"klass": klass, "ranked": ranked}, request) if is_telling else ""


def users_notice(request: Request, course: Course) -> str:
    """For whoever shares a course: how many running classes would lose it."""
    options = Option.objects.filter(project__klass__archived=False).exclude(project__klass__course=course)
    rows = options.exclude(teacher=None).exclude(teacher__courses=course).values_list("project__klass", "homes")
    using = {
        klass for klass, homes in rows if any(name == str(course.pk) for own in homes.values() for name, _key in own)
    }
    return render_to_string("groupwork/users.html", {"count": len(using)}) if using else ""
