"""A saved theme's page and its lesson plan."""

from uuid import uuid4

from django.contrib import messages
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.formats.lesson_plan.plan import plan_of
from pathloom.web.accounts.api import Request, teachers_only
from pathloom.web.linking.api import atlas_of
from pathloom.web.themes.readiness import classes_of
from pathloom.web.themes.saving import copy_theme, themes_of
from pathloom.web.themes.views.details import details
from pathloom.web.ui.api import download

LONGEST_FILE_NAME = 60


@teachers_only
def theme(request: Request, theme_id: int) -> HttpResponse:
    saved = get_object_or_404(themes_of(request.user), pk=theme_id)
    if request.POST.get("do") == "copy":
        token = "".join(filter(str.isalnum, request.POST.get("token", "")))[:32]
        messages.success(request, _("This is your copy."))
        return redirect("themes:theme", copy_theme(saved, now=timezone.now(), token=token).pk)
    if request.POST.get("do") == "delete":
        saved.delete()
        messages.success(request, _("“%(title)s” is deleted.") % {"title": saved.theme.title})
        return redirect("themes:list")
    classes = list(classes_of(request.user))
    klass = next((each for each in classes if str(each.pk) == request.GET.get("klass", str(saved.klass_id))), None)
    context = details(request.user, saved.theme, atlas_of(request.user), klass)
    return render(request, "themes/theme.html", {**context, "saved": saved, "classes": classes, "token": uuid4().hex})


@teachers_only
def plan(request: Request, theme_id: int) -> HttpResponseBase:
    saved = get_object_or_404(themes_of(request.user), pk=theme_id)
    if request.GET.get("format") == "docx":
        from pathloom.formats.lesson_plan.word import lesson_plans

        name = saved.theme.title[:LONGEST_FILE_NAME].strip(" .")
        return download(lesson_plans([saved.theme], now=saved.changed), f"{name}.docx")
    context = {"title": saved.theme.title, "saved": saved, "theme": saved.theme, "plan": plan_of(saved.theme)}
    return render(request, "themes/plan.html", context)
