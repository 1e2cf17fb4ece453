"""The gradebook, one student's grade, and the rule."""

from statistics import fmean, median
from typing import Any

from django.contrib import messages
from django.db.models import Q
from django.http import FileResponse, Http404, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.tutoring.completion import completion_rule
from pathloom.web.assessments.api import (
    Assessment,
    Status,
    assessments_of,
    hand_in_overdue,
    results_of,
    set_weights,
    staff_url,
)
from pathloom.web.classes.api import (
    STAFF,
    STUDENTS,
    TEACHERS,
    ClassRequest,
    Enrolment,
    class_view,
    student_or_404,
    students_in_view,
    students_of,
)
from pathloom.web.grades.concepts import ALWAYS, choose_concepts, new_concepts, practisable, unit_counts_from
from pathloom.web.grades.export import export_header, export_row
from pathloom.web.grades.forms import OverrideForm, RuleForm
from pathloom.web.grades.grading import Grade, grade_of, graded_items_of, grades_of
from pathloom.web.grades.models import Override
from pathloom.web.grades.rules import override_grade, remove_override, rule_of, set_rule
from pathloom.web.ui.api import bind, input_errors, paginate, table_download


@class_view(STAFF)
def gradebook(request: ClassRequest) -> HttpResponse:
    klass, students = request.klass, students_in_view(request)
    if words := request.GET.get("q", "").strip():
        students = students.filter(Q(user__name__icontains=words) | Q(user__username__icontains=words))
    grades, columns = grades_of(klass, students, timezone.now()), _columns(request)
    shares = [grade.share for grade in grades if grade.share is not None]
    if request.GET.get("order") == "grade":
        grades.sort(key=lambda grade: (grade.share is None, grade.share))
    page = paginate(request, grades)
    context = {
        "title": _("Gradebook"),
        "rule": rule_of(klass),
        "gradable": columns or klass.graded_concepts.exists() or shares,
        "columns": columns,
        "page": page,
        "rows": [(grade, [grade.items.get(str(each.pk)) for each in columns]) for grade in page],
        "figures": shares
        and {"mean": fmean(shares), "median": median(shares), "low": min(shares), "high": max(shares)},
        "new": len(new_concepts(klass)),
    }
    return render(request, "grades/gradebook.html", context)


@class_view(STAFF)
def export(request: ClassRequest) -> FileResponse:
    now, columns = timezone.now(), _columns(request)
    rows = [export_row(grade, columns) for grade in grades_of(request.klass, students_in_view(request), now)]
    section = request.section.name if request.section else ""
    name = " ".join(filter(None, [_("Grades"), request.klass.name, section, timezone.localdate(now).isoformat()]))
    return table_download(request, name, export_header(columns), rows)


@class_view(STUDENTS)
def mine(request: ClassRequest) -> HttpResponse:
    return _grade_page(request, _fresh_grade(request.me).as_she_sees_it(), _("Grades"))


@class_view(STAFF)
def student(request: ClassRequest, enrolment_id: int) -> HttpResponse:
    found = student_or_404(request, enrolment_id)
    return _grade_page(request, _fresh_grade(found), found.user.name)


@class_view(TEACHERS)
def override(request: ClassRequest, enrolment_id: int, item: str) -> HttpResponse:
    found, now = student_or_404(request, enrolment_id), timezone.now()
    grade = grade_of(found, now)
    lines: dict[str, Any] = {Override.TOTAL: grade, Override.PRACTICE: grade.practice.items[0], **grade.items}
    if item not in lines:
        raise Http404
    line, back = lines[item], reverse("grades:student", args=[request.klass.pk, found.pk])
    target = getattr(line, "assessment", item)
    if "remove" in request.POST:
        remove_override(found, target)
        messages.success(request, _("The override is removed."))
        return redirect(back)
    form = bind(OverrideForm, request, total=item == Override.TOTAL, initial=_as_typed(line.override))
    if form.is_valid():
        override_grade(found, target, form.share(), reason=form.cleaned_data["reason"], by=request.user, now=now)
        messages.success(request, _("The override is saved."))
        return redirect(back)
    what = {Override.TOTAL: _("the grade"), Override.PRACTICE: _("practice")}.get(item) or f"“{line.assessment.title}”"
    context = {"title": _("Override %(what)s") % {"what": what}, "student": found, "line": line, "back": back}
    return render(request, "grades/override.html", {**context, "form": form})


