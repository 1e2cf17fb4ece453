from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request, User, administrators_only
from pathloom.web.learning.api import LogRow
from pathloom.web.merging.doubles import likely_doubles
from pathloom.web.merging.forms import ConfirmForm, PairForm
from pathloom.web.merging.merges import merge_accounts, preview_merge
from pathloom.web.ui.api import bind, input_errors


@administrators_only
def merge(request: Request) -> HttpResponse:
    pair = PairForm(request.GET if "keep" in request.GET else None)
    if pair.is_valid():
        with input_errors(pair):
            return _confirm(request, pair.cleaned_data["keep"], pair.cleaned_data["close"])
    page = {"title": _("Merge two accounts"), "form": pair}
    return render(request, "merging/choose.html", {**page, "doubles": likely_doubles()})


def _confirm(request: Request, keep: User, close: User) -> HttpResponse:
    form, now = bind(ConfirmForm, request), timezone.now()
    if form.is_valid():
        merge_accounts(keep, close, by=request.user, now=now, reason=form.cleaned_data["reason"])
        names = {"closed": close.username, "kept": keep.username}
        messages.success(request, _("“%(closed)s” is merged into “%(kept)s”.") % names)
        return redirect("merging:merge")
    answers = LogRow.objects.answers(with_held=True)
    page = {
        "title": _("Merge two accounts"),
        "back": reverse("merging:merge"),
        "form": form,
        "keep": keep,
        "close": close,
        "outcome": preview_merge(keep, close, by=request.user, now=now),
        "accounts": [(each, answers.filter(enrolment__user=each).count()) for each in (keep, close)],
    }
    return render(request, "merging/confirm.html", page)
