"""How one student's mark on a graded game adds up, and her make-up."""

from datetime import datetime
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.assessments.api import Status
from pathloom.web.classes.api import (
    STAFF,
    STUDENTS,
    ClassRequest,
    Enrolment,
    Factor,
    class_view,
    goes_without,
    student_or_404,
)
from pathloom.web.game.api import Game, is_closed
from pathloom.web.hosting.forms import MakeUpForm
from pathloom.web.hosting.marks import game_results, grant_make_up, marks_of, withdraw_make_up
from pathloom.web.hosting.models import GradedGame
from pathloom.web.ui.api import bind, input_errors


@class_view(STUDENTS)
def my_mark(request: ClassRequest, game_id: int) -> HttpResponse:
    graded, now = _graded_or_404(request, game_id), timezone.now()
    context = _standing(graded, request.me, now)
    if now < graded.game.opens or not (context["result"] or request.me.overrides.filter(assessment=graded).exists()):
        raise Http404
    return render(request, "hosting/mark.html", {**context, "barred": goes_without(request.me, Factor.GAME)})


@class_view(STAFF)
def mark(request: ClassRequest, game_id: int, enrolment_id: int) -> HttpResponse:
    graded, student, now = _graded_or_404(request, game_id), student_or_404(request, enrolment_id), timezone.now()
    if request.method == "POST" and not request.me.is_teacher:
        raise PermissionDenied
    context = _standing(graded, student, now)
    form = bind(MakeUpForm, request, initial={"until": context["make_up"] and context["make_up"].game.closes})
    if "remove" in request.POST:
        withdraw_make_up(graded, student)
        messages.success(request, _("The make-up is withdrawn."))
        return redirect(request.path)
    if form.is_valid():
        with input_errors(form, "until"):
            grant_make_up(graded, student, until=form.moment(), now=now)
            messages.success(request, _("The make-up is set. The student finds it under what is due."))
            return redirect(request.path)
    return render(request, "hosting/mark.html", {**context, "staff": True, "form": form})


def rule_card(request: ClassRequest, game: Game) -> str:
    """On the briefing, so that she knows before she starts."""
    graded = GradedGame.objects.filter(game=game).select_related("game").first()
    return render_to_string("hosting/rule_card.html", {"graded": graded}, request) if graded else ""


def game_mark_url(graded: GradedGame, *, staff: bool, student: Enrolment | None = None) -> str:
    """For staff, the game's page or one student's mark."""
    if staff and student:
        return reverse("hosting:mark", args=[graded.klass_id, graded.game_id, student.pk])
    return reverse("hosting:game" if staff else "hosting:my_mark", args=[graded.klass_id, graded.game_id])


def _graded_or_404(request: ClassRequest, game_id: int) -> GradedGame:
    return get_object_or_404(GradedGame.objects.filter(klass=request.klass).select_related("game"), game=game_id)


def _standing(graded: GradedGame, student: Enrolment, now: datetime) -> dict[str, Any]:
    result, (marks, make_ups) = next(iter(game_results([graded], [student], now)), None), marks_of(graded, [student])
    return {
        "title": graded.title,
        "graded": graded,
        "game": graded.game,
        "student": student,
        "result": result,
        "counts": result and result.status is Status.DONE,
        "mark": marks.get(student.pk),
        "make_up": make_ups.get(student.pk),
        "closed": is_closed(graded.game, now),
    }
