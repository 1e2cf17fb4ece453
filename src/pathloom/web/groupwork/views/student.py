"""Her group's project, a reading from another course, and her ways of working."""

from datetime import datetime
from typing import Any
from urllib.parse import quote

from django.contrib import messages
from django.core.files import File
from django.http import Http404, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.engine.themes.theme import Goal
from pathloom.errors import InputError
from pathloom.formats.lesson_plan.drawing import bridges_of
from pathloom.formats.lesson_plan.wording import link_sentence
from pathloom.web.classes.api import EVERYONE, STUDENTS, ClassRequest, class_view
from pathloom.web.courses.api import Course, Reader
from pathloom.web.groupwork.doing import (
    OUTSIDE,
    Status,
    hand_in,
    mark_step,
    option_of,
    project_log,
    record_reading,
    take_down_flag,
)
from pathloom.web.groupwork.forming import members_of
from pathloom.web.groupwork.forms import MarkForm, ProductForm, StepKeyForm, WaysForm
from pathloom.web.groupwork.materials import Material, Materials, resource_id
from pathloom.web.groupwork.models import Group, PostKind
from pathloom.web.groupwork.progress import Work, work_of
from pathloom.web.groupwork.views.common import Forms, group_or_404, product_file, project_or_404
from pathloom.web.groupwork.ways import set_ways, ways_of
from pathloom.web.groupwork.wording import GOALS
from pathloom.web.learning.api import Kind, standing_of
from pathloom.web.library.api import file_url
from pathloom.web.reading.api import marks_of, resource_url
from pathloom.web.ui.api import is_visit


def ways_form(request: ClassRequest) -> WaysForm:
    return WaysForm(initial={"ways": ways_of([request.me]).get(request.me.pk, [])})


def material_url(request: ClassRequest, group: Group, material: Material) -> str:
    klass, key = request.klass, material.resource.key
    if material.course_id == klass.course_id:
        return resource_url(klass, key)
    return reverse("groupwork:reading", args=[klass.pk, group.project_id, group.pk, material.course_id, key])


@class_view(STUDENTS)
@require_POST
def ways(request: ClassRequest) -> HttpResponse:
    form, back = WaysForm(request.POST), request.POST.get("next", "")
    if not form.is_valid():
        raise InputError(_("Choose from the ways that are listed."))
    set_ways(request.me, form.cleaned_data["ways"])
    messages.success(request, _("Your ways of working are saved."))
    is_local = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back) if is_local else redirect("learning:today", request.klass.pk)


@class_view(STUDENTS)
def mine(request: ClassRequest, project_id: int) -> HttpResponseBase:
    project, now = project_or_404(request, project_id), timezone.now()
    group = project.groups.filter(seats__enrolment=request.me).select_related("option").first()
    if "file" in request.GET:
        return product_file(request, group)
    members = list(members_of(group)) if group else []
    context: dict[str, Any] = {"title": project.title, "group": group, "members": members, "ways": ways_form(request)}
    if group is None or group.option is None:
        if request.method == "POST":
            raise InputError(_("Your group has changed, and has no path yet. Go back to copy what you wrote."))
        left_out = group is None and project.seats.filter(enrolment=request.me).exists()
        posts = list(group.posts.select_related("author")) if group else []
        return render(request, "groupwork/waiting.html", context | {"left_out": left_out, "posts": posts})

    def mark(step: str, status: str, note: str) -> str:
        mark_step(request.me, group, step, Status(status), note=note, now=now)
        told = {"done": _("The step is done."), "stuck": _("Your teacher can see that you are stuck.")}
        return told.get(status, _("Saved."))

    def unflag(step: str) -> str:
        take_down_flag(group, enrolment=request.me, step=step)
        return _("Saved.")

    def deliver(text: str, link: str, file: File | None, token: str, remove_file: bool = False) -> str:
        hand_in(request.me, group, text, link=link, file=file, keep_file=not remove_file, token=token, now=now)
        return _("Your group's work is handed in.")

    posts = list(group.posts.select_related("author"))
    product = next((each for each in posts if each.kind == PostKind.PRODUCT), None)
    forms = Forms(request)
    forms.add("mark", MarkForm, mark)
    forms.add("unflag", StepKeyForm, unflag)
    forms.add("product", ProductForm, deliver, last=product)
    if forms.succeeded:
        step = forms.made[request.POST["action"]].cleaned_data.get("step")
        return redirect(request.path + (f"#step-{quote(step)}" if step else "#product"))
    work = work_of(project, members)
    steps = _steps(request, group, work, now)
    context |= {
        "theme": group.option.theme,
        "bridges": [link_sentence(group.option.theme, each) for each in bridges_of(group.option.theme)],
        "goal": GOALS[Goal(group.goal)],
        "steps": steps,
        "done": (done := sum(each["done"] for each in steps)),
        "share": done / len(steps),
        "next": next((each["stop"] for each in steps if not each["done"]), None),
        "earlier": work[request.me.pk].off_path(group),
        "posts": posts,
        "news": next((each for each in posts if each.kind != PostKind.PRODUCT and each.text), None),
        "product": product,
        "forms": forms.made,
        "now": now,
    }
    return render(request, "groupwork/mine.html", context)


