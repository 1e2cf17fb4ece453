"""One group, for staff: its progress, and the choice of its theme."""

from datetime import datetime
from statistics import fmean
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.themes.fitting import NOTCHES
from pathloom.engine.themes.theme import Goal
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, ClassRequest, class_view
from pathloom.web.groupwork.doing import comment, take_down_flag
from pathloom.web.groupwork.forming import members_of, remove_group
from pathloom.web.groupwork.forms import AssignForm, CommentForm, NameForm, SkipForm, StepForm
from pathloom.web.groupwork.materials import Materials
from pathloom.web.groupwork.models import Group, PostKind, Project, Stop
from pathloom.web.groupwork.paths import StalePath, assign, insert_step, skip_step
from pathloom.web.groupwork.progress import SILENCE, Report, report_on
from pathloom.web.groupwork.projects import require_open
from pathloom.web.groupwork.ranking import Adviser
from pathloom.web.groupwork.tastes import MIN_RECORDS, MIN_STUDENTS, count_records, keep_fitted
from pathloom.web.groupwork.views.common import Forms, group_or_404, id_in, product_file, require_teacher
from pathloom.web.groupwork.views.student import material_url
from pathloom.web.groupwork.wording import GOALS

READINGS_SHOWN = 6
TYPED = "groupwork-typed"  # in the session: the choices on the page, while the dial is set


@class_view(STAFF)
def group(request: ClassRequest, project_id: int, group_id: int) -> HttpResponseBase:
    klass, found, now = request.klass, group_or_404(request, project_id, group_id), timezone.now()
    if "file" in request.GET:
        return product_file(request, found)
    if request.method == "POST":
        require_open(klass)
        if request.POST.get("action") not in ("comment", "answered"):
            require_teacher(request)
    if request.POST.get("action") == "answered":
        take_down_flag(found, pk=id_in(request.POST, "remark"))
        messages.success(request, _("The flag is down. The note is kept."))
        return redirect(request.path)
    if request.POST.get("action") == "remove":
        remove_group(found)
        return redirect("groupwork:project", klass.pk, project_id)
    forms = Forms(request) if klass.archived else _forms(request, found, now)
    if forms.succeeded:
        return redirect(request.path)
    report = report_on(found.project, [found], list(members_of(found)), now)[0]
    posts = list(found.posts.select_related("author"))
    context = {
        "title": found.name,
        "project": found.project,
        "group": found,
        "report": report,
        "steps": _steps(report, now),
        "earlier": [(each.student, kept) for each in report.members if (kept := each.work.off_path(found))],
        "others": found.project.groups.exclude(pk=found.pk).values_list("pk", "name"),
        "posts": posts,
        "product": next((each for each in posts if each.kind == PostKind.PRODUCT), None),
        "forms": forms.made,
        "can_change": request.me.is_teacher and not klass.archived,
        "silence": SILENCE.days,
        "now": now,
    }
    return render(request, "groupwork/group.html", context)


