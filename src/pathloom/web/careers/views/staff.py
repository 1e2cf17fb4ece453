"""The site's occupations, for staff."""

from collections import Counter
from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.formats.careers.built_in import built_in_occupations
from pathloom.web.accounts.api import Request, staff_only
from pathloom.web.careers.forms import ReleaseForm
from pathloom.web.careers.models import Feedback, Release, Status
from pathloom.web.careers.releases import changes_by, confirm_import, remove_import, start_import
from pathloom.web.ui.api import bind, input_errors

FEWEST_VOICES = 5  # a tally of fewer students would give one away


@staff_only
def releases(request: Request) -> HttpResponse:
    stored = Release.objects.defer("packed").order_by("-made")
    pending = stored.exclude(status=Status.LIVE).first()
    if "X-Fragment" in request.headers:
        waiting = pending and pending.status == Status.WAITING
        return render(request, "careers/reading.html", {"pending": pending}) if waiting else HttpResponse(status=204)
    if "release" in request.POST:
        _decide(request)
        return redirect("careers:releases")
    form = bind(ReleaseForm, request)
    if form.is_valid():
        with input_errors(form, "database"):
            start_import(form.cleaned_data["database"], now=timezone.now())
            return redirect("careers:releases")
    context = {
        "title": _("Occupations"),
        "built_in": len(built_in_occupations()),
        "live": stored.filter(status=Status.LIVE).first(),
        "pending": pending,
        "changes": changes_by(pending) if pending and pending.status == Status.PREVIEW else None,
        "form": form,
        "tallies": _tallies(),
    }
    return render(request, "careers/releases.html", context)


def _decide(request: Request) -> None:
    try:
        release_id = UUID(request.POST["release"])
    except ValueError:
        raise Http404 from None
    if "confirm" not in request.POST:
        remove_import(release_id, live="remove" in request.POST)
    elif confirm_import(release_id):
        messages.success(request, _("O*NET is imported."))
    else:
        messages.warning(request, _("That upload has been replaced or discarded. Nothing has changed."))


def _tallies() -> list[tuple[str, int, int]]:
    names = {
        "career": _("Ranked careers"),
        "plan": _("Plans"),
        "interview": _("Interview practice"),
        "course": _("Course advice"),
    }
    voices = dict(Feedback.objects.values_list("kind").annotate(Count("user", distinct=True)))
    said = Counter(
        {(kind, useful): n for kind, useful, n in Feedback.objects.values_list("kind", "useful").annotate(Count("pk"))}
    )
    return [
        (name, said[kind, True], said[kind, False])
        for kind, name in names.items()
        if voices.get(kind, 0) >= FEWEST_VOICES
    ]
