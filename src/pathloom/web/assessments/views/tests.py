"""The staff's pages of a test."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.assessments.forms import TimedTestForm, list_task
from pathloom.web.assessments.links import staff_url
from pathloom.web.assessments.questions import results_by_task, review_sitting, tasks_of
from pathloom.web.assessments.release import is_released, last_closes, release_results, withhold_results
from pathloom.web.assessments.results import results_of
from pathloom.web.assessments.setting import change_test, create_test, score_task
from pathloom.web.assessments.sittings import hand_in_overdue
from pathloom.web.assessments.views.staff import assessment_or_404, first_dates, student_table
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, class_view, student_or_404, students_in_view
from pathloom.web.courses.api import Question
from pathloom.web.ui.api import bind, input_errors


@class_view(TEACHERS)
def edit(request: ClassRequest, test_id: int | None = None) -> HttpResponse:
    klass = request.klass
    test = None if test_id is None else assessment_or_404(request, test_id, is_test=True)
    form = bind(TimedTestForm, request, klass=klass, editing=test, reader=request.reader, initial=first_dates())
    back = staff_url(test) if test else reverse("assessments:list", args=[klass.pk])
    if form.is_valid():
        with input_errors(form):
            if test:
                change_test(test, now=timezone.now(), **form.values())
            test = test or create_test(klass, **form.values())
            messages.success(request, _("The test is saved."))
            return redirect(staff_url(test))
    title = _("Edit the test") if test else _("Set a test")
    return render(request, "assessments/test_form.html", {"title": title, "form": form, "test": test, "back": back})


@class_view(STAFF)
def look(request: ClassRequest, key: str) -> HttpResponse:
    """One variant of a task, with its key. A script gets it without the page around it."""
    tasks = tasks_of(request.klass, [key])
    if not tasks:
        raise Http404
    context = {"title": _("A look at a task"), "question": Question(tasks[0], 0, request.reader, name=f"look-{key}")}
    template = "assessments/task.html" if "X-Fragment" in request.headers else "assessments/look.html"
    return render(request, template, context)


@class_view(STAFF)
def detail(request: ClassRequest, test_id: int) -> HttpResponse:
    test, students, now = assessment_or_404(request, test_id, is_test=True), students_in_view(request), timezone.now()
    last_close = last_closes([test])[test.pk]
    context = {
        **student_table(request, results_of([test], students, now), students),
        "title": test.title,
        "assessment": test,
        "tasks": [
            (each, list_task(each.task, request.klass, request.reader)) for each in results_by_task(test, students)
        ],
        "released": is_released(test, last_close, now),
        "last_close": last_close,
        "now": now,
    }
    return render(request, "assessments/test.html", context)


@class_view(STAFF)
def sitting(request: ClassRequest, test_id: int, enrolment_id: int) -> HttpResponse:
    test, student = assessment_or_404(request, test_id, is_test=True), student_or_404(request, enrolment_id)
    now = timezone.now()
    hand_in_overdue(now, student)
    found = test.sittings.filter(enrolment=student).first()
    context = {
        "title": student.user.name,
        "assessment": test,
        "back": staff_url(test),
        "student": student,
        "result": next(iter(results_of([test], [student], now)), None),
        "sitting": found,
        "answered": found and found.answers.filter(response__isnull=False).count(),
        "reviewed": found and found.handed_in and review_sitting(found, request.klass, request.reader),
    }
    return render(request, "assessments/sitting.html", context)


@class_view(TEACHERS)
@require_POST
def release(request: ClassRequest, test_id: int) -> HttpResponse:
    test = assessment_or_404(request, test_id, is_test=True)
    if "withhold" in request.POST:
        withhold_results(test)
    else:
        release_results(test, now=timezone.now())
    return redirect(staff_url(test))


@class_view(TEACHERS)
@require_POST
def count_task(request: ClassRequest, test_id: int) -> HttpResponse:
    test = assessment_or_404(request, test_id, is_test=True)
    score_task(test, request.POST.get("task", ""), counts="counts" in request.POST)
    messages.success(request, _("Everybody's score is worked out again."))
    return redirect(staff_url(test))
