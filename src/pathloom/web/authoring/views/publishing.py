"""Publishing a draft, and the versions that this makes."""

from collections import defaultdict
from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import FileResponse, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.graph.checks import UNAPPROVED, Problem, check_course, count_drafts
from pathloom.errors import InputError
from pathloom.web.authoring.access import CourseRequest, course_view, part_url
from pathloom.web.authoring.changes import compare
from pathloom.web.authoring.library import version_bundle
from pathloom.web.authoring.parts import Kind, name_of
from pathloom.web.authoring.releases import key_changes, publish_draft, removed_concepts, restore_version
from pathloom.web.authoring.views.courses import download_course
from pathloom.web.courses.api import Version, file_problems, image_names, preview_effects, read_version
from pathloom.web.ui.api import paginate

LISTED = 100  # problems, and pieces of advice


@course_view("publish")
def publish(request: CourseRequest) -> HttpResponse:
    course, draft = request.course, request.draft
    if request.method == "POST":
        try:
            if request.POST.get("revision") != str(course.revision):
                raise InputError(_("Not published: the draft changed after you opened this page. Look at it again."))
            version = publish_draft(
                course, by=request.user, now=timezone.now(), regrade=request.POST.getlist("regrade")
            )
        except InputError as error:
            messages.error(request, str(error))
        else:
            messages.success(request, _("Version %(number)d is published.") % {"number": version.number})
        return redirect("authoring:publish", course.pk)

    context: dict[str, Any] = {"title": _("Publish"), "number": request.version.number + 1 if request.version else 1}
    if request.unpublished:
        context["draft_lessons"], context["draft_tasks"] = count_drafts(draft)
        problems = [*check_course(draft, image_names(course)), *file_problems(course, draft)]
        problems = [each for each in problems if each.finding != UNAPPROVED]  # the page has a notice of its own
        blocking, advice = ([each for each in problems if each.blocking is wanted] for wanted in (True, False))
        context |= {
            "problems": [_linked(request, each) for each in blocking[:LISTED]],
            "problem_count": len(blocking),
            "advice": [_linked(request, each) for each in advice[:LISTED]],
            "advice_count": len(advice),
            "changes": request.version and paginate(request, compare(read_version(request.version.pk), draft)),
            **({} if blocking else _effects(request)),
        }
    return render(request, "authoring/publish.html", context)


@course_view("versions")
def versions(request: CourseRequest) -> HttpResponse:
    page = paginate(request, request.course.versions.defer("content").select_related("publisher"))
    classes = dict(request.course.classes.order_by().values_list("version").annotate(Count("pk")))
    rows = [(version, classes.get(version.pk, 0)) for version in page]
    return render(request, "authoring/versions.html", {"title": _("Versions"), "page": page, "rows": rows})


@course_view("versions")
def version(request: CourseRequest, number: int) -> HttpResponse:
    found = _version(request, number)
    content = read_version(found.pk)
    before = request.course.versions.defer("content").filter(number__lt=number).first()
    context = {
        "title": _("Version %(number)d") % {"number": number},
        "version": found,
        "content": content,
        "changes": before and paginate(request, compare(read_version(before.pk), content)),
        "regraded": [name_of(content.task_by_key[key]) for key in found.regraded if key in content.task_by_key],
    }
    return render(request, "authoring/version.html", context)


@course_view("versions")
def download_version(request: CourseRequest, number: int) -> FileResponse:
    return download_course(
        request, version_bundle(_version(request, number)), f"{request.course.title[:100]} {number}.zip"
    )


@course_view("versions")
def restore(request: CourseRequest, number: int) -> HttpResponse:
    """Going back to the latest version is discarding the draft."""
    found = _version(request, number)
    if request.method == "POST":
        revision = request.POST.get("revision", "")[:12]
        try:
            restore_version(
                request.course, found, revision=int(revision) if revision.isdecimal() else -1, now=timezone.now()
            )
        except InputError as error:
            messages.error(request, str(error))
            return redirect(request.path)
        messages.success(request, _("The draft is version %(number)d again.") % {"number": number})
        return redirect("authoring:outline", request.course.pk)
    latest = found == request.version
    context = {
        "title": _("Discard the draft") if latest else _("Go back to version %(number)d") % {"number": number},
        "version": found,
        "latest": latest,
        "changes": paginate(request, compare(read_version(found.pk), request.draft)),
    }
    return render(request, "authoring/restore.html", context)


def _version(request: CourseRequest, number: int) -> Version:
    return get_object_or_404(request.course.versions.defer("content"), number=number)


def _effects(request: CourseRequest) -> dict[str, Any]:
    by_class, by_task = defaultdict(list), defaultdict(list)
    for effect in preview_effects(request.course, request.draft):
        if effect.regrading:
            by_task[effect.regrading].append(effect)
        else:
            by_class[effect.where].append(effect.text)
    for name, titles in removed_concepts(request.course, request.draft):
        by_class[name].append(_("Concepts that it loses: %(count)d.") % {"count": len(titles)})
    keys = [(each, name_of(each.new), by_task[each.new.key]) for each in key_changes(request.course, request.draft)]
    return {"classes": list(by_class.items()), "keys": keys if request.course.classes.exists() else []}


def _linked(request: CourseRequest, problem: Problem) -> dict[str, str]:
    kind, course_id, text = Kind(problem.kind), request.course.pk, problem.message
    if kind is Kind.TASK:  # the checks name it by its key, which she has never seen
        text = text.replace(f"“{problem.key}”", f"“{name_of(request.draft.task_by_key[problem.key])}”", 1)
    if kind is Kind.COURSE and not request.draft.concepts:
        return {"text": text, "url": reverse("authoring:outline", args=[course_id])}
    return {"text": text, "url": part_url(course_id, kind, problem.key)}
