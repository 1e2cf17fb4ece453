"""A student's list of tests and work, and handing work in."""

from collections.abc import Iterator
from datetime import datetime

from django.contrib import messages
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.assessments.links import student_url
from pathloom.web.assessments.marking import marks_of
from pathloom.web.assessments.models import Submission, Takes
from pathloom.web.assessments.results import Result, Status, assessments_of, results_of
from pathloom.web.assessments.sittings import hand_in_overdue
from pathloom.web.assessments.submissions import submit_work
from pathloom.web.assessments.views.work import rubric_of
from pathloom.web.assessments.work_forms import SubmissionForm
from pathloom.web.classes.api import EVERYONE, STAFF, STUDENTS, ClassRequest, class_view
from pathloom.web.learning.api import Due
from pathloom.web.ui.api import bind, input_errors, send_upload


@class_view(STUDENTS)
def overview(request: ClassRequest) -> HttpResponse:
    groups: list[list[tuple[Result, str]]] = [[], [], []]
    to_do, coming, past = groups
    for result in her_results(request, timezone.now()):
        group = to_do if _is_to_do(result) else coming if result.status is Status.UPCOMING else past
        group.append((result, student_url(result.assessment)))
    past.reverse()
    names = (_("To do"), _("Coming up"), _("Done and past"))
    shown = [(name, rows) for name, rows in zip(names, groups, strict=True) if rows]
    return render(request, "assessments/mine.html", {"title": _("Tests and work"), "groups": shown})


@class_view(STUDENTS)
def work(request: ClassRequest, work_id: int) -> HttpResponse:
    now = timezone.now()
    result = her_result(request, work_id, now, is_test=False)
    work = result.assessment
    submission = work.submissions.filter(enrolment=request.me).first()
    form = bind(SubmissionForm, request, work=work, submission=submission)
    if form.is_valid():
        with input_errors(form):
            data = form.cleaned_data
            text, file, keep_file = data.get("text", ""), data.get("file"), not data.get("remove_file")
            submit_work(work, request.me, text=text, file=file, keep_file=keep_file, now=now)
            messages.success(request, _("Your work is handed in."))
            return redirect(request.path)
    marks = marks_of(submission) if submission and result.status is Status.DONE else {}
    closed = request.klass.archived or work.takes == Takes.NOTHING or (now > result.due and not work.takes_late)
    context = {
        "title": work.title,
        "assessment": work,
        "result": result,
        "submission": submission,
        "instructions": request.reader.markdown(work.instructions),
        "rubric": rubric_of(request, work, marks),
        "points": sum(marks.values()),
        "form": form if form.is_bound or not (closed or (submission and submission.marked)) else None,
        "now": now,
    }
    return render(request, "assessments/my_work.html", context)


@class_view(EVERYONE)
def file(request: ClassRequest, submission_id: int) -> FileResponse:
    allowed = Submission.objects.filter(work__klass=request.klass).exclude(file="")
    if request.me.role not in STAFF:
        allowed = allowed.filter(enrolment=request.me)
    submission = get_object_or_404(allowed, pk=submission_id)
    return send_upload(submission.file, submission.file_name)


def find_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    for result in [] if request.klass.archived else her_results(request, now):
        each = result.assessment
        if _is_to_do(result) and each.is_test:
            minutes = each.minutes + (result.extension.minutes if result.extension else 0)
            detail = _("Timed test, %(minutes)d minutes") % {"minutes": minutes}
            detail = detail if result.status is Status.OPEN else str(result.status.label)
            yield Due(each.title, student_url(each), result.due, detail, "clock")
        elif _is_to_do(result):
            yield Due(each.title, student_url(each), result.due, _("Marked work"), "pencil")


def her_results(request: ClassRequest, now: datetime) -> list[Result]:
    """She is told of a test ahead of time, but work shows only once it opens."""
    hand_in_overdue(now, request.me)
    results = results_of(assessments_of(request.klass), [request.me], now)
    return [each.as_she_sees_it() for each in results if each.assessment.is_test or each.status is not Status.UPCOMING]


def her_result(request: ClassRequest, pk: int, now: datetime, *, is_test: bool) -> Result:
    for result in her_results(request, now):
        if result.assessment.pk == pk and result.assessment.is_test == is_test:
            return result
    raise Http404


def _is_to_do(result: Result) -> bool:
    if result.status is Status.MISSING:
        return not result.assessment.is_test and result.assessment.takes_late
    return result.status in (Status.OPEN, Status.SITTING, Status.REOPENED)
