"""Early warning for an adviser's own students."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.alerts.actions import record_action
from pathloom.web.alerts.advisees import CLASSES, COURSES, actions_for, lines_for, registry_risks, students_of_adviser
from pathloom.web.alerts.forms import AdviserActionForm
from pathloom.web.alerts.listing import Line, page_of, summary_of
from pathloom.web.alerts.risks import risk_of, running_enrolments
from pathloom.web.alerts.steps import steps_for_adviser
from pathloom.web.alerts.views.common import amends, history_of
from pathloom.web.profiles.api import Audience, shared_by
from pathloom.web.ui.api import bind


def warnings(request: Request) -> HttpResponse:
    if not request.user.is_adviser:
        raise PermissionDenied
    lines, gaps = lines_for(request.user, timezone.now())
    return render(request, "alerts/advisees.html", {**page_of(request, lines), **gaps, "address": request.path})


def student(request: Request, user_id: int) -> HttpResponse:
    advisee, now = get_object_or_404(students_of_adviser(request.user), pk=user_id), timezone.now()
    sharing = shared_by([advisee], Audience.ADVISER)
    shared, actions = sharing[advisee.pk], actions_for(request.user, sharing).filter(student=advisee)
    if amends(request, actions, now):
        return redirect(request.path)
    hers = running_enrolments().filter(user=advisee).select_related("klass", "user").order_by("klass__name", "pk")
    in_classes = {each.klass: risk_of(each.klass, each, now) for each in hers} if CLASSES in shared else {}
    risks = [(klass.name, risk) for klass, risk in in_classes.items()]
    if COURSES in shared:
        risks += registry_risks(students_of_adviser(request.user).filter(pk=advisee.pk), now).values()
    line, form = Line(advisee, risks, None, request.path), bind(AdviserActionForm, request, classes=list(in_classes))
    if form.is_valid():
        fields = dict(form.cleaned_data)
        klass = {each.pk: each for each in in_classes}.get(fields.pop("klass"))
        band = in_classes[klass].band if klass else line.band  # a class's staff must not learn of her other classes
        record_action(advisee, klass, band=band, by=request.user, now=now, **fields)
        messages.success(request, _("Recorded."))
        return redirect(request.path)
    context = {
        "title": advisee.name,
        "line": line,
        "unshared": not shared >= {CLASSES, COURSES},
        "steps": steps_for_adviser(advisee, [risk for _place, risk in risks], request.user),
        "history": history_of(actions, advisee.enrolments.all() if CLASSES in shared else [], now),
        "today": timezone.localdate(now),
        "form": form,
    }
    return render(request, "alerts/advisee.html", context)


def home_panel(request: Request) -> str:
    if not request.user.is_adviser:
        return ""
    lines, gaps = lines_for(request.user, timezone.now())
    context = {**summary_of(lines), **gaps, "address": reverse("alerts:advisees")}
    return render_to_string("alerts/panel.html", context, request)
