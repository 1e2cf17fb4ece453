"""The questions for her goal, and with `?question=` one of them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.careers.feedback import feedback_of
from pathloom.web.careers.forms import RehearsalForm
from pathloom.web.careers.interviews import examples_for, prompts_for, save_rehearsal, speaking_seconds
from pathloom.web.careers.outlook import Outlook
from pathloom.web.careers.views.goal import no_goal
from pathloom.web.ui.api import bind


def interview(request: Request) -> HttpResponse:
    outlook, title = Outlook(request.user, timezone.now()), _("Interview practice")
    if (goal := outlook.goal) is None:
        return no_goal(request, title)
    standing, wanted = outlook.standing_for(goal), request.GET.get("question", "")
    prompts = prompts_for(request.user, goal, standing, wanted)
    prompt = next((each for each in prompts if each.key == wanted), None)
    waiting = [each for each in prompts if not each.rehearsal and each is not prompt]
    context = {"title": title, "goal": goal, "next": next(iter(waiting), None)}
    if prompt is None:
        said = feedback_of(request.user, "interview").get(goal.key)
        return render(request, "careers/interview.html", {**context, "prompts": prompts, "said": said})
    saved = prompt.rehearsal
    form = bind(RehearsalForm, request, initial=saved and {"answer": saved.answer, "checks": saved.checks})
    if form.is_valid():
        save_rehearsal(request.user, goal, prompt, **form.cleaned_data, now=outlook.now)
        if form.cleaned_data["answer"]:
            messages.success(request, _("Your answer is saved."))
        if "onward" not in request.POST:
            return redirect(request.get_full_path())
        return redirect(f"{request.path}?question={waiting[0].key}" if waiting else request.path)
    own = {"prompt": prompt, "form": form, "examples": examples_for(prompt, standing, outlook.levels)}
    seconds = saved and speaking_seconds(saved.answer)
    return render(request, "careers/question.html", {**context, **own, "seconds": seconds})
