"""The list of tests and work, and the staff's pages that the two have in common."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from statistics import fmean
from typing import Any

from django.contrib import messages
from django.db.models import Q, QuerySet
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.assessments.extensions import grant_extension, remove_extension
from pathloom.web.assessments.following import in_practice
from pathloom.web.assessments.forms import ExtensionForm
from pathloom.web.assessments.links import staff_url
from pathloom.web.assessments.results import Result, Status, assessments_of, results_of
from pathloom.web.assessments.setting import delete_assessment
from pathloom.web.assessments.sittings import hand_in_overdue
from pathloom.web.assessments.terms import extension_of
from pathloom.web.classes.api import (
    STAFF,
    TEACHERS,
    ClassRequest,
    Enrolment,
    class_view,
    student_or_404,
    students_in_view,
)
from pathloom.web.ui.api import bind, format_date, input_errors, paginate


@class_view(STAFF)
def overview(request: ClassRequest) -> HttpResponse:
    now, assessments, content = timezone.now(), assessments_of(request.klass), request.klass.content
    results = defaultdict(list)
    for result in results_of(assessments, students_in_view(request), now):
        results[result.assessment.pk].append(result)
    rows = [
        {
            "assessment": each,
            "url": staff_url(each),
            "summary": summarise(results[each.pk]),
            "check_tasks": each.is_test
            and now < each.due
            and (in_practice(each, content) or any(key not in content.task_by_key for key in each.tasks)),
        }
        for each in assessments
    ]
    return render(request, "assessments/list.html", {"title": _("Tests and work"), "rows": rows, "now": now})


@class_view(TEACHERS)
def extension(request: ClassRequest, assessment_id: int, enrolment_id: int) -> HttpResponse:
    assessment, student = assessment_or_404(request, assessment_id), student_or_404(request, enrolment_id)
    now = timezone.now()
    if "remove" in request.POST:
        remove_extension(assessment, student, now=now)
        messages.success(request, _("The extension is removed."))
        return redirect(staff_url(assessment))
    hand_in_overdue(now, student)
    present = extension_of(assessment, student)
    sitting = assessment.sittings.filter(enrolment=student).first() if assessment.is_test else None
    initial = {"minutes": present.minutes, "until": present.until} if present else {}
    ended = bool(sitting and sitting.handed_in)
    form = bind(ExtensionForm, request, is_test=assessment.is_test, ended=ended, initial=initial)
    if form.is_valid():
        with input_errors(form):
            grant_extension(assessment, student, now=now, **form.cleaned_data)
            until = format_date(timezone.localtime(assessment.due_with(extension_of(assessment, student))), "j M, H:i")
            messages.success(request, _("%(name)s has until %(time)s.") % {"name": student.user.name, "time": until})
            return redirect(staff_url(assessment))
    context = {
        "title": _("Extension for %(name)s") % {"name": student.user.name},
        "assessment": assessment,
        "back": staff_url(assessment),
        "result": next(iter(results_of([assessment], [student], now)), None),
        "sitting": sitting,
        "form": form,
    }
    return render(request, "assessments/extension.html", context)


@class_view(TEACHERS)
@require_POST
def delete(request: ClassRequest, assessment_id: int) -> HttpResponse:
    assessment = assessment_or_404(request, assessment_id)
    try:
        delete_assessment(assessment)
    except InputError as error:
        messages.error(request, str(error))
        return redirect(staff_url(assessment))
    messages.success(request, _("“%(title)s” is deleted.") % {"title": assessment.title})
    return redirect("assessments:list", request.klass.pk)


def assessment_or_404(request: ClassRequest, pk: int, *, is_test: bool | None = None) -> Any:
    for each in assessments_of(request.klass):
        if each.pk == pk and is_test in (None, each.is_test):
            return each
    raise Http404


def summarise(results: Sequence[Result]) -> dict[str, Any]:
    shares = [result.share for result in results if result.share is not None]
    counts = Counter(result.status for result in results)
    return {
        **{status.value: counts[status] for status in Status},
        "students": len(results),
        "received": sum(result.handed_in is not None or result.share is not None for result in results),
        "mean": fmean(shares) if shares else None,
    }


def student_table(request: ClassRequest, results: Sequence[Result], students: QuerySet[Enrolment]) -> dict[str, Any]:
    """What students.html shows: the results that fit her search and her choice of status."""
    present = {result.status for result in results}
    shown = [result for result in results if request.GET.get("status", "") in ("", result.status)]
    if words := request.GET.get("q", "").strip():
        named = students.filter(Q(user__name__icontains=words) | Q(user__username__icontains=words))
        found = set(named.values_list("pk", flat=True))
        shown = [result for result in shown if result.student.pk in found]
    statuses = [status for status in Status if status in present or status == request.GET.get("status")]
    return {"page": paginate(request, shown), "statuses": statuses, "summary": summarise(results)}


def first_dates() -> dict[str, datetime]:
    """From this hour to the end of the day a week on."""
    hour = timezone.localtime().replace(minute=0, second=0, microsecond=0)
    return {"opens": hour, "due": hour.replace(hour=23, minute=59) + timedelta(days=7)}
