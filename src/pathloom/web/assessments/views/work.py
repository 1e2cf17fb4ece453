"""The staff's pages of a piece of work: setting it, its rubric, and marking."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.assessments.forms import WorkForm
from pathloom.web.assessments.links import staff_url
from pathloom.web.assessments.marking import mark_work, marks_of, return_work, unmark_work
from pathloom.web.assessments.models import Submission, Takes, Work
from pathloom.web.assessments.results import Result, Status, results_of
from pathloom.web.assessments.rubrics import add_criterion, change_criterion, is_marked, remove_criterion
from pathloom.web.assessments.setting import change_work, create_work
from pathloom.web.assessments.views.staff import assessment_or_404, first_dates, student_table
from pathloom.web.assessments.work_forms import CriterionForm, MarkingForm
from pathloom.web.classes.api import (
    STAFF,
    TEACHERS,
    ClassRequest,
    Enrolment,
    class_view,
    student_or_404,
    students_in_view,
)
from pathloom.web.ui.api import bind, input_errors


@class_view(TEACHERS)
def edit(request: ClassRequest, work_id: int | None = None) -> HttpResponse:
    klass = request.klass
    work = None if work_id is None else assessment_or_404(request, work_id, is_test=False)
    form = bind(WorkForm, request, klass=klass, editing=work, initial=first_dates())
    back = staff_url(work) if work else reverse("assessments:list", args=[klass.pk])
    if form.is_valid():
        with input_errors(form):
            if not work:
                return redirect("assessments:new_criterion", klass.pk, create_work(klass, **form.values()).pk)
            change_work(work, **form.values())
            messages.success(request, _("The work is saved."))
            return redirect(back)
    title = _("Edit the work") if work else _("Set work")
    return render(request, "assessments/work_form.html", {"title": title, "form": form, "work": work, "back": back})


@class_view(STAFF)
def detail(request: ClassRequest, work_id: int) -> HttpResponse:
    work, students = assessment_or_404(request, work_id, is_test=False), students_in_view(request)
    results = results_of([work], students, timezone.now())
    context = {
        **student_table(request, results, students),
        "title": work.title,
        "assessment": work,
        "instructions": request.reader.markdown(work.instructions),
        "rubric": rubric_of(request, work),
        "fixed": is_marked(work),
        "unmarked": _unmarked(results),
    }
    return render(request, "assessments/work.html", context)


@class_view(TEACHERS)
def criterion(request: ClassRequest, work_id: int, criterion_id: int | None = None) -> HttpResponse:
    work = assessment_or_404(request, work_id, is_test=False)
    editing = None if criterion_id is None else get_object_or_404(work.criteria, pk=criterion_id)
    if editing and "remove" in request.POST:
        remove_criterion(editing)
        return redirect(staff_url(work))
    fixed = bool(editing) and is_marked(work)
    content = request.klass.content
    form = bind(CriterionForm, request, content=content, reader=request.reader, editing=editing, fixed=fixed)
    if form.is_valid():
        with input_errors(form):
            if editing:
                change_criterion(editing, **form.cleaned_data)
            else:
                add_criterion(work, **form.cleaned_data)
            messages.success(request, _("“%(title)s” is saved in the rubric.") % form.cleaned_data)
            return redirect(request.path if "another" in request.POST else staff_url(work))
    context = {
        "title": _("Edit a criterion") if editing else _("Add a criterion to the rubric"),
        "assessment": work,
        "back": staff_url(work),
        "editing": editing,
        "form": form,
    }
    return render(request, "assessments/criterion.html", context)


@class_view(STAFF)
def mark(request: ClassRequest, work_id: int, enrolment_id: int) -> HttpResponse:
    work, student = assessment_or_404(request, work_id, is_test=False), student_or_404(request, enrolment_id)
    now, hers = timezone.now(), work.submissions.filter(enrolment=student)
    habit = f"return-{work.pk}"  # her last choice holds for the next student
    initial = {"give_back": request.session.get(habit, False), **_marks_so_far(hers.first())}
    form = bind(MarkingForm, request, criteria=list(work.criteria.all()), initial=initial)
    others = [each for each in _unmarked(results_of([work], students_in_view(request), now)) if each != student]
    if form.is_valid():
        with input_errors(form):
            fields = {name: form.cleaned_data[name] for name in ("comment", "give_back", "seen")}
            mark_work(work, student, form.points(), by=request.user, now=now, **fields)
            request.session[habit] = fields["give_back"]
            messages.success(request, _("The marks of %(name)s are saved.") % {"name": student.user.name})
            return redirect(staff_url(work, _after(student, others) if "next" in request.POST else None))
    context = {
        "title": student.user.name,
        "assessment": work,
        "back": staff_url(work),
        "student": student,
        "submission": hers.first(),
        "result": next(iter(results_of([work], [student], now)), None),
        "others": len(others),
        "next": _after(student, others),
        "form": form,
    }
    return render(request, "assessments/mark.html", context)


@class_view(TEACHERS)
@require_POST
def unmark(request: ClassRequest, work_id: int, enrolment_id: int) -> HttpResponse:
    work = assessment_or_404(request, work_id, is_test=False)
    submission = get_object_or_404(work.submissions, enrolment=enrolment_id)
    unmark_work(submission, now=timezone.now())
    messages.success(request, _("The marks are taken back."))
    return redirect(staff_url(work, submission.enrolment))


@class_view(STAFF)
@require_POST
def return_all(request: ClassRequest, work_id: int) -> HttpResponse:
    work = assessment_or_404(request, work_id, is_test=False)
    count = return_work(work, students_in_view(request), now=timezone.now())
    messages.success(request, _("Students who can now see their marks: %(count)d.") % {"count": count})
    return redirect(staff_url(work))


def rubric_of(request: ClassRequest, work: Work, marks: dict[int, float] | None = None) -> list[dict[str, Any]]:
    concepts = request.klass.content.concept_by_key
    return [
        {
            "criterion": each,
            "concepts": [request.reader.plain(concepts[key].title) for key in each.concepts if key in concepts],
            "mark": (marks or {}).get(each.pk),
        }
        for each in work.criteria.all()
    ]


def _unmarked(results: list[Result]) -> list[Enrolment]:
    return [
        result.student
        for result in results
        if result.status in (Status.HANDED_IN, Status.AWAITED)
        or (result.assessment.takes == Takes.NOTHING and result.status is Status.OPEN)
    ]


def _after(student: Enrolment, others: list[Enrolment]) -> Enrolment | None:
    """The next by name, so that one who was skipped does not come up again at once."""
    ranked = sorted(others, key=lambda each: (each.user.name, each.pk))
    later = [each for each in ranked if (each.user.name, each.pk) > (student.user.name, student.pk)]
    return next(iter(later or ranked), None)


def _marks_so_far(submission: Submission | None) -> dict[str, Any]:
    if submission is None:
        return {}
    return {"comment": submission.comment, **{f"criterion{pk}": points for pk, points in marks_of(submission).items()}}
