"""The figures and the surveys for staff, and the graduate's own page."""

from datetime import timedelta

from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.graduates import figures, questions
from pathloom.web.graduates.cases import SIMULATED
from pathloom.web.graduates.destinations import OUTCOME, erase_destinations
from pathloom.web.graduates.follow_ups import answer_follow_up, close_follow_up, graduates, open_follow_up, waiting_for
from pathloom.web.graduates.forms import EraseForm, FollowUpForm
from pathloom.web.graduates.models import TITLE_LENGTH, FollowUp, Invitation
from pathloom.web.outcomes.api import model_page
from pathloom.web.surveys.api import LANGUAGES, show_question
from pathloom.web.ui.api import absolute_url, current_language, input_errors, paginate, table_download

USUAL = timedelta(days=30)  # for which a survey is open


def home_card(request: Request) -> str:
    return render_to_string("graduates/card.html") if request.user.is_staff_member else ""


@staff_only
def results(request: Request) -> HttpResponseBase:
    now = timezone.now()
    years, said = figures.cohort_years(now), figures.feedback_by_cohort()
    if "export" in request.GET:
        return table_download(
            request, pgettext("name of a file", "graduates"), figures.export_header(), figures.export_rows(years, said)
        )
    context = {
        "title": _("Did it help?"),
        "years": years,
        "said": said,
        "open": FollowUp.objects.filter(closes__gt=now).exists(),
        "simulated": graduates().filter(name__endswith=SIMULATED).exists(),
        "model_page": model_page(OUTCOME),
    }
    return render(request, "graduates/results.html", context)


@staff_only
def surveys(request: Request) -> HttpResponseBase:
    now, action = timezone.now(), request.POST.get("action")
    opening = FollowUpForm(
        data=request.POST if action == "open" else None, initial={"closes": timezone.localdate(now) + USUAL}
    )
    erasing = EraseForm(data=request.POST if action == "erase" else None)
    if opening.is_valid():
        with input_errors(opening):
            open_follow_up(**opening.cleaned_data, now=now)
            messages.success(request, _("The survey is open. Download the links, and mail each graduate her own."))
            return redirect("graduates:surveys")
    if erasing.is_valid():
        erase_destinations(erasing.cleaned_data["student"], now=now)
        messages.success(request, _("No destination or answer of this graduate is kept now."))
        return redirect("graduates:surveys")
    if action in ("links", "close"):
        chosen = (
            each for each in FollowUp.objects.filter(closes__gt=now) if str(each.pk) == request.POST.get("survey")
        )
        if (follow_up := next(chosen, None)) is None:
            messages.info(request, _("That survey has closed."))
        elif action == "links":
            return _links(request, follow_up)
        else:
            close_follow_up(follow_up, now=now)
            messages.success(request, _("The survey is closed. Any answers now count in the figures."))
        return redirect("graduates:surveys")
    listed = FollowUp.objects.annotate(
        invited=Count("invitations"), answered=Count("invitations", filter=Q(invitations__answered=True))
    )
    context = {
        "title": _("Graduate surveys"),
        "page": paginate(request, listed.order_by("-closes", "pk"), 20),
        "now": now,
        "opening": opening,
        "erasing": erasing,
        "questions": questions.questionnaire().questions,
        "notice": questions.notice(current_language()),
    }
    return render(request, "graduates/surveys.html", context)


def _links(request: Request, follow_up: FollowUp) -> HttpResponseBase:
    last_day = timezone.localdate(follow_up.closes).isoformat()
    rows = (
        [
            each.student.number,
            each.student.name,
            each.student.user.email if each.student.user else "",
            absolute_url(request, reverse("graduates:answer", args=[each.key])),
            last_day,
        ]
        for each in waiting_for(follow_up)
    )
    header = [_("Student"), _("Name"), _("Email"), _("Link"), _("Last day")]
    return table_download(request, f"links-{follow_up.cohort}-{follow_up.year}", header, rows)


@login_not_required
def answer(request: HttpRequest, key: str) -> HttpResponse:
    """It shows neither her name nor her answers, as the link may fall into other hands."""
    invitation, now = get_object_or_404(Invitation.objects.select_related("follow_up"), key=key), timezone.now()
    language = request.POST.get("language") or request.GET.get("language") or current_language()
    language = "zh-hans" if language.lower().startswith("zh") else "en"
    asked, error = questions.questionnaire(), ""
    typed = {each.key: request.POST.get(f"q-{each.key}", "") for each in asked.questions}
    expired = invitation.follow_up.closes <= now
    if "send" in request.POST and not (expired or invitation.answered):
        try:
            answer_follow_up(invitation, typed, now=now, language=language)
            return redirect(f"{request.path}?language={language}")
        except InputError as cause:
            error = str(cause)
    context = {
        "title": asked.title.said(language),
        "introduction": asked.introduction.said(language),
        "chosen": language,
        "languages": LANGUAGES,
        "words": questions.words(language),
        "notice": questions.notice(language),
        "asked": [show_question(each, n, [typed[each.key]], language) for n, each in enumerate(asked.questions, 1)],
        "sheet": {"privacy": "named"},
        "max_text": TITLE_LENGTH,
        "closes": invitation.follow_up.closes,
        "expired": expired,
        "answered": invitation.answered and not expired,
        "error": error,
    }
    return render(request, "graduates/answer.html", context, status=410 if expired else 200)
