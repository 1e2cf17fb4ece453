"""A round: its tasks, their hints and answers, and its summary."""

from collections import Counter
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from pathloom.engine.answers import Reason
from pathloom.engine.tasks.headings import heading_for
from pathloom.errors import InputError
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.courses.api import Question
from pathloom.web.learning.answering import explain, hints_allowed, outcome_of, question_of, submit_answer, take_hint
from pathloom.web.learning.due import tasks_this_week
from pathloom.web.learning.mastery import standing_of
from pathloom.web.learning.models import LogRow, Serving, Source, TaskReport
from pathloom.web.learning.rounds import (
    coming_next,
    end_round,
    live_task,
    next_serving,
    round_share,
    start_round,
)
from pathloom.web.rows import select_row
from pathloom.web.ui.api import bind, form_page


class ReportForm(forms.Form):
    text = forms.CharField(label=gettext_lazy("What seems wrong?"), max_length=1000, widget=forms.Textarea({"rows": 4}))


@class_view(STUDENTS)
@require_POST
def start(request: ClassRequest) -> HttpResponse:
    now, klass, concept = timezone.now(), request.klass, request.POST.get("concept")
    if concept:
        if concept not in klass.open_concepts(now) or not klass.content.practice_tasks[concept]:
            raise InputError(_("This concept is not open for practice."))
        round_ = start_round(request.me, now=now, reason=Reason.CHOSEN, focus=[concept])
    else:
        placement = "placement" in request.POST and klass.placement
        round_ = start_round(request.me, now=now, reason=Reason.PLACEMENT if placement else Reason.NONE)
    return redirect("learning:round", klass.pk, round_.pk)


@class_view(STUDENTS)
def go_on(request: ClassRequest, round_id: int) -> HttpResponse:
    """To the round's next task, or its summary. Posting ends it early."""
    round_ = get_object_or_404(request.me.rounds, pk=round_id)
    if request.method == "POST":
        end_round(round_, now=timezone.now())
    if serving := next_serving(request.me, round_, now=timezone.now()):
        return redirect("learning:task", request.klass.pk, serving.pk)
    return redirect("learning:summary", request.klass.pk, round_.pk)


@class_view(STUDENTS)
def task(request: ClassRequest, serving_id: UUID) -> HttpResponse:
    serving = _serving(request, serving_id)
    return _task_page(request, serving, question_of(serving, request.reader))


@class_view(STUDENTS)
@require_POST
def answer(request: ClassRequest, serving_id: UUID) -> HttpResponse:
    """A script gets the feedback alone, to put under the task."""
    serving = _serving(request, serving_id)
    question = question_of(serving, request.reader)
    scripted = "X-Fragment" in request.headers
    try:
        response = None if "unknown" in request.POST else question.read_form(request.POST)
        attempt = _number(request, "attempt")
        outcome = submit_answer(
            serving, question, response, attempt=attempt, now=timezone.now(), source=Source.PRACTICE
        )
    except InputError as error:
        if scripted:
            return HttpResponse(str(error), content_type="text/plain; charset=utf-8", status=422)
        return _task_page(request, serving, question, error=str(error))
    if scripted:
        return HttpResponse(render_to_string("learning/outcome.html", {"outcome": outcome, "serving": serving}))
    return redirect("learning:task", request.klass.pk, serving.pk)


@class_view(STUDENTS)
@require_POST
def hint(request: ClassRequest, serving_id: UUID) -> HttpResponse:
    serving = _serving(request, serving_id)
    question = question_of(serving, request.reader)
    take_hint(serving, question, _number(request, "hint"))
    if "X-Fragment" in request.headers:
        return render(request, "learning/hints.html", _hints(serving, question))
    return redirect("learning:task", request.klass.pk, serving.pk)


@class_view(STUDENTS)
def report(request: ClassRequest, serving_id: UUID) -> HttpResponse:
    serving = _serving(request, serving_id)
    back = reverse("learning:task", args=[request.klass.pk, serving.pk])
    form = bind(ReportForm, request)
    if form.is_valid():
        fields = {"enrolment": request.me, "task": serving.task, "created": timezone.now(), "resolved": None}
        TaskReport.objects.update_or_create(serving=serving, defaults={**fields, **form.cleaned_data})
        messages.success(request, _("Thank you. Your teacher will see your report."))
        return redirect(back)
    intro = _("Your teacher sees your name, the task and what you write here.")
    return form_page(request, form, _("Report a problem with this task"), _("Send"), intro=intro, back=back)


@class_view(STUDENTS)
def summary(request: ClassRequest, round_id: int) -> HttpResponse:
    round_ = get_object_or_404(request.me.rounds, pk=round_id)
    now = timezone.now()
    standing = standing_of(request.me, now)
    servings = list(round_.servings.exclude(attempts=0).order_by("served"))
    first_tries = LogRow.objects.filter(enrolment=request.me, key__in=[f"{each.pk.hex}:1" for each in servings])
    before = {each.concept: each.mastery_before for each in reversed(servings)}
    tried, least = Counter(each.concept for each in servings), standing.model.settings.min_answers
    concepts = [
        {
            "reading": (reading := standing.concept(key)),
            "before": before[key],
            "was_judged": reading.answers - tried[key] >= least,
        }
        for key in reversed(before)
        if key in standing.model.course.index
    ]
    choice = coming_next(request.me, standing, now)
    placement = round_.reason == Reason.PLACEMENT
    context = {
        "title": _("Placement check done") if placement else _("Round done"),
        "placement": placement,
        "tasks": len(servings),
        "right": sum(row.score >= 1 for row in first_tries.answers()),
        "week": tasks_this_week(request.me, now),
        "concepts": concepts,
        "next": choice and standing.concept(choice.concept),
    }
    return render(request, "learning/summary.html", context)


def _task_page(request: ClassRequest, serving: Serving, question: Question, error: str = "") -> HttpResponse:
    klass, round_ = request.klass, serving.round
    assert round_
    if not live_task(serving, klass):
        return redirect("learning:round", klass.pk, round_.pk)
    servings = list(round_.servings.all())
    concept = klass.content.concept_by_key[serving.concept]
    placement = round_.reason == Reason.PLACEMENT
    context = {
        **_hints(serving, question),
        "title": request.reader.plain(heading_for(klass.content, concept, question.task)) or _("Practice"),
        "question": question,
        "outcome": serving.attempts and outcome_of(serving, question, timezone.now()),
        "why": explain(klass, request.reader, serving.reason, serving.because),
        "review": serving.offer_review and klass.message("review"),
        "lesson": not placement and request.reader.html(concept.lesson),
        "placement": placement,
        "number": sum(each.served <= serving.served for each in servings),
        "share": round_share(round_, servings),
        "error": error,
    }
    return render(request, "learning/task.html", context, status=422 if error else 200)


def _hints(serving: Serving, question: Question) -> dict[str, Any]:
    more = not serving.closed and serving.hints < hints_allowed(serving, question)
    return {"serving": serving, "hints": question.hints()[: serving.hints], "more_hints": more}


def _serving(request: ClassRequest, serving_id: UUID) -> Serving:
    serving = select_row(Serving, id=serving_id, enrolment_id=request.me.pk)
    if serving is None or serving.round_id is None:
        raise Http404
    serving.enrolment = request.me
    return serving


def _number(request: ClassRequest, name: str) -> int:
    typed = request.POST.get(name, "")
    if not (typed.isdecimal() and int(typed[:4]) > 0):
        raise InputError(_("The form is incomplete. Reload the page."))
    return int(typed[:4])
