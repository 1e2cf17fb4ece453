"""The questions of a survey. The query names what is being edited: `question`, `add`, `scale` or `details`."""

from dataclasses import replace

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.surveys.questionnaire import Kind, Question, Questionnaire, Scale, Wording
from pathloom.errors import InputError
from pathloom.web.classes.api import STAFF, TEACHERS, ClassRequest, class_view
from pathloom.web.surveys import editing
from pathloom.web.surveys.building import change_questionnaire, has_opened, is_answered, set_privacy, with_background
from pathloom.web.surveys.catalogue import ratings
from pathloom.web.surveys.forms import DetailsForm, QuestionForm, ScaleForm
from pathloom.web.surveys.models import Survey
from pathloom.web.surveys.sheet import Sheet
from pathloom.web.surveys.views.staff import survey_or_404, survey_url
from pathloom.web.ui.api import bind, current_language, form_page, input_errors


@class_view(TEACHERS)
def questions(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey = survey_or_404(request, survey_id)
    frozen, questionnaire = is_answered(survey), survey.questionnaire
    if "question" in request.GET or "add" in request.GET:
        return _question(request, survey, frozen)
    if "scale" in request.GET:
        return _scale(request, survey, frozen)
    if "details" in request.GET:
        return _details(request, survey, frozen)
    if request.method == "POST":
        return _rearrange(request, survey)
    titles, asked = {scale.key: scale.title for scale in questionnaire.scales}, questionnaire.questions
    rows = [
        {
            "question": question,
            "scale": titles.get(question.scale),
            "above": above if above and above.background == question.background else None,
            "below": below if below and below.background == question.background else None,
        }
        for above, question, below in zip((None, *asked), asked, (*asked[1:], None), strict=False)
    ]
    tops = [scale for scale in questionnaire.scales if not scale.parent]
    ordered = [each for top in tops for each in (top, *(s for s in questionnaire.scales if s.parent == top.key))]
    scales = [(scale, len(questionnaire.items_of(scale.key))) for scale in ordered]
    context = {"title": _("Questions"), "survey": survey, "frozen": frozen, "rows": rows, "scales": scales}
    return render(request, "surveys/questions.html", context)


def _rearrange(request: ClassRequest, survey: Survey) -> HttpResponse:
    key, _space, other = request.POST.get("move", "").partition(" ")

    def change(old: Questionnaire) -> Questionnaire:
        if scale := request.POST.get("remove_scale"):
            return editing.remove_scale(old, scale)
        return editing.move_before(editing.remove_question(old, request.POST.get("remove", "")), key, other)

    try:
        change_questionnaire(survey, change)
    except InputError as error:
        messages.error(request, str(error))
    return redirect(request.path + (f"#q-{key}" if key in survey.questionnaire.by_key else ""))


def _blank(questionnaire: Questionnaire, kind: str) -> Question | None:
    """A new rating starts like the last one."""
    if kind != Kind.LIKERT:
        return Question("", Kind(kind), Wording()) if kind in (Kind.CHOICE, Kind.OPEN) else None
    first = Question("", Kind.LIKERT, Wording(), ratings()["agree5"])
    last = [first, *(each for each in questionnaire.questions if each.kind is Kind.LIKERT)][-1]
    return replace(first, options=last.options, scale=last.scale)


def _question(request: ClassRequest, survey: Survey, frozen: bool) -> HttpResponse:
    questionnaire = survey.questionnaire
    key = request.GET.get("question", "")
    question = questionnaire.by_key.get(key) or _blank(questionnaire, request.GET.get("add", ""))
    if question is None:
        raise Http404
    form = bind(QuestionForm, request, questionnaire=questionnaire, question=question, frozen=frozen)
    if form.is_valid():
        with input_errors(form):
            change_questionnaire(survey, lambda old: editing.put_question(old, form.question))
            if "another" in request.POST:
                messages.success(request, _("Added. Here is the next."))
                return redirect(request.get_full_path())
            return redirect(f"{request.path}#q-{question.key}" if question.key else request.path)
    title = _("Edit the question") if question.key else _("New question")
    context = {"title": title, "survey": survey, "form": form, "frozen": frozen, "is_new": not question.key}
    return render(request, "surveys/question.html", context)


def _scale(request: ClassRequest, survey: Survey, frozen: bool) -> HttpResponse:
    key = request.GET["scale"]
    scale = next((each for each in (*survey.questionnaire.scales, Scale("", Wording())) if each.key == key), None)
    if scale is None:
        raise Http404
    form = bind(ScaleForm, request, questionnaire=survey.questionnaire, scale=scale, frozen=frozen)
    if form.is_valid():
        with input_errors(form):
            change_questionnaire(survey, lambda old: editing.put_scale(old, form.scale))
            return redirect(request.path)
    intro = _("A scale's score is the mean of its ratings. Give it three or more.")
    title = _("Edit the scale") if key else _("New scale")
    return form_page(request, form, title, _("Save"), intro=intro, back=request.path)


def _details(request: ClassRequest, survey: Survey, frozen: bool) -> HttpResponse:
    shown, now = survey.questionnaire, timezone.now()
    initial = {
        "en": shown.title.en,
        "zh": shown.title.zh,
        "introduction_en": shown.introduction.en,
        "introduction_zh": shown.introduction.zh,
        "privacy": survey.privacy,
        "background": any(each.background for each in shown.questions),
    }
    form = bind(DetailsForm, request, initial=initial)
    form.fields["privacy"].disabled, form.fields["background"].disabled = has_opened(survey, now), frozen
    if form.is_valid():
        given = form.cleaned_data
        introduction = Wording(given["introduction_en"], given["introduction_zh"])

        def change(old: Questionnaire) -> Questionnaire:
            return with_background(replace(old, title=form.wording, introduction=introduction), given["background"])

        with input_errors(form), transaction.atomic():
            set_privacy(survey, given["privacy"], now=now)
            change_questionnaire(survey, change)
            return redirect(request.path)
    return form_page(request, form, _("Title and privacy"), _("Save"), back=request.path)


@class_view(STAFF)
def preview(request: ClassRequest, survey_id: int) -> HttpResponse:
    survey = survey_or_404(request, survey_id)
    sheet = Sheet(survey.questionnaire, survey.privacy, f"preview {survey.pk} {request.me.pk}", current_language())
    sheet.read(request)
    context = {"frame": request.frame, "home": survey_url(survey), "preview": True, "ticks": survey.ticks}
    return sheet.finish(request, context) if "send" in request.POST else sheet.respond(request, context)
