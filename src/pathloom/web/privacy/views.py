"""A person's own data, and the administrator's pages."""

from dataclasses import astuple
from datetime import timedelta
from tempfile import TemporaryFile

from django.contrib import messages
from django.db.models import Q
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from pathloom.web.accounts.api import Request, User, administrators_only, open_to_partners
from pathloom.web.audit.api import entries_about
from pathloom.web.privacy import erasing
from pathloom.web.privacy.access import COPIED, DOWNLOADED, OPENED, UNLOCKED
from pathloom.web.privacy.declared import person_of
from pathloom.web.privacy.exporting import tables_of, write_archive
from pathloom.web.privacy.forms import DeclineForm, EraseForm, RetentionForm
from pathloom.web.privacy.inventory import inventory
from pathloom.web.privacy.models import ErasureRequest
from pathloom.web.privacy.retention import expiries, periods, set_periods
from pathloom.web.ui.api import bind, download, input_errors, paginate, table_download


@open_to_partners
def mine(request: Request) -> HttpResponseBase:
    user, now, action = request.user, timezone.now(), request.POST.get("action")
    if action == "download":
        return _archive(user, own=True)
    if action == "ask":
        erasing.ask_for_erasure(user, now=now)
    elif action == "withdraw":
        ErasureRequest.objects.filter(user=user).delete()
    if action:
        return redirect("privacy:mine")
    context = {"title": _("Your data"), "readers": entries_about(user, [OPENED, DOWNLOADED, UNLOCKED, COPIED])}
    return render(request, "privacy/mine.html", context | _held(user, own=True))


@administrators_only
def office(request: Request) -> HttpResponse:
    words, days = request.GET.get("q", "").strip(), periods()
    found = User.objects.filter(Q(name__icontains=words) | Q(username__icontains=words) | Q(email__icontains=words))
    context = {
        "title": _("Privacy"),
        "requests": ErasureRequest.objects.select_related("user").order_by("asked"),
        "page": paginate(request, found, 10) if words else None,
        "periods": [(each.label, days.get(each.key)) for each in expiries()],
    }
    return render(request, "privacy/office.html", context)


@administrators_only
def person(request: Request, user_id: int) -> HttpResponseBase:
    user, now, action = get_object_or_404(User, pk=user_id), timezone.now(), request.POST.get("action")
    if action == "download":
        COPIED.record("", by=request.user, now=now, person=user)
        return _archive(user, own=False)
    her = person_of(user, now)
    form = EraseForm(data=request.POST if action == "erase" else None, person=user, needs_heir=erasing.needs_heir(her))
    declining = DeclineForm(data=request.POST if action == "decline" else None)
    if form.is_valid():
        with input_errors(form):
            erasing.erase_person(user, by=request.user, now=now, heir=form.cleaned_data.get("heir"))
            messages.success(
                request,
                _("The person is erased. Take them off your rosters and tables too, or an import brings them back."),
            )
            return redirect("privacy:office")
    if declining.is_valid():
        erasing.decline_erasure(user, declining.cleaned_data["reason"], by=request.user, now=now)
        messages.success(request, _("The request is declined, and the person is told why."))
        return redirect("privacy:office")
    context = {
        "title": user.name,
        "person": user,
        "form": form,
        "declining": declining,
        "cautions": erasing.cautions_for(her),
    }
    return render(request, "privacy/person.html", context | _held(user, own=False))


@administrators_only
def retention(request: Request) -> HttpResponse:
    form, now, losses = bind(RetentionForm, request, initial=periods()), timezone.now(), []
    if form.is_valid():
        days = form.days()
        limited = [each for each in expiries() if each.key in days]
        counts = [(each.label, each.older_than(now - timedelta(days=days[each.key])).count()) for each in limited]
        losses = [(label, count) for label, count in counts if count]
        if not losses or request.POST.get("confirmed") == str(days):
            set_periods(days, by=request.user, now=now)
            messages.success(request, _("The periods are saved. They apply once a day, from tomorrow."))
            return redirect("privacy:office")
    context = {
        "title": _("How long data is kept"),
        "form": form,
        "losses": losses,
        "confirmed": str(form.days()) if losses else "",
    }
    return render(request, "privacy/retention.html", context)


@administrators_only
def data_inventory(request: Request) -> HttpResponseBase:
    if "format" in request.GET:
        header = [_("Area"), _("What is held"), _("Table"), _("Fields"), _("In the download"), _("On erasure")]
        return table_download(request, pgettext("name of a file", "data-inventory"), header, map(astuple, inventory()))
    return render(request, "privacy/inventory.html", {"title": _("Data inventory"), "lines": list(inventory())})


def _held(user: User, *, own: bool) -> dict[str, object]:
    tables = tables_of(person_of(user, timezone.now()), own=own)
    return {
        "held": [
            {"area": each.area, "what": each.held.what, "count": count}
            for each in tables
            if (count := each.rows.count())
        ],
        "asked": ErasureRequest.objects.filter(user=user).first(),
    }


def _archive(user: User, *, own: bool) -> HttpResponseBase:
    file, now = TemporaryFile(), timezone.now()  # noqa: SIM115 - the response closes it
    write_archive(user, file, own=own, now=now)
    file.seek(0)
    return download(file, f"pathloom-data-{now:%Y-%m-%d}.zip")
