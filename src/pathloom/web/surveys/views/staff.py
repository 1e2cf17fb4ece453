"""The Evaluate tab, a survey and its waves."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import Answers, Kind, Questionnaire, Wording
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, Enrolment, class_view, students_in_view
from pathloom.web.surveys import building, waves
from pathloom.web.surveys.catalogue import TEMPLATES, notice_of, read_template
from pathloom.web.surveys.forms import NewSurveyForm, WaveForm
from pathloom.web.surveys.models import Survey, Wave
from pathloom.web.surveys.waves import ONE_WAVE, TWO_WAVES
from pathloom.web.ui.api import bind, current_language, form_page, input_errors, paginate

RESEND = timedelta(seconds=10)  # the same new survey within this is one form sent twice


def survey_or_404(request: ClassRequest, survey_id: int) -> Survey:
    return get_object_or_404(request.klass.surveys, pk=survey_id)


def survey_url(survey: Survey) -> str:
    return reverse("surveys:survey", args=[survey.klass_id, survey.pk])


def require_teacher(request: ClassRequest) -> None:
    if not request.me.is_teacher:
        raise PermissionDenied


def _wave_rows(survey: Survey, now: datetime) -> list[dict[str, Any]]:
    return [
        {"wave": wave, "rate": waves.response_rate(wave), "open": wave.is_open(now), "begun": wave.has_opened(now)}
        for wave in survey.waves.all()
    ]


def _asked_wave(request: ClassRequest, survey: Survey) -> Wave | None:
    asked = request.POST.get("wave") or request.GET.get("wave")
    wave = next((each for each in survey.waves.all() if str(each.pk) == asked), None)
    if asked and wave is None:
        raise Http404
    return wave


@class_view(STAFF)
def overview(request: ClassRequest) -> HttpResponse:
    now = timezone.now()
    surveys = [(survey, _wave_rows(survey, now)) for survey in request.klass.surveys.prefetch_related("waves")]
    templates = [(key, read_template(key)) for key in TEMPLATES]
    return render(request, "surveys/list.html", {"title": _("Evaluate"), "surveys": surveys, "templates": templates})


@class_view(TEACHERS)
def new(request: ClassRequest) -> HttpResponse:
    template = request.GET.get("template", "")
    title = str(read_template(template).title) if template else ""
    initial = {"template": template, "title": title, "waves": "twice" if template == "entrepreneurship" else "once"}
    form = bind(NewSurveyForm, request, initial=initial)
    if form.is_valid():
        survey = _create(request, form.cleaned_data)
        return redirect("surveys:survey" if survey.template else "surveys:questions", survey.klass_id, survey.pk)
    intro = _("The template is model-written and not yet validated. You can change every question.") if template else ""
    back = reverse("surveys:list", args=[request.klass.pk])
    return form_page(request, form, _("New survey"), _("Create the survey"), intro=intro, back=back)


@transaction.atomic
def _create(request: ClassRequest, given: dict[str, Any]) -> Survey:
    now, same = timezone.now(), {"template": given["template"], "privacy": given["privacy"]}
    list(Enrolment.objects.select_for_update(no_key=True).filter(pk=request.me.pk).values_list("pk"))
    for twin in request.klass.surveys.filter(**same, created__gt=now - RESEND):
        if twin.title == given["title"]:
            return twin
    survey = building.create_survey(request.klass, **same, background=given["background"], now=now)
    if survey.title != given["title"]:
        building.change_questionnaire(survey, lambda old: replace(old, title=Wording(given["title"])))
    for name in map(str, TWO_WAVES if given["waves"] == "twice" else [ONE_WAVE]):
        waves.add_wave(survey, name)
    return survey


@class_view(STAFF)
def survey(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey, now = survey_or_404(request, survey_id), timezone.now()
    if request.method == "POST":
        require_teacher(request)
        action, wave = request.POST.get("action"), _asked_wave(request, survey)
        try:
            if action == "delete" and not wave:
                building.delete_survey(survey)
                return redirect("surveys:list", request.klass.pk)
            if wave and action == "open":
                waves.open_wave(wave, now=now)
            elif wave and action == "close":
                waves.close_wave(wave, now=now)
            elif wave and action == "delete":
                waves.delete_wave(wave)
        except InputError as error:
            messages.error(request, str(error))
        return redirect(survey_url(survey))
    rows = _wave_rows(survey, now)
    context = {
        "title": survey.title,
        "survey": survey,
        "rows": rows,
        "next": None if any(row["open"] for row in rows) else next((r["wave"] for r in rows if not r["begun"]), None),
        "notice": notice_of(survey.privacy, current_language()),
        "answered": building.is_answered(survey),
    }
    return render(request, "surveys/survey.html", context)


@class_view(TEACHERS)
def wave(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey, now = survey_or_404(request, survey_id), timezone.now()
    wave = _asked_wave(request, survey)
    initial = {"name": wave.name, "opens": wave.opens, "closes": wave.closed or wave.closes} if wave else {}
    form = bind(WaveForm, request, now=now, initial=initial)
    form.fields["opens"].disabled = bool(wave and wave.has_opened(now))
    form.fields["closes"].disabled = bool(wave and wave.closed)
    if form.is_valid():
        with input_errors(form):
            if wave:
                waves.change_wave(wave, **form.cleaned_data, now=now)
            else:
                waves.add_wave(survey, **form.cleaned_data)
            return redirect(survey_url(survey))
    intro = _("Times are in the class's time zone, %(zone)s.") % {"zone": request.klass.time_zone}
    return form_page(
        request, form, wave.name if wave else _("New wave"), _("Save"), intro=intro, back=survey_url(survey)
    )


@class_view(STAFF)
def named_answers(request: ClassRequest, survey_id: int, wave_id: int) -> HttpResponse:
    survey = survey_or_404(request, survey_id)
    if not survey.is_named:
        raise Http404
    wave = get_object_or_404(survey.waves, pk=wave_id)
    page = paginate(request, students_in_view(request), 25)
    given = dict(wave.responses.filter(enrolment__in=list(page)).values_list("enrolment_id", "answers"))
    rows = [(student, _in_words(survey.questionnaire, given.get(student.pk, {}))) for student in page]
    context = {"title": f"{survey.title}: {wave.name}", "survey": survey, "page": page, "rows": rows}
    return render(request, "surveys/named.html", context)


def _in_words(questionnaire: Questionnaire, answers: Answers) -> list[tuple[str, str]]:
    said = []
    for question in questionnaire.questions:
        if value := answers.get(question.key):
            if question.kind is not Kind.OPEN:
                places = value if isinstance(value, list) else [int(value)]
                value = "; ".join(str(question.options[place - 1]) for place in places)
            said.append((str(question.wording), str(value)))
    return said
