"""The questionnaire, a page at a time, and then her scores. Her answers are kept as she gives them."""

from math import ceil

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.errors import InputError
from pathloom.web.accounts.api import Request
from pathloom.web.careers.interests import (
    answers_of,
    forget_interests,
    named_scores,
    questionnaire,
    save_answers,
    score_interests,
    still_needed,
)
from pathloom.web.profiles.api import profile_of
from pathloom.web.surveys.api import LANGUAGES, PAGE_SIZE, show_question, words_in
from pathloom.web.ui.api import paginate


def interests(request: Request) -> HttpResponse:
    language = request.POST.get("language") or request.GET.get("language")
    if language not in LANGUAGES:
        language = "zh-hans" if request.user.course_language.startswith("zh") else "en"
    if request.method == "POST":
        return _take(request, language)
    if "page" not in request.GET and (scores := named_scores(profile_of(request.user, timezone.now()).interests)):
        context = {"title": _("Your interests"), "scores": scores, "flat": scores[0].points - scores[-1].points < 10}
        return render(request, "careers/scores.html", context)
    asked, points = questionnaire(), answers_of(request.user)
    page = paginate(request, asked.questions, PAGE_SIZE)
    if "page" not in request.GET:  # where she left off
        page = next((each for each in page.paginator if any(q.key not in points for q in each)), page)
    words, last = words_in(language), page.paginator.num_pages
    context = {
        "title": asked.title.said(language),
        "introduction": asked.introduction.said(language),
        "chosen": language,  # the base template has its own `language`
        "languages": LANGUAGES,
        "words": words,
        "page": page,
        "place": words["page"].format(page=page.number, last=last),
        "progress": page.number / last,
        "asked": [
            show_question(each, number, [str(points.get(each.key, ""))], language)
            for number, each in enumerate(page, page.start_index())
        ],
    }
    return render(request, "careers/interests.html", context)


def _take(request: Request, language: str) -> HttpResponse:
    posted, questions = request.POST, questionnaire().questions
    if "forget" in posted:
        forget_interests(request.user)
        messages.success(request, _("Your answers and scores are deleted."))
        return redirect("careers:explore")
    save_answers(request.user, {each.key: posted[f"q-{each.key}"] for each in questions if f"q-{each.key}" in posted})
    if "autosave" in posted:
        return HttpResponse(status=204)
    if "later" in posted:
        return redirect("careers:explore")
    turn = posted.get("turn", posted.get("page", ""))
    if turn == "send":
        try:
            score_interests(request.user)
            return redirect("careers:interests")
        except InputError as error:
            messages.warning(request, str(error))
            first = min(map(questions.index, still_needed(answers_of(request.user))), default=0)
            turn = str(ceil((first + 1) / PAGE_SIZE))
    return redirect(f"{request.path}?page={turn if turn.isdecimal() else 1}&language={language}")
