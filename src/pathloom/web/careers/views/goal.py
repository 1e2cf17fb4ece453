"""Her gaps for her goal, her plan, and the record of her skills."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.careers.gaps import Gap, State
from pathloom.engine.careers.plans import openings_for
from pathloom.engine.careers.vocabulary import CREDIT, SKILLS
from pathloom.web.accounts.api import Request
from pathloom.web.careers.feedback import feedback_of
from pathloom.web.careers.forms import StepForm
from pathloom.web.careers.outlook import Outlook
from pathloom.web.careers.plans import MORE_STEPS, Plan, next_step, plan_of, remove_step, set_goal, tick_step
from pathloom.web.careers.templatetags.careers import skill_for, title_for
from pathloom.web.ui.api import input_errors

OF_A_KIND = 3  # openings shown for one gap
ID_DIGITS = 18


def no_goal(request: Request, title: str) -> HttpResponse:
    scored = bool(Outlook(request.user, timezone.now()).profile.interests)
    return render(request, "careers/no_goal.html", {"title": title, "scored": scored})


def gaps(request: Request) -> HttpResponse:
    """`?skill=` opens one of them."""
    outlook = Outlook(request.user, timezone.now())
    if "drop" in request.POST:
        set_goal(request.user, None, now=outlook.now)
        messages.success(request, _("You have no goal now. Your plan is kept, in case you choose it again."))
        return redirect("careers:explore")
    if (goal := outlook.goal) is None:
        return no_goal(request, _("Your goal"))
    hers = Plan(outlook, goal)
    standing = hers.standing
    if gap := next((each for each in standing.skills if each.skill == request.GET.get("skill")), None):
        return _one_gap(request, hers, gap)
    context = {"goal": goal, "standing": standing, "listed": goal.key in outlook.site.by_key}
    context["prospects"] = hers.prospects(with_planned=True)
    return render(request, "careers/goal.html", {"title": title_for(goal, request.user), **context})


def _add(request: Request, plan: Plan) -> None:
    kind, _colon, key = request.POST["add"].partition(":")
    plan.add_opening(kind, key)
    messages.success(request, _("It is in your plan."))


def _one_gap(request: Request, plan: Plan, gap: Gap) -> HttpResponse:
    if "add" in request.POST:
        _add(request, plan)
        return redirect(request.get_full_path())
    openings = [] if gap.state is State.MET else list(plan.openings.open.values())
    planned = set(plan.steps.filter(removed=False).values_list("kind", "key"))
    offers = [
        (plan.openings.offer(opening), (opening.kind, opening.key) in planned)
        for kind in dict.fromkeys(each.kind for each in openings)
        for opening in openings_for(gap, (each for each in openings if each.kind == kind), OF_A_KIND)
    ]
    skill = SKILLS[gap.skill]
    about = skill.chinese_description if request.user.course_language.startswith("zh") else skill.description
    context = {"title": skill_for(gap.skill, request.user), "goal": plan.goal, "gap": gap, "offers": offers}
    return render(request, "careers/gap.html", {**context, "about": about})


def plan(request: Request) -> HttpResponse:
    if (hers := plan_of(request.user, timezone.now())) is None:
        return no_goal(request, _("Your plan"))
    form = StepForm(request.POST if "title" in request.POST else None)
    if form.is_valid():
        with input_errors(form, "title"):
            hers.add_own(form.cleaned_data["title"])
            return redirect("careers:plan")
    elif request.method == "POST" and not form.is_bound:
        return redirect(request.path + _change(request, hers))
    lines = hers.lines()
    done, coming = sum(line.done for line in lines), next_step(lines)
    context = {
        "title": _("Your plan"),
        "goal": hers.goal,
        "standing": hers.standing,
        "lines": lines,
        "next": coming,
        "more": not coming and hers.fresh(),
        "done": done,
        "share": done / max(len(lines), 1),
        "unserved": hers.unserved(),
        "prospects": hers.prospects(with_planned=False),
        "form": form,
        "said": feedback_of(request.user, "plan").get(hers.goal.key),
    }
    return render(request, "careers/plan.html", context)


def _change(request: Request, plan: Plan) -> str:
    """Returns the place on the page to come back to."""
    ids = {
        name: int(value) for name, value in request.POST.dict().items() if value.isdecimal() and len(value) <= ID_DIGITS
    }
    if "more" in request.POST and not plan.suggest(MORE_STEPS):
        messages.info(request, _("Nothing else that is open to you builds the skills that you lack."))
        return ""
    if "add" in request.POST:
        _add(request, plan)
    if "remove" in ids:
        remove_step(request.user, ids["remove"])
    for name, moment in (("tick", timezone.now()), ("untick", None)):
        if name in ids:
            tick_step(request.user, ids[name], now=moment)
            return f"#step-{ids[name]}"
    return "#steps"


def record(request: Request) -> HttpResponse:
    outlook = Outlook(request.user, timezone.now())
    levels = outlook.levels.values()
    context = {
        "title": _("Record of skills"),
        "now": outlook.now,
        "goal": outlook.goal,
        "shown": [each for each in levels if each.shown is not None],
        "begun": [each for each in levels if each.shown is None and each.evidence],
        "rated": [each for each in levels if each.self_rating is not None],
        "credit": CREDIT,
    }
    return render(request, "careers/record.html", context)