@class_view(STAFF)
def choose(request: ClassRequest, project_id: int, group_id: int) -> HttpResponse:
    klass, found, now = request.klass, group_or_404(request, project_id, group_id), timezone.now()
    if request.method == "POST":
        require_teacher(request)
        require_open(klass)
    if request.POST.get("action") == "dial":
        Project.objects.filter(pk=project_id).update(
            breadth=NOTCHES[min(id_in(request.POST, "notch"), len(NOTCHES) - 1)]
        )
        typed = {name: request.POST[name] for name in AssignForm.base_fields if name in request.POST}
        request.session[TYPED] = [found.pk, typed]
        messages.success(request, _("The dial is set for every group of this project."))
        return redirect(request.path)
    keep_fitted(klass.course_id, now)
    adviser = Adviser(found.project, [found], now)
    ranked = adviser.themes(found)
    options = {option.pk: option for option, _why in ranked}

    def give(option: int, goal: str, due: datetime, note: str, revision: int) -> str:
        _require_revision(found, revision)
        assign(found, options[option], Goal(goal), due=due, note=note, by=request.user, now=now)
        if not options[option].supports(Goal(goal)):
            messages.warning(request, _("This theme's material does not support that goal, so its path is general."))
        return _("The group's students can see it now.")

    forms = Forms(request)
    typed_for, typed = request.session.pop(TYPED, (None, {}))
    initial = typed if typed_for == found.pk else {}
    forms.add("assign", AssignForm, give, group=found, ranked=list(options.values()), initial=initial)
    if forms.succeeded:
        return redirect("groupwork:group", klass.pk, project_id, group_id)
    themes = []
    for option, why in ranked:
        readings = adviser.readings(found, option)
        names = {each.id: each.name for each in option.theme.concepts}
        listed = [
            (each, material_url(request, found, each), [names[t] for t in each.topics if t in names], reason)
            for each, reason in readings[:READINGS_SHOWN]
        ]
        subjects = list(dict.fromkeys(each.subject for each in option.theme.concepts))
        hidden = len(option.theme.readings) - len(readings)
        lacking = [str(label) for goal, label in GOALS.items() if not option.supports(goal)]
        shown = {"readings": listed, "subjects": subjects, "hidden": hidden, "lacking": lacking}
        themes.append({"option": option, "why": why, **shown})
    students, records = count_records(klass.course_id)
    context = {
        "title": _("Theme and path for %(group)s") % {"group": found.name},
        "project": found.project,
        "group": found,
        "themes": themes,
        "form": forms.made["assign"],
        "can_change": request.me.is_teacher and not klass.archived,
        "tastes": adviser.tastes,
        "notch": min(range(len(NOTCHES)), key=lambda at: abs(NOTCHES[at] - found.project.breadth)),
        "last_notch": len(NOTCHES) - 1,
        "has": {"students": students, "records": records},
        "needs": {"students": MIN_STUDENTS, "records": MIN_RECORDS},
    }
    return render(request, "groupwork/choose.html", context)


def _require_revision(found: Group, revision: int) -> None:
    if revision != found.revision:
        raise StalePath


def _forms(request: ClassRequest, found: Group, now: datetime) -> Forms:
    def say(text: str, token: str) -> str:
        comment(found, text, by=request.user, token=token, now=now)
        return _("Your comment is sent.")

    def rename(name: str) -> str:
        if found.project.groups.exclude(pk=found.pk).filter(name__iexact=name).exists():
            raise InputError(_("Another group has this name."))
        Group.objects.filter(pk=found.pk).update(name=name)
        return _("The name is saved.")

    def insert(revision: int, before: str, note: str, **step: Any) -> str:
        _require_revision(found, revision)
        insert_step(found, Stop("", **step), before=before, note=note, by=request.user, now=now)
        return _("The step is on the group's path.")

    def skip(revision: int, step: str, note: str) -> str:
        _require_revision(found, revision)
        skip_step(found, step, note=note, by=request.user, now=now)
        return _("The path is changed.")

    forms = Forms(request)
    forms.add("comment", CommentForm, say)
    if request.me.is_teacher:
        forms.add("rename", NameForm, rename, initial={"name": found.name})
        forms.add("insert", StepForm, insert, group=found)
        forms.add("skip", SkipForm, skip, group=found)
    return forms


def _steps(report: Report, now: datetime) -> list[dict[str, Any]]:
    found, rows = report.group, []
    if found.option is None:
        return []
    materials = Materials(found.project.klass, found.option, now)
    for stop in found.stops:
        mastery = [each.mastery[stop.topic] for each in report.members if stop.topic in each.mastery]
        remarks = [(each.student, each.work.remarks.get(stop.key)) for each in report.members]
        rows.append(
            {
                "stop": stop,
                "done": [each.student.user.name for each in report.members if stop.key in each.work.done],
                "mastery": fmean(mastery) if mastery else None,
                "measured": len(mastery),
                "out_of_reach": materials.is_out_of_reach(stop.topic),
                "own": stop.topic in materials.own,
                "opens": materials.opens(stop.topic),
                "remarks": [
                    (student, each)
                    for student, each in remarks
                    if each and (each.note or each.stuck) and not stop.skipped
                ],
            }
        )
    return rows
