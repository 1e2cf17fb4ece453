"""A student's pages of a test: before it, during it and after it."""

from datetime import datetime, timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.errors import InputError
from pathloom.web.assessments import sittings
from pathloom.web.assessments.models import GRACE, Sitting
from pathloom.web.assessments.questions import problem_with, question_of, read_draft, review_sitting
from pathloom.web.assessments.results import Status
from pathloom.web.assessments.views.student import her_result
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view


@class_view(STUDENTS)
def test(request: ClassRequest, test_id: int) -> HttpResponse:
    """Posting starts her clock."""
    now = timezone.now()
    result = her_result(request, test_id, now, is_test=True)
    test = result.assessment
    if request.method == "POST":
        sittings.start_sitting(test, request.me, now=now)
        return redirect(request.path)
    sitting = test.sittings.filter(enrolment=request.me).first()
    context = {
        "title": test.title,
        "assessment": test,
        "result": result,
        "sitting": sitting,
        "answered": sitting and sitting.answers.filter(response__isnull=False).count(),
        "instructions": request.reader.markdown(test.instructions),
    }
    if result.status is Status.SITTING and not request.klass.archived:
        return render(request, "assessments/paper.html", context | _paper(request, sitting, now))
    allowed = test.time_with(result.extension) - (sitting.spent if sitting else timedelta())
    context |= {
        "minutes": round(allowed / timedelta(minutes=1)),
        "cut_short": now + allowed > result.due,
        "reviewed": result.status is Status.DONE and review_sitting(sitting, request.klass, request.reader),
    }
    return render(request, "assessments/my_test.html", context)


@class_view(STUDENTS)
@require_POST
def answer(request: ClassRequest, test_id: int, place: int) -> HttpResponse:
    """A script is told whether the answer can be marked, but never how."""
    saved = get_object_or_404(_sitting(request, test_id).answers, place=place)
    question = question_of(saved, request.reader)
    typed = request.POST.get("stamp", "")
    stamp = int(typed) if typed.isdecimal() and len(typed) < 16 else None
    response = read_draft(question, request.POST)
    sittings.save_answer(saved, response, stamp=stamp, now=timezone.now())
    if "X-Fragment" in request.headers:
        return JsonResponse({"answered": response is not None, "problem": problem_with(question.task, response)})
    return redirect(f"{reverse('assessments:my_test', args=[request.klass.pk, test_id])}#task-{place}")


@class_view(STUDENTS)
def clock(request: ClassRequest, test_id: int) -> HttpResponse:
    """Lets her page follow an extension, and notice answers given on another device."""
    sitting, now = _sitting(request, test_id), timezone.now()
    return JsonResponse(
        {
            "now": sittings.milliseconds(now),
            "ends": sittings.milliseconds(sitting.ends),
            "over": bool(sitting.handed_in) or now > sitting.ends + GRACE,
            "stamps": list(sitting.answers.values_list("stamp", flat=True)),
        }
    )


@class_view(STUDENTS)
@require_POST
def hand_in(request: ClassRequest, test_id: int) -> HttpResponse:
    sitting = _sitting(request, test_id)
    if request.POST.get("stretch", "") not in ("", str(sittings.milliseconds(sitting.resumed))):
        raise InputError(_("That page was from before the test was reopened. Open the test again."))
    sittings.hand_in(sitting, now=timezone.now())
    messages.success(request, _("Your test is handed in."))
    return redirect("assessments:my_test", request.klass.pk, test_id)


def _sitting(request: ClassRequest, test_id: int) -> Sitting:
    return get_object_or_404(request.me.sittings, test=test_id)


def _paper(request: ClassRequest, sitting: Sitting, now: datetime) -> dict[str, Any]:
    questions = [(each, question_of(each, request.reader)) for each in sitting.answers.all()]
    return {
        "tasks": [(each, question, problem_with(question.task, each.response)) for each, question in questions],
        "now": sittings.milliseconds(now),
        "ends": sittings.milliseconds(sitting.ends),
        "stretch": sittings.milliseconds(sitting.resumed),
    }
