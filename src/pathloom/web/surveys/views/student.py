"""Answering, her reminders, and her consent."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from django.contrib import messages
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.classes.api import STUDENTS, ClassRequest, class_view
from pathloom.web.learning.api import Due
from pathloom.web.surveys.answering import has_answered, new_receipt, submit_response, withdraw_by_receipt
from pathloom.web.surveys.catalogue import words_in
from pathloom.web.surveys.consent import Purpose, consent_of, set_consent
from pathloom.web.surveys.models import Privacy, Wave
from pathloom.web.surveys.sheet import LANGUAGES, Sheet
from pathloom.web.surveys.waves import ONE_WAVE, TWO_WAVES
from pathloom.web.ui.api import current_language, retold


def _language(request: ClassRequest) -> str:
    liked = request.user.course_language or current_language()
    return "zh-hans" if liked.lower().startswith("zh") else "en"


@class_view(STUDENTS)
def answer(request: ClassRequest, wave_id: int) -> HttpResponse:
    now = timezone.now()
    waves = Wave.objects.filter(survey__klass=request.klass, opens__lte=now).select_related("survey")
    wave = get_object_or_404(waves, pk=wave_id)
    survey, consent = wave.survey, consent_of(request.me)
    sheet = Sheet(survey.questionnaire, survey.privacy, f"wave {wave.pk} {request.me.pk}", _language(request))
    sheet.standing = consent.changed.isoformat() if consent.changed else ""
    sheet.read(request)
    context: dict[str, Any] = {
        "frame": request.frame,
        "home": reverse("assessments:mine", args=[request.klass.pk]),
        "ticks": survey.ticks,
        "ticked": [purpose.value for purpose in Purpose if getattr(consent, purpose)],
        "receipt": new_receipt() if survey.is_anonymous else "",
    }
    if not wave.is_open(now) or request.klass.archived:
        return sheet.finish(request, {**context, "receipt": "", "shut": True})
    if "send" in request.POST and not sheet.warning:
        try:
            return sheet.finish(request, {**context, "receipt": _send(request, wave, sheet, now)})
        except InputError as error:
            context.update(error=str(error), ticked=request.POST.getlist("consent"))
    if has_answered(wave, request.me):
        return sheet.finish(request, {**context, "receipt": ""})
    return sheet.respond(request, context)


def _send(request: ClassRequest, wave: Wave, sheet: Sheet, now: datetime) -> str:
    """Returns the receipt to show. Nothing here may write a session, a job or a log row."""
    ticked = request.POST.getlist("consent")
    if wave.survey.is_anonymous:
        research, receipt = "research_anonymous" in ticked, request.POST.get("receipt", "")
        held = submit_response(wave, request.me, sheet.answers, now=now, research=research, receipt=receipt)
        return held if research else ""
    if not has_answered(wave, request.me):  # an old form sent again must not undo a withdrawal
        with transaction.atomic():
            submit_response(wave, request.me, sheet.answers, now=now)
            set_consent(request.me, now=now, **{name: name in ticked for name in wave.survey.ticks})
    return ""


@class_view(STUDENTS)
def mine(request: ClassRequest) -> HttpResponse:
    now, error = timezone.now(), ""
    if "receipt" in request.POST:
        try:
            withdraw_by_receipt(request.klass, request.POST["receipt"])
        except InputError as refusal:
            error = str(refusal)
    elif request.method == "POST":
        ticked = request.POST.getlist("consent")
        set_consent(request.me, now=now, research="research" in ticked, predictions="predictions" in ticked)
        messages.success(request, _("Your choices are saved."))
        return redirect(request.get_full_path())
    language = request.GET["language"] if request.GET.get("language") in LANGUAGES else _language(request)
    consent = consent_of(request.me)
    context = {
        "title": _("Surveys and consent"),
        "due": list(surveys_due(request, now)),
        "words": words_in(language),
        "tongue": language,
        "languages": LANGUAGES,
        "ticks": [purpose.value for purpose in Purpose],
        "ticked": [purpose.value for purpose in Purpose if getattr(consent, purpose)],
        "has_anonymous": request.klass.surveys.filter(privacy=Privacy.ANONYMOUS).exists(),
        "withdrawn": "receipt" in request.POST and not error,
        "error": error,
    }
    return render(request, "surveys/mine.html", context)


def surveys_due(request: ClassRequest, now: datetime) -> Iterator[Due]:
    if request.klass.archived:
        return
    for wave in Wave.objects.filter(survey__klass=request.klass, closed=None, opens__lte=now).select_related("survey"):
        survey = wave.survey
        if wave.is_open(now) and survey.document["questions"] and not has_answered(wave, request.me):
            title = survey.questionnaire.title.said(_language(request))
            url = reverse("surveys:answer", args=[request.klass.pk, wave.pk])
            detail = _("Survey, not graded · %(wave)s") % {"wave": retold(wave.name, *TWO_WAVES, ONE_WAVE)}
            yield Due(title, url, wave.closes, detail, "chat")


def work_card(request: ClassRequest) -> str:
    now = timezone.now()
    if (
        not Wave.objects.filter(survey__klass=request.klass, opens__lte=now).exists()
        and not consent_of(request.me).changed
    ):
        return ""
    return render_to_string("surveys/due.html", {"due": list(surveys_due(request, now)), "linked": True}, request)
