"""A teacher's export, and the administrator's page for the record store."""

from contextlib import suppress
from datetime import datetime

from django.contrib import messages
from django.db import IntegrityError, transaction
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from pathloom.web.accounts.api import Request, administrators_only
from pathloom.web.audit.api import Action
from pathloom.web.classes.api import TEACHERS, ClassRequest, class_view
from pathloom.web.learning.api import LogRow
from pathloom.web.ui.api import absolute_url, bind, download
from pathloom.web.xapi.export import export_class
from pathloom.web.xapi.forms import ExportForm, StoreForm
from pathloom.web.xapi.models import Delivery, Store
from pathloom.web.xapi.outbox import behind
from pathloom.web.xapi.statements import Writer

EXPORTED = Action("xapi.exported", gettext_lazy("Exported a class's log as xAPI"))
CONNECTED = Action("xapi.connected", gettext_lazy("Connected a record store"))
CHANGED = Action("xapi.changed", gettext_lazy("Changed the record store's settings"))
REMOVED = Action("xapi.removed", gettext_lazy("Disconnected the record store"))


@class_view(TEACHERS)
def export(request: ClassRequest) -> HttpResponseBase:
    klass, form, present = request.klass, bind(ExportForm, request), Store.objects.filter(removed=False).first()
    if form.is_valid():
        writer = Writer(present.home if present else absolute_url(request, "/")[:-1], form.cleaned_data["names"])
        EXPORTED.record(klass.name, by=request.user, now=timezone.now())
        return download(export_class(klass, writer), f"{klass.name} xAPI.jsonl")
    context = {"title": _("Settings"), "form": form, "store": None if klass.simulated else present}
    return render(request, "xapi/export.html", {**context, "has_rows": LogRow.objects.filter(klass=klass).exists()})


@administrators_only
def store(request: Request) -> HttpResponse:
    now, present = timezone.now(), Store.objects.filter(removed=False).first()
    if "do" in request.POST:
        if present:
            _act(request, present, now)
        return redirect("xapi:store")
    form = bind(StoreForm, request, instance=Store.objects.filter(removed=False).first())
    if form.is_valid():
        _save(request, form, now)
        messages.success(request, _("The record store's settings are saved."))
        return redirect("xapi:store")
    context = {"title": _("Record store"), "form": form, "store": present}
    if present:
        refused = present.statements.filter(state=Delivery.REFUSED)
        context["counts"] = dict(present.statements.values_list("state").annotate(Count("pk")))
        context["reasons"] = list(dict.fromkeys(refused.order_by("-pk").values_list("problem", flat=True)[:5]))
        context["behind"] = behind(present).count()
    return render(request, "xapi/store.html", context)


def settings_tab(request: HttpRequest) -> str:
    return render_to_string("xapi/tab.html", request=request)


def _save(request: Request, form: StoreForm, now: datetime) -> None:
    edited = form.instance
    edited.due, edited.tries, edited.problem = now, 0, ""
    with suppress(IntegrityError), transaction.atomic():  # the same form, sent twice at once
        (CHANGED if edited.pk else CONNECTED).record(edited.endpoint, by=request.user, now=now)
        if edited.pk:
            edited.save(update_fields=[*form.fields, "due", "tries", "problem"])
        else:
            edited.home, edited.since = absolute_url(request, "/")[:-1], None if form.cleaned_data["past"] else now
            edited.save()


@transaction.atomic
def _act(request: Request, present: Store, now: datetime) -> None:
    stored = Store.objects.filter(pk=present.pk)
    if request.POST["do"] == "remove":
        stored.update(removed=True, secret="")
        REMOVED.record(present.endpoint, by=request.user, now=now)
        messages.success(request, _("The record store is disconnected. It keeps what it has been sent."))
    else:
        present.statements.filter(state=Delivery.REFUSED).update(state=Delivery.WAITING, problem="")
        stored.update(due=now)
        messages.success(request, _("Sending starts again in a few seconds."))
