"""Asking for themes, comparing them, and saving one."""

from collections import Counter
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.core import signing
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.engine.atlas.atlas import Atlas
from pathloom.engine.themes.theme import Goal, Theme
from pathloom.formats.lesson_plan.plan import Plan, plan_of
from pathloom.formats.lesson_plan.stored import theme_from_json, theme_to_json
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.linking.api import add_sample_subjects, atlas_of
from pathloom.web.themes.designing import designer_of
from pathloom.web.themes.edit_form import tag
from pathloom.web.themes.forms import BriefForm
from pathloom.web.themes.readiness import classes_of
from pathloom.web.themes.saving import save_theme, themes_of
from pathloom.web.themes.views.details import details, tones_in
from pathloom.web.ui.api import input_errors, paginate

IDEAS = 6


@dataclass(frozen=True)
class Offer:
    plan: Plan
    tag: str


@teachers_only
def start(request: Request) -> HttpResponse:
    if request.method == "POST":
        add_sample_subjects(request.user, timezone.now())
        messages.success(request, _("The sample subjects are among your courses."))
        return redirect(request.get_full_path())
    atlas = atlas_of(request.user)
    asked = "q" in request.GET
    form = BriefForm(request.GET if asked else None, user=request.user, atlas=atlas)
    form.initial["klass"] = request.GET.get("klass")
    context: dict[str, Any] = {"title": _("Themes"), "form": form, "subjects": atlas.subjects}
    if form.is_valid():
        with input_errors(form):
            design = designer_of(request.user).design(form.brief())
            tones = tones_in(atlas, design.themes)
            context["offers"] = [Offer(plan_of(theme, tones), _tag_of(theme)) for theme in design.themes]
            context |= {"design": design, "klass": form.cleaned_data["klass"]}
    page = paginate(request, themes_of(request.user), 12)
    kept = [(saved, plan_of(saved.theme, tones_in(atlas, [saved.theme]))) for saved in page]
    context |= {"page": page, "kept": kept, "ideas": _ideas(atlas)}
    return render(request, "themes/start.html", context)


@teachers_only
def look(request: Request) -> HttpResponse:
    """One of the themes on offer, in full. Nothing is stored until she saves it."""
    if request.method == "POST":
        return _save(request)
    designer = designer_of(request.user)
    form = BriefForm(request.GET, user=request.user, atlas=designer.atlas)
    themes: dict[str, Theme] = {}
    if form.is_valid():
        with input_errors(form):
            themes = {_tag_of(theme): theme for theme in designer.design(form.brief()).themes}
    theme = themes.get(request.GET.get("theme", "")) if "theme" in request.GET else next(iter(themes.values()), None)
    if theme is None:
        messages.info(request, _("That theme is not on offer any more, since your courses have changed."))
        return redirect(f"{reverse('themes:list')}?{request.GET.urlencode()}")
    if (goal := request.GET.get("path", "")) in [each for each in Goal if each is not theme.brief.goal]:
        theme = designer.path(theme, Goal(goal))
    klass = form.cleaned_data["klass"]
    # She saves the very theme that she saw, even if a colleague changes a course meanwhile.
    sealed = {"theme": theme_to_json(theme), "klass": klass and klass.pk, "token": uuid4().hex}
    context = details(request.user, theme, designer.atlas, klass)
    context |= {"sealed": signing.dumps(sealed, salt=_salt(request), compress=True), "goals": list(Goal)}
    return render(request, "themes/look.html", context)


def _save(request: Request) -> HttpResponse:
    try:
        sealed = signing.loads(request.POST.get("sealed", ""), salt=_salt(request))
    except signing.BadSignature:
        messages.error(request, _("That theme could not be saved. Please design it again."))
        return redirect("themes:list")
    klass = classes_of(request.user).filter(pk=sealed["klass"]).first()
    theme = theme_from_json(sealed["theme"])
    saved = save_theme(request.user, theme, now=timezone.now(), klass=klass, token=sealed["token"])
    messages.success(request, _("Saved. You can now edit it, export it or give it to a class."))
    return redirect("themes:theme", saved.pk)


def _salt(request: Request) -> str:
    return f"theme of {request.user.pk}"


def _tag_of(theme: Theme) -> str:
    return tag("\n".join(sorted(member.id for member in theme.concepts)))


def _ideas(atlas: Atlas) -> list[str]:
    """Keywords to start from: the concepts with most bridges, and then with most links."""
    weights: Counter[str] = Counter()
    for link in atlas.links:
        for end in (link.head, link.tail):
            weights[atlas.topics[end].name] += 10 if atlas.is_bridge(link) else 1
    return [name for name, _weight in weights.most_common(IDEAS)]
