"""Early warning in one class. Nothing here reads another class, the registry or a profile."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.alerts.actions import contacts_in, record_action
from pathloom.web.alerts.forms import ActionForm
from pathloom.web.alerts.listing import Line, page_of, summary_of
from pathloom.web.alerts.models import Action
from pathloom.web.alerts.risks import LONG_LIST, risk_of, risks_in
from pathloom.web.alerts.steps import steps_in_class
from pathloom.web.alerts.views.common import amends, history_of
from pathloom.web.classes.api import STAFF, ClassRequest, Enrolment, class_view, student_or_404
from pathloom.web.insights.api import Snapshot, snapshot_of
from pathloom.web.ui.api import bind


@class_view(STAFF)
def warnings(request: ClassRequest) -> HttpResponse:
    snapshot = snapshot_of(request)
    context = {**page_of(request, _lines(snapshot)), "snapshot": snapshot, "address": request.path}
    context["is_long"] = context["size"] > LONG_LIST
    return render(request, "alerts/class.html", context)


@class_view(STAFF)
def student(request: ClassRequest, enrolment_id: int) -> HttpResponse:
    enrolment, now = student_or_404(request, enrolment_id), timezone.now()
    actions = Action.objects.filter(klass=request.klass, student=enrolment.user)
    if amends(request, actions, now):
        return redirect(request.path)
    risk, form = risk_of(request.klass, enrolment, now), bind(ActionForm, request)
    if form.is_valid():
        record_action(enrolment.user, request.klass, band=risk.band, by=request.user, now=now, **form.cleaned_data)
        messages.success(request, _("Recorded."))
        return redirect(request.path)
    context = {
        "title": enrolment.user.name,
        "enrolment": enrolment,
        "line": Line(enrolment.user, [("", risk)], None, request.path),
        "by_model": risk.chance is not None,
        "steps": steps_in_class(enrolment, risk, request.me),
        "history": history_of(actions, [enrolment], now),
        "today": timezone.localdate(now),
        "form": form,
    }
    return render(request, "alerts/student.html", context)


def overview_panel(request: ClassRequest, snapshot: Snapshot) -> str:
    context = {**summary_of(_lines(snapshot)), "address": reverse("alerts:class", args=[request.klass.pk])}
    return render_to_string("alerts/panel.html", context, request)


def student_card(request: ClassRequest, enrolment: Enrolment) -> str:
    now = timezone.now()
    actions = Action.objects.filter(klass=request.klass, student=enrolment.user)
    contact = contacts_in(actions, timezone.localdate(now)).get(enrolment.user_id)
    url = reverse("alerts:student", args=[request.klass.pk, enrolment.pk])
    line = Line(enrolment.user, [("", risk_of(request.klass, enrolment, now))], contact, url)
    return render_to_string("alerts/card.html", {"line": line, "enrolment": enrolment}, request)


def _lines(snapshot: Snapshot) -> list[Line]:
    contacts = contacts_in(Action.objects.filter(klass=snapshot.klass), timezone.localdate(snapshot.now))
    address = reverse("alerts:class", args=[snapshot.klass.pk])  # reversing 3,000 addresses would take 0.1 s
    return [
        Line(each.user, [("", risk)], contacts.get(each.user_id), f"{address}{each.pk}/", str(each.section or ""))
        for each, risk in zip(snapshot.cohort.students, risks_in(snapshot), strict=True)
    ]
