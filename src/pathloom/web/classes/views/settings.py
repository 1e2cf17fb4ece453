"""A class's settings and dates, and the end of its term."""

from datetime import timedelta

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from pathloom.web.classes.access import TEACHERS, ClassRequest, class_view
from pathloom.web.classes.forms import ClassForm, CopyForm, DatesForm, SpreadForm, TutoringForm
from pathloom.web.classes.models import Class
from pathloom.web.classes.terms import copy_class, delete_class, is_unused, no_twin, set_archived, spread_units
from pathloom.web.ui.api import bind, form_page, format_date, input_errors


@class_view(TEACHERS)
def general(request: ClassRequest) -> HttpResponse:
    form = bind(ClassForm, request, instance=Class.objects.get(pk=request.klass.pk))
    if form.is_valid():
        return _save(request, **form.cleaned_data)
    context = {"title": _("Settings"), "form": form, "unused": is_unused(request.klass)}
    return render(request, "classes/settings_general.html", context)


@class_view(TEACHERS)
def tutoring(request: ClassRequest) -> HttpResponse:
    form = bind(TutoringForm, request, klass=request.klass)
    if form.is_valid():
        return _save(request, numbers=form.numbers(), messages=form.messages())
    return render(request, "classes/settings_tutoring.html", {"title": _("Settings"), "form": form})


@class_view(TEACHERS)
def dates(request: ClassRequest) -> HttpResponse:
    klass = request.klass
    spread = SpreadForm(request.GET if "weeks" in request.GET else None, initial={"first_day": klass.starts})
    if spread.is_valid():  # fills the form in, and saves nothing
        klass.unit_days = spread_units(klass.content, **spread.cleaned_data)
    form = bind(DatesForm, request, klass=klass)
    if form.is_valid():
        return _save(request, unit_days=form.unit_days())
    return render(request, "classes/settings_dates.html", {"title": _("Settings"), "form": form, "spread": spread})


@class_view(TEACHERS)
def copy(request: ClassRequest) -> HttpResponse:
    source = request.klass
    form = bind(CopyForm, request, initial={"name": source.name, "starts": source.starts + timedelta(weeks=26)})
    if form.is_valid():
        with input_errors(form), no_twin(request.user, **form.cleaned_data):
            klass = copy_class(source, request.user, now=timezone.now(), **form.cleaned_data)
            messages.success(request, _("This is the new class. Check its dates against next term's holidays."))
            return redirect("classes:dates", klass.pk)
    intro = _(
        "The copy keeps the settings, sections and all that you set, from tests to surveys, but no students. "
        "This class began on %(day)s, and every date moves as far as the first day does."
    ) % {"day": format_date(source.starts, "l j F Y")}
    back = reverse("classes:settings", args=[source.pk])
    return form_page(request, form, _("Copy for next term"), _("Copy the class"), intro=intro, back=back)


@class_view(TEACHERS)
@require_POST
def archive(request: ClassRequest, archived: bool) -> HttpResponse:
    set_archived(request.klass, archived, now=timezone.now())
    messages.success(request, _("The class has ended.") if archived else _("The class is open again."))
    return redirect("classes:settings", request.klass.pk)


@class_view(TEACHERS)
@require_POST
def delete(request: ClassRequest) -> HttpResponse:
    delete_class(request.klass)
    messages.success(request, _("The class is deleted."))
    return redirect("classes:list")


def _save(request: ClassRequest, /, **fields: object) -> HttpResponse:
    Class.objects.filter(pk=request.klass.pk).update(**fields)
    messages.success(request, _("The settings are saved."))
    return redirect(request.path)
