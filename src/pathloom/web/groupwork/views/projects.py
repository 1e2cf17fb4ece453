"""A class's projects, and one project's groups."""

from collections import Counter, defaultdict
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Max, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from pathloom.engine.themes.theme import Member, Theme
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, ClassRequest, class_view, students_in_view, students_of
from pathloom.web.courses.api import courses_of, read_draft
from pathloom.web.groupwork.forming import make_groups, move_student, move_to_new_group
from pathloom.web.groupwork.forms import DueForm, FormingForm, StartForm, ThemesForm, TitleForm
from pathloom.web.groupwork.materials import Materials, own_concepts
from pathloom.web.groupwork.models import Project
from pathloom.web.groupwork.paths import assign_the_rest
from pathloom.web.groupwork.progress import report_on
from pathloom.web.groupwork.projects import add_themes, require_open, start_project
from pathloom.web.groupwork.tastes import keep_fitted
from pathloom.web.groupwork.views.common import Forms, id_in, project_or_404, require_teacher
from pathloom.web.groupwork.ways import ways_of
from pathloom.web.groupwork.wording import GOALS
from pathloom.web.linking.api import borrow_topics, borrowable_topics, reasons_not_lent
from pathloom.web.themes.api import themes_of
from pathloom.web.ui.api import bind, input_errors, paginate

SAVED_SHOWN, GROUPS_A_PAGE, UNPLACED_SHOWN = 50, 24, 20


@class_view(STAFF)
def overview(request: ClassRequest) -> HttpResponse:
    klass, form = request.klass, None
    if request.method == "POST":
        require_teacher(request)
    hers, asked = themes_of(request.user), id_in(request.GET, "theme")
    if request.me.is_teacher and not klass.archived and (saved := [*hers.filter(pk=asked), *hers[:SAVED_SHOWN]]):
        form = bind(StartForm, request, saved=saved, initial={"themes": [asked]})
        if form.is_valid():
            with input_errors(form):
                started = start_project(klass, by=request.user, now=timezone.now(), **form.cleaned_data)
                return redirect("groupwork:project", klass.pk, started.pk)
    projects = klass.projects.annotate(
        formed=Count("groups"), waiting=Count("groups", filter=Q(groups__option=None)), due=Max("groups__due")
    ).order_by("-started", "-pk")
    return render(request, "groupwork/list.html", {"title": _("Group projects"), "projects": projects, "form": form})


@class_view(STAFF)
def project(request: ClassRequest, project_id: int) -> HttpResponse:
    klass, found, now = request.klass, project_or_404(request, project_id), timezone.now()
    if request.method == "POST":
        require_teacher(request)
        require_open(klass)
        if response := _press(request, found, now):
            return response
    can_change = request.me.is_teacher and not klass.archived
    forms = _forms(request, found, now) if can_change else Forms(request)
    if forms.succeeded:
        return redirect(request.path)
    keep_fitted(klass.course_id, now)
    students, options = students_in_view(request), list(found.options.all())
    groups = found.groups.all()
    page = paginate(
        request, groups.filter(seats__enrolment__in=students).distinct() if request.section else groups, GROUPS_A_PAGE
    )
    ways = ways_of(students)
    wishes = Counter(way for hers in ways.values() for way in hers)
    unplaced = students.exclude(pk__in=found.seats.exclude(group=None).values("enrolment"))
    context = {
        "title": found.title,
        "project": found,
        "options": options,
        "can_change": can_change,
        "forms": forms.made,
        "page": page,
        "reports": report_on(found, list(page), list(students.filter(project_seats__group__in=list(page))), now),
        "groups": list(groups.values_list("pk", "name")),
        "waiting": groups.filter(option=None).count(),
        "students": students.count(),
        "answered": len(ways),
        "wishes": [(label, wishes[goal]) for goal, label in GOALS.items() if wishes[goal]],
        "unplaced": unplaced[:UNPLACED_SHOWN],
        "unplaced_count": unplaced.count(),
        "now": now,
        **(_outside(request, found) if can_change else {}),
    }
    return render(request, "groupwork/project.html", context)


