"""Her own profile: reading it, changing it, and choosing who sees it."""

from copy import copy

from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from pathloom.web.accounts.api import Request
from pathloom.web.profiles.forms import CorrectionForm, OwnForm
from pathloom.web.profiles.sharing import (
    CHOSEN,
    Audience,
    choices_of,
    listed_parts,
    parts,
    parts_seen,
    set_sharing,
    shared_with,
    stand_in,
    teachers_of,
)
from pathloom.web.profiles.showing import profile_context
from pathloom.web.profiles.tabs import tab_links
from pathloom.web.registry.api import (
    advisers_of,
    ask_correction,
    background_of,
    read_calendar,
    record_title,
    records_of,
    student_of,
)
from pathloom.web.ui.api import bind, form_page, input_errors


def start(request: Request) -> HttpResponse:
    return redirect(tab_links(request.path)[0]["url"])


def profile(request: Request) -> HttpResponse:
    user, now = request.user, timezone.now()
    titles = {
        "teachers": _("What your teachers see"),
        "adviser": _("What your adviser sees"),
        "staff": _("What staff see"),
    }
    if (audience := request.GET.get("as", "")) in titles:
        theirs = copy(request)  # other apps' cards show each viewer something different
        theirs.user = stand_in(Audience(audience))
        context = profile_context(theirs, user, parts_seen(theirs.user, user), now)
        return render(request, "profiles/preview.html", {**context, "title": titles[audience]})
    context = profile_context(request, user, frozenset(parts), now)
    if student := context["registration"]:
        context |= {"background": background_of(student), "queries": student.queries.reverse()}
    return render(request, "profiles/profile.html", {**context, "title": _("Your profile"), "hers": True})


def edit(request: Request) -> HttpResponse:
    form = bind(OwnForm, request, user=request.user)
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("profiles:profile")
    return render(request, "profiles/edit.html", {"title": _("In your own words"), "form": form})


def sharing(request: Request) -> HttpResponse:
    user = request.user
    if request.method == "POST":
        with transaction.atomic():
            for audience in CHOSEN:
                set_sharing(user, audience, request.POST.getlist(audience))
        messages.success(request, _("Saved."))
        if (previewed := request.POST.get("preview")) in list(Audience):
            return redirect(f"{reverse('profiles:profile')}?as={previewed}")
        return redirect("profiles:sharing")
    choices = choices_of(user)
    context = {
        "title": _("Who sees your profile"),
        "parts": listed_parts(),
        "shared": {each.value: shared_with([each], choices) for each in CHOSEN},
        "teachers": teachers_of(user),
        "advisers": advisers_of(user),
    }
    return render(request, "profiles/sharing.html", context)


def correction(request: Request) -> HttpResponse:
    student, key = student_of(request.user), request.GET.get("record", "")
    record = next((each for each in records_of(request.user) if each.key == key), None)
    if student is None or (key and record is None):
        raise Http404
    form = bind(CorrectionForm, request)
    if form.is_valid():
        with input_errors(form):
            ask_correction(student, key, form.cleaned_data["text"], now=timezone.now())
            messages.success(request, _("Your request is with the staff. Their answer will be on this page."))
            return redirect("profiles:profile")
    intro = record_title(record, read_calendar()) if record else _("Of your details, or of something that is missing.")
    return form_page(request, form, _("Ask for a correction"), _("Send"), intro=intro, back=reverse("profiles:profile"))