@class_view(EVERYONE)
def reading(request: ClassRequest, project_id: int, group_id: int, course: int, key: str) -> HttpResponse:
    """A student may open those of her group's theme, and staff those of any that the project offers."""
    group, now, me = group_or_404(request, project_id, group_id), timezone.now(), request.me
    options = list(group.project.options.all())
    if me.is_student:
        get_object_or_404(group.seats, enrolment=me)
        options = [each for each in options if each.pk == group.option_id]
    listed = (each for option in options for each in Materials(request.klass, option, now).readings)
    material = next((each for each in listed if each.id == resource_id(course, key)), None)
    if material is None or course == request.klass.course_id:
        raise Http404
    back = reverse("groupwork:group", args=[request.klass.pk, project_id, group_id])
    if me.is_student:
        back = reverse("groupwork:mine", args=[request.klass.pk, project_id])
        if request.method == "POST":
            record_reading(me, group, material, Kind.FINISH, now=now)
            return redirect(back)
        if is_visit(request):
            record_reading(me, group, material, Kind.VIEW, now=now)
    reader, resource = Reader(course, request.reader.language), material.resource
    context = {
        "title": reader.plain(resource.title),
        "summary": reader.plain(resource.summary),
        "resource": resource,
        "body": reader.html(resource.body),
        "file": resource.file and file_url(Course(pk=course), resource),
        "finished": material.id in _finished(request),
        "project": group.project,
        "back": back,
    }
    return render(request, "groupwork/reading.html", context)


def _finished(request: ClassRequest) -> set[str]:
    rows = project_log(enrolment=request.me, kind=Kind.FINISH).values_list("task", flat=True)
    own = {resource_id(request.klass.course_id, key) for key in marks_of(request.me).finished}
    return own | {task.removeprefix(OUTSIDE) for task in rows if task.startswith(OUTSIDE)}


def _steps(request: ClassRequest, group: Group, work: dict[int, Work], now: datetime) -> list[dict[str, Any]]:
    """Of her classmates it tells only how many have done each step."""
    materials, hers = Materials(request.klass, option_of(group), now), work[request.me.pk]
    concepts = {each.id: each for each in materials.option.theme.concepts}
    places = {name: place for place, name in enumerate(group.readings)}
    readings = sorted(materials.readings, key=lambda each: places.get(each.id, len(places)))
    standing, finished, rows = standing_of(request.me, now), _finished(request), []
    for stop in group.path:
        lesson, own, opens = materials.lesson(stop.topic), materials.own.get(stop.topic), materials.opens(stop.topic)
        rows.append(
            {
                "stop": stop,
                "concept": concepts.get(stop.topic),
                "done": stop.key in hers.done,
                "done_by": sum(stop.key in each.done for each in work.values()),
                "remark": hers.remarks.get(stop.key),
                "lesson": lesson and Reader(lesson[0], request.reader.language).html(lesson[1]),
                "opens": opens,
                "out_of_reach": materials.is_out_of_reach(stop.topic),
                "practice": own and materials.can_practise(stop.topic) and standing.concept(own.key),
                "readings": [
                    (each.resource, material_url(request, group, each), each.id in finished)
                    for each in readings
                    if stop.topic in each.topics
                ],
            }
        )
    return rows
