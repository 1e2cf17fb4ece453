"""Editing a saved theme."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.formats.lesson_plan.plan import plan_of
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.themes.designing import designer_of
from pathloom.web.themes.edit_form import OFFERED, EditForm, Overlay, lay_over
from pathloom.web.themes.edits import out_of_order
from pathloom.web.themes.models import SavedTheme
from pathloom.web.themes.saving import change_theme, edits_of, themes_of
from pathloom.web.themes.views.details import tones_in
from pathloom.web.ui.api import input_errors

PLACES = {"add": "concepts", "remove": "concepts", "refresh": "concepts", "reset": "sequence", "path": "sequence"}


@teachers_only
def edit(request: Request, theme_id: int) -> HttpResponse:
    saved = get_object_or_404(themes_of(request.user), pk=theme_id)
    designer = designer_of(request.user)
    if request.method != "POST":
        return _page(request, saved, EditForm(None, saved.theme, edits_of(saved), designer))

    action = request.POST.get("do", "save")
    if request.POST.get("revision") == str(saved.revision):
        form = EditForm(request.POST, saved.theme, edits_of(saved), designer)
        if form.is_valid():
            with input_errors(form):
                if change_theme(saved, *form.edited(action), now=timezone.now()):
                    return _onward(request, saved, action)
        if form.errors:
            return _page(request, saved, form)
        saved = get_object_or_404(themes_of(request.user), pk=theme_id)

    overlay = lay_over(EditForm(None, saved.theme, edits_of(saved), designer), request.POST)
    if action == "save" and not overlay.typed:  # sent twice
        return redirect("themes:theme", saved.pk)
    return _page(request, saved, EditForm(overlay.data, saved.theme, edits_of(saved), designer), overlay)


def _onward(request: Request, saved: SavedTheme, action: str) -> HttpResponse:
    """Back to the part of the form that she was working on, or to the theme when she is done."""
    verb, _colon, target = action.partition(":")
    if verb == "save":
        messages.success(request, _("Your changes are saved."))
        return redirect("themes:theme", saved.pk)
    place = f"step-{target}" if verb in ("up", "down") and target.isalnum() else PLACES.get(verb, "resources")
    return redirect(f"{reverse('themes:edit', args=[saved.pk])}#{place}")


def _page(request: Request, saved: SavedTheme, form: EditForm, overlay: Overlay | None = None) -> HttpResponse:
    theme, topics = saved.theme, form.designer.atlas.topics
    tones = tones_in(form.designer.atlas, [theme])
    gone = {member.id for member in theme.concepts if member.id not in topics}
    context = {
        "title": _("Edit the theme"),
        "saved": saved,
        "theme": theme,
        "plan": plan_of(theme, tones),
        "tones": tones,
        "form": form,
        "overlay": overlay,
        "gone": gone,
        "neighbours": form.designer.neighbours(theme)[:OFFERED] if len(gone) < len(theme.concepts) else (),
        "too_early": out_of_order(theme),
    }
    return render(request, "themes/edit.html", context)