@class_view(TEACHERS)
def rule(request: ClassRequest) -> HttpResponse:
    klass = request.klass
    form = bind(RuleForm, request, rule=rule_of(klass), assessments=graded_items_of(klass))
    if form.is_valid():
        with input_errors(form):
            set_rule(klass, **form.parts())
            set_weights(klass, form.weights())
            messages.success(request, _("The rule is saved."))
            return redirect("grades:gradebook", klass.pk)
    context = {
        "title": _("Grading rule"),
        "form": form,
        "counted": klass.graded_concepts.filter(counted=True, withdrawn=False).count(),
        "new": len(new_concepts(klass)),
        "completion": completion_rule(),
    }
    return render(request, "grades/rule.html", context)


@class_view(TEACHERS)
def concepts(request: ClassRequest) -> HttpResponse:
    klass, plain = request.klass, request.reader.plain
    if request.method == "POST":
        choose_concepts(klass, request.POST.getlist("concepts"))
        messages.success(request, _("The list of graded concepts is saved."))
        return redirect("grades:rule", klass.pk)
    present, rows = practisable(klass.content), {row.key: row for row in klass.graded_concepts.filter(withdrawn=False)}
    units = []
    for unit in klass.content.units:
        inside = [concept for concept in klass.content.concepts_by_unit[unit.key] if concept.key in present]
        start = unit_counts_from(klass, unit.key)
        listed = [(concept.key, plain(concept.title), rows.get(concept.key)) for concept in inside]
        units.append({"title": plain(unit.title), "start": start != ALWAYS and start, "concepts": listed})
    context = {"title": _("Graded concepts"), "units": [unit for unit in units if unit["concepts"]]}
    return render(request, "grades/concepts.html", context)


def student_card(request: ClassRequest, found: Enrolment) -> str:
    grade = grade_of(found, timezone.now())
    if grade.share is None and not grade.items and not grade.practice.items[0].later:
        return ""
    return render_to_string("grades/card.html", {"grade": grade, "staff": True}, request)


def end_of_term(request: ClassRequest) -> str:
    """Ending a class releases and returns nothing, so its final grades could lack these."""
    counted = [each for each in assessments_of(request.klass) if each.weight]
    results = results_of(counted, students_of(request.klass), timezone.now())
    waiting = {each.assessment for each in results if each.status in (Status.HANDED_IN, Status.AWAITED, Status.MARKED)}
    rows = [(each, staff_url(each)) for each in counted if each in waiting]
    return render_to_string("grades/end_of_term.html", {"rows": rows}, request)


def override_notice(request: ClassRequest, assessment: Assessment) -> str:
    """On her own page of a test or a piece of work, whose score would otherwise disagree with her grade."""
    if not request.me.overrides.filter(assessment=assessment).exists():
        return ""
    line = grade_of(request.me, timezone.now()).as_she_sees_it().items.get(str(assessment.pk))
    return render_to_string("grades/override_notice.html", {"line": line}, request) if line and line.override else ""


def _fresh_grade(found: Enrolment) -> Grade:
    now = timezone.now()
    hand_in_overdue(now, found)
    return grade_of(found, now)


def _grade_page(request: ClassRequest, grade: Grade, title: str) -> HttpResponse:
    context = {
        "title": title,
        "grade": grade,
        "practice": grade.practice.items[0],
        "parts": [grade.tests, grade.work],
        "staff": request.me.role in STAFF,
        "completion": completion_rule(),
    }
    return render(request, "grades/grade.html", context)


def _columns(request: ClassRequest) -> list[Any]:
    """The tests, then the games and the work that has a rubric."""
    shown = [each for each in graded_items_of(request.klass) if each.is_test or each.is_game or each.points]
    return sorted(shown, key=lambda each: not each.is_test)


def _as_typed(override: Override | None) -> dict[str, Any]:
    if override is None:
        return {}
    percent = None if override.share is None else f"{100 * override.share:g}"
    return {"percent": percent, "excused": override.share is None, "reason": override.reason}