def _forms(request: ClassRequest, found: Project, now: datetime) -> Forms:
    def form_groups(**rule: Any) -> str:
        count = len(make_groups(found, now=now, **rule))
        return ngettext("%(count)d group is formed.", "%(count)d groups are formed.", count) % {"count": count}

    def assign(due: datetime) -> str:
        assign_the_rest(found, due=due, by=request.user, now=now)
        return _("Every group has a theme and a path.")

    def offer(themes: list[Theme]) -> str:
        add_themes(found, themes, by=request.user)
        return _("The project offers these themes too.")

    def rename(title: str) -> str:
        Project.objects.filter(pk=found.pk).update(title=title)
        return _("The title is saved.")

    forms = Forms(request)
    rule = {"size": found.size, "mix": found.mix, "by_section": found.by_section}
    forms.add("form", FormingForm, form_groups, initial=rule)
    if not request.klass.sections.exists():
        del forms.made["form"].fields["by_section"]
    forms.add("assign", DueForm, assign)
    if saved := themes_of(request.user)[:SAVED_SHOWN]:
        forms.add("offer", ThemesForm, offer, saved=saved)
    forms.add("rename", TitleForm, rename, initial={"title": found.title})
    return forms


def _press(request: ClassRequest, found: Project, now: datetime) -> HttpResponse | None:
    """The buttons that take no typing."""
    klass = request.klass
    match request.POST.get("action"):
        case "delete":
            found.delete()
            messages.success(request, _("The project is deleted."))
            return redirect("groupwork:list", klass.pk)
        case "move":
            _move(request, found, now)
            left = found.groups.filter(pk=id_in(request.POST, "from")).first()
            return redirect("groupwork:group", klass.pk, found.pk, left.pk) if left else redirect(request.path)
        case "borrow":
            wanted = [each.id for each in _outside(request, found)["borrowable"]]
            borrow_topics(request.user, klass.course, wanted, now)
            messages.success(request, _("The concepts are in the course's draft. Publish it to open their practice."))
            return redirect(request.path)
    return None


@transaction.atomic
def _move(request: ClassRequest, found: Project, now: datetime) -> None:
    student = get_object_or_404(students_of(request.klass), pk=id_in(request.POST, "student"))
    to, group = request.POST.get("to"), None
    if to == "new":
        group = move_to_new_group(found, student, now=now)
    elif to != "out" and (group := found.groups.filter(pk=id_in(request.POST, "to")).first()) is None:
        raise InputError(_("Choose one of the project's groups."))
    move_student(found, student, group, now=now)
    said = _("%(name)s is now in %(group)s.") if group else _("%(name)s takes no part in this project.")
    messages.success(request, said % {"name": student.user.name, "group": group and group.name})


def _outside(request: ClassRequest, found: Project) -> dict[str, Any]:
    """The themes' concepts that the class's course lacks, and what can be done about each."""
    members = {each.id: each for option in found.options.all() for each in option.theme.concepts}
    own = own_concepts(request.klass.content, members.values())
    outside: list[Member] = [each for each in members.values() if each.id not in own]
    course = courses_of(request.user).filter(pk=request.klass.course_id).first() if outside else None
    drafted = own_concepts(read_draft(course), outside) if course else {}
    lent = borrowable_topics(request.user) - drafted.keys() if course else set()
    borrowable = [each for each in outside if each.id in lent]
    now = timezone.now()
    materials = [Materials(request.klass, option, now) for option in found.options.all()] if outside else []
    lost = {c.id for each in materials for c in each.option.theme.concepts if each.is_out_of_reach(c.id)}
    left = [each for each in outside if each.id not in lent and each.id not in drafted]
    refused = defaultdict(list)
    for each, why in zip(left, reasons_not_lent(request.user, [each.id for each in left]), strict=True):
        refused[why if course else _("Only an editor of this class's course can copy concepts into it.")].append(each)
    return {
        "outside": outside,
        "lost": [each for each in outside if each.id in lost],
        "drafted": [each for each in outside if each.id in drafted],
        "borrowable": borrowable,
        "refused": list(refused.items()),
    }
